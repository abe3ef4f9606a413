//! Change Puzzles: chapters on the left, a card for each puzzle, and the buttons that start one.

mod calendar;
mod cards;
mod endless;
mod footer;
mod screen;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, footer::plugin));
}
