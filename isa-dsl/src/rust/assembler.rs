//! The module `asm`: a program builder, as typed calls of the runtime's.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::Generator;
use super::names::{Case, Scope};
use super::prose::{code, doc};
use crate::lower::forms::{Mnemonic, Piece};
use crate::lower::groups;
use crate::lower::program::Catalog;
use crate::model::{Line, Unit};

const ASSEMBLER_METHODS: &[&str] = &["at", "bind", "finish", "label", "new", "push"];
const BUNDLE_METHODS: &[&str] = &["end", "with"];
const MODIFIED_METHODS: &[&str] = &["clone", "into", "new", "operand", "spell", "with"];

impl Generator<'_> {
    /// The module, unless the description has no code to build. It comes after all other public items.
    pub fn assembler(&self) -> Option<TokenStream> {
        let Catalog { bytes, text, mnemonics } = Catalog::new(self.model)?;
        let (model, name, bytes) = (self.model, &self.names.asm, Literal::byte_string(&bytes));
        let mnemonics: Vec<&Mnemonic> = mnemonics.iter().flat_map(|(_, each)| each).collect();
        let mut functions = Scope::default();
        let (registers, instructions) =
            (self.register_functions(&mut functions), instruction_functions(&mnemonics, &mut functions));
        let [of_operands, of_instructions] = [true, false].map(|is_operand| modifier_methods(&mnemonics, is_operand));
        let (mut methods, mut types) = (
            Scope::without(&[ASSEMBLER_METHODS]),
            Scope::without(&[&["Assembler", "Instruction", "IntoOperand", "Operand", "Result"]]),
        );
        let bundles = model.code.iter().zip(0..).filter(|(unit, _)| model[**unit].is_bundle);
        let (openers, bundles): (Vec<_>, Vec<_>) = bundles
            .map(|(&unit, number)| self.bundle_in_program(&model[unit], number, &mut methods, &mut types))
            .unzip();
        let push = model.code.iter().any(|&unit| !model[unit].is_bundle).then(|| {
            quote! {
                /// Adds an instruction.
                ///
                /// # Errors
                /// It has no encoding, and the program stays as it was. What depends on a label is judged by `finish`.
                #[inline]
                pub fn push(&mut self, instruction: Instruction) -> Result<(), __rt::AssembleError> { self.0.push(&instruction.0) }
            }
        });
        let typed = &self.displayed;
        Some(quote! {
            #(impl __rt::builder::IntoOperand for #typed {
                #[inline]
                fn spell(self) -> __rt::builder::Word { __rt::builder::Word::of(self) }
            })*

            /// Builds programs from instructions, operands and labels, and makes the choices that `isa asm` makes.
            pub mod #name {
                use super::__rt::builder::{self as __rt, IntoOperand};

                static BYTES: &[u8] = #bytes;
                static TEXT: &str = #text;

                /// A program in the making.
                pub struct Assembler<'a>(__rt::Assembler<'a>);

                impl<'a> Assembler<'a> {
                    /// An empty program at address 0. `buffer` will hold its instructions, its code and its pools.
                    #[inline] #[must_use]
                    pub fn new(buffer: &'a mut [u8]) -> Self { Self::at(0, buffer) }

                    /// An empty program at that byte address.
                    #[inline] #[must_use]
                    pub fn at(address: u64, buffer: &'a mut [u8]) -> Self {
                        Self(__rt::Assembler::new(__rt::Catalog::new(BYTES, TEXT), buffer, address))
                    }

                    /// A new label, which can be an operand before it is bound.
                    #[inline] #[must_use]
                    pub fn label(&mut self) -> __rt::Label { self.0.label() }

                    /// Binds `label` to what is added next.
                    #[inline]
                    pub fn bind(&mut self, label: __rt::Label) { self.0.bind(label) }

                    #push
                    #(#openers)*

                    /// Settles the labels, sizes and pools.
                    ///
                    /// # Errors
                    /// A label is not bound or is out of reach, a pool is full, or the buffer is.
                    #[inline]
                    pub fn finish(self) -> Result<__rt::Program<'a>, __rt::AssembleError> { self.0.finish() }
                }

                #(#bundles)*

                /// An opcode with its modifiers and operands.
                #[derive(Clone, Copy, PartialEq, Eq, Debug)] #[must_use]
                pub struct Instruction(__rt::Instruction);

                impl Instruction {
                    /// The instruction of that mnemonic, which may have modifiers, without operands.
                    #[inline]
                    pub fn new(mnemonic: &str) -> Self { Self(__rt::Instruction::new(mnemonic)) }

                    /// Adds an operand after the others.
                    #[inline]
                    pub fn operand(self, operand: impl IntoOperand) -> Self { Self(self.0.operand(operand)) }

                    /// Adds a modifier, as a listing spells it. Its dot may be left out.
                    #[inline]
                    pub fn with(self, modifier: &str) -> Self { Self(self.0.with(modifier)) }

                    #(#of_instructions)*
                }

                /// An operand with its modifiers.
                #[derive(Clone, Copy, PartialEq, Eq, Debug)] #[must_use]
                pub struct Operand(__rt::Word);

                impl Operand {
                    /// That value, so that it can be given modifiers.
                    #[inline]
                    pub fn new(value: impl IntoOperand) -> Self { Self(value.spell()) }

                    /// Adds a modifier, as a listing spells it. Its dot may be left out.
                    #[inline]
                    pub fn with(self, modifier: &str) -> Self { Self(self.0.with(modifier)) }

                    #(#of_operands)*
                }

                impl IntoOperand for Operand {
                    #[inline]
                    fn spell(self) -> __rt::Word { self.0 }
                }

                /// Puts a minus sign before it.
                impl ::core::ops::Neg for Operand {
                    type Output = Self;
                    #[inline]
                    fn neg(self) -> Self { Self(self.0.negated()) }
                }

                #(#registers)*
                #(#instructions)*
            }
        })
    }

    /// The method that begins the bundle whose unit has that `number`, and the type that it gives.
    fn bundle_in_program(
        &self,
        unit: &Unit,
        number: u32,
        methods: &mut Scope,
        types: &mut Scope,
    ) -> (TokenStream, TokenStream) {
        let about = &self.model[unit.format].about;
        let (method, name) = (methods.add(&about.name, Case::Function), types.add(&about.name, Case::Type));
        let (lines, mut slots): (Vec<(&Line, u32)>, _) =
            (Catalog::lines(unit).map(|(_, line)| line).zip(0..).collect(), Scope::without(&[BUNDLE_METHODS]));
        let slots = lines.chunk_by(|(a, _), (b, _)| a.store == b.store).map(|lines| {
            let (store, mut scope) = (&self.model[lines[0].0.store], Scope::default());
            let parameters: Vec<Ident> = lines.iter().map(|(line, _)| scope.add(&line.name, Case::Function)).collect();
            let summary =
                format!("Fills {}{}.", if store.is_array { "the next entry of " } else { "" }, code(&store.about.name));
            let (slot, doc) = (slots.add(&store.about.name, Case::Function), doc(&store.about.doc, &summary));
            let numbers = lines.iter().map(|(_, number)| number);
            quote! {
                #doc
                #[inline]
                pub fn #slot(mut self, #(#parameters: Instruction),*) -> Self {
                    #(self.0.add(#numbers, &#parameters.0);)*
                    self
                }
            }
        });
        let summary = doc("", &format!("Begins a {}.", code(&about.name)));
        let opener = quote! {
            #summary
            #[inline]
            pub fn #method(&mut self) -> #name<'_, 'a> { #name(self.0.begin(Some(#number))) }
        };
        let prose = doc(&about.doc, "It is added to the program by `end`.");
        let item = quote! {
            #prose
            #[must_use = "it is added to the program by `end`"]
            pub struct #name<'b, 'a>(__rt::Bundle<'b, 'a>);

            impl #name<'_, '_> {
                /// Adds to its opening line, after the first word: a value of the type that stands there, or a string.
                #[inline]
                pub fn with(mut self, words: impl IntoOperand) -> Self {
                    self.0.with(words);
                    self
                }

                #(#slots)*

                /// Adds it to the program.
                ///
                /// # Errors
                /// It has no encoding, and the program stays as it was. What depends on a label is judged by `finish`.
                #[inline]
                pub fn end(self) -> Result<(), __rt::AssembleError> { self.0.end() }
            }
        };
        (opener, item)
    }

    /// A function such as `r(40)` for each file whose registers are spelled as a prefix and their number.
    fn register_functions(&self, scope: &mut Scope) -> Vec<TokenStream> {
        let function = |file: &crate::model::RegisterFile| {
            let names = &self.effects.register_names[file.first as usize..][..file.count as usize];
            let prefix = names.first()?.strip_suffix('0').filter(|prefix| prefix.contains(char::is_alphabetic))?;
            names.iter().enumerate().all(|(number, name)| *name == format!("{prefix}{number}")).then_some(())?;
            let (name, doc) = (
                scope.add(prefix, Case::Function),
                doc(&file.about.doc, &format!("A register of {}.", code(&file.about.name))),
            );
            Some(quote! {
                #doc
                #[inline]
                pub fn #name(number: u32) -> Operand { Operand(__rt::Word::of(::core::format_args!("{}{}", #prefix, number))) }
            })
        };
        self.model.registers.iter().filter_map(function).collect()
    }
}

/// A function for each mnemonic and number of operands, by its shortest form that has any. Operands that are optional
/// and come last are added with `operand`.
fn instruction_functions(mnemonics: &[&Mnemonic], scope: &mut Scope) -> Vec<TokenStream> {
    let signatures = mnemonics.iter().filter_map(|mnemonic| {
        let each = mnemonic.forms.iter().map(|form| {
            let mut operands: Vec<&Piece> = form.pieces.iter().filter(|piece| piece.name.is_some()).collect();
            while operands.pop_if(|last| last.is_optional).is_some() {}
            operands
        });
        Some((&*mnemonic.stem, mnemonic.about?, each.min_by_key(|operands| (operands.is_empty(), operands.len()))?))
    });
    let signatures: Vec<_> = signatures.collect();
    let distinct = groups(signatures.iter().map(|(stem, _, operands)| (*stem, operands.len())));
    let function = |(_, indices): (_, Vec<usize>)| {
        let ((stem, about, operands), mut own) = (&signatures[indices[0]], Scope::default());
        let parameters: Vec<Ident> =
            operands.iter().flat_map(|piece| &piece.name).map(|name| own.add(name, Case::Function)).collect();
        let optional = operands.iter().zip(&parameters).filter(|(piece, _)| piece.is_optional);
        let optional: String = optional.map(|(_, name)| format!(" `{name}` may be `()`.")).collect();
        let (name, doc) = (scope.add(stem, Case::Function), doc(&about.doc, &format!("{}.{optional}", code(stem))));
        quote! {
            #doc
            #[inline]
            pub fn #name(#(#parameters: impl IntoOperand),*) -> Instruction { Instruction::new(#stem)#(.operand(#parameters))* }
        }
    };
    distinct.into_iter().map(function).collect()
}

/// A method for each modifier that some operand has, or else some mnemonic.
fn modifier_methods(mnemonics: &[&Mnemonic], is_operand: bool) -> Vec<TokenStream> {
    let pieces = mnemonics.iter().flat_map(|mnemonic| &*mnemonic.forms).flat_map(|form| &form.pieces);
    let modifiers = pieces.filter(|piece| piece.name.is_some() == is_operand).flat_map(|piece| &piece.modifiers);
    let mut scope = Scope::without(&[MODIFIED_METHODS]);
    let method = |(modifier, _): (&String, _)| {
        let (name, dotted) = (scope.add(modifier, Case::Function), format!(".{modifier}"));
        let doc = doc("", &format!("Adds {}.", code(&dotted)));
        quote!(#doc #[inline] pub fn #name(self) -> Self { self.with(#dotted) })
    };
    groups(modifiers).into_iter().map(method).collect()
}
