//! Giving the player a file, and asking for one.

use std::io;

/// What came of that. If the player thought better of it, nothing does.
#[derive(Debug)]
pub enum Transfer {
    /// The file’s path or, if a browser downloads it, its name.
    Given(io::Result<String>),
    /// The text of the file.
    Taken(io::Result<String>),
}

/// All return at once, and the outcome wakes the game.
pub trait Files: Send + Sync {
    fn give(&mut self, name: String, text: String);
    /// A file of more than `limit` bytes is refused.
    fn ask(&mut self, limit: usize);
    fn outcome(&mut self) -> Option<Transfer>;
}
