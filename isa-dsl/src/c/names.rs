//! C names for a description's names. Whoever asks first keeps the plain one.

use heck::ToSnakeCase;
use rustc_hash::FxHashMap;

/// The keywords of C and C++, and the lower-case names that compilers and the standard headers define.
const RESERVED: &str = "alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char16_t \
    char32_t char8_t class co_await co_return co_yield compl complex concept const const_cast consteval constexpr \
    constinit continue decltype default delete do double dynamic_cast else enum errno explicit export extern false far \
    float for friend goto i386 if imaginary inline int int16_t int32_t int64_t int8_t linux long memcpy memset mips \
    mutable namespace near new noexcept noreturn not not_eq nullptr offsetof operator or or_eq private protected public \
    register reinterpret_cast requires restrict return short signed size_t sizeof sparc static static_assert \
    static_cast stderr stdin stdout struct sun switch template this thread_local throw true try typedef typeid typename \
    typeof typeof_unqual uint16_t uint32_t uint64_t uint8_t union unix unsigned using virtual void volatile wchar_t \
    while xor xor_eq";

/// Names that must differ from one another.
#[derive(Clone, Default)]
pub struct Scope {
    /// Each name, and the number that was last put after it.
    taken: FxHashMap<String, u32>,
}

impl Scope {
    /// One in which the names that `taken` lists are not free.
    pub fn without<'a>(taken: impl IntoIterator<Item = &'a str>) -> Self {
        Self { taken: taken.into_iter().map(|name| (name.to_owned(), 1)).collect() }
    }

    pub fn reserve<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        self.taken.extend(Self::without(names).taken);
    }

    /// `name` itself, or with a number after it if it is taken.
    fn unique(&mut self, name: String) -> String {
        let mut chosen = name.clone();
        while self.taken.contains_key(&chosen) {
            let number = self.taken.entry(name.clone()).or_default();
            *number += 1;
            chosen = format!("{}_{number}", name.trim_end_matches('_'));
        }
        self.taken.insert(chosen.clone(), 1);
        chosen
    }

    /// A function or a type, made of `parts`.
    pub fn global(&mut self, parts: &[&str]) -> String {
        self.unique(format!("$_{}", joined(parts)))
    }

    /// A constant.
    pub fn constant(&mut self, parts: &[&str]) -> String {
        self.unique(format!("$$_{}", joined(parts).to_ascii_uppercase()))
    }

    /// A member of a structure, or a parameter. It has no prefix, so it keeps clear of keywords, and of what does.
    pub fn member(&mut self, parts: &[&str], prefix: &str) -> String {
        let mut name = joined(parts);
        if !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
            name.insert(0, 'n');
        }
        let is_numbered = |stem| name.strip_prefix(stem).is_some_and(|number| number.parse::<u32>().is_ok());
        let looks_global = name.strip_prefix(prefix).is_some_and(|rest| rest.starts_with('_'));
        if RESERVED.split(' ').any(|word| word == name) || is_numbered("tmp") || is_numbered("row") || looks_global {
            name.push('_');
        }
        self.unique(name)
    }
}

/// `parts` in snake case. Anything but an ASCII letter or digit only separates words.
pub fn joined(parts: &[&str]) -> String {
    let words = |part: &&str| {
        let snake = part.replace(|each: char| !each.is_ascii_alphanumeric(), " ").to_snake_case();
        if snake.is_empty() { "n".to_owned() } else { snake }
    };
    parts.iter().map(words).collect::<Vec<_>>().join("_")
}
