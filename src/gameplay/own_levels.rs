//! The player's own levels, as last listed, and what can be done to their files.

use std::path::{Path, PathBuf};

use crate::level::{Level, LevelError};

/// A file among the player's levels, and what it holds; or their folder, if that cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    pub path: PathBuf,
    pub level: Result<Level, LevelError>,
}

#[derive(Clone, Debug, Default)]
pub struct OwnLevels {
    files: Vec<LevelFile>,
    can_restore: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileTask {
    /// Writes a level to a new file.
    Add(Level),
    /// Adds a level unless one with its name and puzzle is there.
    Keep(Level),
    /// Writes a new version of the level in `file`, or a new file if that no longer holds `was`.
    Replace {
        file: PathBuf,
        was: Level,
        level: Level,
    },
    Delete(PathBuf),
    /// Brings back the file that was deleted last.
    Restore,
}

/// What a task was for, which decides what is said when it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Keep,
    Duplicate,
    Rename,
    Delete,
    Restore,
    SaveDraft,
    Import,
}

impl Purpose {
    /// Whether the level would be lost if the task were given up, so that it must be tried until it succeeds.
    pub fn must_succeed(self) -> bool {
        matches!(self, Self::Keep | Self::SaveDraft | Self::Import)
    }
}

impl OwnLevels {
    pub fn new(mut files: Vec<LevelFile>, can_restore: bool) -> Self {
        files.sort_by_cached_key(|file| file.level.as_ref().map(|level| level.name().to_lowercase()).map_err(|_| ()));
        Self { files, can_restore }
    }

    /// The levels by name, then the files that hold none.
    pub fn files(&self) -> &[LevelFile] {
        &self.files
    }

    pub fn levels(&self) -> impl Iterator<Item = (&Path, &Level)> {
        self.files.iter().filter_map(|file| Some((file.path.as_path(), file.level.as_ref().ok()?)))
    }

    pub fn can_restore(&self) -> bool {
        self.can_restore
    }
}
