//! Everything that depends on the system, each behind one small interface. Nothing here knows the game.

#[cfg(feature = "game")]
pub mod alert;
#[cfg(feature = "game")]
mod clipboard;
mod clock;
#[cfg(feature = "game")]
pub mod gamepads;
#[cfg(feature = "game")]
pub mod memory;
#[cfg(feature = "game")]
mod speaker;
mod storage;
mod waker;
mod worker;

#[cfg(feature = "game")]
pub use clipboard::{Clipboard, SystemClipboard};
pub use clock::{Clock, SystemClock};
#[cfg(feature = "game")]
pub use speaker::{Clip, Speaker, SystemSpeaker};
pub use storage::{Disk, Guard, Storage};
pub use waker::Waker;
pub use worker::Worker;
#[cfg(feature = "game")]
pub use worker::spare_cores;
