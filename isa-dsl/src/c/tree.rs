//! Prints decision trees and pages, as functions that return the index of a row or a layout, or -1.

use rustc_hash::FxHashMap;

use super::code::{Block, Signature, array};
use super::expr::{Expr, Storage, Ty};
use super::term::branch;
use super::{Function, Generator};
use crate::bits::{Cube, Run};
use crate::dispatch::{Candidate, Dispatch, Node};
use crate::lower::groups;
use crate::lower::pages::Pages;
use crate::term::{Term, TermId};

/// A decision tree, and how its subject is read.
pub struct Tree<'a> {
    pub dispatch: &'a Dispatch,
    /// Some bits of a chunk.
    pub run: &'a dyn Fn(usize, Run) -> Expr,
    /// Whether a chunk matches.
    pub matches: &'a dyn Fn(usize, Cube) -> Expr,
    /// The conditions of guarded rows.
    pub guards: &'a FxHashMap<u32, Expr>,
}

impl Tree<'_> {
    /// Writes statements that return the result. A node that several lead to comes after them, under a label.
    pub fn write(&self, block: &mut Block) {
        let (parents, mut written, mut shared) = (self.dispatch.parents(), Vec::<Block>::new(), Vec::new());
        for (index, node) in self.dispatch.nodes.iter().enumerate() {
            let mut body = Block::default();
            match node {
                Node::Leaf(candidates) => self.leaf(&mut body, candidates),
                Node::Switch { chunk, run, arms } => {
                    let arms = groups(arms).into_iter().map(|(&arm, values)| (values, written[arm as usize].clone()));
                    branch(&mut body, &(self.run)(*chunk, *run), arms.collect());
                }
            }
            if parents[index] > 1 && body.text.lines().count() > 3 {
                shared.push((index, std::mem::take(&mut body)));
                body.line(format!("goto node{index};"));
            }
            written.push(body);
        }
        block.text += written.last().map_or("return -1;\n", |root| &root.text);
        for (index, body) in shared.iter().rev() {
            block.gap();
            block.line(format!("node{index}:"));
            block.text += &body.text;
        }
    }

    fn leaf(&self, block: &mut Block, candidates: &[Candidate]) {
        for Candidate { row, chunks, guarded } in candidates {
            let tests = chunks.iter().enumerate().map(|(chunk, &cube)| (self.matches)(chunk, cube));
            let test = Expr::all(tests.chain(self.guards.get(row).filter(|_| *guarded).cloned()));
            match test.constant {
                Some(0) => {}
                Some(_) => return block.line(format!("return {row};")),
                None => block.when(test.code, format!("return {row};")),
            }
        }
        block.line("return -1;");
    }
}

impl Generator<'_> {
    /// A call that gives the index of the [`Term::Row`] `row`, or -1.
    pub fn row_call(&mut self, block: &mut Block, row: TermId) -> String {
        let Term::Row(table, key, guards) = self.terms[row].clone() else { return "-1".to_owned() };
        let (ty, needs) = (Ty::of_width(self.terms[table].width), self.needs_of_all(guards.iter().map(|each| each.1)));
        let name = self.function(Function::Table(table, guards.clone()), |this, name| {
            let (mut body, key) = (Block::default(), Expr::variable("key", ty));
            let parameters = [vec![format!("{} key", ty.name())], needs.declare(&mut body)].concat();
            let (mut tree, pages) = (body.inner(), Pages::new(&this.terms[table]));
            if pages.as_ref().is_none_or(Pages::needs_tree) {
                let guards = guards.iter().map(|&(row, guard)| (row, this.holds(&tree, guard))).collect();
                let (run, matches) = (&|_, run: Run| key.slice(run.low, run.width), &|_, cube| key.matches(cube));
                Tree { dispatch: this.terms[table].dispatch(), run, matches, guards: &guards }.write(&mut tree);
            }
            let Some(pages) = pages else {
                body.text += &tree.text;
                return Signature::new("int", name, parameters).definition(&body);
            };
            // With the tree in a function of its own, the pages are small enough to be inlined.
            let rest = pages.needs_tree().then(|| {
                Signature::new("int", &this.globals.global(&["impl", &this.owner, "tree"]), parameters.clone())
            });
            turn(&mut body, &pages, &key, rest.as_ref());
            rest.map_or(String::new(), |rest| rest.definition(&tree))
                + &Signature::new("int", name, parameters).definition(&body)
        });
        let key = self.value(block, key).passed(ty);
        format!("{name}({})", [vec![key], needs.passed(block)].concat().join(", "))
    }
}

/// Writes statements that return the row. `tree` is the function for the keys that the pages do not settle.
fn turn(block: &mut Block, pages: &Pages, key: &Expr, tree: Option<&Signature>) {
    let mut steps = Vec::new();
    for (depth, level) in pages.levels.iter().enumerate() {
        let storage = Storage::word(crate::bits::width_of(level.entries.iter().copied().max().unwrap_or(0) as u128));
        block.line(array(&storage.to_string(), &format!("pages{depth}"), level.entries.iter().map(usize::to_string)));
        let part = key.slice(level.run.low, level.run.width);
        steps.push(match depth {
            0 => format!("size_t entry = pages0[{}];", part.code),
            _ => format!("entry = pages{depth}[entry << {} | {part}];", level.run.width),
        });
    }
    block.gap();
    block.line(steps.join("\n"));
    match tree {
        Some(tree) => {
            block.when(format!("entry < {}", pages.none), "return (int)entry;");
            block.line(format!("return entry == {} ? -1 : {};", pages.none, tree.forwarding_call()));
        }
        None => block.line(format!("return entry < {} ? (int)entry : -1;", pages.none)),
    }
}
