//! The order of a frame: the [`Step`]s of `Update`, then the menus, then the [`Late`] of `Last`.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub(super) fn plugin(app: &mut App) {
    use {Late::*, Response::*, Step::*};
    app.configure_sets(Update, (Receive, Measure, ApplyEarlier, ReadInput, Handle, Act, Apply, Animate).chain())
        .configure_sets(Respond, (Navigate, Spawn, Move, Show).chain())
        .configure_sets(Last, (Send, Log, Rest).chain());
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Takes in what the last frame's menus and the other threads have sent.
    Receive,
    /// Works out the scale of the menus and the place of the board.
    Measure,
    /// Gameplay applies the intents from all that, so that no press meets a state that is out of date.
    ApplyEarlier,
    /// Devices become this frame's input.
    ReadInput,
    /// The hand takes what is meant for the pegs.
    Handle,
    /// The screen's shortcuts and timers take the rest.
    Act,
    /// Gameplay applies those.
    Apply,
    /// Pegs move, and pictures are painted.
    Animate,
}

/// Runs once after each intent, with its changes as messages, and at no other time.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Respond;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Response {
    /// The screen and the dialog change.
    Navigate,
    /// Boards, holes and pegs come and go.
    Spawn,
    /// Pegs set out.
    Move,
    /// Marks, counters, sounds and news follow.
    Show,
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Late {
    /// Work goes to the store, the thinker, the painter and the speaker.
    Send,
    Log,
    /// The game asks for another frame, or sleeps.
    Rest,
}
