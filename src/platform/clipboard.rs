//! Copy and paste.

use bevy_egui::EguiClipboard;

pub trait Clipboard {
    /// Empty if it holds no text.
    fn text(&mut self) -> String;
    fn set_text(&mut self, text: &str);
}

/// On X11 copied text lives only as long as the connection of the thread that copied it, so keep this on one thread.
#[derive(Default)]
pub struct SystemClipboard(EguiClipboard);

impl Clipboard for SystemClipboard {
    fn text(&mut self) -> String {
        self.0.get_text().unwrap_or_default()
    }

    fn set_text(&mut self, text: &str) {
        self.0.set_text(text);
    }
}
