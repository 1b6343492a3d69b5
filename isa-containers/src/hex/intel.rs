//! Intel HEX.

use ihex::Record;

use super::{Block, Mistake, Parsed, lines};

/// The runs of adjacent bytes, by address. Records may come in any order.
pub fn read(text: &str) -> Parsed<'_, Vec<Block>> {
    let (mut pieces, mut base, mut is_segment, mut has_ended) = (Vec::new(), 0, false, false);
    // DOS ends a text with this character.
    let lines = lines(text.trim_end().trim_end_matches('\x1a'));
    for line in lines.clone() {
        if has_ended {
            return Err(Mistake::new(line, "follows the end-of-file record"));
        }
        let unsound = |cause| Mistake::new(line, format!("is no Intel HEX record: {cause}"));
        match Record::from_record_string(line).map_err(unsound)? {
            Record::Data { offset, mut value } => {
                // Offsets wrap within a segment.
                let room = 0x1_0000 - usize::from(offset);
                let wrapped = value.split_off(if is_segment { room.min(value.len()) } else { value.len() });
                let both = [(base + u64::from(offset), value, line), (base, wrapped, line)];
                pieces.extend(both.into_iter().filter(|(_, bytes, _)| !bytes.is_empty()));
            }
            Record::ExtendedSegmentAddress(segment) => (base, is_segment) = (u64::from(segment) << 4, true),
            Record::ExtendedLinearAddress(high) => (base, is_segment) = (u64::from(high) << 16, false),
            Record::EndOfFile => has_ended = true,
            Record::StartSegmentAddress { .. } | Record::StartLinearAddress(_) => {}
        }
    }
    if let Some(last) = lines.last().filter(|_| !has_ended) {
        let help = "the file may be cut short; if it is whole, add the line `:00000001FF`";
        return Err(Mistake::new(last, "is the last line, but no end-of-file record").help(help));
    }
    pieces.sort_by_key(|&(address, ..)| address);
    let (mut blocks, mut end): (Vec<Block>, _) = (Vec::new(), 0);
    for (address, bytes, line) in pieces {
        let previous_end = std::mem::replace(&mut end, address + bytes.len() as u64);
        match blocks.last_mut() {
            _ if address < previous_end => return Err(Mistake::new(line, format!("fills {address:#x} a second time"))),
            Some(block) if address == previous_end => block.bytes.extend(bytes),
            _ => blocks.push(Block { name: None, address: Some(address), bytes }),
        }
    }
    blocks.resize_with(blocks.len().max(1), Block::default);
    Ok(blocks)
}
