//! The editor's menu, and what a draft can start from.

use bevy::prelude::*;

use crate::{
    catalogue::CLASSIC_BOARDS,
    game::{
        actions::Action,
        navigation::{Dialog, Field, Go, Screen},
        session::Session,
        ui::{Gui, Menu, add_dialog},
    },
    gameplay::{Edit, Editor, Intent, Mirror},
    rules::Grid,
};

pub(super) fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::EditorMenu, menu);
    add_dialog(app, |dialog| *dialog == Dialog::StartFrom, start_from);
}

/// The next of some choices after the current one.
pub(super) fn after<T: Copy + PartialEq>(choices: &[T], current: T) -> T {
    choices.iter().copied().cycle().skip_while(|&choice| choice != current).nth(1).unwrap_or(current)
}

/// The commands that change a setting of the draft, each labelled with how it stands.
pub(super) fn switches(editor: &Editor) -> [(String, Edit); 2] {
    let grid = editor.draft().sketch().grid();
    let mirror = ["off", "left, right", "four ways"][editor.mirror() as usize];
    [
        (format!("Grid: {}", format!("{grid:?}").to_lowercase()), Edit::Grid(after(&Grid::ALL, grid))),
        (
            format!("Mirror: {mirror}"),
            Edit::Mirror(after(&[Mirror::Off, Mirror::LeftRight, Mirror::FourWay], editor.mirror())),
        ),
    ]
}

fn menu(mut gui: Gui, session: Res<Session>) {
    let editor = session.editor();
    let menu = Menu::new("Editor", "Resume")
        .item("Name", Go::Dialog(Dialog::Text(Field::DraftName)))
        .item("Note", Go::Dialog(Dialog::Text(Field::DraftNote)));
    let menu = switches(editor)
        .into_iter()
        .fold(menu, |menu, (label, edit)| menu.item(label, Intent::Edit(edit)))
        .item(
            if editor.is_backwards() { "Stop building backwards" } else { "Build backwards" },
            Intent::Edit(Edit::Backwards),
        )
        .shortcut(Action::BuildBackwards)
        .item("Start from…", Go::Dialog(Dialog::StartFrom))
        .shortcut(Action::StartFrom)
        .item("Undo", Intent::Edit(Edit::Undo))
        .shortcut(Action::Undo)
        .enabled(editor.draft().can_undo())
        .item("Redo", Intent::Edit(Edit::Redo))
        .shortcut(Action::Redo)
        .enabled(editor.draft().can_redo())
        .item("Test", Intent::Edit(Edit::Test))
        .shortcut(Action::Test)
        .item("Save", Intent::Edit(Edit::Save))
        .shortcut(Action::SaveDraft)
        .item("Copy share code", Intent::Edit(Edit::Share))
        .shortcut(Action::Copy)
        .item("Leave the editor", Go::To(Screen::Picker));
    gui.menu(&menu);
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
