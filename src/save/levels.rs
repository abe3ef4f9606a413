//! The player's own levels: the files in `levels/`, and those in `deleted/` that can be brought back.

use std::{
    io,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::document::DataFolder;
use crate::{
    gameplay::{FileTask, LevelFile, OwnLevels},
    level::{Level, LevelError},
};

impl DataFolder {
    pub fn levels(&self) -> PathBuf {
        self.path.join("levels")
    }

    fn last_deleted(&self) -> Option<PathBuf> {
        self.files(&self.path.join("deleted"), &["ron"]).ok()?.pop()
    }

    pub(super) fn read_level(&self, path: &Path) -> Result<Level, LevelError> {
        Level::from_file(path, self.storage.read(path, Level::MAX_BYTES))
    }

    pub fn load_levels(&self) -> OwnLevels {
        let files = match self.files(&self.levels(), &["ron"]) {
            Ok(paths) => paths.into_par_iter().map(|path| LevelFile { level: self.read_level(&path), path }).collect(),
            Err(error) => vec![LevelFile { path: self.levels(), level: Level::from_file(&self.levels(), Err(error)) }],
        };
        OwnLevels::new(files, self.last_deleted().is_some())
    }

    /// Does a task, and returns the file that it leaves. `now` dates what is put away, in milliseconds since 1970.
    pub fn change_levels(&self, task: &FileTask, now: i64) -> io::Result<PathBuf> {
        let _lock = self.storage.lock(&self.levels())?;
        match task {
            FileTask::Add(level) => self.add(level),
            FileTask::Keep(level) => {
                let same = |kept: &Level| kept.name() == level.name() && kept.puzzle() == level.puzzle();
                let own = self.load_levels();
                own.levels()
                    .find(|(_, kept)| same(kept))
                    .map_or_else(|| self.add(level), |(path, _)| Ok(path.to_owned()))
            }
            FileTask::Replace { file, was, level } => {
                let path = self.levels().join(file.file_name().unwrap_or_default());
                if self.read_level(&path).as_ref() != Ok(was) {
                    return self.add(level);
                }
                // A file typed in a text editor may have comments, which a tidy one would lose.
                if self.storage.read(&path, Level::MAX_BYTES)? != was.to_ron() {
                    self.storage.copy(&path, &self.dated_place("originals", &path, now))?;
                }
                self.storage.write(&path, &level.to_ron()).map(|()| path)
            }
            FileTask::Delete(path) => {
                let place = self.dated_place("deleted", path, now);
                self.storage.rename(path, &place).map(|()| place)
            }
            FileTask::Restore => {
                let deleted = self.last_deleted().ok_or(io::ErrorKind::NotFound)?;
                let path = self.new_place(self.read_level(&deleted).as_ref().map_or("restored", Level::name));
                self.storage.rename(&deleted, &path).map(|()| path)
            }
        }
    }

    fn add(&self, level: &Level) -> io::Result<PathBuf> {
        let path = self.new_place(level.name());
        self.storage.write(&path, &level.to_ron()).map(|()| path)
    }

    fn new_place(&self, name: &str) -> PathBuf {
        // Only letters, digits and hyphens remain of the name, and the number keeps `CON` from being a device.
        let slug = slug::slugify(name);
        let stem = if slug.is_empty() { "level" } else { &slug[..slug.len().min(48)] };
        self.unused(|number| self.levels().join(format!("{stem}-{number}.ron")))
    }

    /// An unused path for a file in another folder, which sorts after all the others there.
    fn dated_place(&self, folder: &str, path: &Path, now: i64) -> PathBuf {
        let folder = self.path.join(folder);
        let time = chrono::DateTime::from_timestamp_millis(now).unwrap_or_default().format("%Y%m%d-%H%M%S%.6f");
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let earlier = self.storage.list(&folder).map_or(0, |files| files.len() as u64);
        self.unused(|number| folder.join(format!("{time}-{:04}-{stem:.48}.ron", earlier + number)))
    }
}
