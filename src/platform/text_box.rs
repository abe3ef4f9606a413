//! A text box of the system's own, where only that brings up a keyboard and pastes.

pub trait TextBox: Send + Sync {
    /// Lays it over a rectangle of the window, given in logical pixels as left, top, width and height, and returns what
    /// it holds. It starts with `text` if it was hidden. Enter and Escape reach the game as keys.
    fn show(&mut self, place: [f32; 4], label: &str, text: &str, limit: usize) -> String;
    fn hide(&mut self);
}
