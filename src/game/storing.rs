//! Hands what must be written to the store's thread, and brings back how that went.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::prelude::*;

use super::{
    input::Input,
    notices::{Notice, Notices},
    rest::{Awake, WakeUp},
    schedule::Late,
    settings::Settings,
};
use crate::{
    gameplay::{Change, Intent},
    language::{Phrase, phrase},
    platform::{Guard, IS_BROWSER, Waker, Worker},
    save::{DataFolder, Report, Store, Task, Trouble},
    text::printable,
};

/// Enough for a healthy disk, so that a jump is normally stored before it shows.
const FRAME_PATIENCE: Duration = Duration::from_millis(8);
/// How long a game that is torn down without being asked to quit waits for it.
const LAST_PATIENCE: Duration = Duration::from_secs(3);
const RETRY_EVERY: Duration = Duration::from_secs(5);
/// Of more troubles than this at once, the rest are only logged.
const MOST_TOLD: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (send, receive).chain().in_set(Late::Send));
}

#[derive(Resource)]
pub struct Storing {
    /// How long a frame that has given the store work waits for it.
    pub frame_patience: Duration,
    worker: Worker<Task<Settings>, Report>,
    /// The settings as they were last sent, or as they were at launch.
    settings: Option<Settings>,
    sent_this_frame: bool,
    /// Whether the player has changed anything since the last report.
    changed_since_report: bool,
    /// Why something is unsaved, and when it is next tried again.
    unsaved: Option<(Phrase, Duration)>,
    watches: Vec<Watch>,
}

/// A folder that is read again whenever something else has changed it.
struct Watch {
    changed: Arc<AtomicBool>,
    read: fn() -> Task<Settings>,
    _guard: Guard,
}

impl Watch {
    fn start(folder: &DataFolder, path: &Path, waker: &Waker, read: fn() -> Task<Settings>) -> Option<Self> {
        let changed = Arc::new(AtomicBool::new(false));
        let (flag, waker) = (changed.clone(), waker.clone());
        let on_change = move || {
            flag.store(true, Ordering::Relaxed);
            waker.wake();
        };
        let guard = folder.storage.watch(path, Box::new(on_change));
        let warn = |error: &_| warn!("changes to {} will show only after a restart: {error}", path.display());
        Some(Self { changed, read, _guard: guard.inspect_err(warn).ok()? })
    }
}

impl Storing {
    pub(super) fn start(mut store: Store<Settings>, folder: &DataFolder, waker: &Waker) -> Self {
        let mut watches = Vec::from_iter(Watch::start(folder, &folder.levels(), waker, || Task::ListLevels));
        // Every link opens another tab, so they keep in step. A disk would also report each of this copy's own saves.
        if IS_BROWSER {
            watches.extend(Watch::start(folder, &folder.saves(), waker, || Task::ListRecords));
        }
        let mut worker = Worker::spawn(waker.clone(), move |tasks| store.handle(tasks));
        worker.send(Task::Tidy);
        Self {
            frame_patience: FRAME_PATIENCE,
            worker,
            settings: None,
            sent_this_frame: false,
            changed_since_report: false,
            unsaved: None,
            watches,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// Why something could not be saved, as of the last try.
    pub fn unsaved(&self) -> Option<&Phrase> {
        self.unsaved.as_ref().map(|(why, _)| why)
    }

    pub fn retry(&mut self) {
        self.send(Task::Retry);
    }

    pub(super) fn read_progress(&mut self, text: String) {
        self.send(Task::ReadProgress(text));
    }

    fn send(&mut self, task: Task<Settings>) {
        self.worker.send(task);
        self.sent_this_frame = true;
    }
}

impl Drop for Storing {
    fn drop(&mut self) {
        if self.unsaved.is_some() {
            self.retry();
        }
        while self.worker.reply(LAST_PATIENCE).is_some() {}
    }
}

/// Logs troubles, and tells the player of each in turn.
pub(super) fn tell(troubles: Vec<Trouble>, notices: &mut Notices) {
    troubles.iter().for_each(|trouble| warn!("{}", printable(&trouble.to_string())));
    notices.extend(troubles.iter().take(MOST_TOLD).map(|trouble| Notice::warning(trouble.phrase())));
    if troubles.len() > MOST_TOLD {
        notices.push(Notice::warning(phrase!("stored-more", count = troubles.len() - MOST_TOLD)));
    }
}

fn send(
    mut storing: ResMut<Storing>,
    mut changes: MessageReader<Change>,
    (settings, input, time): (Res<Settings>, Res<Input>, Res<Time<Real>>),
) {
    let write =
        |change: &Change| if let Change::Write(write) = change { Some(Task::Write(write.clone())) } else { None };
    let mut tasks: Vec<_> = changes.read().filter_map(write).collect();
    if settings.is_changed() && storing.settings.replace(settings.clone()).is_some_and(|sent| sent != *settings) {
        tasks.push(Task::Settings(settings.clone()));
    }
    storing.changed_since_report |= !tasks.is_empty();
    // A file that is dropped on the window may be on a slow disk.
    tasks.extend(input.dropped.clone().map(Task::ReadLevel));
    let changed = storing.watches.iter().filter(|watch| watch.changed.swap(false, Ordering::Relaxed));
    tasks.extend(changed.map(|watch| (watch.read)()));
    tasks.into_iter().for_each(|task| storing.send(task));
    if !storing.is_busy() && storing.unsaved.as_ref().is_some_and(|(_, due)| *due <= time.elapsed()) {
        storing.retry();
    }
}

fn receive(
    (mut storing, mut notices, mut intents): (ResMut<Storing>, ResMut<Notices>, MessageWriter<Intent>),
    (mut awake, wake_up, time): (ResMut<Awake>, Res<WakeUp>, Res<Time<Real>>),
) {
    let patience = if std::mem::take(&mut storing.sent_this_frame) { storing.frame_patience } else { Duration::ZERO };
    while let Some(Report { stored, troubles, unsaved }) = storing.worker.reply(patience) {
        if !stored.is_empty() || !troubles.is_empty() || unsaved.is_some() != storing.unsaved.is_some() {
            awake.stay();
        }
        intents.write_batch(stored.into_iter().map(Intent::Stored));
        tell(troubles, &mut notices);
        let (was_unsaved, changed) = (storing.unsaved.is_some(), storing.changed_since_report);
        storing.changed_since_report &= storing.is_busy();
        storing.unsaved = unsaved.map(|why| (why.phrase(), time.elapsed() + RETRY_EVERY));
        match storing.unsaved() {
            Some(why) => {
                // A little late, so that the frame's clock has surely passed the time that is due.
                wake_up.wake_after(RETRY_EVERY + Duration::from_millis(100));
                if changed {
                    warn!("{}", printable(&why.to_string()));
                    notices.push(Notice::unsaved(why.clone().then(phrase!("stored-keep-trying"))));
                    awake.stay();
                }
            }
            None => {
                notices.withdraw_unsaved();
                if !storing.is_busy() && (changed || was_unsaved) {
                    debug!("saved");
                }
            }
        }
    }
}
