//! Letters that the game's own font lacks.

use std::borrow::Cow;

/// A font file, and the place of one face in it.
pub struct Font {
    pub bytes: Cow<'static, [u8]>,
    pub index: u32,
}

pub trait Fonts: Send + Sync {
    /// Starts to look for some letters, for a game in the language with this tag. The outcome wakes the game.
    fn seek(&mut self, letters: &[char], language: &str);
    /// The new fonts, once a search is over. They need not have all of its letters.
    fn found(&mut self) -> Option<Vec<Font>>;
    /// For a system that keeps its fonts to itself: a line of text in a box of pixels, as one byte of ink for each.
    /// `lean` is 0 for text at the left of the box, and 0.5 for text in its middle.
    fn paint(&self, _text: &str, _letter_size: f32, _room: [usize; 2], _lean: f32) -> Option<Vec<u8>> {
        None
    }
}
