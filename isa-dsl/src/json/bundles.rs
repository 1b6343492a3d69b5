//! Bundles, their slots and layouts, and the program's pools.

use serde_json::{Value, json};

use super::formats::role;
use super::{Writer, runs};
use crate::model::{Layout, Line, Role, Unit};
use crate::term::StoreId;

impl Writer<'_> {
    pub fn store(&self, id: StoreId) -> Value {
        let (store, shape) = (&self.model[id], self.model.terms[id]);
        let object = json!({
            "role": role(store.role),
            "width": shape.width,
            "count": shape.count,
            "type": self.type_name(&store.entry),
        });
        self.about(&store.about, object)
    }

    pub fn bundle(&self, unit: &Unit) -> Value {
        let format = &self.model[unit.format];
        let op = |line: &Line| {
            let slot = &self.model[line.store].about.name;
            json!({ "name": line.name, "slot": slot, "bits": runs(&line.bits), "type": self.name(line.word.format) })
        };
        let object = json!({
            "granule": unit.granule,
            "slots": unit.stores.iter().map(|&store| self.store(store)).collect::<Value>(),
            "ops": unit.lines.iter().filter(|line| line.role == Role::Op).map(op).collect::<Value>(),
            "values": self.values(&format.values),
            "layouts": unit.layouts.iter().map(|layout| self.layout(unit, layout)).collect::<Value>(),
        });
        self.about(&format.about, object)
    }

    fn layout(&self, unit: &Unit, layout: &Layout) -> Value {
        let bytes = |part: fn(&crate::bits::Cube) -> u128| {
            let bytes = layout.fixed.iter().flat_map(|cube| part(cube).to_le_bytes()).chain(std::iter::repeat(0));
            bytes.take(layout.size).map(|byte| format!("{byte:02x}")).collect::<String>()
        };
        let name = |store: StoreId| self.model[store].about.name.clone();
        let moves = layout.moves.iter().map(|each| {
            json!({ "slot": name(each.store), "entry": each.entry, "low": each.low, "at": each.at, "width": each.width })
        });
        let counts = unit.stores.iter().zip(&layout.lens).map(|(&store, &len)| (name(store), json!(len)));
        let object = json!({
            "name": null,
            "size": layout.size,
            "mask_bytes": bytes(|cube| cube.mask),
            "value_bytes": bytes(|cube| cube.value),
            "counts": counts.collect::<serde_json::Map<_, _>>(),
            "moves": moves.collect::<Value>(),
        });
        self.about(&unit.layout_lines[layout.line], object)
    }
}
