//! Getting puzzles in and out: importing, sharing, generating, and looking after the player's own level files.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::{
    change::{Change, Write},
    coach::Question,
    news::News,
    opening::Opening,
    own_levels::{FileTask, Purpose},
    record::Origin,
    state::Gameplay,
};
use crate::{
    catalogue,
    generator::Options,
    level::{Level, LevelError},
    rules::Grid,
};

#[derive(Clone, Debug)]
pub enum Library {
    /// Keeps and opens a level that was pasted or dropped.
    Import(Result<Level, LevelError>),
    /// Opens the level that follows the `#` of a link.
    FollowLink(String),
    /// Copies its link or its code.
    Share(Level),
    Duplicate(Level),
    Rename(PathBuf, Level, String),
    Delete(PathBuf),
    Restore,
    SetEndless(Options),
    /// Opens an endless puzzle as soon as it is made, unless the player does something else first.
    NewEndless,

    /// Asks for a day's puzzle to be made.
    WantDay(NaiveDate),
    /// Opens today's puzzle as soon as it is made, unless the player does something else first.
    OpenToday,
    CopyDailyResult,
}

impl Gameplay {
    /// The options for the next endless puzzle, but for its seed.
    pub fn endless_options(&self) -> Options {
        self.endless.unwrap_or(Options { seed: 0, difficulty: 3, grid: Grid::Square, silver: false })
    }

    pub fn is_making_endless(&self) -> bool {
        self.making.is_some()
    }

    pub(super) fn use_library(&mut self, task: Library) {
        match task {
            Library::Import(Err(error)) => self.say(News::BadLevel(error.phrase())),
            Library::Import(Ok(level)) => {
                let level = self.named_if_picture(level);
                if catalogue::entry_of(&level).is_none() {
                    self.file(Purpose::Keep, FileTask::Keep(level.clone()));
                }
                self.open(Opening::continuing(level, Origin::Own));
            }
            Library::FollowLink(address) => self.follow_link(&address),
            Library::Share(level) => self.share(&level),
            Library::Duplicate(level) => {
                let name = self.name_of_copy(&level);
                self.file_renamed(Purpose::Duplicate, level.renamed(&name).map(FileTask::Add));
            }
            Library::Rename(file, was, name) => {
                let task = was.renamed(&name).map(|level| FileTask::Replace { file, was, level });
                self.file_renamed(Purpose::Rename, task);
            }
            Library::Delete(path) => self.file(Purpose::Delete, FileTask::Delete(path)),
            Library::Restore => self.file(Purpose::Restore, FileTask::Restore),
            Library::SetEndless(options) => self.endless = Some(options),
            Library::NewEndless => {
                self.making = Some(Options { seed: self.now.cast_unsigned(), ..self.endless_options() })
            }

            Library::WantDay(date) => self.wanted_day = Some(date),
            Library::OpenToday => self.awaited_day = Some(self.today),
            Library::CopyDailyResult => self.copy_daily_result(),
        }
    }

    pub(super) fn file(&mut self, purpose: Purpose, task: FileTask) {
        self.report(Change::Write(Write::File(purpose, task.into())));
    }

    fn file_renamed(&mut self, purpose: Purpose, task: Result<FileTask, LevelError>) {
        match task {
            Ok(task) => self.file(purpose, task),
            Err(error) => self.say(News::NotChanged(error.why)),
        }
    }

    pub(super) fn note_filed(&mut self, purpose: Purpose, path: &Path) {
        let news = match purpose {
            Purpose::SaveDraft => return self.note_draft_saved(path),
            Purpose::Import => return,
            Purpose::Keep => News::Kept,
            Purpose::Duplicate => News::Duplicated,
            Purpose::Rename => News::Renamed,
            Purpose::Delete => News::Deleted,
            Purpose::Restore => News::Restored,
        };
        self.say(news);
    }

    /// Asks for the levels that the player waits for, and takes those that are ready.
    pub(super) fn make_levels(&mut self) {
        if let Some(level) = self.making.and_then(|options| self.coach.level(Question::Generate(options))) {
            self.making = None;
            self.open(Opening::continuing(level, Origin::Endless));
        }
        self.make_daily();
    }
}
