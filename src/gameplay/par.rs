//! Par, and the solver's check of one that is missing or that nobody has proven.

use std::time::Duration;

use super::{coach::Coach, game::Game};
use crate::{
    catalogue,
    rules::count_moves,
    solver::{Shortest, Verdict},
};

/// How long the solver may look for the fewest moves of a level that is not built in.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);

/// The fewest moves known for a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    pub proven: bool,
}

impl Game {
    /// The par that a win is compared with. A level without a solution makes no claim, whatever the solver has found.
    pub fn claimed_par(&self) -> Option<Par> {
        self.par.filter(|_| self.level.par().is_some())
    }

    /// The moves that earn the third star. Stars belong to the puzzle, so a copy of a built-in level cannot earn one
    /// with an easier par.
    pub(super) fn par_for_star(&self) -> Option<usize> {
        let mut built_in = catalogue::entries().map(|(_, entry)| &entry.level);
        let level = built_in.find(|level| level.puzzle() == self.level.puzzle()).unwrap_or(&self.level);
        level.par().or(self.par.map(|par| par.moves))
    }

    /// Lets the solver improve or prove par, where that matters. Returns whether it has changed.
    pub(super) fn check_par(&mut self, coach: &mut Coach) -> bool {
        // A level with no solution needs a par from the start, so that its star is there the moment that it is won.
        let wanted = self.entry().is_none() && (self.level.par().is_none() || self.is_won() || self.par_asked);
        let found = wanted.then(|| coach.shortest(self.level.puzzle(), PATIENCE)).flatten();
        let Some(Shortest { verdict: Verdict::Winnable(line), proven }) = found else { return false };
        let moves = count_moves(&line).min(self.level.par().unwrap_or(usize::MAX));
        self.par.replace(Par { moves, proven }) != self.par
    }
}
