//! What gameplay has to tell the player, apart from what the screens show.

use crate::text::counted;

/// `Display` gives the English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum News {
    #[error("The moves are on the clipboard.")]
    MovesCopied,
    #[error("Your result is on the clipboard. It gives nothing away.")]
    ResultCopied,
    #[error("There are no moves on the clipboard.")]
    NoMovesPasted,
    #[error("Those moves do not fit this puzzle: {0}.")]
    BadMoves(String),
    #[error("The {} is on the clipboard.{}", if *is_link { "link" } else { "share code" }, if *can_be_won {
        ""
    } else {
        " Mind: no way to win this puzzle is known."
    })]
    Shared { is_link: bool, can_be_won: bool },
    #[error("That link leads to no puzzle: {0}.")]
    BadLink(String),
    #[error("Could not open that: {0}.")]
    BadLevel(String),
    #[error("It is kept under Your levels.")]
    Kept,

    #[error("The copy is under Your levels.")]
    Duplicated,
    #[error("Renamed.")]
    Renamed,
    #[error("Deleted. Undo delete brings it back.")]
    Deleted,
    #[error("It is back.")]
    Restored,
    #[error("Nothing was changed: {0}.")]
    NotChanged(String),
    #[error("Undo brings back the draft that you had before.")]
    DraftReplaced,
    #[error("Another Last Peg window has a different draft. It is kept under Start from…")]
    OtherDraftKept,
    #[error("This starts from the goal. Undo brings your pegs back.")]
    ResetToGoal,
    #[error("It is not a puzzle yet: {0}.")]
    NotAPuzzle(String),
    #[error("Saved under Your levels.")]
    Saved,
    #[error("Saved under Your levels, though it cannot be won.")]
    SavedUnwinnable,
    #[error("The last save is still waiting to be written. Save again when it has been.")]
    StillSaving,
    #[error("Imported: {} new or better, and {} new.", counted(*records, "record"), counted(*levels, "level"))]
    Imported { records: usize, levels: usize },
    #[error("Everything in that file is here already.")]
    NothingNew,
    #[error("Nothing was imported: {0}.")]
    NotImported(String),
}

impl News {
    /// Whether it is about something that could be lost, and so must not be missed.
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::NotChanged(_) | Self::NotImported(_) | Self::OtherDraftKept)
    }
}
