//! One play of one puzzle. A line of jumps and how many of them are played are the only truth: the position, Moves,
//! the move in progress, Undo, Redo and Revert all follow from them.

use serde::{Deserialize, Serialize};

use crate::rules::{Hole, Jump, Position, Puzzle, Refusal, Status, count_moves};

/// Whether the coach has helped with a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    #[default]
    Unaided,
    /// It helped with this line. A line with a different first jump starts clean.
    Coached,
    /// It helped with the start itself, so whichever jump comes first was chosen with its help.
    AtStart,
    /// It has reviewed the game after it was over, which counts only if the player goes back into it.
    Reviewed,
    /// A solution has been seen, which marks every game until another puzzle has been played.
    Solution,
}

/// Why Undo stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoStop {
    Start,
    SavedPosition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    puzzle: Puzzle,
    line: Vec<Jump>,
    played: usize,
    /// How many jumps were played when the position was saved. Never more than `played`.
    saved: Option<usize>,
    help: Help,
    /// Bit `i` is set if jump `i` of the line came from the game, and not from the player's hand.
    supplied: u128,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::resume(puzzle, Vec::new(), 0, Help::Unaided)
    }

    /// An attempt with a legal `line`, of which the jumps after `played` wait under Redo.
    pub fn resume(puzzle: Puzzle, line: Vec<Jump>, played: usize, help: Help) -> Self {
        Self { puzzle, played: played.min(line.len()), line, saved: None, help, supplied: 0 }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The jumps played, then those that Redo would play.
    pub fn line(&self) -> &[Jump] {
        &self.line
    }

    pub fn played(&self) -> &[Jump] {
        &self.line[..self.played]
    }

    /// The jumps that lead to the saved position.
    pub fn saved(&self) -> Option<&[Jump]> {
        self.saved.map(|count| &self.line[..count])
    }

    /// Whether Undo has come to the saved position.
    pub fn is_at_saved(&self) -> bool {
        self.saved == Some(self.played)
    }

    pub fn help(&self) -> Help {
        self.help
    }

    /// The places in the line of the jumps that the game supplied.
    pub fn supplied(&self) -> impl Iterator<Item = usize> {
        (0..self.line.len()).filter(|place| self.supplied >> place & 1 == 1)
    }

    pub(super) fn with_supplied(self, places: &[usize]) -> Self {
        Self {
            supplied: places.iter().filter(|&&place| place < self.line.len()).fold(0, |bits, place| bits | 1 << place),
            ..self
        }
    }

    /// Whether the player made every jump that is played.
    pub fn is_own(&self) -> bool {
        self.supplied().all(|place| place >= self.played)
    }

    pub fn position(&self) -> Position {
        self.puzzle.start().after_line(self.played())
    }

    pub fn moves(&self) -> usize {
        count_moves(self.played())
    }

    pub fn status(&self) -> Status {
        self.puzzle.status_after(self.played())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Lost)
    }

    /// Not won, with a jump played or one to redo.
    pub fn is_unfinished(&self) -> bool {
        !self.line.is_empty() && self.status() != Status::Won
    }

    /// The legal jumps of the peg in a hole.
    pub fn jumps_from(&self, hole: Hole) -> impl Iterator<Item = Jump> {
        self.jumps_on(hole, &[])
    }

    /// The jumps that the peg in a hole would have after a run of its own.
    pub fn jumps_on(&self, hole: Hole, run: &[Jump]) -> impl Iterator<Item = Jump> + use<'_> {
        let from = run.last().map_or(hole, |jump| jump.to);
        self.puzzle.jumps(self.position().after_line(run)).filter(move |jump| jump.from == from)
    }

    /// The peg whose move is in progress, while it can jump again for free.
    pub fn mover(&self) -> Option<Hole> {
        self.played().last().map(|jump| jump.to).filter(|&hole| self.jumps_from(hole).next().is_some())
    }

    pub fn jump(&mut self, from: Hole, to: Hole) -> Result<(), Refusal> {
        let jump = self.puzzle.jump(self.position(), from, to)?;
        if self.played == 0 && self.help == Help::Reviewed {
            self.help = Help::Unaided;
        }
        self.supplied &= !(1 << self.played);
        if self.line.get(self.played) != Some(&jump) {
            self.supplied &= (1 << self.played) - 1;
            if self.played == 0 && self.help == Help::Coached {
                self.help = Help::Unaided;
            }
            self.line.truncate(self.played);
            self.line.push(jump);
        }
        self.redo();
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), UndoStop> {
        match self.played {
            0 => return Err(UndoStop::Start),
            _ if self.is_at_saved() => return Err(UndoStop::SavedPosition),
            played => self.go_to(played - 1),
        }
        Ok(())
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.line.len()
    }

    pub fn redo(&mut self) {
        if self.can_redo() {
            self.go_to(self.played + 1);
            if self.help == Help::AtStart {
                self.help = Help::Coached;
            }
        }
    }

    /// Save Positions. It does nothing once the game is over.
    pub fn save_position(&mut self) {
        if !self.is_over() {
            self.saved = Some(self.played);
        }
    }

    pub fn forget_saved(&mut self) {
        self.saved = None;
    }

    pub fn revert(&mut self) {
        self.go_to(self.saved.unwrap_or(self.played));
    }

    pub fn new_start(&mut self) {
        self.forget_saved();
        self.played = 0;
    }

    /// Whether going back to the position after `jumps` jumps would pass the saved one.
    pub fn passes_saved(&self, jumps: usize) -> bool {
        self.saved.is_some_and(|saved| jumps < saved)
    }

    /// Takes back all but the first `jumps` jumps, forgetting a saved position on the way.
    pub fn back_to(&mut self, jumps: usize) {
        if self.passes_saved(jumps) {
            self.forget_saved();
        }
        self.go_to(self.played.min(jumps));
    }

    /// Moves along the line. That is going back into a game that has been reviewed.
    fn go_to(&mut self, played: usize) {
        if std::mem::replace(&mut self.played, played) != played && self.help == Help::Reviewed {
            self.mark_coached();
        }
    }

    /// Notes that the coach has shown something about the position on the board.
    pub fn mark_coached(&mut self) {
        if self.help != Help::Solution {
            self.help = if self.played == 0 { Help::AtStart } else { Help::Coached };
        }
    }

    pub fn mark_reviewed(&mut self) {
        if self.help == Help::Unaided {
            self.help = Help::Reviewed;
        }
    }

    pub fn mark_solution_seen(&mut self) {
        self.help = Help::Solution;
    }

    pub(super) fn set_help(&mut self, help: Help) {
        self.help = help;
    }

    /// The player has played another puzzle. A game in the middle keeps its mark, and the next one starts clean.
    pub(super) fn lapse(&mut self) {
        match self.help {
            Help::Unaided | Help::Reviewed => {}
            // What waits under Redo was found with help, so only playing it again by hand can earn more.
            _ if self.played == 0 || self.status() == Status::Won => {
                self.help = Help::Unaided;
                self.supply_all();
            }
            _ => self.help = Help::Coached,
        }
    }

    fn supply_all(&mut self) {
        self.supplied = (1 << self.line.len()) - 1;
    }

    /// Makes a line that was watched this one's. The coach's mark stays unless the first jump differs.
    pub fn adopt(&mut self, other: &Self) {
        let marked = match self.help {
            Help::Unaided => false,
            Help::Coached | Help::Reviewed => self.line.first() == other.line.first(),
            Help::AtStart | Help::Solution => true,
        };
        let seen = self.help == Help::Solution;
        *self = other.clone();
        self.supply_all();
        if seen {
            self.mark_solution_seen();
        } else if marked || other.help != Help::Unaided {
            self.mark_coached();
        }
    }
}
