//! The options for an endless puzzle, above that tab's cards.

use bevy_egui::egui::Ui;

use crate::{
    game::ui::{GAP, Gui, grid},
    gameplay::{Gameplay, Intent, Library},
    rules::Grid,
};

const DIFFICULTIES: [(u8, &str); 5] =
    [(1, "1 · Gentle"), (2, "2 · Easy"), (3, "3 · Medium"), (4, "4 · Hard"), (5, "5 · Fierce")];

pub(super) fn options(gui: &mut Gui, ui: &mut Ui, height: f32, gameplay: &Gameplay) {
    let (mut options, area) = (gameplay.endless_options(), gui.row(ui, (height + GAP) * 3.0 + GAP));
    let mut rows = grid(area.with_max_x(area.right().min(area.left() + 460.0)), 1, height, GAP);
    let mut row = || rows.next().unwrap_or(area);
    gui.stepper(ui, row(), "Difficulty", &mut options.difficulty, &DIFFICULTIES);
    gui.stepper(ui, row(), "Grid", &mut options.grid, &Grid::ALL.map(|grid| (grid, format!("{grid:?}"))));
    gui.stepper(ui, row(), "Silver Peg", &mut options.silver, &[(false, "No"), (true, "Yes")]);
    if options != gameplay.endless_options() {
        gui.send(Intent::Library(Library::SetEndless(options)));
    }
}
