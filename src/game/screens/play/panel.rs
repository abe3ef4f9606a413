//! The play screen's panel: the counters, the cards, the command buttons, and the prompts under the board.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{
    advice,
    celebration::Celebration,
    landing, lesson,
    offer::{HintUse, Offer},
    result,
};
use crate::{
    catalogue::Lesson,
    game::{
        actions::Action,
        board::{Counters, Ghosts, Held},
        input::Device,
        navigation::Screen,
        screens::{
            commands::{BOUND, Bound},
            counters::counters,
            words,
        },
        session::Session,
        ui::{BoardFrame, Button, Cut, GAP, Gui, Text, add_screen, grid},
    },
    gameplay::{Command, Game, Gameplay, Intent, Origin, Remark},
    rules::{Status, count_moves},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Play, show);
}

fn show(
    mut gui: Gui,
    (session, counts, celebration): (Res<Session>, Res<Counters>, Res<Celebration>),
    (held, ghosts): (Query<(), With<Held>>, Query<(), With<Ghosts>>),
) {
    let Some(game) = session.game() else { return };
    let ui = &mut gui.screen();
    let (mut frame, shows_result) = (BoardFrame::new(&gui.viewport), celebration.shows_card());
    if ghosts.is_empty() {
        gui.prompts(
            ui,
            frame.prompts,
            Align2::CENTER_CENTER,
            &prompts(game, !held.is_empty(), shows_result, *gui.device),
        );
    } else {
        demonstration_banner(&gui, ui, frame.prompts);
    }

    // A game that is lost shows the ways out of it, taught or not.
    let is_lost = game.attempt().status() == Status::Lost;
    let is_shown = |bound: &Bound| {
        bound.lesson().is_none_or(|lesson| game.has_taught(lesson) || (is_lost && lesson == Lesson::Undo))
    };
    let shown: Vec<_> = BOUND.into_iter().filter(is_shown).filter_map(|bound| Some((bound.icon?, bound))).collect();
    // A finger has no prompts, so what they offer gets buttons.
    let extras = [
        (Action::Finishes, "Last peg?", icon::FLAG, !game.is_won() && game.has_taught(Lesson::Finishes)),
        (Action::Confirm, "Result", icon::STAR, game.is_won()),
    ];
    let extra = extras.into_iter().find(|&(.., shown)| shown && frame.touch);
    let count = shown.len() + usize::from(extra.is_some());
    let (columns, gap) = match (frame.cramped, count) {
        (true, 9) => (5, GAP / 2.0),
        (true, _) => (4, GAP),
        (false, _) => (2, GAP),
    };
    let buttons = (!shows_result).then(|| frame.cut_buttons(count.div_ceil(columns)));
    gui.heading(ui, &mut frame.panel, frame.compact, &eyebrow(&session, game), game.level().name());
    let goal = Text::new(words::goal(game.level().puzzle()), 17.0, gui.palette().quiet);
    if !frame.compact {
        let height = goal.clone().block(ui, frame.panel);
        frame.panel.cut_top(height + GAP);
    }
    if game.has_taught(Lesson::JumpAgain) {
        let best = session.record().and_then(words::best).unwrap_or_default();
        counters(&gui, ui, &mut frame, &counts, !game.has_taught(Lesson::Undo), [words::status(counts.status), &best]);
    } else {
        frame.panel.cut_top(GAP);
    }

    let Some(buttons) = buttons else { return result::card(&mut gui, ui, &frame, &session, game, &celebration) };
    let offer = Offer::of(&session, game);
    gui.column(ui, frame.panel, "cards", |gui, ui| {
        cards(gui, ui, game, offer);
        if frame.compact {
            goal.add(ui);
            ui.add_space(GAP);
        }
        asides(gui, ui, &session, game);
    });
    // Two rows are each as wide as the panel, even if the second has one button fewer.
    let second = { buttons }.cut_bottom(frame.row());
    let first = grid(buttons, columns, frame.row(), gap).take(if columns == 5 { 5 } else { count });
    let mut cells = first.chain(grid(second, 4, frame.row(), gap));
    for ((icon, bound), rect) in shown.into_iter().zip(&mut cells) {
        let cap = Some(bound.action).filter(|&action| action != Action::Hint || !offer.is_made());
        let button = Button::new(bound.name).key(bound.action).icon(icon).cap(cap).focusable(false);
        if gui.button(ui, rect, button.enabled(bound.effect.is_enabled(&session))) {
            bound.effect.send(&mut gui.commands);
        }
    }
    if let Some(((action, label, icon, _), rect)) = extra.zip(cells.next()) {
        let is_on = action == Action::Finishes && game.shows_finishes();
        if gui.button(ui, rect, Button::new(label).icon(icon).on(is_on).focusable(false)) {
            gui.input.send(action);
        }
    }
}

/// Says that what moves on the board is not the game.
fn demonstration_banner(gui: &Gui, ui: &Ui, room: Rect) {
    let words = Text::new("A demonstration. Then it is your turn.", 17.0, gui.palette().on_accent).bold();
    let size = vec2(words.width(ui) + 32.0, 34.0).min(room.size());
    let plate = Rect::from_center_size(room.center(), size);
    ui.painter().rect_filled(plate, size.y / 2.0, gui.palette().good);
    words.line(ui, plate.shrink2(vec2(10.0, 0.0)), Align2::CENTER_CENTER);
}

fn eyebrow(gameplay: &Gameplay, game: &Game) -> String {
    match (game.place(), game.origin()) {
        _ if gameplay.is_trial() => "Testing your level".into(),
        _ if game.is_finale() => "The finale  ·  on your own".into(),
        (Some((chapter, index)), _) => format!("{}  ·  {} of {}", chapter.name, index + 1, chapter.entries.len()),
        (_, Origin::Endless) => "Endless".into(),
        (_, Origin::Daily) => "Daily puzzle".into(),
        (_, Origin::Chosen) => "Your own start".into(),
        _ => "Your levels".into(),
    }
}

/// What needs the player's eye, most pressing first.
fn cards(gui: &mut Gui, ui: &mut Ui, game: &Game, offer: Offer) {
    let accent = Some(gui.palette().accent);
    if game.shows_finishes() {
        landing::card(gui, ui, game);
    }
    if let Some(remark) = game.remark() {
        gui.card(ui, accent, |gui, ui| {
            gui.paragraph(ui, words::remark(remark));
            if remark == Remark::UndoStopsAtSaved
                && gui.card_button(ui, Button::new("Forget it").cap(Some(Action::ForgetSaved)))
            {
                gui.send(Intent::Command(Command::ForgetSaved));
            }
        });
    } else if let Some(stage) = game.stage() {
        lesson::stage_card(gui, ui, game, stage, offer);
    } else if game.attempt().status() == Status::Lost {
        gui.card(ui, accent, |gui, ui| {
            let record = if game.beat_best() { " That is your best yet." } else { "" };
            gui.paragraph(ui, format!("{}{record}", words::loss(game.attempt())));
            offer.draw(gui, ui, HintUse::Review);
        });
    } else if let Some(mistake) = game.mistake_ahead().filter(|_| game.hint().is_none()) {
        return gui.card(ui, accent, |gui, ui| gui.paragraph(ui, words::mistake(mistake)));
    } else if let Some(prompt) = lesson::prompt(game, gui).filter(|_| !game.is_won()) {
        gui.card(ui, accent, |gui, ui| gui.paragraph(ui, prompt));
    }
    advice::package_card(gui, ui, game);
    advice::card(gui, ui, game, offer);
}

/// The saved position, par if the player knows it, and the level's note.
fn asides(gui: &mut Gui, ui: &mut Ui, gameplay: &Gameplay, game: &Game) {
    let saved = game.attempt().saved().map(|line| format!("Position saved at move {}.", count_moves(line)));
    let par = words::par(gameplay);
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

/// What has no button in the panel.
fn prompts(game: &Game, holding: bool, shows_result: bool, device: Device) -> Vec<(Action, &'static str)> {
    let playing = !game.attempt().is_over();
    let all = [
        (Action::Finishes, "Where can it end?", playing && !holding && game.has_taught(Lesson::Finishes)),
        (Action::Confirm, if holding { "Jump" } else { "Pick up" }, playing && !device.points()),
        (Action::Confirm, "Result", game.is_won() && !shows_result),
        (Action::Back, "Put back", holding),
    ];
    all.into_iter().filter(|&(.., shown)| shown).map(|(action, label, _)| (action, label)).collect()
}
