//! The one file in which progress goes to another device.

use std::io;

use serde::{Deserialize, Serialize};

use super::document::{Format, Unusable, from_text, to_text};
use crate::{
    gameplay::{Progress, Record, Sketch},
    language::{Phrase, phrase},
    level::Level,
};

/// Room for the daily puzzles of several lifetimes.
pub const MAX_PROGRESS_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressOnDisk {
    records: Vec<Record>,
    /// The text of each level's file.
    levels: Vec<String>,
    draft: Option<Sketch>,
}

/// A change to the format of records or sketches raises this too.
impl Format for ProgressOnDisk {
    const VERSION: u32 = 1;
}

pub fn write_progress(Progress { records, levels, draft }: Progress) -> io::Result<String> {
    to_text(&ProgressOnDisk { records, levels: levels.iter().map(Level::to_ron).collect(), draft })
}

/// All of it, or why none of it can be trusted. Every line of play in it has been replayed.
pub fn read_progress(text: &str) -> Result<Progress, Phrase> {
    let ProgressOnDisk { records, levels, draft } = from_text(text).map_err(|why| match why {
        Unusable::Newer => phrase!("cause-progress-newer"),
        _ if !text.contains("records:") => phrase!("cause-progress-foreign"),
        Unusable::Damaged(Some(line)) => phrase!("cause-progress-damaged-at", line = line),
        Unusable::Damaged(None) => phrase!("cause-progress-damaged"),
    })?;
    let level = |(place, text): (usize, &String)| {
        Level::parse(text).map_err(|error| phrase!("cause-progress-level", number = place + 1, cause = error.why))
    };
    Ok(Progress { records, levels: levels.iter().enumerate().map(level).collect::<Result<_, _>>()?, draft })
}
