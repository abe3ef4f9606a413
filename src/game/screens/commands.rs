//! The commands that have a key and a button: their names, and what each sends.

use bevy::prelude::*;
use egui_phosphor::regular as icon;

use crate::{
    game::{
        actions::Action,
        navigation::{Dialog, Go, Screen},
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

pub(super) enum Effect {
    Command(Command),
    Go(Go),
}

pub(super) const BOUND: [Bound; 9] = [
    bound(Action::Undo, "Undo Jump", Some(icon::ARROW_U_UP_LEFT), Effect::Command(Command::Undo)),
    bound(Action::Redo, "Redo", Some(icon::ARROW_U_UP_RIGHT), Effect::Command(Command::Redo)),
    bound(
        Action::SavePositions,
        "Save Positions",
        Some(icon::BOOKMARK_SIMPLE),
        Effect::Command(Command::SavePositions),
    ),
    bound(Action::Revert, "Revert", Some(icon::CLOCK_COUNTER_CLOCKWISE), Effect::Command(Command::Revert)),
    bound(Action::NewStart, "New Start", Some(icon::ARROWS_CLOCKWISE), Effect::Command(Command::NewStart)),
    bound(Action::ChangePuzzles, "Change Puzzles", Some(icon::SQUARES_FOUR), Effect::Go(Go::To(Screen::Picker))),
    bound(Action::Hint, "Hint", Some(icon::LIGHTBULB), Effect::Command(Command::Hint)),
    bound(Action::Pause, "Menu", Some(icon::LIST), Effect::Go(Go::Dialog(Dialog::Pause))),
    bound(Action::Finishes, "Where can the last peg land?", None, Effect::Command(Command::Finishes)),
];

const fn bound(action: Action, name: &'static str, icon: Option<&'static str>, effect: Effect) -> Bound {
    Bound { action, name, icon, effect }
}

impl Effect {
    pub fn is_enabled(&self, gameplay: &Gameplay) -> bool {
        !matches!(*self, Self::Command(command) if !gameplay.is_enabled(command))
    }

    pub fn send(self, commands: &mut Commands) {
        match self {
            Self::Command(command) => commands.write_message(Intent::Command(command)),
            Self::Go(go) => commands.write_message(go),
        };
    }
}
