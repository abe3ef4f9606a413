//! The one file in which progress goes to another device.

use std::io;

use serde::{Deserialize, Serialize};

use super::document::{Format, Unusable, from_text, to_text};
use crate::{
    gameplay::{Progress, Record, Sketch},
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
pub fn read_progress(text: &str) -> Result<Progress, String> {
    let ProgressOnDisk { records, levels, draft } = from_text(text).map_err(|why| match why {
        Unusable::Newer => "the file is from a newer version of Last Peg".to_owned(),
        _ if !text.contains("records:") => "the file is not one that Export progress has made".to_owned(),
        Unusable::Damaged(Some(line)) => format!("the file is damaged or cut short, at line {line}"),
        Unusable::Damaged(None) => "the file is damaged".to_owned(),
    })?;
    let level = |(place, text): (usize, &String)| {
        Level::parse(text).map_err(|error| format!("level {} in the file is damaged: {}", place + 1, error.cause))
    };
    Ok(Progress { records, levels: levels.iter().enumerate().map(level).collect::<Result<_, _>>()?, draft })
}
