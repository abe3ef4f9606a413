//! Writing what has changed, and holding on to whatever could not be written until it can.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    sync::Arc,
};

use super::{
    document::{DataFolder, Format, Trouble},
    drafts::{self, StoredDrafts},
    progress::read_progress,
    settings::{self, apply_changes},
};
use crate::{
    gameplay::{Draft, FileTask, OtherDrafts, OwnLevels, Purpose, Record, Records, Stored, Write},
    platform::Clock,
    rules::Puzzle,
};

/// All that a data folder held at launch. `S` is the type of the settings.
pub struct Loaded<S> {
    pub records: Records,
    pub levels: OwnLevels,
    pub draft: Draft,
    pub other_drafts: OtherDrafts,
    pub settings: S,
    pub troubles: Vec<Trouble>,
}

pub enum Task<S> {
    Write(Write),
    Settings(S),
    /// Reads a level file from anywhere.
    ReadLevel(PathBuf),
    /// Reads the text of a file of progress.
    ReadProgress(String),
    /// Reads the records again, since another copy has changed them.
    ListRecords,
    /// Reads the folder of levels again.
    ListLevels,
    /// Clears away what a killed copy has left.
    Tidy,
    /// Only tries again what is unsaved, as every task does.
    Retry,
}

/// How some tasks went.
#[derive(Default)]
pub struct Report {
    /// What gameplay should know.
    pub stored: Vec<Stored>,
    /// What the player should know, once.
    pub troubles: Vec<Trouble>,
    /// Why something is still unsaved.
    pub unsaved: Option<Trouble>,
}

/// A value as this copy last read or wrote it, and a newer one that waits to be written.
struct Tracked<T> {
    seen: T,
    unsaved: Option<T>,
}

/// Waits for the disk and for other copies of the game, so it belongs on a thread of its own.
pub struct Store<S> {
    folder: DataFolder,
    clock: Arc<dyn Clock>,
    /// Tells this running copy from any other.
    author: u64,
    unsaved_records: HashMap<Puzzle, Record>,
    unfiled: Vec<(Purpose, FileTask)>,
    draft: Tracked<Draft>,
    /// The authors of other drafts that have become this copy's own.
    taken_drafts: Vec<u64>,
    /// Imported drafts that are to be kept beside this copy's own.
    given_drafts: OtherDrafts,
    settings: Tracked<S>,
}

impl<S: Format + Clone + Default> Store<S> {
    pub fn open(folder: DataFolder, clock: Arc<dyn Clock>) -> (Self, Loaded<S>) {
        let mut troubles = Vec::new();
        let records = folder.load_records(&mut troubles);
        let settings: S = folder.load(&folder.path.join(settings::FILE), &mut troubles).unwrap_or_default();
        let drafts: StoredDrafts = folder.load(&folder.path.join(drafts::FILE), &mut troubles).unwrap_or_default();
        let levels = folder.load_levels();
        let store = Self {
            folder,
            author: RandomState::new().hash_one(clock.now()),
            clock,
            unsaved_records: HashMap::new(),
            unfiled: Vec::new(),
            draft: Tracked { seen: drafts.draft.clone(), unsaved: None },
            taken_drafts: Vec::new(),
            given_drafts: OtherDrafts::new(),
            settings: Tracked { seen: settings.clone(), unsaved: None },
        };
        (store, Loaded { records, levels, draft: drafts.draft, other_drafts: drafts.others, settings, troubles })
    }

    /// Does some tasks, and then writes all that is unsaved, from these or from any before.
    pub fn handle(&mut self, tasks: Vec<Task<S>>) -> Report {
        let (mut report, mut list_levels) = (Report::default(), false);
        for task in tasks {
            match task {
                Task::Write(Write::Record(record)) => {
                    self.unsaved_records.insert(record.level.puzzle().clone(), *record);
                }
                Task::Write(Write::Draft(draft)) => self.draft.unsaved = Some(*draft),
                Task::Write(Write::TakeDraft(author)) => self.taken_drafts.push(author),
                Task::Write(Write::KeepDraft(sketch)) => {
                    let author = RandomState::new().hash_one(self.clock.now());
                    self.given_drafts.insert(author, *sketch);
                }
                Task::Write(Write::File(purpose, task)) => self.unfiled.push((purpose, *task)),
                Task::ReadLevel(path) => report.stored.push(Stored::Read(self.folder.read_level(&path).into())),
                Task::ReadProgress(text) => report.stored.push(Stored::Progress(read_progress(&text).into())),
                Task::ListRecords => {
                    let records = self.folder.load_records(&mut report.troubles);
                    report.stored.extend(records.iter().map(|record| Stored::Elsewhere(record.clone().into())));
                }
                Task::Settings(settings) => self.settings.unsaved = Some(settings),
                Task::ListLevels => list_levels = true,
                Task::Tidy => {
                    // What cannot be cleared now does no harm, and is tried again at the next launch.
                    for folder in [self.folder.path.clone(), self.folder.saves(), self.folder.levels()] {
                        let _ = self.folder.storage.tidy(&folder);
                    }
                }
                Task::Retry => {}
            }
        }
        list_levels |= self.write_levels(&mut report);
        if list_levels {
            report.stored.insert(0, Stored::Levels(self.folder.load_levels()));
        }
        self.write_records(&mut report);
        self.write_draft(&mut report);
        self.write_settings(&mut report);
        report
    }

    /// Returns whether the folder of levels has changed.
    fn write_levels(&mut self, report: &mut Report) -> bool {
        let mut changed = false;
        self.unfiled.retain(|(purpose, task)| {
            match self.folder.change_levels(task, self.clock.now().timestamp_millis()) {
                Ok(path) => {
                    changed = true;
                    report.stored.push(Stored::Filed(*purpose, path));
                }
                Err(error) if purpose.must_succeed() => {
                    return report.fail(Trouble::Unwritable(self.folder.levels(), error));
                }
                Err(error) => report.stored.push(Stored::NotFiled((&error).into())),
            }
            false
        });
        changed
    }

    fn write_records(&mut self, report: &mut Report) {
        self.unsaved_records.retain(|_, record| match self.folder.store_record(record, &mut report.troubles) {
            Ok(joined) => {
                report.stored.extend((joined != *record).then(|| Stored::Record(Box::new(joined))));
                false
            }
            Err(trouble) => report.fail(trouble),
        });
    }

    fn write_draft(&mut self, report: &mut Report) {
        if self.draft.unsaved.is_none() && self.taken_drafts.is_empty() && self.given_drafts.is_empty() {
            return;
        }
        let draft = self.draft.unsaved.take().unwrap_or_else(|| self.draft.seen.clone());
        let path = self.folder.path.join(drafts::FILE);
        let outcome = self.folder.update(&path, &mut report.troubles, |stored: Option<StoredDrafts>| {
            let mut stored = stored.unwrap_or_default();
            stored.others.retain(|author, _| !self.taken_drafts.contains(author));
            stored.others.extend(self.given_drafts.clone());
            stored.replace(&draft, self.author, &self.draft.seen);
            stored
        });
        match outcome {
            Ok(stored) => {
                report.stored.push(Stored::OtherDrafts(stored.others));
                self.draft.seen = draft;
            }
            Err(trouble) => self.draft.unsaved = report.fail(trouble).then_some(draft),
        }
        if self.draft.unsaved.is_none() {
            self.taken_drafts.clear();
            self.given_drafts.clear();
        }
    }

    fn write_settings(&mut self, report: &mut Report) {
        let Some(settings) = self.settings.unsaved.take() else { return };
        let path = self.folder.path.join(settings::FILE);
        let outcome = self.folder.update(&path, &mut report.troubles, |stored: Option<S>| {
            stored
                .and_then(|stored| apply_changes(&stored, &self.settings.seen, &settings))
                .unwrap_or_else(|| settings.clone())
        });
        match outcome {
            Ok(_) => self.settings.seen = settings,
            Err(trouble) => self.settings.unsaved = report.fail(trouble).then_some(settings),
        }
    }
}

impl Report {
    /// Notes why a write failed. Returns whether it may succeed later.
    fn fail(&mut self, trouble: Trouble) -> bool {
        let may_pass = !matches!(trouble, Trouble::Newer(_));
        if may_pass {
            self.unsaved = Some(trouble)
        } else {
            self.troubles.push(trouble)
        }
        may_pass
    }
}
