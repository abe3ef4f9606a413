//! A level file dropped on the window is kept and opened, whichever screen is up.

use bevy::prelude::*;

use crate::{
    game::{input::Input, schedule::Step},
    gameplay::{Intent, Library},
    level::Level,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_file.in_set(Step::Act));
}

fn open_dropped_file(mut input: ResMut<Input>, mut intents: MessageWriter<Intent>) {
    if let Some(path) = input.dropped.take() {
        intents.write(Intent::Library(Library::Import(Level::load(&path))));
    }
}
