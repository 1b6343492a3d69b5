//! Calls the functions of formats and tables through the harness, and holds their results against the interpreter.

use std::collections::HashMap;
use std::fmt::Write;

use heck::ToSnakeCase;
use isa_dsl::bits::{Cube, ones};
use isa_dsl::lower::stream::{granule, own_size};
use isa_dsl::model::{Format, FormatId, Kind, Model, Typed};
use isa_dsl::term::{Mode, Printer, Reads, Scene, TermId};

use crate::generator::dice::Dice;

pub fn c_name(name: &str) -> String {
    name.replace(|each: char| !each.is_ascii_alphanumeric(), " ").to_snake_case()
}

/// As the harness prints a number.
pub fn shown(value: i128) -> String {
    format!(" {:x}:{:x}", (value >> 64) as u64, value as u64)
}

fn parsed(shown: &str) -> i128 {
    let (high, low) = shown.trim().split_once(':').unwrap();
    (u128::from_str_radix(high, 16).unwrap() << 64 | u128::from_str_radix(low, 16).unwrap()) as i128
}

/// The types and names of a function's parameters.
type Parameters = Vec<(String, String)>;

/// A header with the prefix `isa`.
pub struct Header {
    pub text: String,
    /// The result type and the parameters of each public function, by its name less the prefix.
    functions: HashMap<String, (String, Parameters)>,
}

impl Header {
    pub fn new(text: String) -> Self {
        let split = |declaration: &str| {
            let (ty, name) = declaration.trim().split_at(declaration.trim().rfind([' ', '*']).map_or(0, |at| at + 1));
            (ty.trim().to_owned(), name.to_owned())
        };
        let prototypes = text.split("\nstatic inline ").filter_map(|rest| {
            let (head, rest) = rest.split_once('(').filter(|(head, _)| !head.contains('\n'))?;
            let ((returns, name), list) = (split(head), rest.split_once(')')?.0);
            let parameters = list.split(',').filter(|each| *each != "void").map(split).collect();
            Some((name.strip_prefix("isa_")?.to_owned(), (returns, parameters)))
        });
        Self { functions: prototypes.collect(), text }
    }

    /// Nothing if there is no such function, or if two things of the description ask for its name.
    pub fn parameters(&self, name: &str) -> Option<&Parameters> {
        self.functions.get(name).filter(|_| !self.functions.contains_key(&format!("{name}_2"))).map(|(_, list)| list)
    }

    /// What a record calls its member for `name`, which may be a keyword.
    pub fn member(&self, name: &str) -> String {
        if self.text.contains(&format!("record->as.{name}_.")) { format!("{name}_") } else { name.to_owned() }
    }

    /// A function that calls `name` with `args`, and prints the result and what it wrote.
    fn thunk(&self, name: &str, number: usize) -> String {
        let show = |ty: &str, value: &str| match ty {
            "struct isa_u128" => format!("SHOW_WIDE({value});"),
            "const char *" => format!("printf(\"%s\", {value} ? \"refused\" : \"ok\");"),
            _ if ty.starts_with("int") => format!("SHOW_SIGNED({value});"),
            _ => format!("SHOW_UNSIGNED({value});"),
        };
        let arg = |ty: &str, at: usize| match ty {
            "struct isa_u128" => format!("isa_u128_of(args[{at}].lo, args[{at}].hi)"),
            _ => format!("({ty})args[{at}].lo"),
        };
        let ((returns, parameters), mut next) = (&self.functions[name], 0..);
        let (mut before, mut after) = (String::new(), show(returns, "result"));
        let arguments = parameters.iter().map(|(ty, _)| match (ty.as_str(), ty.strip_suffix(" *")) {
            ("char *", _) => {
                after = "printf(\"%zu %s\", result, text);".to_owned();
                "text".to_owned()
            }
            ("size_t", _) => "sizeof(text)".to_owned(),
            ("const struct isa_context *", _) => "&context".to_owned(),
            ("struct isa_want", _) => format!("want({})", next.nth(1).unwrap() - 1),
            (_, Some(values)) if values.starts_with("const ") => {
                write!(
                    before,
                    "{} values; struct isa_want all[sizeof(values) / sizeof(struct isa_want)];",
                    &values[6..]
                )
                .unwrap();
                before += "for (size_t i = 0; i < sizeof(all) / sizeof(*all); i++) all[i] = want(2 * i + 1);\n";
                before += "memcpy(&values, all, sizeof(values));";
                "&values".to_owned()
            }
            (_, Some(target)) => {
                write!(before, "{target} out = {};", arg(target, next.next().unwrap())).unwrap();
                after += &show(target, "out");
                "&out".to_owned()
            }
            _ => arg(ty, next.next().unwrap()),
        });
        let call = format!("isa_{name}({})", arguments.collect::<Vec<_>>().join(", "));
        format!("static void call{number}(void) {{ {before} {returns} result = {call}; {after} }}\n")
    }
}

const WANT: &str = "static inline struct isa_want want(size_t at) {
    struct isa_want want = {(enum isa_want_kind)args[at].lo, {args[at + 1].lo, args[at + 1].hi}}; return want; }\n";

/// The two arguments that ask for `value`.
fn want(value: Option<i128>) -> [i128; 2] {
    value.map_or([1, 0], |value| [3, value])
}

type Check<'a> = Box<dyn Fn(&str) -> bool + 'a>;

/// The calls for one description, each with a test of what it prints.
pub struct Calls<'a> {
    model: &'a Model,
    header: &'a Header,
    scene: Scene<'a>,
    dice: Dice,
    called: Vec<String>,
    pub input: String,
    /// Each with the call, for a message.
    pub checks: Vec<(String, Check<'a>)>,
}

/// A word of a format with all of its arguments, at the start of the program.
#[derive(Clone)]
struct Probe<'a> {
    model: &'a Model,
    args: Vec<i128>,
    scene: Scene<'a>,
}

impl Probe<'_> {
    fn eval(&self, term: TermId) -> Option<i128> {
        self.model.terms.eval(term, &self.args, &self.scene)
    }

    fn with_word(&self, word: i128) -> Self {
        Self { args: [&[word], &self.args[1..]].concat(), ..self.clone() }
    }

    fn is_valid(&self, format: &Format) -> bool {
        let holds = |condition| self.eval(condition).is_some_and(|value| value != 0);
        let has_row = format.row.is_none_or(|row| format.kind != Kind::Opcodes || self.eval(row).is_some());
        has_row
            && format.fixed.matches(self.args[0] as u128)
            && format.conditions.iter().all(|rule| holds(rule.condition))
    }
}

impl<'a> Calls<'a> {
    /// Tries `count` words of each format.
    pub fn new(model: &'a Model, header: &'a Header, scene: Scene<'a>, count: usize) -> Self {
        let mut calls =
            Self { model, header, scene, dice: Dice(7), called: Vec::new(), input: String::new(), checks: Vec::new() };
        for (id, format) in model.formats() {
            let stem = match format.kind {
                Kind::Format | Kind::Enum | Kind::Opcodes => c_name(&format.about.name),
                Kind::Row(table) => format!("{}_{}", c_name(&model[table].about.name), c_name(&format.about.name)),
                _ => continue,
            };
            for round in 0..count {
                let probe = calls.probe(id, round);
                calls.read(format, &stem, &probe);
                calls.set(id, &stem, &probe);
                calls.build(format, &stem, &probe);
            }
            for (index, _) in format.named_rows().filter(|_| format.kind == Kind::Opcodes) {
                (0..count.min(8)).for_each(|round| _ = calls.make(id, index, &stem, round));
            }
        }
        calls
    }

    /// The table `functions`.
    pub fn glue(&self) -> String {
        let thunks: String =
            self.called.iter().enumerate().map(|(number, name)| self.header.thunk(name, number)).collect();
        let names: String = (0..self.called.len()).map(|number| format!("call{number}, ")).collect();
        let want = if self.header.text.contains("struct isa_want {") { WANT } else { "" };
        format!("{want}{thunks}static void (*const functions[])(void) = {{{names}NULL}};\n")
    }

    fn bits(&mut self, width: u32) -> u128 {
        let [a, b] = [(); 2].map(|()| u128::from(self.dice.roll()) << 64 | u128::from(self.dice.roll()));
        ones(width) & self.dice.pick(&[a, a, a & b, a | b, a >> (b % 128)])
    }

    /// The extremes come first.
    fn probe(&mut self, id: FormatId, round: usize) -> Probe<'a> {
        let (model, format, all) = (self.model, &self.model[id], ones(self.model[id].width));
        let word = [self.bits(format.width), all, 0, all >> 1, all ^ all >> 1]
            .get(round)
            .copied()
            .unwrap_or_else(|| self.bits(format.width));
        let parameters = format.parameters.iter().map(|parameter| {
            let range = parameter.value.term().map(|term| model.terms.facts(term).range);
            range.map_or(
                0,
                |range| if range.low < 0 { self.bits(4) as i128 - 3 } else { self.bits(range.width()) as i128 },
            )
        });
        let args = [word as i128, 0].into_iter().chain(parameters).collect();
        let end = self.scene.here + own_size(model, id).unwrap_or(granule(model)) as u64;
        let scene = Scene { end, ..self.scene };
        Probe { model, args, scene }
    }

    /// Calls `name` if there is such a function, and `given` knows the arguments for each of its parameters.
    fn call(
        &mut self,
        name: &str,
        given: impl Fn(&str, &str) -> Option<Vec<i128>>,
        check: impl Fn(&str) -> bool + 'a,
    ) -> Option<()> {
        let is_supplied = |ty: &str| ["char *", "size_t", "const struct isa_context *"].contains(&ty);
        let parameters = self.header.parameters(name)?.iter().filter(|(ty, _)| !is_supplied(ty));
        let args =
            parameters.map(|(ty, name)| given(ty, name.trim_end_matches('_'))).collect::<Option<Vec<_>>>()?.concat();
        let number = self.called.iter().rposition(|each| each == name).unwrap_or_else(|| {
            self.called.push(name.to_owned());
            self.called.len() - 1
        });
        let list: String = args.iter().map(|&arg| shown(arg).replace(':', " ")).collect();
        writeln!(self.input, "call {number:x} {:x}{list}", args.len()).unwrap();
        self.checks.push((format!("{name}({args:x?})"), Box::new(check)));
        Some(())
    }

    /// The argument for the word, a result, or a parameter of the format.
    fn own(format: &Format, probe: &Probe, name: &str) -> Option<Vec<i128>> {
        let parameter = format.parameters.iter().position(|parameter| c_name(&parameter.about.name) == name);
        Some(vec![match name {
            "word" => probe.args[0],
            "result" => 0,
            _ => probe.args[2 + parameter?],
        }])
    }

    fn read(&mut self, format: &'a Format, stem: &str, probe: &Probe<'a>) {
        let (terms, own) = (&self.model.terms, |_: &str, name: &str| Self::own(format, probe, name));
        let mut expect =
            |name: &str, line: String| _ = self.call(&format!("{stem}_{name}"), own, move |found| found == line);
        let fields =
            format.named_fields().filter(|_| format.kind == Kind::Format || matches!(format.kind, Kind::Row(_)));
        let members = fields
            .map(|(field, value)| (&field.about, value))
            .chain(format.values.iter().map(|value| (&value.about, &value.value)));
        for (about, term) in members.filter_map(|(about, value)| Some((about, value.term()?))) {
            let value = probe.eval(term);
            let exists = if terms.facts(term).fallible { shown(value.is_some().into()) } else { String::new() };
            expect(&c_name(&about.name), exists + &shown(value.unwrap_or(0)));
        }
        // A string that `code` passes is left to the walk.
        let takes_string = format.parameters.iter().any(|parameter| matches!(parameter.value, Typed::Symbol(_)));
        if let Some(text) =
            format.text.filter(|&text| !takes_string && !terms.text_facts(text).reads.any(Reads::arg(1)))
        {
            let mut printer = Printer::default();
            let raw = format!(".raw 0x{:01$x}", probe.args[0], format.width.div_ceil(4) as usize);
            let line =
                printer.text(terms, text, &probe.args, &probe.scene).map_or(raw, |()| printer.finish().to_owned());
            expect("print", format!("{} {line}", line.len()));
        }
        if let Some(row) = format.row {
            let row = probe.eval(row).and_then(|row| format.named_rows().position(|(index, _)| index as i128 == row));
            expect("decode", shown(row.unwrap_or(format.named_rows().count()) as i128));
        }
        let verdict = if probe.is_valid(format) { "ok" } else { "refused" };
        expect("validate", verdict.to_owned());
    }

    /// Gives each field the value that it has in another word, and a value beyond its range.
    fn set(&mut self, id: FormatId, stem: &str, probe: &Probe<'a>) {
        let (format, other) = (&self.model[id], probe.with_word(self.bits(self.model[id].width) as i128));
        for (field, term) in format.named_fields().filter_map(|(field, value)| Some((field, value.term()?))) {
            let (name, before) = (format!("{stem}_set_{}", c_name(&field.about.name)), probe.clone());
            let given = |value| {
                move |_: &str, name: &str| {
                    if name == "value" { Some(vec![value]) } else { Self::own(format, probe, name) }
                }
            };
            let Some(value) = other.eval(term) else { continue };
            self.call(&name, given(value), move |found| match found.strip_prefix("ok").map(parsed) {
                Some(word) => {
                    let keeps_the_rest = (word ^ before.args[0]) as u128 & !field.bits.mask() == 0;
                    before.with_word(word).eval(term) == Some(value) && (keeps_the_rest || field.condition.is_some())
                }
                None => field.condition.is_some(),
            });
            let (high, unchanged) =
                (self.model.terms.facts(term).range.high, format!("refused{}", shown(probe.args[0])));
            if (0..i64::MAX.into()).contains(&high) {
                self.call(&name, given(high + 1), move |found| found == unchanged);
            }
        }
    }

    /// Asks for the values of a word. Whatever is built must have them.
    fn build(&mut self, format: &'a Format, stem: &str, probe: &Probe<'a>) -> Option<()> {
        let values = isa_dsl::lower::construct::builder_values(&self.model.terms, format);
        let has_bits = |value: &Typed| value.word().is_none_or(|word| self.model[word.format].width > 0);
        let goals: Vec<TermId> =
            values.iter().map(|value| value.value.term().filter(|_| has_bits(&value.value))).collect::<Option<_>>()?;
        let (wanted, free): (Vec<_>, _) =
            (goals.iter().map(|&goal| probe.eval(goal)).collect(), vec![0; 2 * format.fields.len()]);
        let args: Vec<i128> = wanted.iter().flat_map(|&value| want(value)).chain(free).collect();
        let is_plain = format.parameters.is_empty() && args.len() < 256;
        let has_also = format.tables.iter().flat_map(|table| &table.rows).any(|row| row.mode == Mode::Also);
        let (given, probe) = (
            |_: &str, name: &str| is_plain.then(|| if name == "values" { args.clone() } else { vec![0] }),
            probe.clone(),
        );
        self.call(&format!("{stem}_build"), given, move |found| {
            let made = found.strip_prefix("ok").map(|word| probe.with_word(parsed(word)));
            has_also || made.is_none_or(|made| goals.iter().map(|&goal| made.eval(goal)).eq(wanted.iter().copied()))
        })
    }

    /// Makes a row from the operands of one of its words.
    fn make(&mut self, id: FormatId, index: usize, stem: &str, round: usize) -> Option<()> {
        let (model, table, probe) = (self.model, &self.model[id], self.probe(id, round));
        let (row, term) = (&table.variants[index], table.row?);
        let (Cube { mask, value }, word) = (self.dice.pick(&row.cubes), row.word.as_ref()?);
        let (probe, format) = (probe.with_word((probe.args[0] as u128 & !mask | value) as i128), &model[word.format]);
        let inner = move |probe: &Probe<'a>| Probe {
            args: word.args.iter().map(|&arg| probe.eval(arg).unwrap_or(0)).collect(),
            ..probe.clone()
        };
        let field =
            move |name: &str| format.named_fields().find(|(field, _)| c_name(&field.about.name) == name)?.1.term();
        let operand = move |name: &str| {
            field(name).or_else(|| format.values.iter().find(|value| c_name(&value.about.name) == name)?.value.term())
        };
        let (name, source) = (format!("{stem}_make_{}", c_name(&row.about.name)), inner(&probe));
        let names: Vec<&str> =
            self.header.parameters(&name)?[1..].iter().map(|(_, name)| name.trim_end_matches('_')).collect();
        let fields: Vec<TermId> = names.iter().filter_map(|name| field(name)).collect();
        let is_sure =
            fields.len() == names.len() && row.mode == Mode::Plain && !row.conditional && format.conditions.is_empty();
        let given = |ty: &str, name: &str| match operand(name).filter(|_| !ty.ends_with('*')) {
            Some(term) if ty == "struct isa_want" => Some(want(source.eval(term)).to_vec()),
            Some(term) => Some(vec![source.eval(term)?]),
            None => Self::own(table, &probe, name),
        };
        let (before, expected) = (probe.clone(), source.clone());
        self.call(&name, given, move |found| {
            match found.strip_prefix("ok").map(|word| before.with_word(parsed(word))) {
                Some(made) => {
                    made.eval(term) == Some(index as i128)
                        && fields.iter().all(|&field| inner(&made).eval(field) == expected.eval(field))
                }
                None => !is_sure,
            }
        })
    }
}
