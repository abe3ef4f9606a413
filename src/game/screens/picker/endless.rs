//! The dialog with the options for an endless puzzle.

use bevy::prelude::*;

use crate::{
    game::{
        navigation::Dialog,
        session::Session,
        ui::{Button, GAP, Gui, add_dialog, grid},
    },
    gameplay::{Intent, Library},
    rules::Grid,
};

const DIFFICULTIES: [(u8, &str); 5] =
    [(1, "1 · Gentle"), (2, "2 · Easy"), (3, "3 · Medium"), (4, "4 · Hard"), (5, "5 · Fierce")];

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Endless, show);
}

fn show(mut gui: Gui, session: Res<Session>) {
    gui.sheet("A new puzzle", 460.0, |gui, ui, height| {
        let (mut options, area) = (session.endless_options(), gui.row(ui, (height + GAP) * 3.0 + GAP));
        let mut rows = grid(area, 1, height, GAP);
        let mut row = || rows.next().unwrap_or(area);
        gui.stepper(ui, row(), "Difficulty", &mut options.difficulty, &DIFFICULTIES);
        gui.stepper(ui, row(), "Grid", &mut options.grid, &Grid::ALL.map(|grid| (grid, format!("{grid:?}"))));
        gui.stepper(ui, row(), "Silver Peg", &mut options.silver, &[(false, "No"), (true, "Yes")]);
        if options != session.endless_options() {
            gui.send(Intent::Library(Library::SetEndless(options)));
        }
        let making = session.is_making_endless();
        if gui.row_button(ui, height, Button::new(if making { "Making it…" } else { "Make a puzzle" }).primary(true))
            && !making
        {
            gui.send(Intent::Library(Library::NewEndless));
        }
        if gui.close_button(ui, height, "Cancel", false) {
            gui.send(Intent::Library(Library::CancelEndless));
        }
    });
}
