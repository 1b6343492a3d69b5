//! Writes each rule of a pest grammar as a function over the operators of `syntax/matcher.rs`.

use pest_meta::ast::RuleType;
use pest_meta::optimizer::{OptimizedExpr as Expr, OptimizedRule};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

/// `run`, which starts a rule by its `Rule`, and the rules. `OUTER` is the atomicity of a rule's caller.
pub fn generate(rules: &[OptimizedRule]) -> TokenStream {
    let names: Vec<_> = rules.iter().map(|rule| format_ident!("r#{}", rule.name)).collect();
    let functions = rules.iter().zip(&names).map(|(rule, name)| {
        let (mode, is_kept) = match rule.ty {
            _ if matches!(&*rule.name, "WHITESPACE" | "COMMENT") => (quote!(ATOMIC), quote!(false)),
            RuleType::Silent => (quote!(OUTER), quote!(false)),
            RuleType::Normal => (quote!(OUTER), quote!(OUTER != ATOMIC)),
            RuleType::Atomic => (quote!(ATOMIC), quote!(OUTER != ATOMIC)),
            RuleType::CompoundAtomic => (quote!(COMPOUND), quote!(true)),
            RuleType::NonAtomic => (quote!(SPACED), quote!(true)),
        };
        let body = expression(&rule.expr, &mode);
        // Most attempts fail at their first byte, and are spared the call.
        let guard = match first(&rule.expr, rules) {
            (set, false) => {
                let halves =
                    [set as u64, (set >> 64) as u64].map(|half| syn::LitInt::new(&format!("{half:#x}"), name.span()));
                quote!(m.is_at([#(#halves),*]) &&)
            }
            _ => quote!(),
        };
        quote! {
            #[inline(always)]
            fn #name<const OUTER: u8>(m: &mut Matcher) -> bool {
                fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
                    m.rule(Rule::#name, #is_kept, |m| #body)
                }
                #guard body::<OUTER>(m)
            }
        }
    });
    quote! {
        pub fn run(rule: Rule, m: &mut Matcher) -> bool {
            match rule {
                #(Rule::#names => #names::<SPACED>(m),)*
                _ => false,
            }
        }
        #[inline(always)]
        fn skip<const MODE: u8>(m: &mut Matcher) -> bool {
            MODE != SPACED || m.repeat(|m| WHITESPACE::<ATOMIC>(m) || COMMENT::<ATOMIC>(m))
        }
        #(#functions)*
    }
}

/// A Rust expression that runs `expr` on the matcher `m`, with the atomicity `mode`.
fn expression(expr: &Expr, mode: &TokenStream) -> TokenStream {
    let inner = |expr| expression(expr, mode);
    match expr {
        Expr::Str(text) => quote!(m.text(#text)),
        Expr::Insens(text) => quote!(m.text_in_any_case(#text)),
        Expr::Range(low, high) => {
            let [low, high] = [low, high].map(|end| proc_macro2::Literal::byte_character(ascii(end)));
            quote!(m.range(#low, #high))
        }
        Expr::Ident(name) => match &**name {
            "ANY" => quote!(m.any()),
            "SOI" => quote!(m.at == m.start),
            "EOI" => quote!(m.at == m.bytes.len()),
            "ASCII_HEX_DIGIT" => quote!((m.range(b'0', b'9') || m.range(b'a', b'f') || m.range(b'A', b'F'))),
            _ => {
                let name = format_ident!("r#{name}");
                quote!(#name::<#mode>(m))
            }
        },
        Expr::PosPred(part) | Expr::NegPred(part) => {
            let (sign, part) = (matches!(expr, Expr::NegPred(_)).then(|| quote!(!)), inner(part));
            quote!(#sign m.peek(|m| #part))
        }
        Expr::Seq(..) => {
            let (mut parts, mut rest) = (Vec::new(), expr);
            while let Expr::Seq(head, tail) = rest {
                parts.push(inner(head));
                rest = tail;
            }
            let last = inner(rest);
            quote!(m.sequence(|m| #(#parts && skip::<#mode>(m) &&)* #last))
        }
        Expr::Choice(a, b) => {
            let (a, b) = (inner(a), inner(b));
            quote!((#a || #b))
        }
        Expr::Opt(part) => {
            let part = inner(part);
            quote!((#part || true))
        }
        // Blanks stand between repeats, and not before the first.
        Expr::Rep(part) => {
            let part = inner(part);
            quote!({
                let start = m.at;
                m.repeat(|m| m.sequence(|m| (m.at == start || skip::<#mode>(m)) && #part))
            })
        }
        Expr::Skip(ends) => quote!(m.repeat(|m| !m.peek(|m| #(m.text(#ends))||*) && m.any())),
        other => panic!("the matcher has no `{other}`"),
    }
}

fn ascii(text: &str) -> u8 {
    let &[byte] = text.as_bytes() else { panic!("the matcher's ranges are ASCII") };
    byte
}

/// The FIRST set of `expr` among the ASCII codes, or more, and whether it may match without taking one of them first.
fn first(expr: &Expr, rules: &[OptimizedRule]) -> (u128, bool) {
    let of = |byte: u8| 1u128.checked_shl(byte.into()).unwrap_or(0);
    match expr {
        Expr::Str(text) => (of(text.as_bytes()[0]), false),
        Expr::Insens(text) => (of(text.to_lowercase().as_bytes()[0]) | of(text.to_uppercase().as_bytes()[0]), false),
        Expr::Range(low, high) => ((ascii(low)..=ascii(high)).map(of).sum(), false),
        Expr::Ident(name) => match rules.iter().find(|rule| rule.name == *name) {
            Some(rule) => first(&rule.expr, rules),
            None => (u128::MAX, true),
        },
        Expr::PosPred(_) | Expr::NegPred(_) => (0, true),
        Expr::Seq(a, b) => match first(a, rules) {
            (set, false) => (set, false),
            // A blank or a comment may then come first.
            (set, true) => {
                let (later, is_empty) = first(b, rules);
                (b" \t\r\n/".iter().fold(set | later, |set, &byte| set | of(byte)), is_empty)
            }
        },
        Expr::Choice(a, b) => {
            let (a, b) = (first(a, rules), first(b, rules));
            (a.0 | b.0, a.1 || b.1)
        }
        Expr::Opt(part) | Expr::Rep(part) => (first(part, rules).0, true),
        _ => (u128::MAX, true),
    }
}
