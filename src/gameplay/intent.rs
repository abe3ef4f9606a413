//! What gameplay can be told.

use chrono::NaiveDate;

use super::{
    advice::Preferences,
    change::Stored,
    chooser::Choice,
    coach::{Answer, Inquiry},
    editing::Edit,
    library::Library,
    opening::Opening,
    playing::Command,
    replay::{Playback, Source},
    set_up::Adjustment,
};
use crate::{language::Language, rules::Hole};

/// What the player is at. It decides what is on the board, and what the coach thinks about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// At the title, whose board plays itself.
    #[default]
    Arriving,
    /// Looking for a puzzle.
    Browsing,
    Playing,
    Watching,
    /// Choosing a classic board's empty hole and finish.
    Choosing,
    /// Setting the pegs of a board to be solved.
    SettingUp,
    Editing,
    /// Reading the help or the settings, while everything else waits.
    Reading,
}

#[derive(Clone, Debug)]
pub enum Intent {
    /// The player has gone to another screen.
    Attend(Activity),
    Open(Opening),
    /// Opens what follows the game in progress.
    OpenNext,
    /// A peg is taken in hand.
    PickUp,
    /// The player tried to pick up a peg that has no jump.
    PickUpStuck(Hole),
    Jump {
        from: Hole,
        to: Hole,
    },
    Command(Command),
    Watch(Source),
    Playback(Playback),
    Choose(Choice),
    Adjust(Adjustment),
    Edit(Edit),
    Library(Library),
    /// Text from the clipboard: moves for the game in progress, a board to set up, or a level to open.
    Paste(String),
    /// The title's board has played this many jumps.
    Dance(usize),
    SetPreferences(Preferences),
    /// For the names that the game gives, and for what it copies.
    SetLanguage(Language),
    /// The date where the player is.
    SetToday(NaiveDate),
    /// The thinker has finished.
    Answered(Inquiry, Answer),
    /// The store has news.
    Stored(Stored),
}
