//! Putting the game together.

use std::sync::Arc;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};
use bevy_egui::PrimaryEguiContext;

use super::{
    audio::{self, Speakers},
    board, calendar,
    clipboard::{self, SharedClipboard},
    crash, input, logging, navigation,
    notices::{self, Notice, Notices},
    quitting,
    rest::{self, WakeUp},
    schedule, screens,
    session::{self, Session, WallClock},
    settings::{self, Settings},
    storing::{self, Storing},
    thinking, ui,
};
use crate::{
    gameplay::{Activity, Gameplay, Intent, Opening, Origin},
    level::Level,
    platform::{Clipboard, Clock, Speaker, Waker},
    save::{DataFolder, Loaded, Store},
};

/// All that the game needs of the system, other than a window and its events.
pub struct Platform {
    pub folder: DataFolder,
    pub clock: Arc<dyn Clock>,
    pub clipboard: Box<dyn Clipboard>,
    pub speaker: Box<dyn Speaker>,
    pub waker: Waker,
}

/// Adds the game to an app that has the engine's plugins and egui, with or without a window. It opens on `level`.
pub fn install(app: &mut App, Platform { folder, clock, clipboard, speaker, waker }: Platform, level: Option<Level>) {
    let (store, Loaded { records, levels, draft, other_drafts, settings, troubles }) =
        Store::<Settings>::open(folder.clone(), clock.clone());
    let mut notices = Notices::default();
    notices.extend(crash::take_news(&folder.path).map(Notice::warning));
    storing::tell(troubles, &mut notices);

    app.insert_resource(Session::new(Gameplay::new(records, levels, draft, other_drafts)))
        .insert_resource(settings.within_ranges())
        .insert_resource(Storing::start(store, &folder, &waker))
        .insert_resource(notices)
        .insert_resource(WallClock(clock))
        .insert_resource(Speakers(speaker))
        .insert_resource(WakeUp(waker))
        .insert_non_send(SharedClipboard(clipboard))
        .add_plugins((schedule::plugin, rest::plugin, navigation::plugin, session::plugin, settings::plugin))
        .add_plugins((thinking::plugin, storing::plugin, quitting::plugin, clipboard::plugin, calendar::plugin))
        .add_plugins((input::plugin, notices::plugin, audio::plugin, board::plugin, ui::plugin, screens::plugin))
        .add_plugins(logging::plugin);
    let open = |level| Intent::Open(Opening::continuing(level, Origin::Own));
    app.world_mut().write_message(level.map_or(Intent::Attend(Activity::Arriving), open));
    app.world_mut().spawn(camera());
}

/// All edges are smoothed in the pictures themselves, which costs far less than multisampling.
pub fn camera() -> impl Bundle {
    (Name::new("Camera"), Camera2d, PrimaryEguiContext, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}
