//! The page round the game: its address, its loading screen and its console.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host/page.js")]
extern "C" {
    /// The page's address, without a query or a level.
    pub fn site() -> String;
    /// What follows the `#` of the address, once after each time that the player has changed it.
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
    /// Puts a level after the `#`, or takes it away.
    #[wasm_bindgen(js_name = showLink)]
    pub fn show_link(level: Option<&str>);
    /// The value of `?log=`.
    #[wasm_bindgen(js_name = logLevel)]
    pub fn log_level() -> Option<String>;
    pub fn log(line: &str);
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    /// Takes the loading screen away.
    pub fn reveal();
    /// Says that the game has stopped because of a fault.
    #[wasm_bindgen(js_name = reportFault)]
    pub fn report_fault(details: &str);
    /// Has the browser ask before it closes the page, or no longer.
    #[wasm_bindgen(js_name = setUnsaved)]
    pub fn set_unsaved(is_unsaved: bool);
}

#[wasm_bindgen(raw_module = "./host/words.js")]
extern "C" {
    /// The tag of the language that the page speaks. At first that is the best for the browser’s user.
    pub fn language() -> String;
    /// Has the page speak the language with this tag.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
}
