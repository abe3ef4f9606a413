//! A level in the making: the editor's sketch, with a history of its own and the file that it is saved in.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{own_levels::FileTask, sketch::Sketch};
use crate::level::Level;

/// How many edits can be undone.
const HISTORY: usize = 100;

/// The sketches that other running copies of the game left, by a number that tells the copies apart.
pub type OtherDrafts = BTreeMap<u64, Sketch>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    now: Revision,
    past: Vec<Revision>,
    future: Vec<Revision>,
    home: Option<Home>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Revision {
    /// Counts the fresh starts, so that undoing past one never saves an earlier level over a later one.
    series: u64,
    sketch: Sketch,
}

/// The file that one series of sketches was opened from or last saved to, and the text of the level in it then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Home {
    series: u64,
    file: PathBuf,
    level: String,
}

impl Draft {
    pub fn sketch(&self) -> &Sketch {
        &self.now.sketch
    }

    /// Makes an edit that Undo takes back in one step. Returns whether it changed anything.
    pub fn edit(&mut self, change: impl FnOnce(&mut Sketch)) -> bool {
        let mut revision = self.now.clone();
        change(&mut revision.sketch);
        self.revise(revision)
    }

    /// Adds to the last edit, as each further cell of a stroke does.
    pub fn amend(&mut self, change: impl FnOnce(&mut Sketch)) {
        change(&mut self.now.sketch);
    }

    /// Starts another level. With a `file`, saving changes that file. Undo brings the earlier sketch back.
    pub fn start(&mut self, sketch: Sketch, file: Option<(PathBuf, &Level)>) {
        let revisions = self.past.iter().chain(&self.future).chain([&self.now]).map(|revision| revision.series);
        let series = revisions.chain(self.home.as_ref().map(|home| home.series)).max().unwrap_or(0).wrapping_add(1);
        self.revise(Revision { series, sketch });
        if let Some((file, level)) = file {
            self.saved(series, &file, level);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(revision) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, revision));
        }
    }

    pub fn redo(&mut self) {
        if let Some(revision) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, revision));
        }
    }

    /// Tells this level from those that the draft held before it.
    pub fn series(&self) -> u64 {
        self.now.series
    }

    /// How to save the sketch's level among the player's own: over its own earlier version, never over another level.
    pub fn saving(&self, level: Level) -> FileTask {
        let home = self.home.as_ref().filter(|home| home.series == self.now.series);
        match home.and_then(|home| Some((home.file.clone(), Level::parse(&home.level).ok()?))) {
            Some((file, was)) => FileTask::Replace { file, was, level },
            None => FileTask::Add(level),
        }
    }

    /// Notes that a file holds the level of a series.
    pub fn saved(&mut self, series: u64, path: &Path, level: &Level) {
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned().into();
        self.home = Some(Home { series, file, level: level.to_ron() });
    }

    fn revise(&mut self, revision: Revision) -> bool {
        let changed = revision != self.now;
        if changed {
            self.past.push(std::mem::replace(&mut self.now, revision));
            self.past.drain(..self.past.len().saturating_sub(HISTORY));
            self.future.clear();
        }
        changed
    }
}
