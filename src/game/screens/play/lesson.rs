//! What a teaching level says about working the device in hand.

use crate::{
    catalogue::Lesson,
    game::{actions::Action, input::Device, ui::Gui},
    gameplay::Game,
};

/// The level's lesson, in the words for the device in hand.
pub(super) fn prompt(game: &Game, gui: &Gui) -> Option<String> {
    let by_pointer = *gui.device == Device::Pointer;
    let name = |action| match *gui.device {
        Device::Gamepad(_, brand) => gui.settings.bindings.button(action).map(|button| brand.word(button)),
        _ => gui.cap_name(action),
    };
    let press = |action, button: &str| match name(action) {
        Some(name) if !by_pointer => format!("Press {name}"),
        _ => format!("Click {button}"),
    };
    let (confirm, directions) =
        (name(Action::Confirm)?, if gui.device.is_gamepad() { "the stick or D-pad" } else { "the arrow keys" });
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
        Lesson::Hint => {
            format!(
                "{} to be shown which peg to move, and again for where. After this chapter, that costs a star.",
                press(Action::Hint, "Hint")
            )
        }
    })
}
