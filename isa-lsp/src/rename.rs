//! Finds a name in every description that shares it, and tries a new one before the editor changes any file.

use std::collections::BTreeSet;
use std::path::Path;

use isa_dsl::source::Span;

use crate::names::Name;
use crate::project::{Project, Spot};
use crate::workspace::Workspace;

/// All places that must keep the same name as `name`, in descriptions with no open file too.
pub fn occurrences(workspace: &mut Workspace, name: Spot) -> BTreeSet<Spot> {
    let mut spots = BTreeSet::from([name]);
    loop {
        workspace.reach(&spots.iter().map(|spot| spot.path.as_path()).collect::<BTreeSet<&Path>>());
        let count = spots.len();
        for project in &workspace.projects {
            let found = group(project, spots.iter().filter_map(|spot| project.span(spot)).collect());
            spots.extend(found.into_iter().map(|span| project.spot(span)));
        }
        if spots.len() == count {
            return spots;
        }
    }
}

fn group(project: &Project, spans: BTreeSet<Span>) -> BTreeSet<Span> {
    spans.first().copied().map_or_else(BTreeSet::new, |first| Name::new(project, first).occurrences(spans))
}

/// Refuses to put `new` at `spots` if a description would have more mistakes, or another name a new meaning. A test
/// may come to fail, since the name of a row or a flag is also its text.
pub fn check(workspace: &Workspace, spots: &BTreeSet<Spot>, new: &str) -> Result<(), String> {
    if new.is_empty() || !new.bytes().all(|each| each.is_ascii_alphanumeric() || b"_./".contains(&each)) {
        return Err(format!("`{new}` is no name: a name has letters, digits and `_`, and a row's also `.` and `/`"));
    }
    for before in &workspace.projects {
        let spans: Vec<Span> = spots.iter().filter_map(|spot| before.span(spot)).collect();
        if spans.is_empty() {
            continue;
        }
        let (after, moved) = renamed(before, &spans, new);
        let counts = [before, &after].map(|project| project.errors().count());
        if counts[1] > counts[0] {
            let mut news = after.errors().filter(|mistake| before.errors().all(|old| old.message != mistake.message));
            let cause = news.next().map_or("there would be a new mistake", |mistake| &mistake.message);
            return Err(format!("cannot rename it to `{new}`: {cause}"));
        }
        // Where a mistake is gone, the new name is what some line had wanted.
        let count = moved.len();
        if counts[1] == counts[0] && group(&after, moved).len() > count {
            return Err(format!("cannot rename it to `{new}`: that name has another meaning here"));
        }
    }
    Ok(())
}

/// `project` with `new` at each of `spans`, which are in order within each file; and where those then lie.
fn renamed(project: &Project, spans: &[Span], new: &str) -> (Project, BTreeSet<Span>) {
    let mut moved = BTreeSet::new();
    let edit = |tree: &std::sync::Arc<isa_dsl::syntax::Tree>| {
        let (mut text, mut end) = (String::new(), 0);
        for span in spans.iter().filter(|span| span.file == tree.root.span.file) {
            text.extend([&tree.text[end..span.start as usize], new]);
            moved.insert(Span::new(span.file, text.len() - new.len(), text.len()));
            end = span.end as usize;
        }
        text + &tree.text[end..]
    };
    let texts = project.paths().iter().cloned().zip(project.trees().0.iter().map(edit)).collect();
    let mut after = Project::read(project.root.clone(), &texts);
    after.compile();
    (after, moved)
}
