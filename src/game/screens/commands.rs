//! The commands that have a key and a button: their names, and what each sends.

use bevy::prelude::*;
use egui_phosphor::regular as icon;

use crate::{
    catalogue::Lesson,
    game::{
        actions::Action,
        navigation::{Dialog, Go, Screen},
        ui::Menu,
    },
    gameplay::{Command, Gameplay, Intent},
};

pub(super) struct Bound {
    pub action: Action,
    pub name: &'static str,
    /// Those with an icon have a button in the panel.
    pub icon: Option<&'static str>,
    pub effect: Effect,
}

#[expect(clippy::large_enum_variant, reason = "a box could not stand in a constant")]
pub(super) enum Effect {
    Intent(Intent),
    Go(Go),
}

pub(super) const BOUND: [Bound; 9] = [
    bound(Action::Undo, "Undo Jump", Some(icon::ARROW_U_UP_LEFT), command(Command::Undo)),
    bound(Action::Redo, "Redo", Some(icon::ARROW_U_UP_RIGHT), command(Command::Redo)),
    bound(Action::SavePositions, "Save Positions", Some(icon::BOOKMARK_SIMPLE), command(Command::SavePositions)),
    bound(Action::Revert, "Revert", Some(icon::CLOCK_COUNTER_CLOCKWISE), command(Command::Revert)),
    bound(Action::NewStart, "New Start", Some(icon::ARROWS_CLOCKWISE), command(Command::NewStart)),
    bound(Action::ChangePuzzles, "Change Puzzles", Some(icon::SQUARES_FOUR), Effect::Go(Go::To(Screen::Picker))),
    bound(Action::Hint, "Hint", Some(icon::LIGHTBULB), command(Command::Hint)),
    bound(Action::Pause, "Menu", Some(icon::LIST), Effect::Go(Go::Dialog(Dialog::Pause))),
    bound(Action::Finishes, "Where can the last peg land?", None, command(Command::Finishes)),
];

const fn bound(action: Action, name: &'static str, icon: Option<&'static str>, effect: Effect) -> Bound {
    Bound { action, name, icon, effect }
}

pub(super) const fn command(command: Command) -> Effect {
    Effect::Intent(Intent::Command(command))
}

impl Bound {
    /// The lesson that brings its button in.
    pub fn lesson(&self) -> Option<Lesson> {
        match self.action {
            Action::Pause => None,
            Action::SavePositions | Action::Revert => Some(Lesson::SaveAndRevert),
            Action::Hint => Some(Lesson::Hint),
            Action::Finishes => Some(Lesson::Finishes),
            _ => Some(Lesson::Undo),
        }
    }
}

impl Effect {
    pub fn is_enabled(&self, gameplay: &Gameplay) -> bool {
        !matches!(*self, Self::Intent(Intent::Command(command)) if !gameplay.is_enabled(command))
    }

    pub fn send(self, commands: &mut Commands) {
        match self {
            Self::Intent(intent) => commands.write_message(intent),
            Self::Go(go) => commands.write_message(go),
        };
    }

    pub fn add_to(self, menu: Menu, label: &str) -> Menu {
        match self {
            Self::Intent(intent) => menu.item(label, intent),
            Self::Go(go) => menu.item(label, go),
        }
    }
}
