//! Takes a file apart. Every offset and count is checked, and no two parts may share a byte, before any is copied.

use std::collections::BTreeMap;
use std::ops::Range;

use super::layout::{self, Part, Piece, Table};
use super::{DVLE_BYTES, DVLP_BYTES, MAGIC, MOST_SHADERS, Shader, Shbin};
use crate::{Error, ErrorKind};

/// The offset of the word at fault, and what is wrong with it.
type Checked<T> = Result<T, (usize, String)>;

/// Where a header says that a part is.
struct Place {
    /// The offset of the word that says so.
    pointer: usize,
    /// Within the file, unless it is empty.
    bytes: Range<usize>,
    /// The end of that header.
    earliest: usize,
}

struct Map<'a> {
    file: &'a [u8],
    dvlp: usize,
    shaders: usize,
    places: BTreeMap<Part, Place>,
}

impl Shbin {
    /// Reads a file.
    ///
    /// # Errors
    /// A header is missing, a part lies outside the file, two parts share bytes, or there are more than 4096 shaders.
    pub fn parse(file: &[u8]) -> Result<Self, Error> {
        let damaged =
            |(at, cause)| Error::new(ErrorKind::Malformed, format!("not a sound SHBIN file: at byte {at:#x}, {cause}"));
        let map = Map::new(file).map_err(damaged)?;
        let layout = map.layout().map_err(damaged)?;

        let descriptors = || entries::<2>(map.bytes(Part::Descriptors));
        let tails = descriptors().rposition(|[_, tail]| tail != 0).map_or(0, |last| last + 1);
        Ok(Self {
            code: entries(map.bytes(Part::Code)).map(|[word]| word).collect(),
            descriptors: descriptors().map(|[first, _]| first).collect(),
            shaders: (0..map.shaders).map(|index| map.shader(index)).collect(),
            version: map.word(map.dvlp + 4),
            descriptor_tails: descriptors().take(tails).map(|[_, tail]| tail).collect(),
            layout: (layout != layout::usual(map.shaders)).then_some(layout),
        })
    }
}

fn entries<const WORDS: usize>(bytes: &[u8]) -> impl DoubleEndedIterator<Item = [u32; WORDS]> + ExactSizeIterator {
    bytes.as_chunks::<4>().0.as_chunks::<WORDS>().0.iter().map(|entry| entry.map(u32::from_le_bytes))
}

impl<'a> Map<'a> {
    fn new(file: &'a [u8]) -> Checked<Self> {
        let mut map = Self { file, dvlp: 0, shaders: 0, places: BTreeMap::new() };
        map.expect_header(0, MAGIC, 8)?;
        map.shaders = map.word(4) as usize;
        if map.shaders > MOST_SHADERS.min((file.len() - 8) / 4) {
            let room = format!("a file of {} bytes has room for fewer, and the limit is {MOST_SHADERS}", file.len());
            return Err((4, format!("it counts {} DVLEs; {room}", map.shaders)));
        }
        map.dvlp = 8 + 4 * map.shaders;
        let dvlp = map.expect_header(map.dvlp, b"DVLP", DVLP_BYTES)?;
        map.add(Part::Code, &dvlp, dvlp.start + 0x08, 4 * u64::from(map.word(dvlp.start + 0x0c)))?;
        map.add(Part::Descriptors, &dvlp, dvlp.start + 0x10, 8 * u64::from(map.word(dvlp.start + 0x14)))?;
        map.add(Part::Files, &dvlp, dvlp.start + 0x18, 0)?;
        for index in 0..map.shaders {
            map.add(Part::Shader(index, None), &(0..dvlp.end), 8 + 4 * index, DVLE_BYTES as u64)?;
            let dvle = map.expect_header(map.word(8 + 4 * index) as usize, b"DVLE", DVLE_BYTES)?;
            for (table, pointer) in Table::ALL.into_iter().zip((dvle.start + 0x18..).step_by(8)) {
                let size = table.entry_bytes() as u64 * u64::from(map.word(pointer + 4));
                map.add(Part::Shader(index, Some(table)), &dvle, pointer, size)?;
            }
        }
        Ok(map)
    }

    /// The word at `at`, which lies in a header that was checked.
    fn word(&self, at: usize) -> u32 {
        u32::from_le_bytes(std::array::from_fn(|index| self.file[at + index]))
    }

    fn expect_header(&self, at: usize, magic: &[u8; 4], size: usize) -> Checked<Range<usize>> {
        let (name, rest) = (magic.escape_ascii(), &self.file[at..]);
        match rest.first_chunk() {
            Some(found) if found != magic => {
                Err((at, format!("`{}` stands where `{name}` should", found.escape_ascii())))
            }
            _ if rest.len() < size => Err((at, format!("the file ends within the {name} header"))),
            _ => Ok(at..at + size),
        }
    }

    /// Notes that the word at `pointer` gives the offset of `part` from the start of `header`.
    fn add(&mut self, part: Part, header: &Range<usize>, pointer: usize, size: u64) -> Checked<()> {
        // Offsets wrap as they do on the console, so that a table may come before its header.
        let start = (header.start as u32).wrapping_add(self.word(pointer));
        if size > 0 && u64::from(start) + size > self.file.len() as u64 {
            let end = self.file.len();
            return Err((
                pointer,
                format!("`{part}` is given {size} bytes from {start:#x}, but the file ends at {end:#x}"),
            ));
        }
        let bytes = start as usize..start as usize + size as usize;
        self.places.insert(part, Place { pointer, bytes, earliest: header.end });
        Ok(())
    }

    fn bytes(&self, part: Part) -> &'a [u8] {
        self.file.get(self.places[&part].bytes.clone()).unwrap_or_default()
    }

    /// The pieces that tile the file from the end of the DVLP on.
    fn layout(&self) -> Checked<Vec<Piece>> {
        let mut places: Vec<_> = self.places.iter().collect();
        places.sort_by_key(|(_, place)| (place.bytes.start, !place.bytes.is_empty()));
        let (mut pieces, mut strays) = (Vec::new(), Vec::new());
        let (mut end, mut previous) = (self.dvlp + DVLP_BYTES, None);
        for (&part, place) in places {
            if place.bytes.is_empty() && !(end.max(place.earliest)..=self.file.len()).contains(&place.bytes.start) {
                strays.push(Piece::Stray(part, self.word(place.pointer)));
                continue;
            }
            if place.bytes.start < end {
                let other = previous.map_or("the headers".to_owned(), |other| format!("`{other}`"));
                return Err((place.pointer, format!("`{part}` is put at {:#x}, within {other}", place.bytes.start)));
            }
            self.add_gap(end..place.bytes.start, previous, &mut pieces);
            pieces.push(Piece::Part(part));
            (end, previous) = (place.bytes.end, Some(part));
        }
        self.add_gap(end..self.file.len(), previous, &mut pieces);
        pieces.append(&mut strays);
        Ok(pieces)
    }

    /// What is aligned after a string table stays so when a name changes its length.
    fn add_gap(&self, gap: Range<usize>, previous: Option<Part>, pieces: &mut Vec<Piece>) {
        let aligns = previous.is_some_and(Part::is_strings) && gap.end.is_multiple_of(4);
        let bytes = &self.file[gap];
        if bytes.iter().any(|&byte| byte != 0) {
            pieces.push(Piece::Gap(bytes.to_vec()));
        } else if bytes.len() > if aligns { 3 } else { 0 } {
            pieces.push(Piece::Zeros(bytes.len() as u32));
        }
        pieces.extend(aligns.then_some(Piece::Align));
    }

    fn shader(&self, index: usize) -> Shader {
        let start = self.places[&Part::Shader(index, None)].bytes.start;
        let word = |offset| self.word(start + offset);
        let table = |table| self.bytes(Part::Shader(index, Some(table)));
        let [_, _, kind, merge] = word(0x04).to_le_bytes();
        Shader {
            version: word(0x04) as u16,
            kind,
            merge,
            entry: [word(0x08), word(0x0c)],
            input_mask: word(0x10) as u16,
            output_mask: (word(0x10) >> 16) as u16,
            geometry: word(0x14).to_le_bytes(),
            constants: entries(table(Table::Constants)).collect(),
            labels: entries(table(Table::Labels)).collect(),
            outputs: entries(table(Table::Outputs)).collect(),
            uniforms: entries(table(Table::Uniforms)).collect(),
            strings: table(Table::Strings).to_vec(),
        }
    }
}
