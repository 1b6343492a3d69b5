//! The directives of each corpus file, held against the source that picasso made the file from.

use std::fs;

use crate::{Scratch, corpus, shader, shader_names};

/// A directive's name and arguments.
type Line = Vec<String>;

fn directives(text: &str) -> Vec<Line> {
    let lines = text.lines().filter_map(|line| line.split(';').next()?.trim().strip_prefix('.'));
    let words = |line: &str| {
        line.split([' ', '\t', ',', '(', ')']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    };
    lines.map(words).collect()
}

fn all<'a>(lines: &'a [Line], names: &'a [&str]) -> impl Iterator<Item = &'a Line> {
    lines.iter().filter(|line| names.contains(&line[0].as_str()))
}

/// Calls `check` with the name, the source's directives and the listing's, for each DVLE of the corpus.
fn for_each_shader(check: impl Fn(&str, &[Line], &[Line])) {
    let scratch = Scratch::new();
    for name in shader_names() {
        let files = [format!("{name}.pica")].into_iter().chain((2..).map(|index| format!("{name}.{index}.pica")));
        let sources = files.map_while(|file| fs::read_to_string(corpus(&file)).ok()).map(|text| directives(&text));
        let sources: Vec<_> = sources.filter(|source| all(source, &["nodvle"]).next().is_none()).collect();
        let listing = directives(&scratch.disassemble("pica200", &shader(&name)));
        let listed: Vec<_> = listing.split(|line| line[0] == "dvle").skip(1).collect();
        assert_eq!(listed.len(), sources.len(), "{name}");
        sources.iter().zip(listed).for_each(|(source, listed)| check(&name, source, listed));
    }
}

/// The name and the number in `name[number]`.
fn array(word: &str) -> (&str, Option<usize>) {
    word.split_once('[').map_or((word, None), |(name, rest)| (name, rest.trim_end_matches(']').parse().ok()))
}

#[test]
fn directives_agree_with_the_sources() {
    for_each_shader(|name, source, listed| {
        assert_eq!(listed_uniforms(listed), declared_uniforms(source), "{name}");
        check_outputs(name, source, listed);
        check_floats(name, source, listed);

        let lanes = |line: &Line| line[2..].iter().map(|lane| lane.parse::<i16>().unwrap() as u8).collect::<Vec<_>>();
        let integers = |lines| all(lines, &["consti", "seti"]).map(lanes).collect::<Vec<_>>();
        assert_eq!(integers(listed), integers(source), "{name}");
        let bools =
            |lines| all(lines, &["setb"]).map(|line| matches!(&*line[2], "true" | "on" | "1")).collect::<Vec<_>>();
        assert_eq!(bools(listed), bools(source), "{name}");
        // picasso's second argument only steers its own allocation of uniforms.
        let mode = all(source, &["gsh"]).next().map(|line| [&line[..2], &line[3..]].concat());
        assert_eq!(all(listed, &["gsh"]).next(), mode.as_ref(), "{name}");
    });
}

/// The directive, the name and the number of registers, sorted.
fn declared_uniforms(source: &[Line]) -> Vec<(String, String, usize)> {
    let mut uniforms = Vec::new();
    for line in all(source, &["in", "fvec", "ivec", "bool"]) {
        let names = if line[0] == "in" { &line[1..2] } else { &line[1..] };
        for (name, count) in names.iter().map(|word| array(word)).filter(|(name, _)| !name.starts_with('_')) {
            uniforms.push((line[0].clone(), name.replace('$', "."), count.unwrap_or(1)));
        }
    }
    uniforms.sort();
    uniforms
}

fn listed_uniforms(listed: &[Line]) -> Vec<(String, String, usize)> {
    let number = |register: &str| register[1..].parse::<usize>().unwrap();
    let count = |range: &str| range.split_once('-').map_or(1, |(first, last)| number(last) - number(first) + 1);
    let named = all(listed, &["in", "fvec", "ivec", "bool"]).filter(|line| line[1] != "-");
    let mut uniforms: Vec<_> = named.map(|line| (line[0].clone(), line[1].clone(), count(&line[2]))).collect();
    uniforms.sort();
    uniforms
}

fn check_outputs(name: &str, source: &[Line], listed: &[Line]) {
    let lane = |letter| ["xrs", "ygt", "zbp", "waq"].iter().position(|spellings| spellings.contains(letter)).unwrap();
    let output = |words: &[String]| {
        let property = words[0].split('.').next().unwrap().to_owned();
        let lanes = words.iter().find_map(|word| word.split_once('.')).map_or("xyzw", |(_, lanes)| lanes);
        (property, lanes.chars().map(lane).collect::<Vec<_>>())
    };
    let declared: Vec<_> = all(source, &["out"]).map(|line| output(&line[2..])).collect();
    assert_eq!(all(listed, &["out"]).map(|line| output(&line[1..])).collect::<Vec<_>>(), declared, "{name}");
}

fn check_floats(name: &str, source: &[Line], listed: &[Line]) {
    let values = |line: &Line| line[line.len() - 4..].iter().map(|word| word.parse().unwrap()).collect::<Vec<f64>>();
    let (mut declared, mut array_end) = (Vec::new(), 0);
    for line in source {
        match line[0].as_str() {
            "constfa" if line.len() == 2 => array_end = declared.len() + 4 * array(&line[1]).1.unwrap_or(0),
            "constf" | "constfa" | "setf" => declared.extend(values(line)),
            "end" => declared.resize(declared.len().max(array_end), 0.0),
            _ => {}
        }
    }
    let shown: Vec<_> = all(listed, &["setf"]).flat_map(values).collect();
    assert_eq!(shown.len(), declared.len(), "{name}");
    for (shown, declared) in shown.into_iter().zip(declared) {
        let agrees = match declared.abs() {
            1e20.. => shown.is_infinite(),
            ..1e-20 => shown == 0.0,
            size => (shown - declared).abs() < size / 65536.0,
        };
        assert!(agrees && shown.is_sign_negative() == declared.is_sign_negative(), "{name}: {shown} for {declared}");
    }
}

/// The registers, which the comparison above leaves out, follow from picasso's rules of allocation.
#[test]
fn registers_are_those_that_picasso_allocates() {
    let listing = Scratch::new().disassemble("pica200", &shader("wide_io"));
    for line in [
        ".in high v14",
        ".fvec bulk c1-c90",
        ".fvec cam.origin c91",
        ".ivec loops i0-i2",
        ".bool flags b0-b15",
        ".out texcoord0w o3.z",
        ".out dummy o15",
        ".setf c95(1e18, -1e-18, inf, 0.0)",
        ".seti i3(255, 128, 255, 7)",
        ".setb b15 true",
    ] {
        assert!(listing.lines().any(|each| each == line), "`{line}` is not in:\n{listing}");
    }
}
