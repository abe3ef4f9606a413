//! Whatever reads as a level must survive being written, shared and opened in the editor.
#![no_main]

use lastpeg::{gameplay::Sketch, level::Level};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(level) = Level::parse(text) {
        assert_eq!(Level::parse(&level.to_ron()).as_ref(), Ok(&level));
        assert_eq!(Level::from_code(&level.share_code()).unwrap().puzzle(), level.puzzle());
        assert_eq!(Sketch::of(&level).level().unwrap().puzzle(), level.puzzle());
    }
});
