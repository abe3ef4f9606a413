//! A game so far as the coach sees it: whether it can still be won and, if not, where it went wrong.

use std::time::Duration;

use super::answers::Coach;
use crate::{
    rules::{Jump, Position, Puzzle},
    solver::Verdict,
};

/// How long the coach thinks about the position on the board before it says that it is not sure.
const PATIENCE: Duration = Duration::from_secs(20);
/// The same for each earlier position, when it looks for the mistake.
const PATIENCE_LOOKING_BACK: Duration = Duration::from_secs(4);

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// About the position on the board. `None` while thinking.
    pub verdict: Option<Verdict>,
    /// The most jumps after which the game is proven to have been winnable.
    pub last_winnable: Option<usize>,
    /// The fewest jumps after which it is proven to have been lost.
    pub first_lost: Option<usize>,
    /// Whether the coach is still looking between the two.
    pub looking_back: bool,
}

impl Coach {
    /// Reviews the jumps played from the start of a puzzle.
    pub fn review(&mut self, puzzle: &Puzzle, played: &[Jump]) -> Review {
        let after = |jumps: usize| puzzle.start().after_line(&played[..jumps]);
        let positions: Vec<Position> = (0..=played.len()).map(after).collect();
        let verdict = self.verdict(puzzle, positions[played.len()], PATIENCE);
        let known: Vec<Option<&Verdict>> = positions.iter().map(|&position| self.known(puzzle, position)).collect();

        // All that came before a winnable position was winnable, and all that follows a lost one is lost.
        let last_winnable = known.iter().rposition(|verdict| matches!(verdict, Some(Verdict::Winnable(_))));
        let first_lost = known.iter().position(|verdict| matches!(verdict, Some(Verdict::Lost(_))));
        let between = last_winnable.map_or(0, |jumps| jumps + 1)..first_lost.unwrap_or(0);
        let open: Vec<usize> = between.filter(|&jumps| known[jumps].is_none()).collect();
        if let Some(&middle) = open.get(open.len() / 2) {
            self.verdict(puzzle, positions[middle], PATIENCE_LOOKING_BACK);
        }
        Review { verdict, last_winnable, first_lost, looking_back: !open.is_empty() }
    }
}

impl Review {
    /// Whether the game is proven lost, by this position or by an earlier one.
    pub fn is_lost(&self) -> bool {
        self.first_lost.is_some()
    }
}
