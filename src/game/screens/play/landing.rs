//! "Where can the last peg land?": the parities of the colourings, in the panel.

use bevy_egui::egui::{Align2, Ui};

use crate::{
    game::ui::{COLOUR_NAMES, Cut, GAP, Gui, Text, grid},
    gameplay::Game,
    language::{Phrase, phrase, tr},
    rules::Holes,
    solver::{colourings, finishes},
};

pub(super) fn card(gui: &mut Gui, ui: &mut Ui, game: &Game) {
    let (board, position, palette) = (game.level().puzzle().board(), game.attempt().position(), gui.palette());
    let colourings = colourings(board);
    gui.card(ui, Some(palette.good), |gui, ui| {
        Text::new(tr!(gui, "where-last-peg"), 17.0, palette.text).bold().add(ui);
        ui.add_space(4.0);
        if colourings.is_empty() {
            return gui.aside(ui, tr!(gui, "landing-diagonal"));
        }
        let open = finishes(board, position);
        gui.paragraph(
            ui,
            match open.len() {
                0 => tr!(gui, "landing-nowhere").into(),
                1 => tr!(gui, "landing-one").into(),
                holes => tr!(gui, "landing-several", holes = holes),
            },
        );
        ui.add_space(GAP);
        gui.aside(ui, tr!(gui, "landing-why"));
        ui.add_space(GAP / 2.0);
        for (colouring, names) in colourings.iter().zip(COLOUR_NAMES) {
            let row = gui.row(ui, 24.0);
            for ((holes, name), mut cell) in colouring.iter().zip(names).zip(grid(row, 3, 24.0, 2.0)) {
                let count = (position.pegs() & *holes).len();
                Text::new(name, 16.0, palette.accent).bold().line(ui, cell.cut_left(20.0), Align2::LEFT_CENTER);
                let parity = if count.is_multiple_of(2) {
                    tr!(gui, "landing-even", count = count)
                } else {
                    tr!(gui, "landing-odd", count = count)
                };
                Text::new(parity, 16.0, palette.text).line(ui, cell, Align2::LEFT_CENTER);
            }
        }
        ui.add_space(GAP / 2.0);
        let odd_ones_out = |hole| {
            let name = |(colouring, names): (&[Holes; 3], [&'static str; 3])| {
                colouring.iter().position(|holes| holes.contains(hole)).map(|index| names[index])
            };
            let letters = colourings.iter().zip(COLOUR_NAMES).filter_map(name).map(String::from).collect();
            Phrase::list(letters, |first, last| phrase!("list-and", first = first, last = last))
        };
        gui.aside(
            ui,
            match open.iter().next() {
                Some(hole) => {
                    tr!(gui, "landing-so", letters = odd_ones_out(hole))
                }
                None => tr!(gui, "landing-so-none").into(),
            },
        );
    });
}
