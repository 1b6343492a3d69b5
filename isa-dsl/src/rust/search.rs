//! Prints encode plans. Each stage is a function that tries its rows, and calls the next with a copy of the claims.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use rustc_hash::FxHashMap;

use super::Generator;
use super::int::{Expr, Int, count, hex};
use super::needs::Needs;
use crate::lower::encode::{Alternative, Cell, Defaults, Question, Search, Stage, WANTED_ARG};
use crate::lower::invert::{Step, Want};
use crate::model::FormatId;
use crate::term::{Reads, SELF_ARG, TermId};

/// The searches that have been written, each with its function and what that needs.
#[derive(Default)]
pub struct Searches(FxHashMap<Question, (Ident, Needs)>);

/// The search that is being written.
struct Frame<'a> {
    /// The goals, then the columns: what `Claims::wants` stands for.
    wants: Vec<TermId>,
    goals: usize,
    defaults: &'a Defaults,
}

impl Frame<'_> {
    fn column(&self, column: TermId) -> proc_macro2::Literal {
        count(self.goals + self.wants[self.goals..].iter().position(|&each| each == column).unwrap_or(0))
    }
}

impl Generator<'_> {
    /// A function `(mask, bits, &[Want], needs) -> Option<u128>` that finds a word of the format with the
    /// values `goals`. Conditions and defaults that read any of `unknown` are left out.
    pub fn search(&mut self, id: FormatId, goals: &[TermId], unknown: Reads) -> (TokenStream, Needs) {
        let question = Question::new(&mut self.terms, &self.model[id], goals, unknown);
        self.answer(question)
    }

    /// As [`Self::search`], for any question.
    pub fn answer(&mut self, question: Question) -> (TokenStream, Needs) {
        let (name, needs) = self.searches.0.get(&question).cloned().unwrap_or_else(|| {
            let name = format_ident!("search{}", self.searches.0.len());
            let needs = self.write_search(&name, &question);
            self.searches.0.insert(question, (name.clone(), needs));
            (name, needs)
        });
        (quote!(__plan::#name), needs)
    }

    fn write_search(&mut self, name: &Ident, Question { goals, conditions, fixed, defaults }: &Question) -> Needs {
        let plan = Search::new(&mut self.terms, goals, conditions);
        let columns = plan.stages.iter().flat_map(|stage| &stage.columns);
        let frame = Frame { wants: goals.iter().chain(columns).copied().collect(), goals: goals.len(), defaults };
        // Every step is made of parts of these.
        let checked = self.needs_of_all(goals.iter().chain(conditions).copied());
        let needs = checked.without_arg(SELF_ARG) | self.defaults_needs(defaults);
        let (declared, passed, size) = (self.declared(needs), needs.passed(), count(frame.wants.len()));
        let names: Vec<Ident> = (0..=plan.stages.len()).map(|index| format_ident!("{name}_{index}")).collect();
        let signature = quote!((_before: &__rt::Claims<#size>, #declared) -> Option<u128>);
        for (stage, pair) in plan.stages.iter().zip(names.windows(2)) {
            let (this, next) = (&pair[0], &pair[1]);
            let body = self.stage(stage, &frame, &|claims| quote!(#next(#claims, #passed)));
            self.private.push(quote!(#[inline] const fn #this #signature { #body }));
        }
        let mut tests: Vec<TokenStream> = conditions.iter().map(|&condition| self.holds(condition)).collect();
        tests.extend(goals.iter().enumerate().map(|(index, &goal)| self.allows(&count(index), goal, &quote!(_before))));
        let word = self.filled(defaults, Int::U128, Some([&quote!(_before.mask), &quote!(_before.bits)]));
        let (own, first, last) =
            (checked.bound(SELF_ARG, &Expr::atom(quote!(_found), Int::U128)), &names[0], &names[names.len() - 1]);
        let cells: Vec<_> = plan
            .goals
            .iter()
            .enumerate()
            .map(|(index, cell)| self.cell(cell, &count(index), cell.term, &frame))
            .collect();
        let (start, mask, value) = (self.steps(&plan.start, &frame), hex(fixed.mask), hex(fixed.value));
        self.private.push(quote! {
            #[inline]
            const fn #last #signature {
                let _found = #word;
                #own
                if true #(&& #tests)* { Some(_found) } else { None }
            }
            #[inline]
            pub const fn #name(_mask: u128, _bits: u128, _goals: &[__rt::Want], #declared) -> Option<u128> {
                let mut _claims = __rt::Claims::<#size>::new(_mask, _bits, _goals);
                if _claims.claim(#mask, #value) #(&& #cells)* && #start { #first(&_claims, #passed) } else { None }
            }
        });
        needs
    }

    fn stage(&mut self, stage: &Stage, frame: &Frame, next: &dyn Fn(TokenStream) -> TokenStream) -> TokenStream {
        let (columns, skip) = (stage.columns.iter().map(|&column| frame.column(column)), next(quote!(_before)));
        let [idle, rows] = [stage.idle_rows(&self.terms), stage.rows.iter().collect()].map(|rows| {
            Vec::from_iter(rows.into_iter().map(|row| self.alternative(stage, row, frame, &next(quote!(&_claims)))))
        });
        quote!(if #(_before.wants[#columns].is_free())&&* { #(#idle)* return #skip; } #(#rows)* None)
    }

    fn alternative(&mut self, stage: &Stage, row: &Alternative, frame: &Frame, next: &TokenStream) -> TokenStream {
        let (mut known, mut claimed) = (Vec::new(), Vec::new());
        for (&column, cell) in stage.columns.iter().zip(&row.cells) {
            if cell.is_known {
                known.push(self.allows(&frame.column(column), cell.term, &quote!(_before)));
            } else {
                claimed.push(self.cell(cell, &frame.column(column), column, frame));
            }
        }
        let (mut trust, mut found) = (TokenStream::new(), quote!(return Some(_found);));
        if let Some(is_on_row) = row.also {
            let trusted = (0..frame.goals).filter(|&goal| stage.gives(&self.terms, frame.wants[goal])).map(count);
            trust = quote!(#(_claims.wants[#trusted] = __rt::Want::Free;)*);
            let needs = self.needs_of_all(row.cells.iter().map(|cell| cell.term).chain([is_on_row]));
            let (own, is_on_row) =
                (needs.bound(SELF_ARG, &Expr::atom(quote!(_found), Int::U128)), self.holds(is_on_row));
            let cells = stage.columns.iter().zip(&row.cells);
            let tests = cells.map(|(&column, cell)| self.allows(&frame.column(column), cell.term, &quote!(_before)));
            found = quote!(#own if #is_on_row #(&& #tests)* { #found });
        }
        let keys = row.keys.iter().map(|key| {
            let key = self.steps(key, frame);
            quote!({ let mut _claims = _claims; if #key { if let Some(_found) = #next { #found } } })
        });
        let (keys, known, claimed): (Vec<_>, _, _) = (keys.collect(), all(&known), all(&claimed));
        quote!(if #known { let mut _claims = *_before; if #claimed { #trust #(#keys)* } })
    }

    /// Whether the want of that index allows the value of `term`.
    fn allows(&mut self, index: &proc_macro2::Literal, term: TermId, claims: &TokenStream) -> TokenStream {
        let value = self.map_or(term, &quote!(None), |value| {
            let value = value.cast(Int::I128).bare;
            quote!(Some(#value))
        });
        quote!(#claims.wants[#index].allows(#value))
    }

    /// Claims what `cell` needs in order to meet the want of that index.
    fn cell(&mut self, cell: &Cell, index: &proc_macro2::Literal, column: TermId, frame: &Frame) -> TokenStream {
        let wanted = Needs::arg(WANTED_ARG, super::needs::Use::Number(self.int_of(column)));
        let wanted = wanted.bound(WANTED_ARG, &Expr::atom(quote!(_v), Int::I128));
        let [equal, absent, present] = [&cell.equal, &cell.absent, &cell.present].map(|steps| self.steps(steps, frame));
        quote!((match _claims.wants[#index] {
            __rt::Want::Is(_v) => { #wanted #equal }
            __rt::Want::Absent => #absent,
            __rt::Want::Present => #present,
            __rt::Want::Free => true,
        }))
    }

    /// Makes the claims, and says whether they agree.
    fn steps(&mut self, steps: &[Step], frame: &Frame) -> TokenStream {
        all(&steps.iter().map(|step| self.step(step, frame)).collect::<Vec<_>>())
    }

    fn step(&mut self, step: &Step, frame: &Frame) -> TokenStream {
        let (term, code) = match step {
            Step::Bits(bits, value) => {
                let (mask, constant) = (hex(bits.mask()), self.terms.as_const(*value));
                let claim = |value: Expr| {
                    let placed = constant.map_or_else(
                        || value.scatter(bits, Int::U128),
                        |value| Int::U128.literal(bits.scatter(value as u128) as i128),
                    );
                    quote!(_claims.claim(#mask, #placed))
                };
                (*value, self.map_or(*value, &quote!(false), claim))
            }
            Step::Column(column, Want::Is(value)) => {
                let index = frame.column(*column);
                (
                    *value,
                    self.map_or(
                        *value,
                        &quote!(false),
                        |value| quote!(_claims.want(#index, __rt::Want::Is(#value as i128))),
                    ),
                )
            }
            Step::Column(column, want) => {
                let (index, want) =
                    (frame.column(*column), if *want == Want::Absent { quote!(Absent) } else { quote!(Present) });
                return quote!(_claims.want(#index, __rt::Want::#want));
            }
            Step::Test(condition) => (*condition, self.holds(*condition)),
            Step::IfClaimed(mask, first, second) => {
                let (is_possible, mask) = (*mask != 0, hex(*mask));
                let (first, second) = (self.steps(first, frame), self.steps(second, frame));
                return quote!((if #is_possible && _claims.mask & #mask == #mask { #first } else { #second }));
            }
        };
        if !self.terms.facts(term).reads.any(Reads::arg(SELF_ARG)) {
            return quote!((#code));
        }
        let so_far = self.filled(frame.defaults, Int::U128, Some([&quote!(_claims.mask), &quote!(_claims.bits)]));
        let own = self.needs(term).bound(SELF_ARG, &Expr::atom(quote!(_so_far), Int::U128));
        quote!(({ let _so_far = #so_far; #own #code }))
    }
}

fn all(tests: &[TokenStream]) -> TokenStream {
    if tests.is_empty() { quote!(true) } else { quote!(#(#tests)&&*) }
}
