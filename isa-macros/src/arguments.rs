//! Reads the arguments of `isa!` and `asm!`.

use std::path::Path;

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Ident, LitBool, LitStr, Result, Token, Visibility};

const FORMS: &str = r##"expected `"path.isa"`, `mod name = "path.isa"` or `mod name, text = r#"..."#`"##;

/// One use of `isa!`.
pub struct Call {
    /// The path of the `isakit` crate.
    pub runtime: TokenStream,
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub name: Ident,
    /// What the module is made from, or else the mistake in the arguments that say so.
    pub input: Result<Input>,
}

/// A description.
pub struct Input {
    pub source: Source,
    pub revision: Option<String>,
    /// Whether the module has the program builder.
    pub builder: bool,
    /// The string that gives the source.
    pub span: Span,
}

/// Where a description's text is.
pub enum Source {
    /// At this path from the crate's root.
    File(String),
    /// In the call.
    Text(String),
}

impl Parse for Call {
    fn parse(stream: ParseStream) -> Result<Self> {
        let runtime = parse_runtime(stream)?;
        let attributes = stream.call(Attribute::parse_outer)?;
        let (visibility, name, path) = if stream.peek(LitStr) {
            let path: LitStr = stream.parse()?;
            (Visibility::Public(Token![pub](path.span())), module_name(&path), Some(path))
        } else {
            let visibility = stream.parse()?;
            stream.parse::<Token![mod]>().map_err(|error| Error::new(error.span(), FORMS))?;
            (visibility, stream.parse()?, None)
        };
        let input = parse_input(stream, path);
        // After a mistake, what is left would be a second one.
        stream.parse::<TokenStream>()?;
        Ok(Self { runtime, attributes, visibility, name, input })
    }
}

/// One use of `asm!`.
pub struct AsmCall {
    /// The path of the `isakit` crate.
    pub runtime: TokenStream,
    /// The folder of the bundled descriptions.
    pub bundled: String,
    /// A bundled name or a path, with an optional `@revision`.
    pub isa: LitStr,
    pub text: LitStr,
}

impl Parse for AsmCall {
    fn parse(stream: ParseStream) -> Result<Self> {
        let runtime = parse_runtime(stream)?;
        let bundled = stream.parse::<LitStr>()?.value();
        let strings = || -> Result<_> { Ok((stream.parse()?, stream.parse::<Token![,]>()?, stream.parse()?)) };
        let forms = r#"expected an instruction set and its assembly, as in `asm!("cpu.isa", "nop")`"#;
        let (isa, _, text) = strings().map_err(|error| Error::new(error.span(), forms))?;
        stream.parse::<Option<Token![,]>>()?;
        Ok(Self { runtime, bundled, isa, text })
    }
}

/// Reads the path of the `isakit` crate, which a `;` ends.
fn parse_runtime(stream: ParseStream) -> Result<TokenStream> {
    let mut runtime = TokenStream::new();
    while stream.parse::<Option<Token![;]>>()?.is_none() {
        runtime.extend([stream.parse::<TokenTree>()?]);
    }
    Ok(runtime)
}

/// Reads what follows the module's name, or the `path` that stands for one.
fn parse_input(stream: ParseStream, mut path: Option<LitStr>) -> Result<Input> {
    if path.is_none() && stream.parse::<Option<Token![=]>>()?.is_some() {
        path = Some(stream.parse()?);
    }
    let (mut text, mut revision, mut builder) = (None::<LitStr>, None::<LitStr>, None);
    while !stream.is_empty() {
        stream.parse::<Token![,]>()?;
        if stream.is_empty() {
            break;
        }
        let key: Ident = stream.parse()?;
        let name = key.to_string();
        if !["builder", "revision", "text"].contains(&name.as_str()) {
            let message = format!("unknown argument `{key}`; expected `builder`, `revision` or `text`");
            return Err(Error::new(key.span(), message));
        }
        stream.parse::<Token![=]>()?;
        let is_repeated = match name.as_str() {
            "builder" => builder.replace(stream.parse::<LitBool>()?.value).is_some(),
            "revision" => revision.replace(stream.parse()?).is_some(),
            _ => text.replace(stream.parse()?).is_some(),
        };
        if is_repeated {
            return Err(Error::new(key.span(), format!("`{key}` is given twice")));
        }
    }
    let builder = builder.unwrap_or(true);
    match (path, text) {
        (Some(path), None) => {
            let written = path.value();
            let (file, suffix) = split_revision(&written);
            if let (Some(_), Some(revision)) = (suffix, &revision) {
                return Err(Error::new(revision.span(), "the path names a revision already"));
            }
            let revision = revision.map(|name| name.value()).or(suffix.map(str::to_owned));
            Ok(Input { source: Source::File(file.to_owned()), revision, builder, span: path.span() })
        }
        (None, Some(text)) => Ok(Input {
            source: Source::Text(text.value()),
            revision: revision.map(|name| name.value()),
            builder,
            span: text.span(),
        }),
        (Some(_), Some(text)) => Err(Error::new(text.span(), "give either a path or `text`, not both")),
        (None, None) => Err(stream.error(FORMS)),
    }
}

/// Splits `toy.isa@old`. An `@` in a folder or before the extension is part of the path.
pub fn split_revision(path: &str) -> (&str, Option<&str>) {
    match path.rsplit_once('@') {
        Some((file, revision)) if !revision.contains(['/', '\\', '.']) => (file, Some(revision)),
        _ => (path, None),
    }
}

fn module_name(path: &LitStr) -> Ident {
    let name =
        identifier(&Path::new(split_revision(&path.value()).0).file_stem().unwrap_or_default().to_string_lossy());
    match name.as_str() {
        "_" | "crate" | "self" | "super" => Ident::new(&format!("{name}_"), path.span()),
        _ => Ident::new_raw(&name, path.span()),
    }
}

/// A file's name in lower case, with `_` for all that an identifier cannot have.
fn identifier(stem: &str) -> String {
    let name = stem.to_ascii_lowercase().replace(|each: char| !each.is_ascii_alphanumeric(), "_");
    if name.starts_with(|first: char| !first.is_ascii_digit()) { name } else { format!("_{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trailing_name_is_a_revision() {
        assert_eq!(split_revision("isa/toy.isa@old"), ("isa/toy.isa", Some("old")));
        assert_eq!(split_revision("me@home/toy.isa"), ("me@home/toy.isa", None));
        assert_eq!(split_revision("isa/toy@2.isa"), ("isa/toy@2.isa", None));
    }

    #[test]
    fn any_file_name_gives_a_module_name() {
        let name = |path| module_name(&LitStr::new(path, Span::call_site())).to_string();
        assert_eq!(name("isa/My CPU-2.isa@old"), "r#my_cpu_2");
        assert_eq!(name("6502.isa"), "r#_6502");
        assert_eq!(name("type.isa"), "r#type");
        assert_eq!(name("self.isa"), "self_");
        assert_eq!(name(""), "__");
    }
}
