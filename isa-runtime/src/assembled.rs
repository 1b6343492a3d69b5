//! What `asm!` gives.

/// A program that was assembled at compile time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assembled {
    code: &'static [u8],
    address: u64,
    pools: &'static [(&'static str, &'static [u128])],
    labels: &'static [(&'static str, u64)],
}

impl Assembled {
    #[doc(hidden)]
    pub const fn __new(
        code: &'static [u8],
        address: u64,
        pools: &'static [(&'static str, &'static [u128])],
        labels: &'static [(&'static str, u64)],
    ) -> Self {
        Self { code, address, pools, labels }
    }

    /// The code.
    pub const fn code(&self) -> &'static [u8] {
        self.code
    }

    /// The byte address at which the code starts: 0, or that of its first `.org`.
    pub const fn address(&self) -> u64 {
        self.address
    }

    /// The name and entries of each pool of the description, in the order of their declaration.
    pub const fn pools(&self) -> &'static [(&'static str, &'static [u128])] {
        self.pools
    }

    /// The entries of a pool, if the description has one of that name.
    pub const fn pool(&self, name: &str) -> Option<&'static [u128]> {
        find(self.pools, name)
    }

    /// The name and byte address of each label, by name.
    pub const fn labels(&self) -> &'static [(&'static str, u64)] {
        self.labels
    }

    /// The byte address of a label, if there is one of that name.
    pub const fn label(&self, name: &str) -> Option<u64> {
        find(self.labels, name)
    }
}

const fn find<T: Copy>(mut pairs: &[(&str, T)], name: &str) -> Option<T> {
    while let [(own, value), rest @ ..] = pairs {
        if is_same(own.as_bytes(), name.as_bytes()) {
            return Some(*value);
        }
        pairs = rest;
    }
    None
}

/// `==`, which a `const fn` cannot call on slices.
const fn is_same(mut left: &[u8], mut right: &[u8]) -> bool {
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right)
        && *a == *b
    {
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty() && right.is_empty()
}
