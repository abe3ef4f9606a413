//! Copy and paste.

pub trait Clipboard {
    /// Empty if it holds no text. `None` if the player must allow it first: the text then comes from [`Self::late_text`].
    fn text(&mut self) -> Option<String>;
    fn set_text(&mut self, text: &str);

    fn late_text(&mut self) -> Option<String> {
        None
    }
}
