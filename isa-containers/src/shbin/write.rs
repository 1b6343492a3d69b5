//! Puts a file together, and works out its offsets.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::layout::{self, Part, Piece, Table};
use super::{DVLE_BYTES, DVLP_BYTES, MAGIC, MOST_SHADERS, Shader, Shbin};
use crate::{Error, ErrorKind};

const FILE_BYTES: usize = 2 << 30;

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
    /// The file.
    ///
    /// # Errors
    /// It has more than 4096 shaders, or would be larger than 2 GiB.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let refuse = |message: String| Err(Error::new(ErrorKind::DoesNotFit, message));
        if self.shaders.len() > MOST_SHADERS {
            return refuse(format!("a SHBIN file holds up to {MOST_SHADERS} shaders"));
        }
        let contents = self.contents();
        let (placed, size) = self.place(&contents);
        let (mut file, mut places) = (Vec::new(), BTreeMap::new());
        if size > FILE_BYTES || file.try_reserve_exact(size).is_err() {
            return refuse("the SHBIN file would be too large".to_owned());
        }
        file.resize(size, 0);
        for (at, piece) in &placed {
            let bytes: &[u8] = match piece {
                Piece::Part(part) => {
                    places.insert(*part, Place::At(*at));
                    &contents[part]
                }
                Piece::Stray(part, offset) => {
                    places.insert(*part, Place::Stray(*offset));
                    continue;
                }
                Piece::Gap(bytes) => bytes,
                Piece::Zeros(_) | Piece::Align => continue,
            };
            file[*at..][..bytes.len()].copy_from_slice(bytes);
        }
        self.write_headers(&mut file, self.dvlp(), &places, &contents);
        Ok(file)
    }

    /// The parts that have bytes, and do not start at a multiple of 4.
    pub(super) fn unaligned_parts(&self) -> Vec<Part> {
        let contents = self.contents();
        let unaligned = |(at, piece): (usize, Piece)| match piece {
            Piece::Part(part) if !at.is_multiple_of(4) && !contents[&part].is_empty() => Some(part),
            _ => None,
        };
        self.place(&contents).0.into_iter().filter_map(unaligned).collect()
    }

    /// Where the DVLP starts.
    fn dvlp(&self) -> usize {
        8 + 4 * self.shaders.len()
    }

    /// Each piece with its offset, and the size of the file.
    fn place(&self, contents: &Contents) -> (Vec<(usize, Piece)>, usize) {
        let (mut placed, mut end) = (Vec::new(), self.dvlp() + DVLP_BYTES);
        for piece in self.pieces(contents) {
            let size = match &piece {
                Piece::Part(part) => contents[part].len(),
                Piece::Stray(..) => 0,
                Piece::Gap(bytes) => bytes.len(),
                Piece::Zeros(count) => *count as usize,
                Piece::Align => end.wrapping_neg() % 4,
            };
            placed.push((end, piece));
            end = end.saturating_add(size);
        }
        (placed, end)
    }

    fn contents(&self) -> Contents<'_> {
        let tails = self.descriptor_tails.iter().copied().chain(std::iter::repeat(0));
        let descriptors: Vec<_> =
            self.descriptors.iter().zip(tails).map(|(&descriptor, tail)| [descriptor, tail]).collect();
        let content = |part| match part {
            Part::Code => bytes(&self.code).into(),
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
        pieces.retain(|piece| match piece {
            // Its shader may have been removed since the file was read.
            Piece::Part(part) => contents.contains_key(part),
            Piece::Stray(part, _) => contents.get(part).is_some_and(|content| content.is_empty()),
            _ => true,
        });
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
