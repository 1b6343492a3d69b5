//! Makes random descriptions that are valid by construction.

pub mod dice;
mod effects;
mod operands;
pub mod sizes;
mod stream;

use dice::Dice;

/// How a description's items and members are named. It changes nothing else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    /// `T1` and `m2`, which are the same in Rust.
    Plain,
    /// Names that Rust, the generated code or the language has a use for.
    Awkward,
}

const AWKWARD_ITEMS: &str = "Option Result Some None Ok Err Self Context Code Op Iterator Default Text Error Copy \
    Clone From Into TryFrom Display Debug Sized Fn T U8 u8 core std 3D type CON README index fooBar FooBar foo_bar \
    Word WordBuilder WordKind WordOpcode Builder __plan _";
const AWKWARD_MEMBERS: &str = "type loop match fn crate Self super bits context 2d fooBar foo_bar with_type set_type \
    word new build builder clone display decode encode value out index kind result error fmt eq into try_into to_owned \
    u8 core __rt _x \
    None Some Ok rest shared piece layout table test use op slot pool where warn default then at with";

/// The description that `seed` stands for.
pub fn description(seed: u64, names: Names) -> String {
    let mut dice = Dice(seed);
    let unused = |list: &'static str| list.split(' ').filter(|_| names == Names::Awkward).collect();
    let mut generator = Generator {
        is_big_endian: dice.one_in(2),
        is_msb0: dice.one_in(2),
        dice,
        name_dice: Dice(!seed),
        effect_dice: Dice(seed.rotate_left(32) ^ 1),
        item_names: unused(AWKWARD_ITEMS),
        member_names: unused(AWKWARD_MEMBERS),
        count: 0,
        types: Vec::new(),
        pool: None,
        text: format!("//! Description {seed}: <b>not</b> `markup` | [nor] *this*.\n\n"),
    };
    if seed % sizes::PERIOD == sizes::PERIOD - 1 {
        generator.sized_words()
    } else {
        generator.whole(seed % sizes::PERIOD == 2)
    }
    generator.text
}

/// An enum or a format.
#[derive(Clone)]
struct Type {
    name: String,
    width: u32,
}

struct Generator {
    dice: Dice,
    name_dice: Dice,
    effect_dice: Dice,
    item_names: Vec<&'static str>,
    member_names: Vec<&'static str>,
    /// How many names have been given.
    count: u32,
    is_big_endian: bool,
    is_msb0: bool,
    /// What a field can be.
    types: Vec<Type>,
    /// The name of a pool of five entries.
    pool: Option<String>,
    text: String,
}

impl Generator {
    /// With `varies`, its code is one table of words that differ in size.
    fn whole(&mut self, varies: bool) {
        self.text += if self.is_big_endian { "byte_order big\n" } else { "byte_order little\n" };
        self.text += if self.is_msb0 { "bit_order msb0\n" } else { "bit_order lsb0\n" };
        self.text += effects::REGISTERS;
        if self.dice.one_in(2) {
            let (name, width) = (self.member_name(), self.dice.pick(&[32, 40, 64, 128]));
            self.text += &format!("pool {name}[5] : {width}\n");
            self.pool = Some(name);
        }
        for _ in 0..self.dice.within(1..=3) {
            let made = self.value_enum();
            self.types.push(made);
        }
        for _ in 0..self.dice.within(0..=2) {
            let made = self.nested_format();
            self.types.push(made);
        }
        if varies {
            self.varying_words();
        } else if self.dice.one_in(3) {
            self.bundle();
        } else {
            self.words();
        }
    }

    /// Writes `head { lines }`.
    fn item(&mut self, head: &str, lines: &[String]) {
        let lines: String = lines.iter().map(|line| format!("    {}\n", line.replace('\n', "\n    "))).collect();
        self.text += &format!("\n/// About this.\n{head} {{\n{lines}}}\n");
    }

    fn item_name(&mut self) -> String {
        self.count += 1;
        draw(&mut self.name_dice, &mut self.item_names, &mut self.member_names)
            .unwrap_or_else(|| format!("T{}", self.count))
    }

    fn member_name(&mut self) -> String {
        self.count += 1;
        draw(&mut self.name_dice, &mut self.member_names, &mut self.item_names)
            .unwrap_or_else(|| format!("m{}", self.count))
    }
}

/// Takes a name out of `others` too, as pools share a scope with items, and pieces with slots.
fn draw(dice: &mut Dice, names: &mut Vec<&str>, others: &mut Vec<&str>) -> Option<String> {
    let name = (!names.is_empty()).then(|| names.swap_remove(dice.below(names.len())))?;
    others.retain(|other| *other != name);
    Some(name.to_owned())
}

/// The positions of a word that nothing has taken yet, in rising order.
#[derive(Clone)]
struct Free(Vec<u32>);

impl Free {
    fn all(width: u32) -> Self {
        Self((0..width).collect())
    }

    fn count(&self) -> u32 {
        self.0.len() as u32
    }

    /// Takes `width` positions, in one stretch of the free ones or in several.
    fn take(&mut self, dice: &mut Dice, width: u32) -> Self {
        let mut taken = Vec::new();
        while taken.len() < width as usize {
            let missing = width as usize - taken.len();
            let length = if dice.one_in(4) { 1 + dice.below(missing) } else { missing };
            let start = if dice.one_in(3) { dice.below(self.0.len() - length + 1) } else { 0 };
            taken.extend(self.0.drain(start..start + length));
        }
        Self(taken)
    }
}

/// As a position: `4-7,0`.
impl std::fmt::Display for Free {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let range = |run: &[u32]| match run {
            [low, .., high] => format!("{low}-{high}"),
            _ => run[0].to_string(),
        };
        out.write_str(&self.0.chunk_by(|low, high| low + 1 == *high).map(range).collect::<Vec<_>>().join(","))
    }
}
