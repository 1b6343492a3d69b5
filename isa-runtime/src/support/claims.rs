//! The state of a search that runs tables backwards.

/// What is asked of a value.
#[derive(Clone, Copy, Debug)]
pub enum Want {
    /// Nothing.
    Free,
    /// That it is `none`.
    Absent,
    /// That it is not `none`.
    Present,
    /// That it is this number.
    Is(i128),
}

impl Want {
    /// Whether `value` will do.
    #[inline]
    pub const fn allows(self, value: Option<i128>) -> bool {
        match (self, value) {
            (Self::Free, _) | (Self::Absent, None) | (Self::Present, Some(_)) => true,
            (Self::Is(wanted), Some(value)) => wanted == value,
            _ => false,
        }
    }

    /// Whether nothing is asked.
    #[inline]
    pub const fn is_free(self) -> bool {
        matches!(self, Self::Free)
    }
}

/// What has been claimed of a word's bits, and of `N` values.
#[derive(Clone, Copy, Debug)]
pub struct Claims<const N: usize> {
    /// The bits that are claimed.
    pub mask: u128,
    /// Their value; 0 elsewhere.
    pub bits: u128,
    /// The values that the caller asks for, then the columns of tables.
    pub wants: [Want; N],
}

impl<const N: usize> Claims<N> {
    /// The claims that a search starts with.
    #[inline]
    pub const fn new(mask: u128, bits: u128, goals: &[Want]) -> Self {
        let mut wants = [Want::Free; N];
        wants.split_at_mut(goals.len()).0.copy_from_slice(goals);
        Self { mask, bits, wants }
    }

    /// Claims bits. Says whether that agrees with the earlier claims.
    #[inline]
    pub const fn claim(&mut self, mask: u128, bits: u128) -> bool {
        let agrees = (self.bits ^ bits) & self.mask & mask == 0;
        self.mask |= mask;
        self.bits |= bits;
        agrees
    }

    /// Claims a value. Says whether that agrees with the earlier claims.
    #[inline]
    pub const fn want(&mut self, index: usize, want: Want) -> bool {
        match (self.wants[index], want) {
            (Want::Free, _) | (Want::Present, Want::Is(_)) => {
                self.wants[index] = want;
                true
            }
            (earlier, Want::Is(value)) => earlier.allows(Some(value)),
            (Want::Absent, Want::Present) | (Want::Present | Want::Is(_), Want::Absent) => false,
            _ => true,
        }
    }
}
