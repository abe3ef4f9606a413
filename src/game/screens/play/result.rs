//! The card that follows a win.

use bevy_egui::egui::{Rect, Ui, pos2};
use egui_phosphor::regular as icon;

use super::celebration::{Celebration, PutCardAway};
use crate::{
    game::{
        actions::Action,
        navigation::{Dialog, Go, Screen},
        screens::{
            commands::{Effect, command},
            words,
        },
        ui::{BoardFrame, Button, Cut, GAP, Gui, Text, grid},
    },
    gameplay::{Command, Game, Gameplay, Intent, Library, Milestone, Stars},
    text::counted,
};

pub(super) fn card(
    gui: &mut Gui,
    ui: &mut Ui,
    frame: &BoardFrame,
    gameplay: &Gameplay,
    game: &Game,
    celebration: &Celebration,
) {
    let mut room = frame.panel;
    let mut buttons =
        room.cut_bottom(if frame.cramped { frame.row() * 2.0 + GAP } else { frame.row() * 3.0 + GAP * 2.0 + 10.0 });
    room.cut_bottom(GAP + 4.0);
    gui.column(ui, room, "result", |gui, ui| summary(gui, ui, frame.cramped, gameplay, game, celebration));

    let next = buttons.cut_top(frame.row() + if frame.cramped { 0.0 } else { 10.0 });
    buttons.cut_top(GAP);
    let (label, intent) = match gameplay.finale() {
        _ if gameplay.is_trial() => ("Back to the editor", Some(Intent::OpenNext)),
        _ if gameplay.is_making_endless() => ("Making it…", None),
        _ if game.day().is_some() => ("Copy your result", Some(Intent::Library(Library::CopyDailyResult))),
        Some(finale) => (finale.level.name(), Some(Intent::OpenNext)),
        None => ("Next Level", Some(Intent::OpenNext)),
    };
    let following = gameplay.next_entry().map(|entry| entry.level.name()).filter(|name| *name != label);
    if gui.button(
        ui,
        next,
        Button::new(label).detail(following.unwrap_or_default()).primary(true).cap(Some(Action::Confirm)),
    ) {
        intent.into_iter().for_each(|intent| gui.send(intent));
    }
    let mut cells = grid(buttons, if frame.cramped { 4 } else { 2 }, frame.row(), GAP);
    let mut cell = || cells.next().unwrap_or(Rect::ZERO);
    if gui.button(ui, cell(), Button::new("Back to the board").icon(icon::X)) || gui.take(Action::Back) {
        gui.send(PutCardAway);
    }
    for (label, icon, effect) in [
        ("New Start", icon::ARROWS_CLOCKWISE, command(Command::NewStart)),
        ("Solutions and par", icon::FILM_STRIP, Effect::Go(Go::Dialog(Dialog::SolutionsAndPar))),
        ("Change Puzzles", icon::SQUARES_FOUR, Effect::Go(Go::To(Screen::Picker))),
    ] {
        if gui.button(ui, cell(), Button::new(label).key(icon).icon(icon)) {
            effect.send(&mut gui.commands);
        }
    }
}

fn summary(gui: &mut Gui, ui: &mut Ui, compact: bool, gameplay: &Gameplay, game: &Game, celebration: &Celebration) {
    let palette = gui.palette();
    gui.card(ui, Some(palette.accent), |gui, ui| {
        let space = if compact { 2.0 } else { 12.0 };
        ui.add_space(space);
        if let Some(milestone) = game.milestone() {
            let (title, words) = milestone_words(milestone);
            Text::new(title, if compact { 19.0 } else { 24.0 }, palette.accent).bold().centred().add(ui);
            Text::new(words, if compact { 15.0 } else { 16.0 }, palette.text).centred().add(ui);
            ui.add_space(space);
        }
        let is_small = compact || game.milestone().is_some();
        let heading = format!("Solved in {}", counted(game.attempt().moves(), "move"));
        Text::new(heading, if is_small { 19.0 } else { 28.0 }, palette.text).bold().centred().add(ui);
        ui.add_space(space / 2.0);
        for sentence in words::verdict(gameplay, game) {
            Text::new(sentence, if compact { 15.0 } else { 17.0 }, palette.good).medium().centred().add(ui);
        }
        if let Some(par) = words::par(gameplay).filter(|_| game.par_asked()) {
            Text::new(par, 16.0, palette.text).centred().add(ui);
        }
        if let Some(Stars { solved, without_coach, at_par }) = gameplay.record().map(|record| record.stars()) {
            ui.add_space(if is_small { 4.0 } else { 18.0 });
            let (size, row) = if compact { (24.0, gui.row(ui, 48.0)) } else { (52.0, gui.row(ui, 84.0)) };
            let stars = [("Solved", solved), ("No coach", without_coach), ("At par", at_par)];
            for (place, ((label, earned), cell)) in stars.into_iter().zip(grid(row, 3, row.height(), 0.0)).enumerate() {
                // The stars arrive one by one, each a little too large at first.
                let arrived = celebration.star(place);
                let shown = size
                    + if earned && arrived > 0.0 { (size * 0.25 * (1.0 - arrived) / 4.0).round() * 4.0 } else { 0.0 };
                gui.star(ui, pos2(cell.center().x, cell.top() + size / 2.0 + 2.0), shown, earned && arrived > 0.0);
                Text::new(label, 15.0, if earned { palette.text } else { palette.quiet })
                    .at(ui, pos2(cell.center().x, cell.bottom() - 11.0));
            }
        }
        ui.add_space(space / 2.0);
    });
}

fn milestone_words(milestone: Milestone) -> (String, String) {
    match milestone {
        Milestone::CentralGame(ended) => {
            let ending = ended.map(|chapter| format!(" {}", chapter.ending)).unwrap_or_default();
            ("The classic game is yours".into(), format!("Thirty-two pegs down to one, in the very centre.{ending}"))
        }
        Milestone::Board(name) => {
            (format!("The {name} board is yours"), "You have cleared it for the first time.".into())
        }
        Milestone::Chapter(chapter) => (format!("{} complete", chapter.name), chapter.ending.clone()),
    }
}
