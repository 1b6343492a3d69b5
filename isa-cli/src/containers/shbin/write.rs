//! Puts a file together, and works out its offsets.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use isa_dsl::notation;
use isa_dsl::{Description, Program, limits};

use super::layout::{self, Part, Piece, Table};
use super::{DVLE_BYTES, DVLP_BYTES, MAGIC, POOL, Shader, Shbin, capacity, unsuited};
use crate::error::{Error, Result};

/// The bytes of each part. Those of a DVLE are zeros until the offsets are known.
type Contents<'a> = BTreeMap<Part, Cow<'a, [u8]>>;

/// Where a part is.
#[derive(Clone, Copy)]
enum Place {
    /// So far into the file.
    At(usize),
    /// Nowhere, and its header has this offset.
    Stray(u32),
}

impl Shbin {
    /// The file that holds `program`.
    pub fn write(&self, description: &Description, program: &Program) -> Result<Vec<u8>> {
        let capacity = capacity(description).ok_or_else(|| unsuited(description))?;
        if !program.code.len().is_multiple_of(4) {
            return Err(Error::input(format!(
                "a SHBIN file holds whole words, but the code has {}",
                notation::counted(program.code.len(), "byte")
            )));
        }
        if program.address != 0 {
            return Err(Error::input(format!(
                "the code of a SHBIN file starts at 0, but `.org` says {:#x}",
                program.address
            )));
        }
        let contents = self.contents(program, capacity);
        let dvlp = 8 + 4 * self.shaders.len();
        let (mut file, mut places) = (vec![0; dvlp + DVLP_BYTES], BTreeMap::new());
        for piece in self.pieces(&contents) {
            let (bytes, zeros) = match &piece {
                Piece::Part(part) => {
                    places.insert(*part, Place::At(file.len()));
                    (&*contents[part], 0)
                }
                Piece::Stray(part, offset) => {
                    places.insert(*part, Place::Stray(*offset));
                    continue;
                }
                Piece::Gap(bytes) => (&bytes[..], 0),
                Piece::Zeros(count) => (&[][..], *count as usize),
                Piece::Align => (&[][..], file.len().wrapping_neg() % 4),
            };
            if (file.len() + bytes.len()).saturating_add(zeros) > limits::ASSEMBLY_BYTES
                || file.try_reserve(zeros).is_err()
            {
                return Err(Error::input("`.layout` makes the file too large"));
            }
            file.extend_from_slice(bytes);
            file.resize(file.len() + zeros, 0);
        }
        self.write_headers(&mut file, dvlp, &places, &contents);
        Ok(file)
    }

    fn contents<'a>(&'a self, program: &'a Program, capacity: usize) -> Contents<'a> {
        let mut descriptors: Vec<u32> =
            program.pools.get(POOL).into_iter().flatten().map(|&entry| entry as u32).collect();
        if !self.spare_descriptors.is_empty() {
            descriptors.resize(capacity, 0);
            descriptors.extend(&self.spare_descriptors);
        }
        let tails = self.descriptor_tails.iter().copied().chain(std::iter::repeat(0));
        let descriptors: Vec<_> =
            descriptors.into_iter().zip(tails).map(|(descriptor, tail)| [descriptor, tail]).collect();
        let content = |part| match part {
            Part::Code => Cow::from(&program.code),
            Part::Descriptors => bytes(descriptors.as_flattened()).into(),
            Part::Files => Cow::default(),
            Part::Shader(_, None) => Cow::from(&[0; DVLE_BYTES]),
            Part::Shader(index, Some(table)) => self.shaders[index].table(table),
        };
        Part::all(self.shaders.len()).map(|part| (part, content(part))).collect()
    }

    /// The layout, followed by the parts that it has no room for: new ones, and strays that are no longer empty.
    fn pieces(&self, contents: &Contents) -> Vec<Piece> {
        let Some(mut pieces) = self.layout.clone() else { return layout::usual(self.shaders.len()) };
        pieces.retain(|piece| !matches!(piece, Piece::Stray(part, _) if !contents[part].is_empty()));
        let part_of =
            |piece: &Piece| if let Piece::Part(part) | Piece::Stray(part, _) = piece { Some(*part) } else { None };
        let placed: BTreeSet<_> = pieces.iter().filter_map(part_of).collect();
        let missing: Vec<_> = contents.keys().filter(|part| !placed.contains(part)).collect();
        pieces.extend(missing.iter().flat_map(|&&part| [Piece::Align, Piece::Part(part)]));
        pieces.extend(missing.last().map(|_| Piece::Align));
        pieces
    }

    fn write_headers(&self, file: &mut [u8], dvlp: usize, places: &BTreeMap<Part, Place>, contents: &Contents) {
        let offset = |part, header: usize| match places[&part] {
            Place::At(at) => (at as u32).wrapping_sub(header as u32),
            Place::Stray(offset) => offset,
        };
        let table =
            |part, header, entry_bytes: usize| [offset(part, header), (contents[&part].len() / entry_bytes) as u32];
        let mut put = |at: usize, words: &[u32]| file[at..][..4 * words.len()].copy_from_slice(&bytes(words));

        put(0, &[u32::from_le_bytes(*MAGIC), self.shaders.len() as u32]);
        put(dvlp, &[u32::from_le_bytes(*b"DVLP"), self.version]);
        put(dvlp + 0x08, &table(Part::Code, dvlp, 4));
        put(dvlp + 0x10, &table(Part::Descriptors, dvlp, 8));
        put(dvlp + 0x18, &[offset(Part::Files, dvlp)]);
        for (index, shader) in self.shaders.iter().enumerate() {
            let dvle = offset(Part::Shader(index, None), 0) as usize;
            put(8 + 4 * index, &[dvle as u32]);
            put(dvle, &shader.header());
            let tables = Table::ALL.map(|each| table(Part::Shader(index, Some(each)), dvle, each.entry_bytes()));
            put(dvle + 0x18, tables.as_flattened());
        }
    }
}

impl Shader {
    /// The DVLE, up to its offsets.
    fn header(&self) -> [u32; 6] {
        [
            u32::from_le_bytes(*b"DVLE"),
            u32::from(self.version) | u32::from(self.kind) << 16 | u32::from(self.merge) << 24,
            self.entry[0],
            self.entry[1],
            u32::from(self.input_mask) | u32::from(self.output_mask) << 16,
            u32::from_le_bytes(self.geometry),
        ]
    }

    fn table(&self, table: Table) -> Cow<'_, [u8]> {
        match table {
            Table::Constants => bytes(self.constants.as_flattened()).into(),
            Table::Labels => bytes(self.labels.as_flattened()).into(),
            Table::Outputs => bytes(self.outputs.as_flattened()).into(),
            Table::Uniforms => bytes(self.uniforms.as_flattened()).into(),
            Table::Strings => Cow::from(&self.strings),
        }
    }
}

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
