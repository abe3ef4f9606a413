//! "Where can the last peg land?": the parities of the colourings, in the panel.

use bevy_egui::egui::{Align2, Ui};

use crate::{
    game::ui::{COLOUR_NAMES, Cut, GAP, Gui, Text, grid},
    gameplay::Game,
    rules::Holes,
    solver::{colourings, finishes},
};

pub(super) fn card(gui: &mut Gui, ui: &mut Ui, game: &Game) {
    let (board, position, palette) = (game.level().puzzle().board(), game.attempt().position(), gui.palette());
    let colourings = colourings(board);
    gui.card(ui, Some(palette.good), |gui, ui| {
        Text::new("Where can the last peg land?", 17.0, palette.text).bold().add(ui);
        ui.add_space(4.0);
        if colourings.is_empty() {
            return gui.aside(ui, "Diagonal jumps break the colourings that rule holes out, so every hole stays open.");
        }
        let open = finishes(board, position);
        gui.paragraph(
            ui,
            match open.len() {
                0 => "Nowhere: this board cannot be cleared to one peg.".into(),
                1 => "Only in the flagged hole, if it can get there.".into(),
                holes => format!("Only in one of the {holes} flagged holes, if it can get there."),
            },
        );
        ui.add_space(GAP);
        gui.aside(ui, "Why: count the pegs on each letter. Every jump turns each count from odd to even, or back.");
        ui.add_space(GAP / 2.0);
        for (colouring, names) in colourings.iter().zip(COLOUR_NAMES) {
            let row = gui.row(ui, 24.0);
            for ((holes, name), mut cell) in colouring.iter().zip(names).zip(grid(row, 3, 24.0, 2.0)) {
                let count = (position.pegs() & *holes).len();
                Text::new(name, 16.0, palette.accent).bold().line(ui, cell.cut_left(20.0), Align2::LEFT_CENTER);
                let parity = if count.is_multiple_of(2) { "even" } else { "odd" };
                Text::new(format!("{count} {parity}"), 16.0, palette.text).line(ui, cell, Align2::LEFT_CENTER);
            }
        }
        ui.add_space(GAP / 2.0);
        let odd_ones_out = |hole| {
            let name = |(colouring, names): (&[Holes; 3], [&'static str; 3])| {
                colouring.iter().position(|holes| holes.contains(hole)).map(|index| names[index])
            };
            colourings.iter().zip(COLOUR_NAMES).filter_map(name).collect::<Vec<_>>().join(" and ")
        };
        gui.aside(
            ui,
            match open.iter().next() {
                Some(hole) => {
                    format!("So the odd one out stays so, and a last peg must stand on {}.", odd_ones_out(hole))
                }
                None => "A last peg would make one count odd and two even. No hole fits that.".into(),
            },
        );
    });
}
