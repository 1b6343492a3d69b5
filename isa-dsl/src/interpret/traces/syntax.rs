//! Proves that the assembler can cut a line only as its frame does.
//!
//! An automaton reads the line with a mark at each cut. It follows every way to spell the frame and the rows that are
//! tried before the frame's, and takes more than the assembler does: any number where one may stand, and blanks anywhere
//! in a string. A thread that enters such a row, or that passes a cut elsewhere than at its mark, has *strayed*. If no
//! stray thread reads the line to its end, the assembler cannot either. States are made as lines come to need them.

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
/// A node, with a 1 below it if the thread has strayed.
type Thread = u32;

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
    Stray(NodeId),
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
    /// By state: its threads, and whether a stray one is at the end.
    states: Vec<(Box<[Thread]>, bool)>,
    state_ids: FxHashMap<Box<[Thread]>, State>,
    transitions: Vec<[State; CHARACTERS]>,
}

impl Automaton {
    pub fn new(labels: LabelNames) -> Self {
        let (states, transitions) =
            (vec![(Box::default(), true), (Box::default(), false)], vec![[OVERFLOW; CHARACTERS], [SAFE; CHARACTERS]]);
        let ((node_ids, expansions), state_ids) = (Default::default(), FxHashMap::from_iter([(Box::default(), SAFE)]));
        Self { labels, nodes: Vec::new(), node_ids, expansions, states, state_ids, transitions }
    }

    /// The state at the start of a line that has that frame.
    pub fn start(&mut self, terms: &Terms, strings: &mut Strings, frame: &[Element]) -> State {
        let (mut next, mut row_ends) = (self.node(Node::End), Vec::new());
        for element in frame.iter().rev() {
            match element {
                Element::Cut => next = self.node(Node::Cut(next)),
                Element::Piece(Piece::Text(text)) => next = self.node(Node::Text(*text, 0, next)),
                Element::Piece(_) => row_ends.push(next),
                Element::Rivals { earlier: texts, .. } => {
                    let end = row_ends.pop().unwrap_or(next);
                    let rival = |&text: &TextId| {
                        let rival = self.node(Node::Text(text, 0, end));
                        self.node(Node::Stray(rival))
                    };
                    let ways = texts.iter().map(rival).chain([next]).collect();
                    next = self.any(ways);
                }
            }
        }
        let threads = self.closure(terms, strings, vec![next << 1], false);
        self.state(threads)
    }

    /// Whether a stray thread has read all that led to `state`.
    #[inline]
    pub fn is_stray(&self, state: State) -> bool {
        self.states[usize::from(state)].1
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
        let (mut threads, mut moved) = (self.states[usize::from(state)].0.to_vec(), Vec::new());
        if byte != MARK && byte != b' ' {
            threads = self.closure(terms, strings, threads, true);
        }
        let is_in = |set: u128| set >> byte.to_ascii_lowercase() & 1 == 1;
        for thread in threads {
            let at = |node: NodeId| node << 1 | thread & 1;
            moved.extend(match (&self.nodes[thread as usize >> 1], byte) {
                (&Node::Cut(next), MARK) => Some(at(next)),
                (Node::End, MARK) => Some(thread),
                (_, MARK) => Some(thread | 1),
                (Node::End | Node::Cut(_) | Node::One(_, true, _), b' ') => Some(thread),
                (&Node::One(set, _, next), _) if is_in(set) => Some(at(next)),
                (&Node::Many(set, _), _) if is_in(set) => Some(thread),
                _ => None,
            });
        }
        // A thread that strays at a mark has to read more before it leaves its phrase.
        let (strayed, moved): (Vec<_>, _) = moved.into_iter().partition(|thread| byte == MARK && thread & 1 == 1);
        let mut threads = self.closure(terms, strings, moved, false);
        for thread in strayed {
            threads.push(match self.nodes[thread as usize >> 1] {
                Node::Many(set, _) => self.node(Node::One(set, false, thread >> 1)) << 1 | 1,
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
        if passes_cuts && !open.iter().any(|thread| matches!(self.nodes[*thread as usize >> 1], Node::Cut(_))) {
            return open;
        }
        let (mut seen, mut found) = (FxHashSet::default(), Vec::new());
        while let Some(thread) = open.pop() {
            if !seen.insert(thread) {
                continue;
            }
            let (node, at) = (thread >> 1, |node: NodeId| node << 1 | thread & 1);
            match self.nodes[node as usize] {
                Node::Any(ref ways) => open.extend(ways.iter().copied().map(at)),
                Node::Stray(next) => open.push(at(next) | 1),
                Node::Cut(next) if passes_cuts || thread & 1 == 1 => open.push(at(next) | 1),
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
        found
    }

    fn state(&mut self, mut threads: Vec<Thread>) -> State {
        threads.sort_unstable();
        threads.dedup();
        if let Some(&known) = self.state_ids.get(&threads[..]) {
            return known;
        }
        let Some(new) = State::try_from(self.states.len()).ok().filter(|&new| new != UNKNOWN) else { return OVERFLOW };
        let is_stray = threads.iter().any(|thread| thread & 1 == 1 && self.nodes[*thread as usize >> 1] == Node::End);
        self.state_ids.insert(threads[..].into(), new);
        self.states.push((threads.into(), is_stray));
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
