//! What a teaching level says about its stage, and about working the device in hand.

use bevy_egui::egui::Ui;

use super::offer::{HintUse, Offer};
use crate::{
    catalogue::Lesson,
    game::{
        actions::Action,
        input::Device,
        ui::{Gui, Text},
    },
    gameplay::{Game, StageReached},
};

pub(super) fn stage_card(gui: &mut Gui, ui: &mut Ui, game: &Game, reached: &StageReached, offer: Offer) {
    let accent = gui.palette().accent;
    gui.card(ui, Some(accent), |gui, ui| {
        if reached.of > 1 {
            Text::eyebrow(&format!("Stage {} of {}", reached.number, reached.of), accent).add(ui);
            ui.add_space(3.0);
        }
        let words = match (&reached.line, reached.can_win) {
            (Some(_), _) => &reached.stage.say,
            _ if game.attempt().is_over() => "You left this stage, and no jumps remain.",
            (None, Some(true)) => "That is not this stage’s way, but it can win too. Play on, or go back.",
            (None, Some(false)) => "You have left this stage, and this way cannot win.",
            (None, None) => "You have left this stage.",
        };
        gui.paragraph(ui, words);
        offer.draw(gui, ui, if reached.line.is_some() { HintUse::ShowPackage } else { HintUse::BackToStage });
    });
}

/// The level's lesson, in the words for the device in hand.
pub(super) fn prompt(game: &Game, gui: &Gui) -> Option<String> {
    let by_pointer = gui.device.points();
    let name = |action| match *gui.device {
        Device::Gamepad(_, brand) => gui.settings.bindings.button(action).map(|button| brand.word(button)),
        _ => gui.cap_name(action),
    };
    let press = |action, button: &str| match name(action) {
        Some(name) if !by_pointer => format!("Press {name}"),
        _ if *gui.device == Device::Touch => format!("Tap {button}"),
        _ => format!("Click {button}"),
    };
    let (confirm, directions) = (
        name(Action::Confirm).unwrap_or_default(),
        if gui.device.is_gamepad() { "the stick or D-pad" } else { "the arrow keys" },
    );
    Some(match game.entry()?.lesson? {
        Lesson::Jump if by_pointer => "Drag a peg over its neighbour, and drop it in the empty hole beyond.".into(),
        Lesson::Jump => format!("Go to a peg with {directions}. Press {confirm} to pick it up, and again to jump."),
        Lesson::JumpAgain if by_pointer => {
            "After a jump, a dot on the peg means that it can go on in the same move. Drag it on.".into()
        }
        Lesson::JumpAgain => {
            format!(
                "After a jump, a dot on the peg means that it can go on in the same move. Pick it up with {confirm}; {directions} will aim it."
            )
        }
        Lesson::Undo => format!("{} to take a jump back, as often as you like.", press(Action::Undo, "Undo Jump")),
        Lesson::SaveAndRevert => format!(
            "{} to remember a position, and try something. {} to return to it.",
            press(Action::SavePositions, "Save Positions"),
            press(Action::Revert, "Revert"),
        ),
        Lesson::Finishes => format!(
            "A last peg cannot finish just anywhere. {} to flag the only holes where it can. That never costs a star.",
            press(Action::Finishes, if gui.viewport.touch { "“Last peg?”" } else { "the question under the board" })
        ),
        Lesson::Hint => {
            format!(
                "{} to be shown which peg to move, and again for where. After this chapter, that costs a star.",
                press(Action::Hint, "Hint")
            )
        }
    })
}
