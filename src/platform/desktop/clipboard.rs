//! The system's clipboard.

use bevy_egui::EguiClipboard;

use crate::platform::Clipboard;

/// On X11 copied text lives only as long as the connection of the thread that copied it, so keep this on one thread.
#[derive(Default)]
pub struct SystemClipboard(EguiClipboard);

impl Clipboard for SystemClipboard {
    fn text(&mut self) -> Option<String> {
        Some(self.0.get_text().unwrap_or_default())
    }

    fn set_text(&mut self, text: &str) {
        self.0.set_text(text);
    }
}
