//! The editor's menu, and what a draft can start from.

use bevy::prelude::*;

use super::commands::commands;
use crate::{
    catalogue::CLASSIC_BOARDS,
    game::{
        actions::Action,
        navigation::{Dialog, Go, Screen},
        session::Session,
        ui::{Gui, Menu, add_dialog},
    },
    gameplay::{Edit, Intent},
};

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::EditorMenu, menu);
    add_dialog(app, |dialog| *dialog == Dialog::StartFrom, start_from);
}

fn menu(mut gui: Gui, session: Res<Session>) {
    let editor = session.editor();
    let menu = commands(&session).into_iter().fold(Menu::new("Editor", "Resume"), |menu, command| {
        let is_on = command.action == Some(Action::BuildBackwards) && editor.is_backwards();
        let label = if is_on { "Stop building backwards" } else { &command.label };
        command.effect.add_to(menu, label).shortcut(command.action).enabled(command.enabled)
    });
    gui.menu(&menu.item("Leave the editor", Go::To(Screen::Picker)));
}

fn start_from(mut gui: Gui, session: Res<Session>) {
    let mut menu =
        Menu::new("Start from", "Cancel").body("To start from any level, select it in Change Puzzles and choose More.");
    for (&author, sketch) in session.editor().other_drafts() {
        menu = menu.item(format!("Another window’s draft: {}", sketch.title()), Intent::Edit(Edit::StartOther(author)));
    }
    menu = menu.item("Nothing", Intent::Edit(Edit::StartEmpty));
    for (id, name) in CLASSIC_BOARDS {
        menu = menu.item(format!("The {name} board"), Intent::Edit(Edit::StartClassic(id)));
    }
    gui.menu(&menu);
}
