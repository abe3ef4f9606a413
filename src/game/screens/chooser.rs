//! The screen for choosing a classic board's empty hole and its finish.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};
use egui_phosphor::regular as icon;

use crate::{
    game::{
        actions::Action,
        board::Pointing,
        navigation::{Dialog, Go, Screen},
        schedule::Step,
        session::Session,
        ui::{BoardFrame, Button, GAP, Gui, Outlook, add_screen, grid},
    },
    gameplay::{Choice, Chooser, Intent},
    solver::Verdict,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        point.in_set(Step::Handle).run_if(in_state(Screen::Chooser).and_then(in_state(Dialog::None))),
    );
    add_screen(app, Screen::Chooser, show);
}

fn point(mut pointing: Pointing, session: Res<Session>, mut intents: MessageWriter<Intent>) {
    let ((cell, confirmed), chooser) = (pointing.steer(), session.chooser());
    if chooser.board().cell(chooser.pointed()) != cell {
        intents.write(Intent::Choose(Choice::Point(cell)));
    }
    if confirmed {
        intents.write(Intent::Choose(Choice::Confirm));
    }
}

fn show(mut gui: Gui, session: Res<Session>) {
    let ui = &mut gui.screen();
    let (mut frame, chooser) = (BoardFrame::new(&gui.viewport), session.chooser());
    let buttons = frame.cut_buttons(if frame.cramped { 1 } else { 3 });
    gui.heading(ui, &mut frame.panel, frame.compact, "Your own start", chooser.board_name());
    gui.column(ui, frame.panel, "choice", |gui, ui| explain(gui, ui, chooser));

    let mut cells = grid(buttons, if frame.cramped { 3 } else { 1 }, frame.row(), GAP);
    let mut button = |gui: &mut Gui, button: Button| gui.button(ui, cells.next().unwrap_or(buttons), button);
    let has_empty = chooser.empty().is_some();
    if button(&mut gui, Button::new("Next board").icon(icon::CARET_RIGHT).shortcut(Action::NextTab)) {
        gui.send(Intent::Choose(Choice::NextBoard));
    }
    if gui.take(Action::PreviousTab) {
        gui.send(Intent::Choose(Choice::PreviousBoard));
    }
    if button(
        &mut gui,
        Button::new("Finish anywhere").icon(icon::ASTERISK).shortcut(Action::FinishAnywhere).enabled(has_empty),
    ) {
        gui.send(Intent::Choose(Choice::FinishAnywhere));
    }
    if button(&mut gui, Button::new("Back").icon(icon::ARROW_LEFT).shortcut(Action::Back)) {
        if has_empty { gui.send(Intent::Choose(Choice::Undo)) } else { gui.send(Go::Back) }
    }
    if !gui.device.points() {
        let prompts = [(Action::NextTab, "Next board"), (Action::Confirm, "Choose"), (Action::Back, "Back")];
        gui.prompts(ui, frame.prompts, Align2::CENTER_CENTER, &prompts);
    }
}

fn explain(gui: &mut Gui, ui: &mut Ui, chooser: &Chooser) {
    let (task, role) = match chooser.empty() {
        None => ("Choose the hole that starts empty.", "empty"),
        Some(_) => ("Now choose where the last peg must finish.", "to finish"),
    };
    gui.paragraph(ui, task);
    ui.add_space(GAP * 1.5);
    let (hole, verdict) = (chooser.board().name(chooser.pointed()), chooser.verdict(chooser.pointed()));
    let (word, why) = match verdict {
        Verdict::Winnable(_) => ("winnable", None),
        Verdict::Lost(reason) => ("impossible", Some(reason.to_string())),
        Verdict::Unknown => ("not known", Some("The solver has not decided it. You may still try.".into())),
    };
    gui.card(ui, None, |gui, ui| {
        gui.verdict(ui, Outlook::of(Some(verdict)), &format!("{hole} {role}: {word}"));
        why.into_iter().for_each(|why| gui.aside(ui, why));
    });
}
