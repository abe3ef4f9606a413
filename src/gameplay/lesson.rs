//! How far a game has come through a guided level.

use super::game::Game;
use crate::catalogue::Stage;

#[derive(Clone, Copy, Debug)]
pub struct StageReached {
    pub stage: &'static Stage,
    /// From 1, and out of how many.
    pub number: usize,
    pub of: usize,
    /// Whether the player's jumps have left the stages' path.
    pub strayed: bool,
}

impl Game {
    pub fn stage(&self) -> Option<StageReached> {
        let stages = &self.entry()?.stages;
        let (start, played) = (self.level.puzzle().start(), self.attempt.played());
        let jumps_to = |stage: &Stage| start.pegs().len() - stage.end.pegs().len();
        let is_done =
            |stage: &Stage| played.get(..jumps_to(stage)).is_some_and(|line| start.after_line(line) == stage.end);
        let next = stages.iter().rposition(is_done).map_or(0, |index| index + 1);
        let stage = stages.get(next)?;
        Some(StageReached { stage, number: next + 1, of: stages.len(), strayed: played.len() >= jumps_to(stage) })
    }
}
