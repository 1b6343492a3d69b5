//! What the stages make of a description, and what the back ends read.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use crate::lower::Plans;
use crate::lower::effects::EffectPlans;
use crate::model::Model;
use crate::source::Sources;
use crate::stack::with_deep_stack;
use crate::syntax::Trees;

/// One revision of an instruction set, checked and ready for use.
#[derive(Clone, Debug)]
pub struct Description {
    pub(crate) sources: Arc<Sources>,
    pub(crate) trees: Trees,
    pub(crate) model: Model,
    pub(crate) plans: Plans,
    pub(crate) effects: OnceLock<EffectPlans>,
}

impl Description {
    /// The root file's name, less its extension.
    pub fn name(&self) -> &str {
        &self.model.name
    }

    /// The revision that this is, if the description has revisions.
    pub fn revision(&self) -> Option<&str> {
        self.model.revision.map(|index| self.model.revisions[index].name.as_str())
    }

    /// The files that were read from disk.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.files.iter().filter_map(|file| file.path.as_deref())
    }

    #[doc(hidden)]
    pub fn sources(&self) -> &Arc<Sources> {
        &self.sources
    }

    #[doc(hidden)]
    pub fn trees(&self) -> &Trees {
        &self.trees
    }

    #[doc(hidden)]
    pub fn model(&self) -> &Model {
        &self.model
    }

    #[doc(hidden)]
    pub fn plans(&self) -> &Plans {
        &self.plans
    }

    /// The operands, registers and flow of each instruction. They are planned when first asked for.
    #[doc(hidden)]
    pub fn effects(&self) -> &EffectPlans {
        self.effects.get_or_init(|| with_deep_stack(|| EffectPlans::new(&self.model)))
    }
}
