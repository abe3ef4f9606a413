//! The clipboard, which a page may read only when the player pastes or allows it.

use crate::platform::Clipboard;

mod host {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./host/clipboard.js")]
    extern "C" {
        pub fn paste() -> Option<String>;
        #[wasm_bindgen(js_name = takeLatePaste)]
        pub fn take_late_paste() -> Option<String>;
        pub fn copy(text: &str);
    }
}

pub struct PageClipboard;

impl Clipboard for PageClipboard {
    fn text(&mut self) -> Option<String> {
        host::paste()
    }

    fn set_text(&mut self, text: &str) {
        host::copy(text);
    }

    fn late_text(&mut self) -> Option<String> {
        host::take_late_paste()
    }
}
