//! What is measured, and the checksums that show it to be the same work.

use std::hash::{DefaultHasher, Hash, Hasher};

/// One job on one input, and those who do it.
pub struct Work {
    pub name: &'static str,
    /// Words, bundles or clauses in the input.
    pub items: usize,
    pub ours: Pass,
    pub peers: Vec<Peer>,
}

/// Someone else's way to do a job.
pub struct Peer {
    pub name: &'static str,
    pub pass: Pass,
    /// The most that isakit may cost, as a multiple of this peer.
    pub target: Option<f64>,
    pub check: Check,
    /// Instructions for one item that stand in for the peer's own, if it only gives the expected result.
    pub budget: Option<f64>,
}

/// How a peer's result is held against ours.
pub enum Check {
    /// The checksums must be equal.
    Equal,
    /// The peer reads only some instructions. This gives the share of those whose checksum is ours.
    Each(Box<dyn Fn() -> f64>),
    /// It spells its text in another way.
    Unlike,
}

/// One pass over the whole input.
pub type Pass = Box<dyn Fn(&mut Output)>;

pub fn pass<T: ?Sized>(input: &'static T, run: fn(&T, &mut Output)) -> Pass {
    Box::new(move |out| run(std::hint::black_box(input), out))
}

impl Peer {
    pub fn equal(name: &'static str, target: Option<f64>, pass: Pass) -> Self {
        Self { name, pass, target, check: Check::Equal, budget: None }
    }
}

/// What a pass leaves behind. Text and bytes are summed afterwards, off the clock.
#[derive(Default, Hash)]
pub struct Output {
    pub refused: usize,
    pub sum: u32,
    pub text: String,
    pub bytes: Vec<u8>,
}

impl Output {
    /// Keeps the buffers, so that only a first pass allocates.
    pub fn clear(&mut self) {
        (self.refused, self.sum) = (0, 0);
        self.text.clear();
        self.bytes.clear();
    }

    pub fn checksum(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }

    /// Sums what was read of each item; `None` is an item that was refused.
    #[inline(always)]
    pub fn sum(&mut self, digests: impl Iterator<Item = Option<u32>>) {
        let (mut sum, mut refused) = (0, 0);
        for digest in digests {
            match digest {
                Some(digest) => sum = mix(sum, digest),
                None => refused += 1,
            }
        }
        (self.sum, self.refused) = (sum, refused);
    }
}

/// Adds a field to a digest, in two instructions.
#[inline(always)]
pub const fn mix(digest: u32, field: u32) -> u32 {
    digest.wrapping_mul(9).wrapping_add(field)
}

/// A number for a mnemonic, the same for `CLw` and `C_LW`.
pub const fn tag(name: &str) -> u32 {
    let (mut tag, mut at) = (0u32, 0);
    while at < name.len() {
        if name.as_bytes()[at] != b'_' {
            tag = tag.wrapping_mul(0x0100_0193) ^ name.as_bytes()[at].to_ascii_lowercase() as u32;
        }
        at += 1;
    }
    tag
}

/// A field, as a number.
pub trait Field {
    fn number(self) -> u32;
}

/// Makes fields of types, given how to get at their number.
macro_rules! fields {
    (|$value:ident| $number:expr; $($type:ty),*) => {$(
        impl $crate::work::Field for $type {
            #[inline(always)]
            fn number(self) -> u32 {
                let $value = self;
                $number as u32
            }
        }
    )*};
}
fields!(|value| value; bool, u8, i8, u16, i16, u32, i32);

/// The digest of an opcode and its fields.
macro_rules! digest {
    ($name:ident [$($field:expr),*]) => {{
        let digest = const { $crate::work::tag(stringify!($name)) };
        $(let digest = $crate::work::mix(digest, $crate::work::Field::number($field));)*
        digest
    }};
}

/// A `match` with an arm for each opcode, as in an emulator, that gives the digest of its fields.
macro_rules! read {
    ($value:expr, $path:ident; $($($name:ident)|+: $pattern:tt => $fields:tt,)*) => {
        match $value {
            $($($path::$name $pattern => Some($crate::work::digest!($name $fields)),)+)*
            _ => None,
        }
    };
}

pub(crate) use {digest, fields, read};
