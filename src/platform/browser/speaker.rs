//! Sound through Web Audio.

use crate::platform::{Clip, Speaker};

mod host {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./host/speaker.js")]
    extern "C" {
        pub fn play(samples: &[f32], per_second: u32);
    }
}

pub struct PageSpeaker;

impl Speaker for PageSpeaker {
    fn play(&self, clip: Clip) {
        host::play(&clip.samples, clip.per_second.get());
    }
}
