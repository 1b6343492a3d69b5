//! A DVLE's string table.

/// A longer name counts as none, since any number of entries may point at it.
pub const NAME_BYTES: usize = 256;

/// The name that starts at `offset` of `table`, if one does.
pub fn name_at(table: &[u8], offset: u32) -> Option<&[u8]> {
    let rest = table.get(offset as usize..)?;
    Some(&rest[..rest.iter().take(NAME_BYTES + 1).position(|&byte| byte == 0)?])
}

/// Adds `name` to the end of `table`, and gives its offset.
pub fn append(table: &mut Vec<u8>, name: &[u8]) -> u32 {
    if table.last().is_some_and(|&last| last != 0) {
        table.push(0);
    }
    let offset = table.len() as u32;
    table.extend(name.iter().chain(&[0]));
    offset
}
