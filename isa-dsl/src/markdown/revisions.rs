//! The differences between revisions, and pages for what only the older ones have.

use rustc_hash::{FxHashMap, FxHashSet};

use super::outline::{self, Chapter, Entry};
use super::prose::Block;
use super::reference::Reference;
use super::writer::{Names, Target, Writer};
use super::{Page, index, inline, table};
use crate::notation;
use crate::{Action, Change, Description, Side, Subject, compare};

/// An older revision, and the pages for what it has differently.
pub struct Older<'a> {
    pub reference: Reference<'a>,
    pub chapters: Vec<Chapter>,
}

/// The pages of each of `older`.
pub fn outline<'a>(older: &'a [Description], default: &Description, names: &mut Names) -> Vec<Older<'a>> {
    if older.is_empty() {
        return Vec::new();
    }
    let default = Reference::bare(default);
    let (mut prose, mut sections) = (FxHashSet::default(), FxHashMap::default());
    for (_, entry) in outline::entries(&default) {
        match (entry.target(&default), &entry) {
            (Some(target), _) => _ = sections.insert(target, section(&default, &entry)),
            (None, Entry::Prose(block)) => _ = prose.insert(block.clone()),
            (None, _) => {}
        }
    }
    let outline = |description: &'a Description| {
        let bare = Reference::bare(description);
        let differs = |entry: &Entry| match entry {
            Entry::Prose(block) => !prose.contains::<Block>(block),
            _ => entry.target(&bare).and_then(|target| sections.get(&target)) != Some(&section(&bare, entry)),
        };
        let entries: Vec<Entry> = outline::entries(&bare).into_iter().map(|(_, entry)| entry).filter(differs).collect();
        let title = format!("Revision `{}`", description.revision().unwrap_or_default());
        let chapters = if entries.is_empty() { Vec::new() } else { outline::paginate(&title, &entries, names) };
        Older { reference: Reference::new(description), chapters }
    };
    older.iter().map(outline).collect()
}

/// What the pages would say of `entry`, links aside.
fn section(reference: &Reference, entry: &Entry) -> Vec<Page> {
    let mut out = Writer::default();
    entry.write(&mut out, reference);
    out.finish()
}

/// Adds the list of revisions, and the differences between each and the next.
pub fn write(out: &mut Writer, default: &Reference, older: &[Older]) {
    let mut rows = Vec::new();
    let all = older.iter().map(|each| (&each.reference, Some(&each.chapters))).chain([(default, None)]);
    for (reference, chapters) in all {
        let Some(about) = reference.model.revision.map(|index| &reference.model.revisions[index]) else { continue };
        let pages = match chapters {
            Some(chapters) => inline::join(chapters.iter().map(index::link), ", "),
            None => "The default, which all other pages describe".to_owned(),
        };
        rows.push(vec![inline::code(&about.name), out.cell(&about.doc), pages]);
    }
    out.table(&["Revision", "Description", "Pages"], &rows);
    for (index, old) in older.iter().enumerate() {
        let new = older.get(index + 1).map_or(default, |next| &next.reference);
        let name = |reference: &Reference| reference.description.revision().unwrap_or_default().to_owned();
        out.title(2, &format!("From `{}` to `{}`", name(&old.reference), name(new)));
        write_changes(out, &compare(old.reference.description, new.description), index);
    }
    out.revision = None;
}

/// Adds the changes from the older revision `old` to the next.
fn write_changes(out: &mut Writer, changes: &[Change], old: usize) {
    let link = |out: &mut Writer, change: &Change, target: Target, label: &str| {
        // The default revision is nobody's older one, and links fall back to it.
        out.revision = Some(old + usize::from(change.action != Action::Removed));
        out.link(&inline::text(label), &target)
    };
    let item = |out: &mut Writer, change: &Change| link(out, change, Target::Type(change.item.clone()), &change.item);
    if changes.is_empty() {
        out.block("They mean the same.");
    }
    let is_whole =
        |change: &&Change| change.subject == Subject::Item && matches!(change.action, Action::Added | Action::Removed);
    let (whole, within): (Vec<&Change>, Vec<&Change>) = changes.iter().partition(is_whole);
    for (action, opening) in [(Action::Added, "New"), (Action::Removed, "Gone")] {
        let links =
            inline::join(whole.iter().filter(|change| change.action == action).map(|change| item(out, change)), ", ");
        if !links.is_empty() {
            out.block(&format!("{opening}: {links}."));
        }
    }
    for changes in within.chunk_by(|a, b| a.item == b.item) {
        out.title(3, &changes[0].item);
        let (mut rows, mut added) = (Vec::new(), Vec::new());
        for change in changes {
            let name = match change.subject {
                Subject::Opcode => {
                    link(out, change, Target::Row(change.item.clone(), change.name.clone()), &change.name)
                }
                _ => inline::code(&change.name),
            };
            if change.subject == Subject::Opcode && change.action == Action::Added {
                added.push(name);
                continue;
            }
            let side = |side: &Option<Side>| side.as_ref().map_or(String::new(), |side| inline::code(&side.text));
            let what = table::capitalised(format!("{} {} {name}", change.action.name(), change.subject.name()));
            rows.push(vec![what.trim_end().to_owned(), side(&change.old), side(&change.new)]);
        }
        let target = Target::Type(changes[0].item.clone());
        let [before, after] = [("Before", old), ("After", old + 1)].map(|(label, revision)| {
            out.revision = Some(revision);
            out.link(label, &target)
        });
        out.table(&["Change", &before, &after], &rows);
        if !added.is_empty() {
            out.block(&format!("{}: {}.", notation::counted(added.len(), "new opcode"), added.join(", ")));
        }
    }
}
