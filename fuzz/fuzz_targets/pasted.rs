//! Whatever is pasted: a level must survive being written and shared, and a refusal must be safe to print.
#![no_main]

use lastpeg::level::Level;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Level::from_code(text) {
        Ok(level) => {
            assert_eq!(Level::parse(&level.to_ron()).as_ref(), Ok(&level));
            assert_eq!(Level::from_code(&format!("Try {}.", level.share_code())).unwrap().puzzle(), level.puzzle());
        }
        Err(error) => assert!(!error.cause.is_empty() && !error.cause.contains(char::is_control), "{error:?}"),
    }
});
