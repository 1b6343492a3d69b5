//! Proves that the assembler can cut a line only as its frame does.
//!
//! An automaton reads the line with a mark at each cut. It follows every way to spell the frame and the rows that are
//! tried before the frame's, and takes more than the assembler does: any number where one may stand, and blanks anywhere
//! in a string. A thread that enters such a row, or that passes a cut elsewhere than at its mark, has *strayed*. If no
//! stray thread reads the line to its end, the assembler cannot either. The rows that are tried after the frame's are
//! followed too, and matter only where the assembler has to take back a choice. States are made as lines come to need them.

use std::iter::repeat;

use rustc_hash::{FxHashMap, FxHashSet};

use super::frame::Element;
use super::outline::{Calls, Strings, set_of};
use crate::lower::program::Piece;
use crate::term::{Style, Terms, Text, TextId};

/// What is read at a cut. No line has this character.
pub const MARK: u8 = 0;
const CHARACTERS: usize = 128;
const UNKNOWN: u16 = u16::MAX;
/// The state of every line once there are too many to make another. It counts as stray.
const OVERFLOW: u16 = 0;

/// The state without threads.
pub const SAFE: u16 = 1;

const DIGITS: &[u8] = b"0123456789";
const HEX_DIGITS: &[u8] = b"0123456789abcdef";

pub type State = u16;
type NodeId = u32;
/// A node, and below it a course.
type Thread = u32;

/// The courses of a thread that has strayed: anyhow, or first of all into a row that is tried after the frame's.
const STRAY: u32 = 1;
const LATER: u32 = 3;
const COURSE_BITS: u32 = 2;

fn node_of(thread: Thread) -> usize {
    (thread >> COURSE_BITS) as usize
}

fn course(thread: Thread) -> u32 {
    thread % (1 << COURSE_BITS)
}

/// `thread`, gone on to `node`.
fn moved_to(thread: Thread, node: NodeId) -> Thread {
    node << COURSE_BITS | course(thread)
}

/// Who else has read a line to its end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Readers {
    pub has_stray: bool,
    pub has_later: bool,
}

/// What is left to read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Node {
    End,
    /// One character of a set, before which there may be blanks if the flag is set.
    One(u128, bool, NodeId),
    /// Any number of the characters of a set.
    Many(u128, NodeId),
    Any(Box<[NodeId]>),
    Text(TextId, Calls, NodeId),
    Cut(NodeId),
    /// A thread that has not strayed takes that course.
    Stray(u32, NodeId),
}

/// The names that labels have.
#[derive(Debug, Default)]
pub struct LabelNames {
    /// A label is one of these and a number.
    pub prefixes: Vec<String>,
    /// Whether it may be any name instead.
    pub is_any: bool,
}

#[derive(Debug)]
pub struct Automaton {
    pub labels: LabelNames,
    nodes: Vec<Node>,
    node_ids: FxHashMap<Node, NodeId>,
    /// By node of a text, what it stands for.
    expansions: FxHashMap<NodeId, NodeId>,
    /// By state: its threads, and those that are at the end.
    states: Vec<Box<[Thread]>>,
    readers: Vec<Readers>,
    state_ids: FxHashMap<Box<[Thread]>, State>,
    transitions: Vec<[State; CHARACTERS]>,
    /// Room for [`Self::closure`].
    seen: FxHashSet<Thread>,
}

impl Automaton {
    pub fn new(labels: LabelNames) -> Self {
        let (states, transitions) = (vec![Box::default(); 2], vec![[OVERFLOW; CHARACTERS], [SAFE; CHARACTERS]]);
        let readers = vec![Readers { has_stray: true, has_later: true }, Readers::default()];
        let ((node_ids, expansions), state_ids) = (Default::default(), FxHashMap::from_iter([(Box::default(), SAFE)]));
        Self {
            labels,
            nodes: Vec::new(),
            node_ids,
            expansions,
            states,
            readers,
            state_ids,
            transitions,
            seen: FxHashSet::default(),
        }
    }

    /// The state at the start of a line that has that frame.
    pub fn start(&mut self, terms: &Terms, strings: &mut Strings, frame: &[Element]) -> State {
        let (mut next, mut row_ends) = (self.node(Node::End), Vec::new());
        for element in frame.iter().rev() {
            match element {
                Element::Cut => next = self.node(Node::Cut(next)),
                Element::Piece(Piece::Text(text)) => next = self.node(Node::Text(*text, 0, next)),
                Element::Piece(_) => row_ends.push(next),
                Element::Rivals { earlier, later } => {
                    let end = row_ends.pop().unwrap_or(next);
                    let rival = |(&text, course): (&TextId, u32)| {
                        let rival = self.node(Node::Text(text, 0, end));
                        self.node(Node::Stray(course, rival))
                    };
                    let rivals = earlier.iter().zip(repeat(STRAY)).chain(later.iter().zip(repeat(LATER)));
                    let ways = rivals.map(rival).chain([next]).collect();
                    next = self.any(ways);
                }
            }
        }
        let threads = self.closure(terms, strings, vec![moved_to(0, next)], false);
        self.state(threads)
    }

    /// Who else has read all that led to `state`.
    #[inline]
    pub fn readers(&self, state: State) -> Readers {
        self.readers[usize::from(state)]
    }

    /// The state after `text`.
    #[inline(always)]
    pub fn read(&mut self, terms: &Terms, strings: &mut Strings, mut state: State, text: &[u8]) -> State {
        for &byte in text {
            state = match self.transitions[usize::from(state)][usize::from(byte.min(127))] {
                UNKNOWN => self.add_transition(terms, strings, state, byte.min(127)),
                next => next,
            };
        }
        state
    }

    #[cold]
    fn add_transition(&mut self, terms: &Terms, strings: &mut Strings, state: State, byte: u8) -> State {
        let (mut threads, mut moved) = (self.states[usize::from(state)].to_vec(), Vec::new());
        if byte != MARK && byte != b' ' {
            threads = self.closure(terms, strings, threads, true);
        }
        let is_in = |set: u128| set >> byte.to_ascii_lowercase() & 1 == 1;
        for thread in threads {
            let at = |node| moved_to(thread, node);
            moved.extend(match (&self.nodes[node_of(thread)], byte) {
                (&Node::Cut(next), MARK) => Some(at(next)),
                (Node::End, MARK) => Some(thread),
                (_, MARK) => Some(thread | STRAY),
                (Node::End | Node::Cut(_) | Node::One(_, true, _), b' ') => Some(thread),
                (&Node::One(set, _, next), _) if is_in(set) => Some(at(next)),
                (&Node::Many(set, _), _) if is_in(set) => Some(thread),
                _ => None,
            });
        }
        // A thread that strays at a mark has to read more before it leaves its phrase.
        let (strayed, moved): (Vec<_>, _) = moved.into_iter().partition(|&thread| byte == MARK && course(thread) != 0);
        let mut threads = self.closure(terms, strings, moved, false);
        for thread in strayed {
            threads.push(match self.nodes[node_of(thread)] {
                Node::Many(set, _) => moved_to(thread, self.node(Node::One(set, false, node_of(thread) as NodeId))),
                _ => thread,
            });
        }
        let next = self.state(threads);
        self.transitions[usize::from(state)][usize::from(byte)] = next;
        next
    }

    /// The threads that `open` come to without reading. One that has not strayed waits at a cut, unless `passes_cuts`.
    fn closure(
        &mut self,
        terms: &Terms,
        strings: &mut Strings,
        mut open: Vec<Thread>,
        passes_cuts: bool,
    ) -> Vec<Thread> {
        if passes_cuts && !open.iter().any(|&thread| matches!(self.nodes[node_of(thread)], Node::Cut(_))) {
            return open;
        }
        let (mut seen, mut found) = (std::mem::take(&mut self.seen), Vec::new());
        seen.clear();
        while let Some(thread) = open.pop() {
            if !seen.insert(thread) {
                continue;
            }
            let (node, at) = (node_of(thread) as NodeId, |node| moved_to(thread, node));
            match self.nodes[node as usize] {
                Node::Any(ref ways) => open.extend(ways.iter().copied().map(at)),
                Node::Stray(own, next) => open.push(at(next) | if course(thread) == 0 { own } else { 0 }),
                Node::Cut(next) if passes_cuts || course(thread) != 0 => open.push(at(next) | STRAY),
                Node::Text(text, calls, next) => {
                    let known = self.expansions.get(&node).copied();
                    let expansion = known.unwrap_or_else(|| self.expand(terms, strings, text, calls, next));
                    self.expansions.insert(node, expansion);
                    open.push(at(expansion));
                }
                Node::Many(_, next) => {
                    found.push(thread);
                    open.push(at(next));
                }
                Node::End | Node::One(..) | Node::Cut(_) => found.push(thread),
            }
        }
        self.seen = seen;
        found
    }

    fn state(&mut self, mut threads: Vec<Thread>) -> State {
        threads.sort_unstable();
        threads.dedup();
        if let Some(&known) = self.state_ids.get(&threads[..]) {
            return known;
        }
        let Some(new) = State::try_from(self.states.len()).ok().filter(|&new| new != UNKNOWN) else { return OVERFLOW };
        let ends =
            |own| threads.iter().any(|&thread| course(thread) == own && self.nodes[node_of(thread)] == Node::End);
        self.readers.push(Readers { has_stray: ends(STRAY), has_later: ends(LATER) });
        self.state_ids.insert(threads[..].into(), new);
        self.states.push(threads.into());
        self.transitions.push([UNKNOWN; CHARACTERS]);
        new
    }

    fn node(&mut self, node: Node) -> NodeId {
        *self.node_ids.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            self.nodes.len() as NodeId - 1
        })
    }

    fn any(&mut self, ways: Vec<NodeId>) -> NodeId {
        if let [only] = ways[..] { only } else { self.node(Node::Any(ways.into())) }
    }

    /// One level of `text`, and then `next`.
    fn expand(&mut self, terms: &Terms, strings: &mut Strings, text: TextId, calls: Calls, next: NodeId) -> NodeId {
        let mut inner = |this: &mut Self, text: TextId, calls, next| match terms.as_literal(text) {
            Some(string) => this.string(string, next),
            None => this.node(Node::Text(text, strings.relevant(terms, text, calls), next)),
        };
        match &terms[text] {
            Text::Literal(symbol) => self.string(&terms[*symbol], next),
            Text::Sequence(parts) => parts.iter().rev().fold(next, |next, &part| inner(self, part, calls, next)),
            Text::Pick(_, cells) => {
                let ways = cells.iter().map(|&cell| inner(self, cell, calls, next)).collect();
                self.any(ways)
            }
            Text::Hole(_, text) => inner(self, *text, calls, next),
            Text::Call(body, _) => {
                let calls = strings.enter(text, calls);
                self.node(Node::Text(*body, strings.relevant(terms, *body, calls), next))
            }
            Text::Symbol(term) => match strings.of(terms, *term, calls) {
                Some(all) => {
                    let ways = all.into_iter().map(|each| self.string(&terms[each], next)).collect();
                    self.any(ways)
                }
                None => self.node(Node::Many(u128::MAX, next)),
            },
            Text::Number(_, style) => self.number(*style, next),
            Text::Label { prefix, style, .. } => self.label(&terms[*prefix], *style, next),
            Text::Default(..) | Text::Warn(..) | Text::Remark(_) | Text::Lookup(..) => next,
        }
    }

    fn string(&mut self, string: &str, next: NodeId) -> NodeId {
        let letters = string.bytes().filter(|&byte| byte != b' ');
        letters.rev().fold(next, |next, byte| self.node(Node::One(set_of(&[byte]), true, next)))
    }

    /// One of `first`, and then any number of `rest`.
    fn token(&mut self, first: u128, rest: u128, next: NodeId) -> NodeId {
        let rest = self.node(Node::Many(rest, next));
        self.node(Node::One(first, true, rest))
    }

    fn signed(&mut self, next: NodeId) -> NodeId {
        let sign = self.node(Node::One(set_of(b"+-"), true, next));
        self.any(vec![sign, next])
    }

    fn number(&mut self, style: Style, next: NodeId) -> NodeId {
        let (digits, rest) = (set_of(DIGITS), set_of(HEX_DIGITS) | set_of(b"x_"));
        let unsigned = match style {
            Style::Integer { radix: 16, prefix: false, .. } => self.token(set_of(HEX_DIGITS), rest, next),
            Style::Integer { .. } => self.token(digits, rest, next),
            Style::Float { .. } => {
                let power = self.token(digits | set_of(b"+-"), digits, next);
                let exponent = self.node(Node::One(set_of(b"e"), false, power));
                let end = self.any(vec![exponent, next]);
                let (real, bits) =
                    (self.token(digits | set_of(b"."), digits | set_of(b"."), end), self.number(Style::HEX, next));
                let close = self.string(")", next);
                let payload = self.number(Style::HEX, close);
                let ways = vec![real, bits, self.string("inf", end), self.string("nan(", payload)];
                self.any(ways)
            }
        };
        self.signed(unsigned)
    }

    fn label(&mut self, prefix: &str, style: Style, next: NodeId) -> NodeId {
        let number = self.number(style, next);
        let address = self.signed(number);
        let mut ways = vec![self.string(prefix, address)];
        if self.labels.is_any {
            let is_name = |byte: &u8| isa_runtime::__private::encoder::tokens::is_name(*byte);
            let name = set_of(&Vec::from_iter((0..=128).filter(is_name)));
            ways.push(self.token(name, name, next));
        }
        let count = self.token(set_of(HEX_DIGITS), set_of(HEX_DIGITS), next);
        ways.extend(self.labels.prefixes.clone().iter().map(|prefix| self.string(prefix, count)));
        self.any(ways)
    }
}
