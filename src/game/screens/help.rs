//! How to Play: the rules in pictures, and the controls of the device in hand.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Shape, Stroke, Ui, vec2};

use super::commands::BOUND;
use crate::{
    game::{
        actions::Action,
        board::arrow,
        input::Device,
        navigation::Screen,
        ui::{Cut, GAP, Gui, Text, Thumbnails, add_screen, grid},
    },
    level::read_rows,
    rules::{Goal, Grid, Puzzle},
};

struct Rule {
    title: &'static str,
    rows: [&'static str; 3],
    line: &'static str,
    words: &'static str,
}

const RULES: [Rule; 3] = [
    Rule {
        title: "Jump",
        rows: [".....", ".oo..", "....."],
        line: "b2-d2",
        words: "A peg jumps over one neighbour, into the empty hole just beyond. The jumped peg is taken. Leave one peg to win; a brass ring shows where, if that matters.",
    },
    Rule {
        title: "One move, many jumps",
        rows: ["oo.o.", "....o", "....."],
        line: "a1-c1-e1-e3",
        words: "Jumps in a row by one peg are a single move. A dot marks a peg that can go on for free. The fewer moves, the better.",
    },
    Rule {
        title: "The Silver Peg",
        rows: [".....", ".So..", "....."],
        line: "b2-d2",
        words: "It jumps like any other, but nothing may jump over it. So it is the one that must remain.",
    },
];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Help, show);
}

fn show(mut gui: Gui, mut thumbnails: Thumbnails) {
    let ui = &mut gui.screen();
    let page = gui.page(ui, "How to Play", 1200.0);
    // There is nothing here to choose, so the directions scroll.
    for (direction, scroll) in [(Action::Up, Action::ScrollUp), (Action::Down, Action::ScrollDown)] {
        if gui.take(direction) {
            gui.input.send(scroll);
        }
    }
    gui.column(ui, page.body, "help", |gui, ui| {
        let wide = ui.available_width() > 760.0;
        let area = gui.row(ui, if wide { 372.0 } else { 176.0 * 3.0 + GAP * 2.0 });
        let cells = if wide { grid(area, 3, area.height(), 16.0) } else { grid(area, 1, 176.0, GAP) };
        for (rule, cell) in RULES.iter().zip(cells) {
            ui.painter().add(gui.plate(cell, None));
            let mut room = cell.shrink2(vec2(18.0, 12.0));
            let picture = if wide { room.cut_top(218.0) } else { room.cut_left(room.width() * 0.4) };
            illustrate(gui, ui, &mut thumbnails, picture, rule);
            room.cut_left(if wide { 0.0 } else { 12.0 });
            Text::new(rule.title, 20.0, gui.palette().text).bold().line(ui, room.cut_top(34.0), Align2::LEFT_CENTER);
            Text::new(rule.words, if wide { 16.0 } else { 15.0 }, gui.palette().quiet).block(ui, room);
        }
        ui.add_space(16.0);
        gui.card(ui, None, controls);
    });
}

fn illustrate(gui: &Gui, ui: &Ui, thumbnails: &mut Thumbnails, rect: Rect, rule: &Rule) {
    let (board, start) = read_rows(Grid::Square, &rule.rows).expect("valid rows");
    let puzzle = Puzzle::new(board, start, Goal::OnePeg).expect("a valid puzzle");
    let Some(on_screen) = thumbnails.draw(ui, rect, &puzzle, gui.settings.theme) else { return };
    let place = |hole| Vec2::from(Grid::Square.place(puzzle.board().cell(hole)));
    for jump in puzzle.parse_line(start, rule.line).expect("a legal line") {
        let (shaft, head) = arrow(place(jump.from), place(jump.to));
        let colour = gui.palette().mark;
        ui.painter().line(shaft.into_iter().map(&on_screen).collect(), Stroke::new(2.6, colour));
        ui.painter().add(Shape::convex_polygon(head.map(&on_screen).into(), colour, Stroke::new(1.0, colour)));
    }
}

fn controls(gui: &mut Gui, ui: &mut Ui) {
    gui.paragraph(
        ui,
        match *gui.device {
            Device::Pointer => {
                "Drag a peg to a ringed hole, or click the peg and then the hole. A right click puts it back."
            }
            Device::Keyboard => "The arrow keys move the cursor, and aim a peg that you have picked up.",
            Device::Gamepad(..) => {
                "The left stick and the D-pad move the cursor, and aim a peg that you have picked up."
            }
        },
    );
    ui.add_space(GAP);
    let basics = [(Action::Confirm, "Pick up, jump"), (Action::Back, "Put back")];
    let actions = basics.into_iter().chain(BOUND.map(|bound| (bound.action, bound.name)));
    let columns = ((ui.available_width() / 280.0) as usize).max(1);
    let area = gui.row(ui, actions.clone().count().div_ceil(columns) as f32 * 36.0);
    for ((action, name), mut cell) in actions.zip(grid(area, columns, 36.0, 0.0)) {
        let cap = gui.cap_name(action).unwrap_or_default();
        let width = gui.cap_width(ui, &cap);
        gui.cap(ui, cell.cut_left(width), &cap, false);
        cell.cut_left(10.0);
        Text::new(name, 16.0, gui.palette().quiet).line(ui, cell, Align2::LEFT_CENTER);
    }
}
