//! The web site's thinker, which runs in a worker and has no engine.

use std::cell::RefCell;

use lastpeg::{
    gameplay::{Inquiry, Thinker},
    solver::Cancel,
};
use wasm_bindgen::prelude::*;

thread_local!(static THINKER: RefCell<Thinker> = RefCell::default());

/// Nothing can cancel this but the end of the worker.
#[wasm_bindgen]
pub fn think(inquiry: &str) -> Option<String> {
    let inquiry = Inquiry::from_text(inquiry)?;
    Some(THINKER.with_borrow_mut(|thinker| thinker.think(&inquiry, &Cancel::default())).to_text())
}

fn main() {}
