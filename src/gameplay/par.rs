//! Par, and the solver's check of one that is missing or that nobody has proven.

use std::time::Duration;

use super::{coach::Coach, game::Game, record::Record, state::Gameplay};
use crate::{
    catalogue,
    level::Level,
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

impl Par {
    /// What is known of a level before the solver has looked. Stars belong to the puzzle, so a copy of a built-in level
    /// has that level's par unless its own is better. Only a built-in level's claim of a minimum is trusted.
    pub(super) fn of(level: &Level) -> Option<Self> {
        let built_in =
            catalogue::entries().map(|(_, entry)| &entry.level).find(|other| other.puzzle() == level.puzzle());
        let trusted = built_in.and_then(|level| Some(Self { moves: level.par()?, proven: level.minimum().is_some() }));
        trusted.into_iter().chain(level.par().map(|moves| Self { moves, proven: false })).min_by_key(|par| par.moves)
    }
}

/// How a win stands against par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The game played some of the jumps, so it is not compared.
    Supplied,
    /// It took more moves than par, which the player has matched before.
    BelowOwnBest,
    Compared {
        moves: usize,
        par: Par,
    },
}

impl Game {
    /// Lets the solver improve or prove par. Returns whether it has changed.
    pub(super) fn check_par(&mut self, coach: &mut Coach) -> bool {
        // A win is judged by what was known when it was made, so par then stays as it is.
        let wanted = self.entry().is_none() && self.par.is_none_or(|par| !par.proven && !self.is_won());
        let found = wanted.then(|| coach.shortest(self.level.puzzle(), PATIENCE)).flatten();
        let Some(Shortest { verdict: Verdict::Winnable(line), proven }) = found else { return false };
        let moves = count_moves(&line).min(self.par.map_or(usize::MAX, |par| par.moves));
        self.par.replace(Par { moves, proven }) != self.par
    }
}

impl Gameplay {
    /// Par, if the player has asked for it or matched it.
    pub fn known_par(&self) -> Option<Par> {
        let game = self.game()?;
        game.par.filter(|par| game.par_asked || self.record().and_then(Record::fewest_moves) == Some(par.moves))
    }

    /// How the game, which is won, stands. It never contradicts a star that is lit.
    pub fn standing(&self) -> Option<Standing> {
        let game = self.game()?;
        if !game.attempt.is_own() {
            return Some(Standing::Supplied);
        }
        // A level without a solution makes no claim, whatever the solver has found.
        let (moves, par) = (game.attempt.moves(), game.par.filter(|_| game.level.par().is_some())?);
        match self.record().filter(|record| record.stars().at_par && moves > par.moves) {
            Some(record) => record.fewest_moves().filter(|&best| best < moves).map(|_| Standing::BelowOwnBest),
            None => Some(Standing::Compared { moves, par }),
        }
    }
}
