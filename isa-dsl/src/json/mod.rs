//! Writes the model as JSON, for generators in other languages. `docs/json.md` describes every key.

mod bundles;
mod formats;

use std::path::Path;

use serde_json::{Value, json};

use crate::Description;
use crate::bits::{Bits, Cube};
use crate::model::{About, FormatId, Kind, Model};
use crate::notation;
use crate::source::Span;

/// Rises only when a key changes its meaning or goes. New keys may come at any time.
const VERSION: u32 = 1;

/// The model of `description`.
pub fn model(description: &Description) -> String {
    let (model, writer) = (description.model(), Writer::new(description));
    let formats = model.formats().filter(|(_, format)| !matches!(format.kind, Kind::Bundle(_)));
    let registers = model.registers.iter().map(|file| {
        let names = &description.effects().register_names[file.first as usize..][..file.count as usize];
        let format = file.format.map(|format| writer.name(format));
        writer.about(&file.about, json!({ "first": file.first, "lanes": file.lanes, "names": names, "format": format }))
    });
    let whole = json!({
        "version": VERSION,
        "name": model.name,
        "doc": model.prose.iter().map(|about| about.doc.as_str()).collect::<Vec<_>>().join("\n\n"),
        "revision": description.revision(),
        "revisions": model.revisions.iter().map(|about| writer.about(about, json!({}))).collect::<Value>(),
        "byte_order": if model.big_endian { "big" } else { "little" },
        "bit_order": if model.msb0 { "msb0" } else { "lsb0" },
        "address_unit": model.address_unit(),
        "code": model.code.iter().map(|&unit| writer.name(model[unit].format)).collect::<Value>(),
        "instructions": writer.instructions(),
        "formats": formats.map(|(id, _)| writer.format(id)).collect::<Value>(),
        "bundles": model.units.iter().filter(|unit| unit.is_bundle).map(|unit| writer.bundle(unit)).collect::<Value>(),
        "pools": model.pools().map(|(id, _)| writer.store(id)).collect::<Value>(),
        "registers": registers.collect::<Value>(),
    });
    format!("{whole:#}\n")
}

struct Writer<'a> {
    description: &'a Description,
    model: &'a Model,
    /// For each file, its path from the folder of the first, and where its lines start.
    files: Vec<(String, Vec<usize>)>,
}

impl<'a> Writer<'a> {
    fn new(description: &'a Description) -> Self {
        let files = &description.sources().files;
        let folder = files.first().and_then(|root| Path::new(&root.name).parent()).unwrap_or(Path::new(""));
        let files = files.iter().map(|file| {
            let path = Path::new(&file.name).strip_prefix(folder).unwrap_or(Path::new(&file.name));
            let starts = [0].into_iter().chain(file.text.match_indices('\n').map(|(at, _)| at + 1));
            (path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/"), starts.collect())
        });
        Self { description, model: description.model(), files: files.collect() }
    }

    /// What other items call a format. One that a row makes has the name of its table first.
    fn name(&self, id: FormatId) -> String {
        match self.model[id].kind {
            Kind::Row(table) => format!("{}.{}", self.model[table].about.name, self.model[id].about.name),
            _ => self.model[id].about.name.clone(),
        }
    }

    fn written(&self, span: Span) -> &'a str {
        self.description.sources().text(span)
    }

    /// The object `rest`, with a name unless it has one, prose and a place.
    fn about(&self, about: &About, mut rest: Value) -> Value {
        let (file, starts) = &self.files[about.span.file as usize];
        if rest.get("name").is_none() {
            rest["name"] = json!(Some(&about.name).filter(|name| !name.is_empty()));
        }
        rest["doc"] = json!(about.doc);
        rest["source"] =
            json!({ "file": file, "line": starts.partition_point(|&start| start <= about.span.start as usize) });
        rest
    }
}

/// A number, or its decimal digits in a string if a double cannot hold it.
fn number(value: i128) -> Value {
    if value.unsigned_abs() < 1 << f64::MANTISSA_DIGITS { json!(value as i64) } else { json!(value.to_string()) }
}

/// The object `rest`, with the mask and the value of `cube`.
fn pattern(cube: Cube, width: u32, mut rest: Value) -> Value {
    rest["mask"] = json!(notation::hex_word(cube.mask, width));
    rest["value"] = json!(notation::hex_word(cube.value, width));
    rest
}

fn runs(bits: &Bits) -> Value {
    bits.runs().iter().map(|run| json!({ "low": run.low, "width": run.width })).collect()
}
