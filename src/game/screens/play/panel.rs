//! The play screen's panel: the counters, the cards, the command buttons, and the prompts under the board.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui};
use egui_phosphor::regular as icon;

use super::{
    advice, landing, lesson,
    result::{self, Celebration},
};
use crate::{
    game::{
        actions::Action,
        board::{Counters, Held},
        input::Device,
        navigation::Screen,
        screens::{commands::BOUND, counters::counters, words},
        session::Session,
        ui::{BoardFrame, Button, Cut, GAP, Gui, Text, add_screen, grid},
    },
    gameplay::{Command, Game, Gameplay, Origin, StageReached},
    rules::{Status, count_moves},
    text::counted,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Play, show);
}

fn show(
    mut gui: Gui,
    (session, counts, celebration): (Res<Session>, Res<Counters>, Res<Celebration>),
    held: Query<(), With<Held>>,
) {
    let Some(game) = session.game() else { return };
    let ui = &mut gui.screen();
    let (mut frame, shows_result) = (BoardFrame::new(ui.max_rect()), celebration.shows_card());
    gui.prompts(
        ui,
        frame.prompts,
        Align2::CENTER_CENTER,
        &prompts(&session, game, !held.is_empty(), shows_result, *gui.device),
    );

    let buttons = (!shows_result).then(|| frame.cut_buttons(if frame.cramped { 2 } else { 4 }));
    gui.heading(ui, &mut frame.panel, frame.compact, &eyebrow(&session, game), game.level().name());
    let goal = Text::new(words::goal(game.level().puzzle()), 17.0, gui.palette().quiet);
    if !frame.compact {
        let height = goal.clone().block(ui, frame.panel);
        frame.panel.cut_top(height + GAP);
    }
    counters(&gui, ui, &mut frame, &counts, &session.record().and_then(words::best).unwrap_or_default());

    let Some(buttons) = buttons else { return result::card(&mut gui, ui, &frame, &session, game) };
    gui.column(ui, frame.panel, "cards", |gui, ui| {
        cards(gui, ui, game);
        if frame.compact {
            goal.add(ui);
            ui.add_space(GAP);
        }
        asides(gui, ui, &session, game);
    });
    let cells = grid(buttons, if frame.cramped { 4 } else { 2 }, frame.row(), GAP);
    for ((icon, bound), rect) in BOUND.into_iter().filter_map(|bound| Some((bound.icon?, bound))).zip(cells) {
        let button = Button::new(bound.name).key(bound.action).icon(icon).cap(Some(bound.action)).focusable(false);
        if gui.button(ui, rect, button.enabled(bound.effect.is_enabled(&session))) {
            bound.effect.send(&mut gui.commands);
        }
    }
}

fn eyebrow(gameplay: &Gameplay, game: &Game) -> String {
    match (game.place(), game.origin()) {
        _ if gameplay.is_trial() => "Testing your level".into(),
        (Some((chapter, index)), _) => format!("{}  ·  {} of {}", chapter.name, index + 1, chapter.entries.len()),
        (_, Origin::Endless) => "Endless".into(),
        (_, Origin::Daily) => "Daily puzzle".into(),
        (_, Origin::Chosen) => "Your own start".into(),
        _ => "Your levels".into(),
    }
}

/// What needs the player's eye, most pressing first.
fn cards(gui: &mut Gui, ui: &mut Ui, game: &Game) {
    let accent = gui.palette().accent;
    let loss = (game.attempt().status() == Status::Lost).then(|| {
        let record = if game.beat_best() { " That is your best yet." } else { "" };
        let ways = if game.attempt().saved().is_some() {
            "Undo, Revert or take a New Start"
        } else {
            "Undo, or take a New Start"
        };
        format!("{}{record} {ways}.", words::loss(game.attempt()))
    });
    if let Some(message) = game.remark().map(|remark| words::remark(remark).to_owned()).or(loss) {
        gui.card(ui, Some(accent), |gui, ui| gui.paragraph(ui, message));
    } else if let Some(StageReached { stage, number, of: stages, strayed }) = game.stage() {
        gui.card(ui, Some(accent), |gui, ui| {
            if stages > 1 {
                Text::eyebrow(&format!("Stage {number} of {stages}"), accent).add(ui);
                ui.add_space(3.0);
            }
            let astray =
                "That is another way than the lesson’s, and it may win too. Carry on, or Undo to follow the lesson.";
            gui.paragraph(ui, if strayed { astray } else { &stage.say });
        });
    } else if let Some(prompt) = lesson::prompt(game, gui).filter(|_| !game.is_won()) {
        gui.card(ui, Some(accent), |gui, ui| gui.paragraph(ui, prompt));
    }
    if game.shows_finishes() {
        landing::card(gui, ui, game);
    }
    advice::card(gui, ui, game);
}

/// The saved position, par if the player knows it, and the level's note.
fn asides(gui: &mut Gui, ui: &mut Ui, gameplay: &Gameplay, game: &Game) {
    let saved = game.attempt().saved().map(|line| format!("Position saved at move {}.", count_moves(line)));
    let par = match gameplay.known_par() {
        Some(par) => Some(format!(
            "Par is {}, the {}.",
            counted(par.moves, "move"),
            if par.proven { "fewest possible" } else { "best known" }
        )),
        None => game.par_asked().then(|| "No solution is known yet, so there is no par.".into()),
    };
    for (icon, words) in [(icon::BOOKMARK_SIMPLE, saved), (icon::FLAG_PENNANT, par)] {
        if let Some(words) = words {
            let mut row: Rect = gui.row(ui, 26.0);
            Text::icon(icon, 18.0, gui.palette().accent).line(ui, row.cut_left(26.0), Align2::LEFT_CENTER);
            Text::new(words, 16.0, gui.palette().text).line(ui, row, Align2::LEFT_CENTER);
        }
    }
    if let Some(note) = game.level().note() {
        ui.add_space(2.0);
        // A teaching level’s note is the lesson itself.
        if game.coach_is_free() { gui.paragraph(ui, note) } else { gui.aside(ui, note) }
    }
}

fn prompts(
    gameplay: &Gameplay,
    game: &Game,
    holding: bool,
    shows_result: bool,
    device: Device,
) -> Vec<(Action, &'static str)> {
    let by_cursor = device != Device::Pointer;
    let (status, enabled) = (game.attempt().status(), |command| gameplay.is_enabled(command));
    let (playing, lost) = (!game.attempt().is_over(), status == Status::Lost);
    let all = [
        (Action::Finishes, "Last peg", playing && !holding),
        (Action::Confirm, if holding { "Jump" } else { "Pick up" }, playing && by_cursor),
        (Action::Confirm, "Result", status == Status::Won && !shows_result),
        (Action::Back, "Put back", holding),
        (Action::Undo, "Undo", true),
        (Action::Redo, "Redo", playing),
        (Action::Revert, "Revert", lost && enabled(Command::Revert)),
        (Action::NewStart, "New Start", !playing),
        (Action::Hint, "Hint", enabled(Command::Hint)),
        (Action::Pause, "Menu", device.is_gamepad() || !(holding || shows_result)),
    ];
    all.into_iter().filter(|&(.., shown)| shown).map(|(action, label, _)| (action, label)).collect()
}
