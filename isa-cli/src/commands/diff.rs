//! `isa diff`.

use std::io::{self, Write};

use isa_analysis::{Place, full_name};
use isa_dsl::notation::counted;
use isa_dsl::{Action, Change, Description, Side, compare};
use serde::Serialize;

use crate::error::Result;
use crate::report::{BAD, FAINT, FormatOption, GOOD, HEADING, ODD, paint};
use crate::select::Selector;

/// Show how two descriptions, or two revisions of one, differ in meaning
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  isa diff bifrost@early bifrost@notes
  isa diff pica200 my-pica200.isa --format json

The status is 0 whenever the two could be compared.")]
pub struct Args {
    /// The earlier one: a bundled name or a path, with an optional @revision
    old: Selector,
    /// The later one
    new: Selector,
    #[command(flatten)]
    format: FormatOption,
}

#[derive(Serialize)]
struct Report<'a> {
    old: String,
    new: String,
    changes: Vec<ChangeObject<'a>>,
}

#[derive(Serialize)]
struct ChangeObject<'a> {
    item: &'a str,
    subject: &'static str,
    name: &'a str,
    action: &'static str,
    old: Option<SideObject<'a>>,
    new: Option<SideObject<'a>>,
    #[serde(skip)]
    change: &'a Change,
}

#[derive(Serialize)]
struct SideObject<'a> {
    text: &'a str,
    place: Option<Place>,
}

pub fn run(args: &Args) -> Result {
    let (old, new) = (args.old.load()?, args.new.load()?);
    let changes = compare(&old, &new);
    let objects = changes.iter().map(|change| ChangeObject {
        item: &change.item,
        subject: change.subject.name(),
        name: &change.name,
        action: change.action.name(),
        old: change.old.as_ref().map(|side| side_object(side, &old)),
        new: change.new.as_ref().map(|side| side_object(side, &new)),
        change,
    });
    let report = Report { old: full_name(&old), new: full_name(&new), changes: objects.collect() };
    args.format.print(&report, |out| write(&report, out))
}

fn side_object<'a>(side: &'a Side, description: &Description) -> SideObject<'a> {
    SideObject { text: &side.text, place: side.span.map(|span| Place::of(description, span)) }
}

/// Items that both sides have come first. Those that only one has take a line each, at the end.
fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let is_whole = |each: &&ChangeObject| each.subject == "item" && (each.old.is_none() || each.new.is_none());
    let (whole, within): (Vec<_>, Vec<_>) = report.changes.iter().partition(is_whole);
    let items = within.chunk_by(|a, b| a.item == b.item).map(|changes| (changes[0].item, changes));
    for (heading, changes) in items.chain([("Whole items", &whole[..])]).filter(|(_, changes)| !changes.is_empty()) {
        writeln!(out, "{}", paint(HEADING, heading))?;
        for each in changes {
            let (style, sign) = match each.change.action {
                Action::Added => (GOOD, '+'),
                Action::Removed => (BAD, '-'),
                _ => (ODD, '~'),
            };
            let place = each.new.as_ref().or(each.old.as_ref()).and_then(|side| side.place.as_ref());
            let place = place.map(|place| format!("  {place}")).unwrap_or_default();
            writeln!(out, "  {}{}", paint(style, &format!("{sign} {}", each.change)), paint(FAINT, &place))?;
        }
        writeln!(out)?;
    }
    let count = counted(report.changes.len(), "change");
    writeln!(out, "{}", paint(HEADING, &format!("{count} from {} to {}", report.old, report.new)))
}
