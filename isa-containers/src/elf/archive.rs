//! Static libraries.

use std::borrow::Cow;

use object::read::archive::ArchiveFile;

use super::name_of;
use crate::{Error, ErrorKind};

/// A file in an archive.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Member<'a> {
    /// Its name, which another member may have too.
    pub name: Cow<'a, str>,
    /// Its content, which need not be an ELF file.
    pub bytes: &'a [u8],
}

/// The files in a static archive, in order.
///
/// # Errors
/// `archive` is damaged, or is a thin archive, which only names its members.
pub fn members(archive: &[u8]) -> Result<Vec<Member<'_>>, Error> {
    let damaged = |cause| Error::new(ErrorKind::Malformed, format!("not a sound archive: {cause}"));
    let parsed = ArchiveFile::parse(archive).map_err(damaged)?;
    if parsed.is_thin() {
        let error = Error::new(ErrorKind::NoCode, "a thin archive holds only the paths of its members");
        return Err(error.with_help("`ar t` lists them; read those files"));
    }
    let members = parsed.members().map(|member| {
        let member = member?;
        Ok(Member { name: name_of(member.name()), bytes: member.data(archive)? })
    });
    members.collect::<Result<_, _>>().map_err(damaged)
}
