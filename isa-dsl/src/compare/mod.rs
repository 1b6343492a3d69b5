//! The differences in meaning between two descriptions. Prose, tests, spacing, the spelling of numbers and the
//! order of lines do not count, and neither does what merely follows from another change.

mod outline;
mod pairing;
mod phrase;

use std::fmt;

use rustc_hash::FxHashSet;

use self::outline::{Entry, Item};
use self::pairing::Pairing;
use self::phrase::Renames;
use crate::Description;
use crate::source::Span;

/// One difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The item that it is in, by its newer name. `code` stands for the settings of the stream.
    pub item: String,
    /// What kind of thing differs.
    pub subject: Subject,
    /// Its newer name. Empty if it has none.
    pub name: String,
    /// What happened to it.
    pub action: Action,
    /// How it was; nothing if it was added.
    pub old: Option<Side>,
    /// How it is; nothing if it was removed.
    pub new: Option<Side>,
}

/// One side of a [`Change`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    /// The part that differs, in the description's own notation: the name, the position, or the rest.
    pub text: String,
    /// Where it stands in that side's sources. Settings of the stream have no place.
    pub span: Option<Span>,
}

/// What kind of thing a [`Change`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A whole format, enum, bundle, piece or pool.
    Item,
    /// A row of an opcode table, or of an enum that serves as a mnemonic.
    Opcode,
    /// A row of another enum.
    Value,
    /// A field, or a line of a piece.
    Field,
    /// Fixed, unknown or unused bits.
    Bits,
    /// A computed value, or a parameter.
    Definition,
    /// A given column of a table.
    Column,
    /// A row of a table.
    Row,
    /// A `text` line.
    Text,
    /// A `default`, `where` or `warn` line.
    Rule,
    /// A slot of a bundle.
    Slot,
    /// A line of a bundle's `layout`.
    Layout,
    /// `code`, `byte_order`, `bit_order`, `elf`, `alias` or `numbers`.
    Setting,
}

impl Subject {
    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Item => "item",
            Self::Opcode => "opcode",
            Self::Value => "value",
            Self::Field => "field",
            Self::Bits => "bits",
            Self::Definition => "definition",
            Self::Column => "column",
            Self::Row => "row",
            Self::Text => "text",
            Self::Rule => "rule",
            Self::Slot => "slot",
            Self::Layout => "layout",
            Self::Setting => "setting",
        }
    }
}

/// What happened to something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Only the new description has it.
    Added,
    /// Only the old one has it.
    Removed,
    /// It has other bits, or another number.
    Moved,
    /// It has another name.
    Renamed,
    /// Something else about it differs.
    Changed,
    /// It now comes before an alternative that it used to follow.
    Reordered,
}

impl Action {
    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Removed => "removed",
            Self::Moved => "moved",
            Self::Renamed => "renamed",
            Self::Changed => "changed",
            Self::Reordered => "reordered",
        }
    }
}

/// A sentence without its item, with the description's own words in backticks: ``moved field `a` from `0-3` to `4-7` ``.
impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.action.name(), self.subject.name())?;
        if !self.name.is_empty() && self.action != Action::Renamed {
            write!(out, " `{}`", self.name)?;
        }
        let quoted = |side: &Side| if side.text.is_empty() { "nothing".to_owned() } else { format!("`{}`", side.text) };
        match (&self.old, &self.new) {
            (Some(old), Some(new)) if self.action == Action::Renamed => {
                write!(out, " {} to {}", quoted(old), quoted(new))
            }
            (Some(old), Some(new)) if self.action != Action::Reordered => {
                write!(out, " from {} to {}", quoted(old), quoted(new))
            }
            (_, Some(side)) | (Some(side), _) if !side.text.is_empty() => write!(out, ": {}", quoted(side)),
            _ => Ok(()),
        }
    }
}

/// How `new` differs from `old`, item by item in the order of `new`, with the removed items last.
pub fn compare(old: &Description, new: &Description) -> Vec<Change> {
    let (mut old, mut new) = (outline::items(old), outline::items(new));
    let items = pairing::items(&old, &new);
    for (before, after) in items.indices() {
        old[before].name_rows_like(&new[after]);
        new[after].name_rows_like(&old[before]);
    }
    // Names are settled first, so that a line that only follows a new name is seen to be the same.
    let mut renames = Renames::default();
    for (old, new) in items.both(&old, &new) {
        renames.add(&old.head.name, &new.head.name);
        for (old, new) in pairing::entries(old, new, &Renames::default()).both(&old.entries, &new.entries) {
            renames.add(&old.name, &new.name);
        }
    }
    let mut changes = Vec::new();
    for (before, after) in items.all(&old, &new) {
        let Some(item) = after.or(before) else { continue };
        let mut report = Report { item: &item.head.name, renames: &renames, changes: &mut changes };
        report.entry(before.map(|item| &item.head), after.map(|item| &item.head), &|_| true);
        if let (Some(before), Some(after)) = (before, after) {
            report.members(before, after);
        }
    }
    changes
}

/// Gathers the changes of one item.
struct Report<'a> {
    item: &'a str,
    renames: &'a Renames,
    changes: &'a mut Vec<Change>,
}

impl Report<'_> {
    fn members(&mut self, old: &Item, new: &Item) {
        let pairing = pairing::entries(old, new, self.renames);
        // A column that comes or goes is one change, not one a row.
        let is_shared = |column: &str| old.has_column(column) == new.has_column(column);
        for (before, after) in pairing.all(&old.entries, &new.entries) {
            let sides = || before.into_iter().chain(after);
            let is_of_lone_table = sides().any(|entry| entry.subject == Subject::Row && !is_shared(&entry.name));
            if sides().any(|entry| !entry.inherited) && !is_of_lone_table {
                self.entry(before, after, &is_shared);
            }
        }
        self.order(&pairing, old, new);
    }

    fn entry(&mut self, old: Option<&Entry>, new: Option<&Entry>, is_shared: &dyn Fn(&str) -> bool) {
        let (Some(before), Some(after)) = (old, new) else {
            return self.push(if old.is_none() { Action::Added } else { Action::Removed }, old, new, Entry::summary);
        };
        if before.name != after.name {
            self.push(Action::Renamed, old, new, |entry| entry.name.clone());
        }
        if !before.place.means(&after.place, self.renames) {
            let action = if after.subject == Subject::Bits { Action::Changed } else { Action::Moved };
            self.push(
                action,
                old,
                new,
                |entry| if entry.is_named() { entry.place.shown.clone() } else { entry.summary() },
            );
        }
        let mut columns = before.differing_details(after, self.renames);
        columns.retain(|column| is_shared(column));
        if !columns.is_empty() {
            self.push(Action::Changed, old, new, |entry| entry.excerpt(&columns));
        }
    }

    /// Reports the first entry of each set of alternatives that has overtaken another.
    fn order(&mut self, pairing: &Pairing, old: &Item, new: &Item) {
        let mut latest = rustc_hash::FxHashMap::default();
        let mut reported = FxHashSet::default();
        for (before, after) in pairing.indices() {
            let (was, is) = (&old.entries[before], &new.entries[after]);
            let Some(rivals) = is.rivals.as_ref().filter(|_| !is.inherited && was.rivals == is.rivals) else {
                continue;
            };
            if let Some((earlier, later)) = latest.insert((is.subject, rivals), (before, after))
                && earlier > before
                && reported.insert((is.subject, rivals))
            {
                self.push(Action::Reordered, Some(&old.entries[earlier]), Some(&new.entries[later]), Entry::summary);
            }
        }
    }

    fn push(&mut self, action: Action, old: Option<&Entry>, new: Option<&Entry>, text: impl Fn(&Entry) -> String) {
        let Some(entry) = new.or(old) else { return };
        let side = |entry: &Entry| Side { text: text(entry), span: entry.span };
        self.changes.push(Change {
            item: self.item.to_owned(),
            subject: entry.subject,
            name: if entry.subject == Subject::Row { String::new() } else { entry.name.clone() },
            action,
            old: old.map(side),
            new: new.map(side),
        });
    }
}
