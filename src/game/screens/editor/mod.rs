//! The editor's screen: painting a puzzle, with the solver's opinion of it alongside.

mod brush;
mod commands;
mod dialogs;
mod opinion;
mod screen;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((brush::plugin, screen::plugin, dialogs::plugin));
}
