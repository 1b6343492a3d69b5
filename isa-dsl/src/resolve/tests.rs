//! `test` lines.

use super::expression::Context;
use super::{Failed, Global, Resolved, Resolver, about, all};
use crate::bits::{Range, ones, width_of};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Model, Test, TestClaim, Typed};
use crate::notation;
use crate::syntax::ast::{self, Item, Line, Name, Number, TestSubject, Type};
use crate::term::{Scene, StoreId, Substitution, Term};

impl<'a> Resolver<'a> {
    pub(super) fn tests(&mut self, items: &[&'a Line<Item>]) {
        let has_code = items.iter().any(|line| matches!(&line.kind, Item::Code(_) | Item::Broken(_)));
        for line in items {
            if let Item::Test(test) = &line.kind {
                let test = self.test(line, test, has_code);
                self.model.tests.extend(test);
            }
        }
    }

    fn test(&mut self, line: &Line<Item>, test: &ast::Test, has_code: bool) -> Resolved<Test> {
        let address = match &test.address {
            Some(at) => {
                let address = u64::try_from(at.value).ok().and_then(|at| at.checked_mul(self.model.address_unit()));
                address.map_or_else(|| self.fail(Code::TooWide, at.span, "an address has 64 bits"), Ok)?
            }
            None => 0,
        };
        let pools = all(test.pools.iter().map(|(name, entries)| self.test_pool(name, entries)))?;
        let bytes = match &test.subject {
            TestSubject::Word(Some(type_name), word) => {
                let claim = self.word_test(line, test, type_name, word)?;
                return Ok(Test { about: about(line, None), address, pools, claim });
            }
            _ if !has_code => {
                return self.fail(Code::Malformed, line.span, "there is no `code` line, so name a format to test");
            }
            _ if !test.values.is_empty() => {
                return self.fail(Code::Malformed, line.span, "to test values, name their format");
            }
            TestSubject::Word(None, word) => self.word_bytes(word)?,
            TestSubject::Bytes(hex) => self.hex_bytes(hex)?,
        };
        let lines = test.lines.iter().map(|line| (line.value.clone(), line.span)).collect();
        let claim = TestClaim::Code { bytes, lines, prints: test.prints, assembles: test.assembles };
        Ok(Test { about: about(line, None), address, pools, claim })
    }

    fn test_pool(&mut self, name: &Name, entries: &[Number]) -> Resolved<(StoreId, Vec<u128>)> {
        let Some(Global::Pool(pool)) = self.global(&name.value, name.span) else {
            if self.is_lost(&name.value) {
                return Err(Failed);
            }
            let mistake = Diagnostic::new(Code::UnknownName, name.span, format!("there is no pool `{}`", name.value));
            return Err(
                self.report(mistake.suggest(&name.value, self.model.pools().map(|(_, pool)| &*pool.about.name)))
            );
        };
        let shape = self.model.terms[pool];
        match entries
            .iter()
            .enumerate()
            .find(|(index, entry)| *index >= shape.count as usize || entry.value > ones(shape.width))
        {
            Some((_, entry)) => self.fail(
                Code::TooWide,
                entry.span,
                format!(
                    "the pool has {} of {}",
                    notation::counted(shape.count, "entry"),
                    notation::counted(shape.width, "bit")
                ),
            ),
            None => Ok((pool, entries.iter().map(|entry| entry.value).collect())),
        }
    }

    /// A word of code. Among words of several sizes, it has the least that holds its digits as they are written.
    fn word_bytes(&mut self, word: &Number) -> Resolved<Vec<u8>> {
        let digits = self.sources.text(word.span).replace('_', "").to_lowercase();
        let written = match digits.split_at_checked(2) {
            Some(("0x", hex)) => 4 * hex.len(),
            Some(("0b", binary)) => binary.len(),
            _ => 0,
        };
        let granules = self.model.code.iter().map(|&unit| self.model[unit].granule);
        let mut sizes: Vec<usize> = granules.chain(self.model.word_sizes()).collect();
        sizes.sort_unstable();
        let largest = *sizes.last().ok_or(Failed)?;
        if width_of(word.value) as usize > 8 * largest {
            return self.fail(Code::TooWide, word.span, format!("a word of code has at most {} bits", 8 * largest));
        }
        let needed = written.max(width_of(word.value) as usize);
        let mut bytes =
            word.value.to_le_bytes()[..sizes.into_iter().find(|size| 8 * size >= needed).unwrap_or(largest)].to_vec();
        if self.model.big_endian {
            bytes.reverse();
        }
        Ok(bytes)
    }

    fn hex_bytes(&mut self, hex: &Name) -> Resolved<Vec<u8>> {
        let digits: Option<Vec<u32>> = hex
            .value
            .chars()
            .filter(|each| !each.is_whitespace() && *each != '_')
            .map(|each| each.to_digit(16))
            .collect();
        match digits.as_ref().map(|digits| digits.as_chunks()) {
            Some((pairs @ [_, ..], [])) => Ok(pairs.iter().map(|[high, low]| (high << 4 | low) as u8).collect()),
            _ => self.fail(Code::Syntax, hex.span, "expected two hex digits for each byte"),
        }
    }

    /// `value.name`. The word is known, so the members of an opcode's own format can be reached too.
    fn tested_member(&mut self, value: &Typed, name: &Name) -> Resolved<Typed> {
        let Model { formats, terms, .. } = &mut self.model;
        let opcode = value.word().and_then(|word| {
            let table = &formats[word.format.index()];
            let row = Substitution::of_args(&word.args).term(terms, table.row?);
            let row = terms.eval(row, &[], &Scene::EMPTY)?;
            Some((table.variants[row as usize].word.clone()?, word.args.clone()))
        });
        match opcode.filter(|(word, _)| self.scopes[word.format.index()].names.contains_key(&*name.value)) {
            Some((word, args)) => {
                let word = self.substitute(&Typed::Word(word), &mut Substitution::of_args(&args));
                self.word_member(&word, name)
            }
            None => self.word_member(value, name),
        }
    }

    fn word_test(
        &mut self,
        line: &Line<Item>,
        test: &ast::Test,
        type_name: &Type,
        bits: &Number,
    ) -> Resolved<TestClaim> {
        if !test.prints || test.lines.len() > 1 {
            return self.fail(Code::Malformed, line.span, "the test of a format gives one text, or values, after `=`");
        }
        let (context, format) = (Context::default(), self.word_type(&type_name.name)?);
        let number = self.terms().number(bits.value as i128);
        let number = self.fit(number, Range::unsigned(self.model[format].width), bits.span)?;
        let word = self.word(context, format, number, &type_name.arguments, type_name.name.span)?;
        let (subject, mut texts, mut values) = (Typed::Word(word.clone()), Vec::new(), Vec::new());
        for expected in &test.lines {
            texts.push((self.print(&subject, None, type_name.name.span)?, expected.value.clone(), expected.span));
        }
        all(test.values.iter().map(|(path, expr)| {
            let found = path.iter().try_fold(subject.clone(), |value, name| self.tested_member(&value, name))?;
            let span = path[0].span.to(expr.span);
            match self.value(context.expecting(found.word().map(|word| word.format)), expr)? {
                Typed::Text(text) if let Some(expected) = self.model.terms.as_literal(text).map(str::to_owned) => {
                    texts.push((self.print(&found, None, span)?, expected, span));
                }
                expected => {
                    let is_none = expected.term().is_some_and(|term| self.model.terms[term] == Term::None);
                    let expected = if is_none {
                        None
                    } else {
                        Some(self.constant(context.expecting(found.word().map(|word| word.format)), expr)?)
                    };
                    let name: Vec<&str> = path.iter().map(|name| &*name.value).collect();
                    values.push((name.join("."), self.integer(&found, span)?, expected, span));
                }
            }
            Ok(())
        }))?;
        Ok(TestClaim::Word { word, texts, values })
    }
}
