//! Answers queries by enumerating the bits that they read.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::query::{Clause, Masks, Test, Tests};
use crate::bits::{Bits, Cube, Range, ones, sign_extend};
use crate::limits;
use crate::term::{Reads, Scene, Support, Term, TermId, Terms};

/// Cases that are tried for an example, where there are too many to try all.
const SAMPLES: u128 = 64;
/// An odd step, which visits every case and varies the high bits as early as the low.
const STRIDE: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
/// The most values that a term may have to be varied as a whole.
const FEW_VALUES: u128 = 256;

/// Whether there are arguments that pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// There are none.
    Never,
    /// These do. Bits that do not matter are left out.
    At(Vec<Cube>),
    /// It depends on too many bits, or on more than the arguments.
    Unsettled,
}

/// Clauses that depend on one another, and what they read.
#[derive(Clone, Default)]
struct Group {
    clauses: Vec<Clause>,
    read: Masks,
    /// Those of `read` that are not pinned.
    free: Masks,
    reads_context: bool,
}

impl Group {
    fn absorb(&mut self, other: Self) {
        self.clauses.extend(other.clauses);
        self.read.extend(other.read.each());
        self.free.extend(other.free.each());
        self.reads_context |= other.reads_context;
    }

    fn is_enumerable(&self) -> bool {
        !self.reads_context && self.free.count() <= limits::ENUMERATED_BITS
    }
}

/// Answers so far, and the work that is left.
pub struct Search<'a> {
    terms: &'a Terms,
    supports: FxHashMap<TermId, Rc<[(u128, Range)]>>,
    answers: FxHashMap<(Vec<Clause>, Vec<Cube>), Answer>,
    steps: usize,
}

impl<'a> Search<'a> {
    pub fn new(terms: &'a Terms) -> Self {
        Self { terms, supports: FxHashMap::default(), answers: FxHashMap::default(), steps: limits::CHECK_STEPS }
    }

    /// Counts work, and says whether any more may be done.
    pub fn spend(&mut self, steps: usize) -> bool {
        self.steps = self.steps.saturating_sub(steps);
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.steps == 0
    }

    /// By argument, the bits that `term` reads and the argument's range.
    fn support(&mut self, term: TermId) -> Rc<[(u128, Range)]> {
        let terms = self.terms;
        let work_out = || {
            let mut support = Support::default();
            support.add_term(terms, term, u128::MAX);
            support.args.into()
        };
        self.supports.entry(term).or_insert_with(work_out).clone()
    }

    /// The bits that `term` reads.
    pub fn reads(&mut self, term: TermId) -> Masks {
        (0..).zip(self.support(term).iter().map(|(mask, _)| *mask)).collect()
    }

    /// Whether `cubes` leave no word of `cube` over. Where that takes too long to tell, they do not.
    pub fn covers(&mut self, cubes: &[Cube], cube: Cube) -> bool {
        let allowed = self.steps.min(64 * cubes.len() + 1024);
        let mut left = allowed;
        let covered = cube.outside(cubes, &mut left) == Some(None);
        self.spend(allowed - left);
        covered
    }

    /// Looks for arguments that pass `wanted` and none of `unwanted`.
    pub fn find(&mut self, wanted: &Tests, unwanted: &[Tests]) -> Answer {
        let (mut pins, mut clauses) = (Vec::new(), Vec::new());
        for &test in &wanted.0 {
            match test {
                Test::Bits(index, cube) if pin(&mut pins, index, cube) => {}
                Test::Bits(..) | Test::Never => return Answer::Never,
                _ => clauses.push(Clause { tests: vec![test], passes: true }),
            }
        }
        let can_pass = |test: &Test| match *test {
            Test::Bits(index, cube) => pinned(&pins, index).meet(cube).is_some(),
            _ => *test != Test::Never,
        };
        let rivals = unwanted.iter().filter(|tests| tests.0.iter().all(can_pass));
        clauses.extend(rivals.map(|tests| Clause { tests: tests.0.clone(), passes: false }));
        self.spend(16 * (1 + clauses.len()));

        let mut is_settled = true;
        for group in self.groups(clauses, &pins) {
            match self.settle(group, &pins) {
                Answer::Never => return Answer::Never,
                Answer::Unsettled => is_settled = false,
                Answer::At(found) => (0..).zip(found).for_each(|(index, cube)| _ = pin(&mut pins, index, cube)),
            }
        }
        if is_settled { Answer::At(pins) } else { Answer::Unsettled }
    }

    fn group_of(&mut self, clause: Clause, pins: &[Cube]) -> Group {
        let mut read = Masks::default();
        for term in clause.terms() {
            read.extend(self.reads(term).each());
        }
        read.extend(clause.tests.iter().filter_map(|test| match *test {
            Test::Bits(index, cube) => Some((index, cube.mask)),
            _ => None,
        }));
        let free = read.each().map(|(index, mask)| (index, mask & !pinned(pins, index).mask)).collect();
        let reads_context = clause.terms().any(|term| self.terms.facts(term).reads.any(Reads::CONTEXT));
        Group { clauses: vec![clause], read, free, reads_context }
    }

    /// Splits `clauses` into groups that share no free bit.
    fn groups(&mut self, clauses: Vec<Clause>, pins: &[Cube]) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        for clause in clauses {
            let mut group = self.group_of(clause, pins);
            let is_tied =
                |other: &mut Group| other.free.meets(&group.free) || other.reads_context && group.reads_context;
            let tied: Vec<Group> = groups.extract_if(.., is_tied).collect();
            tied.into_iter().for_each(|other| group.absorb(other));
            groups.push(group);
        }
        groups
    }

    fn settle(&mut self, group: Group, pins: &[Cube]) -> Answer {
        let relevant = |(index, cube): (u32, &Cube)| Cube::new(cube.mask & group.read.of(index), cube.value);
        let key = (group.clauses.clone(), (0..).zip(pins).map(relevant).collect::<Vec<_>>());
        if let Some(answer) = self.answers.get(&key) {
            return answer.clone();
        }
        let most = if group.is_enumerable() { group.free.count().saturating_sub(1) } else { limits::ENUMERATED_BITS };
        let answer = if self.is_refuted_in_outline(&group.clauses, 1 << most) {
            Answer::Never
        } else {
            match self.enumerate(&group, &key.1) {
                Answer::Unsettled if self.is_refuted_in_part(group, &key.1) => Answer::Never,
                answer => answer,
            }
        };
        self.answers.insert(key, answer.clone());
        answer
    }

    /// Whether those clauses of a group that can be enumerated together are already never true.
    fn is_refuted_in_part(&mut self, whole: Group, pins: &[Cube]) -> bool {
        let mut singles: Vec<Group> = whole.clauses.into_iter().map(|clause| self.group_of(clause, pins)).collect();
        singles.sort_by_key(|single| single.free.count());
        let mut part = Group::default();
        for single in singles {
            let mut larger = part.clone();
            larger.absorb(single);
            if larger.is_enumerable() {
                part = larger;
            }
        }
        self.enumerate(&part, pins) == Answer::Never
    }

    /// Operations in one evaluation of `clauses`.
    fn cost(&self, clauses: &[Clause]) -> usize {
        clauses.len()
            + clauses.iter().flat_map(Clause::terms).map(|term| self.terms.facts(term).size as usize).sum::<usize>()
    }

    fn enumerate(&mut self, group: &Group, pins: &[Cube]) -> Answer {
        if group.reads_context {
            return Answer::Unsettled;
        }
        let (terms, width, cost) = (self.terms, group.free.count(), self.cost(&group.clauses));
        let mut args = [0; limits::PARAMETERS + 2];
        let mut signed_widths = [128; limits::PARAMETERS + 2];
        for term in group.clauses.iter().flat_map(Clause::terms) {
            let signed = self.support(term);
            for (index, (_, range)) in signed.iter().enumerate().filter(|(_, (_, range))| range.low < 0) {
                signed_widths[index] = range.width();
            }
        }
        let places: Vec<(u32, Bits)> =
            group.read.each().map(|(index, _)| (index, Bits::from_mask(group.free.of(index)))).collect();
        // Small searches go in order, so that the example is the least.
        let stride = if width <= 10 { 1 } else { STRIDE };
        for step in 0..if group.is_enumerable() { 1 << width } else { SAMPLES } {
            if !self.spend(cost) {
                return Answer::Unsettled;
            }
            let mut case = step.wrapping_mul(stride) & ones(width);
            for (index, bits) in &places {
                let value = pinned(pins, *index).value | bits.scatter(case);
                args[*index as usize] = sign_extend(value as i128, signed_widths[*index as usize]);
                case = case.unbounded_shr(bits.width());
            }
            if group.clauses.iter().all(|clause| clause.is_true(&args, |term| terms.eval(term, &args, &Scene::EMPTY))) {
                let found = |(index, value)| Cube::new(group.free.of(index), value as u128);
                return Answer::At((0..).zip(args).map(found).collect());
            }
        }
        if group.is_enumerable() { Answer::Never } else { Answer::Unsettled }
    }

    /// Whether `clauses` are never true even if their operands vary freely, as `x < 8` and `x >= 8` are, whatever
    /// `x` is made of. It tries at most `most` cases.
    fn is_refuted_in_outline(&mut self, clauses: &[Clause], most: u128) -> bool {
        let terms = self.terms;
        let has_outline = |clause: &&Clause| {
            clause.terms().count() == clause.tests.len() && clause.terms().all(|term| values(terms, term).is_some())
        };
        let clauses: Vec<Clause> = clauses.iter().filter(has_outline).cloned().collect();
        let (mut leaves, cost) = (Vec::new(), self.cost(&clauses));
        if !self.spend(cost) {
            return false;
        }
        clauses.iter().flat_map(Clause::terms).for_each(|term| add_leaves(terms, term, &mut leaves));
        let count = |leaf: TermId| values(terms, leaf).unwrap_or(u128::MAX);
        let cases = leaves.iter().fold(1u128, |cases, (leaf, _)| cases.saturating_mul(count(*leaf)));
        cases <= most
            && (0..cases).all(|mut case| {
                for (leaf, value) in &mut leaves {
                    let range = terms.facts(*leaf).range;
                    *value = range.low.checked_add((case % count(*leaf)) as i128).filter(|&each| range.contains(each));
                    case /= count(*leaf);
                }
                self.spend(cost) && !clauses.iter().all(|each| each.is_true(&[], |term| outline(terms, term, &leaves)))
            })
    }
}

/// The bits of one argument that are settled.
pub fn pinned(pins: &[Cube], argument: u32) -> Cube {
    pins.get(argument as usize).copied().unwrap_or_default()
}

/// Settles more bits of an argument, unless they contradict the others.
fn pin(pins: &mut Vec<Cube>, argument: u32, cube: Cube) -> bool {
    let Some(both) = pinned(pins, argument).meet(cube) else { return false };
    if cube.mask != 0 {
        pins.resize(pins.len().max(argument as usize + 1), Cube::ANY);
        pins[argument as usize] = both;
    }
    true
}

/// How many values `term` has, `none` included, if they are few.
fn values(terms: &Terms, term: TermId) -> Option<u128> {
    let facts = terms.facts(term);
    let spread = facts.range.high.abs_diff(facts.range.low);
    (spread < FEW_VALUES).then(|| spread + 1 + u128::from(facts.fallible))
}

/// Collects the operands at which the outline of `term` stops.
fn add_leaves(terms: &Terms, term: TermId, leaves: &mut Vec<(TermId, Option<i128>)>) {
    match terms[term] {
        Term::Const(_) | Term::None => {}
        Term::Binary(_, a, b) | Term::Or(a, b) if values(terms, a).and(values(terms, b)).is_some() => {
            add_leaves(terms, a, leaves);
            add_leaves(terms, b, leaves);
        }
        // More leaves than this have too many cases anyway.
        _ if leaves.len() > 128 || leaves.iter().any(|(leaf, _)| *leaf == term) => {}
        _ => leaves.push((term, None)),
    }
}

/// The value of `term`, given those of its leaves.
fn outline(terms: &Terms, term: TermId, leaves: &[(TermId, Option<i128>)]) -> Option<i128> {
    if let Some((_, value)) = leaves.iter().find(|(leaf, _)| *leaf == term) {
        return *value;
    }
    match terms[term] {
        Term::Binary(operator, a, b) => {
            let left = outline(terms, a, leaves)?;
            operator.shortcut(left).or_else(|| operator.apply(left, outline(terms, b, leaves)?))
        }
        Term::Or(a, b) => outline(terms, a, leaves).or_else(|| outline(terms, b, leaves)),
        _ => terms.as_const(term),
    }
}
