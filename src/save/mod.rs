//! The data folder: what is stored in it, in which format, and how that survives crashes, full disks and other copies.

mod document;
mod drafts;
mod levels;
mod progress;
mod records;
mod settings;
mod store;

pub use document::{DataFolder, Format, Trouble, content};
pub use drafts::StoredDrafts;
pub use progress::{MAX_PROGRESS_BYTES, read_progress, write_progress};
pub use store::{Loaded, Report, Store, Task};
