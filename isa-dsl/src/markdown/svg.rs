//! Draws labelled boxes.
//!
//! A picture brings its own background, so it stays legible even where a viewer's colour scheme is not the page's.

use std::fmt::Write;

use super::inline;

/// The width of a character of a label.
const CHARACTER: f32 = 7.3;
/// The width of a character of a small caption.
pub const SMALL_CHARACTER: f32 = 6.1;
/// The room around a picture.
const MARGIN: f32 = 6.0;
const COLOURS: usize = 6;

const STYLE: &str = "text{font:12px ui-monospace,Menlo,Consolas,monospace;text-anchor:middle;fill:#1f2328}\
.s,.l{font-size:10px;fill:#59636e}.l{text-anchor:start}rect,path{stroke:#6e7781}.o{stroke-dasharray:4 3}\
.g{fill:#fff;stroke:none}.n{fill:#fff}.f{fill:#e6eaef}.q{fill:#ffd1cc}.p{fill:#f0e4d8}\
.c0{fill:#cfe6ff}.c1{fill:#cdf2d4}.c2{fill:#fbeeb0}.c3{fill:#e8d9ff}.c4{fill:#ffdfc0}.c5{fill:#c4f0ee}\
@media(prefers-color-scheme:dark){text{fill:#f0f6fc}.s,.l{fill:#9198a1}.g,.n{fill:#0d1117}.f{fill:#2a313c}.q{fill:#70252a}.p{fill:#403630}\
.c0{fill:#173d6e}.c1{fill:#17492b}.c2{fill:#54470f}.c3{fill:#432c78}.c4{fill:#633515}.c5{fill:#124a4d}}";

/// What a box stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A value. Boxes with one number have one colour.
    Value(usize),
    /// Storage that instructions share.
    Pool,
    Fixed,
    Unknown,
    Unused,
}

/// Where a box lies.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// The room that `label` needs.
pub fn length(label: &str) -> f32 {
    label.chars().count() as f32 * CHARACTER + 3.0
}

/// Whether `label` can be written across `width`, if need be with its bit numbers on a second line.
pub fn fits(label: &str, width: f32) -> bool {
    length(label) <= width || two_lines(label).is_some_and(|lines| lines.iter().all(|line| length(line) <= width))
}

fn two_lines(label: &str) -> Option<[&str; 2]> {
    Some(label.split_at(label.rfind('[').filter(|&at| at > 0)?).into())
}

/// A picture in the making.
#[derive(Debug, Default)]
pub struct Canvas(String);

impl Canvas {
    /// Adds a box, dashed if it `is_optional`.
    pub fn rectangle(&mut self, area: Area, tone: Tone, is_optional: bool) {
        let class = match tone {
            Tone::Value(number) => format!("c{}", number % COLOURS),
            Tone::Pool => "p".to_owned(),
            Tone::Fixed => "f".to_owned(),
            Tone::Unknown => "q".to_owned(),
            Tone::Unused => "n".to_owned(),
        };
        let (Area { x, y, width, height }, dashes) = (area, if is_optional { " o" } else { "" });
        self.add(format_args!(r#"<rect class="{class}{dashes}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#));
    }

    /// Marks off the `bits` of a box along its lower edge.
    pub fn ticks(&mut self, area: Area, bits: u32) {
        if bits > 1 {
            let steps = format!("m{} 3v-3", area.width / bits as f32).repeat(bits as usize - 1);
            self.add(format_args!(r#"<path d="M{} {}{steps}"/>"#, area.x, area.y + area.height - 3.0));
        }
    }

    /// Writes in the middle of a box, upwards if it is too narrow.
    pub fn label(&mut self, area: Area, label: &str) {
        let (x, y, text) = (area.x + area.width / 2.0, area.y + area.height / 2.0, escape(label));
        if length(label) <= area.width {
            self.add(format_args!(r#"<text x="{x}" y="{}">{text}</text>"#, y + 4.0));
        } else if let Some([name, bits]) = two_lines(&text).filter(|_| fits(label, area.width)) {
            self.add(format_args!(
                r#"<text x="{x}" y="{}">{name}<tspan x="{x}" dy="12">{bits}</tspan></text>"#,
                y - 3.0
            ));
        } else {
            self.add(format_args!(r#"<text transform="translate({} {y})rotate(-90)">{text}</text>"#, x + 4.0));
        }
    }

    /// Writes a small number around `x`.
    pub fn number(&mut self, x: f32, y: f32, number: u32) {
        self.add(format_args!(r#"<text class="s" x="{x}" y="{y}">{number}</text>"#));
    }

    /// Writes small from `x` on.
    pub fn caption(&mut self, x: f32, y: f32, caption: &str) {
        self.add(format_args!(r#"<text class="l" x="{x}" y="{y}">{}</text>"#, escape(caption)));
    }

    fn add(&mut self, element: std::fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.0, "{element}");
    }

    /// The file.
    pub fn finish(self, width: f32, height: f32) -> String {
        // Half a pixel keeps the lines sharp.
        let (width, height, corner) = (width.ceil() + 2.0 * MARGIN, height.ceil() + 2.0 * MARGIN, 0.5 - MARGIN);
        let size = format!(r#"width="{width}" height="{height}""#);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"{corner} {corner} {width} {height}\">\n\
             <style>{STYLE}</style>\n<rect class=\"g\" x=\"{corner}\" y=\"{corner}\" {size} rx=\"6\"/>\n{}</svg>\n",
            self.0
        )
    }
}

/// `text`, cut to `most` characters.
pub fn shorten(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.to_owned();
    }
    text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
}

fn escape(text: &str) -> String {
    inline::one_line(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
