//! Damaged descriptions and listings get messages, and those that are still valid keep the laws.

use std::fs;

use isa_dsl::RustOptions;

use crate::generator::dice::{Dice, seeds};
use crate::generator::{Names, description};
use crate::random::{program, round_trip};
use crate::{compile, each_case};

/// What is put in, between commas.
const STRANGERS: &str = "0,1,-1,7,64,127,128,129,255,65536,4294967295,4294967296,0xffffffffffffffff,\
    0x7fffffffffffffffffffffffffffffff,0x80000000000000000000000000000000,0xffffffffffffffffffffffffffffffff,\
    999999999999999999999999999999999999999999,0x,1e999,é,漢,\u{1f980},\u{2013},\u{a0},\u{feff},\u{301},\0,\t,\r,\n,\
    \",\\,{,},(,),[,],|,=>,=,_,?,@,.,:,;,/*,//,///,*,/,%,<<,-,none,self,name,here,end,i,size,text,else,also,if,\
    signed,shared,.raw,.bytes,.org,.zero,.align";

/// The examples of the language's manual.
pub fn examples() -> Vec<String> {
    let manual = fs::read_to_string("../docs/language.md").unwrap().replace('\r', "");
    manual.split("```isa\n").skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

/// Words, runs of blanks, and single marks.
fn tokens(mut text: &str) -> Vec<&str> {
    let kind = |each: char| (each.is_alphanumeric() || each == '_', each == ' ');
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let run = text.find(|each| kind(each) != kind(first)).unwrap_or(text.len());
        let (token, rest) = text.split_at(if kind(first) == (false, false) { first.len_utf8() } else { run });
        tokens.push(token);
        text = rest;
    }
    tokens
}

/// `text` with a token or two deleted, swapped, repeated or replaced.
fn mutate(text: &str, dice: &mut Dice) -> String {
    let (mut tokens, strangers): (_, Vec<&str>) = (tokens(text), STRANGERS.split(',').collect());
    let is_number = |token: &str| token.starts_with(|first: char| first.is_ascii_digit());
    let places = |wanted: &dyn Fn(&str) -> bool| (0..tokens.len()).filter(|&at| wanted(tokens[at])).collect::<Vec<_>>();
    let (any, numbers) = (places(&|token| !token.starts_with(' ')), places(&is_number));
    let names = places(&|token| token.starts_with(char::is_alphabetic));
    for _ in 0..dice.pick(&[1, 1, 2]) {
        let (at, other) = (dice.pick(&any), dice.pick(&any));
        match dice.below(8) {
            0 => tokens[at] = "",
            1 => tokens.swap(at, other),
            2 => tokens[at] = tokens[other],
            // Like for like gets past the grammar.
            3 | 4 if !numbers.is_empty() => tokens[dice.pick(&numbers)] = dice.pick(&strangers[..17]),
            5 if !names.is_empty() => tokens[dice.pick(&names)] = tokens[dice.pick(&names)],
            _ => tokens[at] = dice.pick(&strangers),
        }
    }
    tokens.concat()
}

#[test]
fn damaged_descriptions() {
    let examples = examples();
    // A failing test would hide what a changed description goes on to do.
    let untested = |text: &str| text.lines().filter(|line| !line.contains("test ")).collect::<Vec<_>>().join("\n");
    let damaged = |seed| {
        let (mut dice, example) = (Dice(seed), &examples[seed as usize % examples.len()]);
        let whole = if dice.one_in(4) { example.clone() } else { untested(example) };
        (seed, mutate(&whole, &mut dice))
    };
    each_case(seeds(1500).map(damaged), |seed, text| match compile(text) {
        Err(mistakes) => assert!(mistakes.to_string().starts_with("error[E0")),
        Ok(description) => {
            round_trip(&description, &program(&description, &mut Dice(seed), 24));
            description.rust(&RustOptions::default());
            #[cfg(feature = "markdown")]
            isa_dsl::markdown::pages(&[description]);
        }
    });
}

#[test]
fn damaged_listings() {
    let texts = examples().into_iter().chain((0..12).map(|seed| description(seed, Names::Plain)));
    let descriptions: Vec<_> = texts.map(|text| compile(&text).unwrap()).collect();
    let description_of = |seed: u64| &descriptions[seed as usize % descriptions.len()];
    let damaged = |seed| {
        let (description, mut dice) = (description_of(seed), Dice(seed));
        (seed, mutate(&description.disassemble(&program(description, &mut dice, 24)), &mut dice))
    };
    each_case(seeds(600).map(damaged), |seed, text| match description_of(seed).assemble("test.s", text) {
        Err(mistakes) => assert!(mistakes.to_string().contains("error[E0")),
        Ok(assembly) if assembly.program.code.len() < 200 => _ = round_trip(description_of(seed), &assembly.program),
        Ok(_) => {}
    });
}
