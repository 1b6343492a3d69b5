//! What the lines of a file say, for `resolve`. How they are written stays in the [`super::tree`].

use crate::model::{Flow, OperandRole, Role};
use crate::source::Span;
use crate::term::{Mode, Operator, Style};

/// Something and its place.
#[derive(Clone, Debug)]
pub struct At<T> {
    pub span: Span,
    pub value: T,
}

pub type Name = At<String>;
pub type Number = At<u128>;
pub type Expr = At<Box<ExprKind>>;

/// A line of any kind.
#[derive(Clone, Debug)]
pub struct Line<T> {
    pub span: Span,
    pub doc: String,
    /// It exists in a revision that each of these lists names.
    pub revisions: Vec<Vec<Name>>,
    pub kind: T,
}

#[derive(Debug)]
pub enum Item {
    Prose,
    /// The path, and the index of the file once it is read.
    Use(Name, Option<u32>),
    Revision(Name),
    ByteOrder(Name),
    BitOrder(Name),
    AddressUnit(Number),
    /// The machine and the class.
    Elf(Number, Option<Number>),
    Code(Vec<Name>),
    Pool(Store),
    Registers(Registers),
    Word(Box<WordItem>),
    Test(Test),
    /// The left side and the right.
    Alias(At<Vec<Segment>>, At<Vec<Segment>>),
    /// The type, the operands and the mnemonics.
    Numbers(At<NumberType>, Vec<Name>, Vec<Name>),
    /// A line with a mistake, and the name that it may have meant to define.
    Broken(Option<String>),
}

#[derive(Clone, Copy, Debug)]
pub enum NumberType {
    /// Its bits.
    Integer(u32),
    /// The bits of its exponent and of its fraction.
    Float(u32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Format,
    Fields,
    Enum,
    Modifier,
    Bundle,
    Length,
}

/// An item with a block. That of an enum or `length` is one [`Member::Table`].
#[derive(Debug)]
pub struct WordItem {
    pub keyword: Keyword,
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub width: Option<Number>,
    pub base: Option<Name>,
    pub members: Vec<Line<Member>>,
    /// Whether one of its lines has a mistake, and is left out.
    pub broken: bool,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: Name,
    pub width: Option<Number>,
    pub type_name: Option<Name>,
}

#[derive(Debug)]
pub enum Member {
    Field(Field),
    Rest(Filler),
    Value(Name, Option<Type>, Expr),
    Text(Mode, Expr),
    Table(Vec<Section>),
    Default(Subject, Expr),
    Where(Expr, Option<String>),
    Warn(String, Expr),
    /// Its bits, and when they are present.
    Tail(Ranges, Expr),
    Store(Store),
    Piece(Piece),
    Layout(Vec<Line<Alternative>>),
    Effects(Vec<Effect>),
}

#[derive(Debug)]
pub struct Registers {
    pub name: Name,
    pub count: Option<Number>,
    /// A template, or the name of a type.
    pub spelling: Expr,
    pub lanes: Option<Number>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Role(OperandRole),
    Flow(Flow),
    Means,
}

#[derive(Debug)]
pub struct Effect {
    pub span: Span,
    pub verb: Verb,
    pub is_implicit: bool,
    /// Each operand, and what follows its `as`.
    pub subjects: Vec<(Expr, Option<Expr>)>,
    pub count: Option<Expr>,
    pub lanes: Option<Expr>,
    pub condition: Option<Expr>,
}

#[derive(Clone, Copy, Debug)]
pub enum Filler {
    Unknown,
    Unused,
}

/// Inclusive ranges, each with its lesser end first.
pub type Ranges = At<Vec<(u128, u128)>>;

#[derive(Debug)]
pub enum Position {
    Ranges(Ranges),
    Following(Number),
}

#[derive(Debug)]
pub struct Field {
    pub role: Option<Role>,
    pub shared: bool,
    pub position: Position,
    pub content: Content,
    /// It exists where each of these is as the flag says.
    pub conditions: Vec<(Expr, bool)>,
}

#[derive(Debug)]
pub enum Content {
    Fixed(Number),
    Filler(Filler),
    Named { name: Name, signed: bool, type_name: Option<Type>, scale: Option<Number>, offset: Option<At<i128>> },
}

#[derive(Clone, Debug)]
pub struct Type {
    pub name: Name,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub struct Argument {
    pub name: Option<Name>,
    pub value: Expr,
}

#[derive(Debug)]
pub struct Store {
    pub role: Role,
    pub name: Name,
    pub count: Option<Number>,
    pub width: Option<Number>,
    pub type_name: Option<Type>,
    pub around: Option<Expr>,
}

#[derive(Debug)]
pub struct Piece {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub width: Number,
    pub lines: Vec<Line<PieceLine>>,
}

#[derive(Debug)]
pub enum PieceLine {
    Carries(Position, Expr),
    Filler(Position, Filler),
    Rest(Filler),
}

/// A line of `layout`, or one option within brackets.
#[derive(Debug)]
pub struct Alternative {
    pub is_else: bool,
    pub elements: Vec<Element>,
}

#[derive(Debug)]
pub struct Element {
    pub optional: bool,
    pub kind: ElementKind,
}

#[derive(Debug)]
pub enum ElementKind {
    /// A piece, a slice or padding.
    One(Expr),
    Options(Vec<Alternative>),
}

/// Bits by position, or an expression.
#[derive(Debug)]
pub enum Subject {
    Position(Ranges),
    Expr(Expr),
}

impl Subject {
    pub fn span(&self) -> Span {
        match self {
            Self::Position(ranges) => ranges.span,
            Self::Expr(expr) => expr.span,
        }
    }
}

/// A header and its rows.
#[derive(Debug)]
pub struct Section {
    /// Nothing for the header that an enum has by default.
    pub header: Option<Line<()>>,
    pub tested: Vec<Subject>,
    /// Where the `if` column stands among those on the left.
    pub guard_column: Option<usize>,
    pub given: Vec<(Name, Option<Type>)>,
    pub rows: Vec<Line<Row>>,
}

#[derive(Debug)]
pub struct Row {
    pub mode: Mode,
    /// One for each tested column. No patterns at all match anything.
    pub patterns: Vec<At<Vec<At<Pattern>>>>,
    pub guard: At<Option<Expr>>,
    /// One for each given column. The name of an enum's row is an [`ExprKind::Name`].
    pub cells: Vec<At<Option<Expr>>>,
    /// What stands in the column `effects` of an enum. That cell then has no expression.
    pub effects: Vec<Effect>,
}

#[derive(Debug)]
pub enum Pattern {
    Any,
    None,
    Range(i128, i128),
    /// A range whose upper end passes `i128::MAX`.
    Huge(u128, u128),
    /// The bits that are `x`, the value of the others, and how many are written.
    Wildcard(u128, u128, u32),
    Row(String),
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Number(u128),
    Name(String),
    Template(Vec<Segment>),
    Member(Expr, Name),
    Slice(Expr, Ranges),
    Entry(Expr, Expr),
    Call(Type),
    Join(Vec<Expr>),
    Negate(Expr),
    Not(Expr),
    Binary(Operator, Expr, Expr),
    BitOr(Expr, Expr),
    Or(Expr, Expr),
    If(Expr, Expr, Expr),
}

#[derive(Clone, Debug)]
pub enum Segment {
    Plain(String),
    Hole(At<Option<Expr>>, Option<Style>),
}

#[derive(Debug)]
pub struct Test {
    pub subject: TestSubject,
    pub address: Option<Number>,
    pub pools: Vec<(Name, Vec<Number>)>,
    pub prints: bool,
    pub assembles: bool,
    pub lines: Vec<Name>,
    pub values: Vec<(Vec<Name>, Expr)>,
}

#[derive(Debug)]
pub enum TestSubject {
    Bytes(Name),
    Word(Option<Type>, Number),
}
