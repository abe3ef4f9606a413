//! The pause menu, and the menus and questions that a game can lead to.

use bevy::prelude::*;

use crate::{
    game::{
        actions::Action,
        clipboard::Paste,
        navigation::{Dialog, Go, Screen},
        quitting::Quit,
        screens::{
            commands::{BOUND, Effect},
            words,
        },
        session::Session,
        ui::{Gui, Menu, add_dialog},
    },
    gameplay::{Command, Intent, Library, Source},
    platform::IS_BROWSER,
};

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Pause, pause);
    add_dialog(app, |dialog| *dialog == Dialog::Commands, commands);
    add_dialog(app, |dialog| *dialog == Dialog::SolutionsAndPar, solutions_and_par);
    add_dialog(app, |dialog| *dialog == Dialog::CopyAndPaste, copy_and_paste);
    add_dialog(app, |dialog| *dialog == Dialog::WatchSolution, watch_solution);
    add_dialog(app, |dialog| matches!(dialog, Dialog::BackPastSaved(_)), back_past_saved);
}

/// The commands on the game itself, for a player who has forgotten a key or has not yet been shown a button.
fn commands(mut gui: Gui, session: Res<Session>) {
    let on_game = BOUND.into_iter().filter(|bound| matches!(bound.effect, Effect::Intent(_)));
    gui.menu(&on_game.fold(Menu::new("Commands", "Back to the board"), |menu, bound| {
        let enabled = bound.effect.is_enabled(&session);
        bound.effect.add_to(menu, bound.name).shortcut(bound.action).enabled(enabled)
    }));
}

fn pause(mut gui: Gui, session: Res<Session>) {
    let (leave, screen) =
        if session.is_trial() { ("Back to the editor", Screen::Editor) } else { ("Title screen", Screen::Title) };
    let menu = Menu::new("Paused", "Resume")
        .item("Commands", Go::Dialog(Dialog::Commands))
        .item("Change Puzzles", Go::To(Screen::Picker))
        .shortcut(Action::ChangePuzzles)
        .item("Solutions and par", Go::Dialog(Dialog::SolutionsAndPar))
        .item("Copy and paste", Go::Dialog(Dialog::CopyAndPaste))
        .item("Settings", Go::To(Screen::Settings))
        .item("How to Play", Go::To(Screen::Help))
        .item(leave, Go::To(screen));
    gui.menu(&if IS_BROWSER { menu } else { menu.item("Quit", Quit::WhenSaved) });
}

fn solutions_and_par(mut gui: Gui, session: Res<Session>) {
    let menu = Menu::new("Solutions and par", "Back to the board")
        .body("Par is the fewest moves known.")
        .item("Show par", Intent::Command(Command::ShowPar))
        .item("Watch a solution", Go::Dialog(Dialog::WatchSolution))
        .item("Watch your best", Intent::Watch(Source::Best))
        .enabled(session.record().is_some_and(|record| record.best().is_some()));
    gui.menu(&menu);
}

fn copy_and_paste(mut gui: Gui, session: Res<Session>) {
    let Some(game) = session.game() else { return };
    let menu = Menu::new("Copy and paste", "Back to the board")
        .item(words::share(&session), Intent::Library(Library::Share(game.level().clone())))
        .item("Copy moves", Intent::Command(Command::CopyMoves))
        .shortcut(Action::Copy)
        .enabled(session.is_enabled(Command::CopyMoves))
        .item("Paste moves", Paste)
        .shortcut(Action::Paste);
    gui.menu(&menu);
}

fn watch_solution(mut gui: Gui, session: Res<Session>) {
    let marks = session.game().is_some_and(|game| game.is_marked_by_solution());
    let cost =
        if marks { " Every game of this puzzle will count as coached, until you have played another." } else { "" };
    let menu = Menu::new("Watch a solution?", "Not now").body(format!("This gives the answer away.{cost}"));
    gui.menu(&menu.item("Show me", Intent::Watch(Source::Solution)));
}

fn back_past_saved(mut gui: Gui) {
    let Dialog::BackPastSaved(jumps) = **gui.dialog else { return };
    let menu = Menu::new("Go back past the saved position?", "Stay here")
        .body("That position comes before the one that you saved, which will be forgotten.")
        .item("Forget it, and go back", Intent::Command(Command::BackTo(jumps)));
    gui.menu(&menu);
}
