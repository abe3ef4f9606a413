//! Reading the game's text files, of whatever kind.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use ron::extensions::Extensions;

use crate::language::{Phrase, phrase};

/// How every RON file of the game is read: `Some(…)` is optional, and nesting is kept shallow.
pub(crate) fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(24)
}

/// Reads a text file of at most `limit` bytes, in UTF-8 or as its byte-order mark says.
pub(crate) fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    text_of(&bytes, limit)
}

/// The same for a file's bytes, of which one beyond the limit is enough.
pub(crate) fn text_of(bytes: &[u8], limit: usize) -> io::Result<String> {
    let invalid = |cause: Phrase| io::Error::new(io::ErrorKind::InvalidData, cause);
    if bytes.len() > limit {
        return Err(invalid(phrase!("cause-file-too-large", limit = limit / 1024)));
    }
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(invalid(phrase!("cause-not-unicode"))),
    }
}
