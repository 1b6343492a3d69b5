//! A description's prose as rustdoc that stays text: no doctests, links or HTML.

use proc_macro2::TokenStream;
use quote::quote;

/// Attributes for `prose`, if there is any, and then for `summary`, which is Markdown already.
pub fn doc(prose: &str, summary: &str) -> TokenStream {
    let mut lines = markdown(prose.trim());
    if !lines.is_empty() && !summary.is_empty() {
        lines.push(String::new());
    }
    lines.extend(summary.lines().map(str::to_owned));
    let lines = lines.iter().map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
    quote!(#(#[doc = #lines])*)
}

/// `name` in code type.
pub fn code(name: &str) -> String {
    let name: String = name.chars().filter(|&each| is_shown(each)).collect();
    if name.contains('`') || name.trim().is_empty() { escape(&name.replace('`', "'")) } else { format!("`{name}`") }
}

/// Control characters, and those that turn the direction of text, make rustc complain.
fn is_shown(each: char) -> bool {
    !each.is_control() && !matches!(each, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn markdown(prose: &str) -> Vec<String> {
    let (mut lines, mut in_fence) = (Vec::new(), false);
    for line in prose.lines() {
        let line: String = line.replace('\t', "    ").chars().filter(|&each| is_shown(each)).collect();
        let trimmed = line.trim();
        lines.push(if trimmed.starts_with("```") {
            in_fence = !in_fence;
            if in_fence { "```text" } else { "```" }.to_owned()
        } else if in_fence {
            line
        } else if let Some(item) = trimmed.strip_prefix("- ") {
            format!("- {}", escape(item))
        } else {
            escape(trimmed)
        });
    }
    lines.extend(in_fence.then(|| "```".to_owned()));
    lines
}

/// A line with no markup but its code spans.
fn escape(line: &str) -> String {
    let pieces: Vec<&str> = line.split('`').collect();
    let mut escaped = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        let is_code = index % 2 == 1 && index + 1 < pieces.len() && !piece.is_empty();
        if is_code {
            // Two spans side by side would make a longer delimiter.
            escaped.extend([if escaped.ends_with('`') { " `" } else { "`" }, piece, "`"]);
            continue;
        }
        if index % 2 == 1 {
            escaped.push_str(if index + 1 < pieces.len() { "\\`\\`" } else { "\\`" });
        }
        for (at, each) in piece.char_indices() {
            // After a list marker, a run of blanks would start a code block.
            if each == ' ' && (escaped.is_empty() || escaped.ends_with(' ')) {
                continue;
            }
            let starts_url = each == ':' && piece[at..].starts_with("://");
            if starts_url {
                escaped.push_str("&#58;");
                continue;
            }
            if "\\[]<>*_#&|~".contains(each) {
                escaped.push('\\');
            }
            escaped.push(each);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::markdown;

    #[test]
    fn markup_becomes_text_but_for_code_spans() {
        assert_eq!(markdown("a[i] <b> `c[i]` `d"), ["a\\[i\\] \\<b\\> `c[i]` \\`d"]);
    }

    #[test]
    fn nothing_becomes_a_doctest() {
        assert_eq!(markdown("a\n\n    b\n~~~\n```rust\n  c"), ["a", "", "b", "\\~\\~\\~", "```text", "  c", "```"]);
    }
}
