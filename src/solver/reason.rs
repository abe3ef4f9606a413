//! Why a position is lost, in a player's words, and the losses that need no search.

use std::fmt;

use super::{
    classes::{Classes, finishes},
    kinds::{kind, short_kind},
    stranded::stranded,
};
use crate::{
    rules::{Board, Goal, Holes, Position, Puzzle, Refusal},
    text::counted,
};

/// Why a position cannot be won. It displays as one or two sentences for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    words: String,
    marks: Holes,
}

impl Reason {
    /// The holes that the words are about, if any.
    pub fn marks(&self) -> Holes {
        self.marks
    }

    pub(crate) fn new(words: impl Into<String>, marks: Holes) -> Self {
        Self { words: words.into(), marks }
    }

    /// For a proof by the integer program.
    pub(super) fn counting() -> Self {
        let words = "Counting the pegs that must leave and enter each hole shows that no set of jumps, \
                     in any order, adds up to the goal.";
        Self::new(words, Holes::NONE)
    }

    /// For a proof by search.
    pub(super) fn searched() -> Self {
        Self::new("Every way to play on from here has been ruled out: none reaches the goal.", Holes::NONE)
    }

    /// The plainest reason why a position that does not meet the goal never will, if one can be seen without search.
    pub(super) fn simple(puzzle: &Puzzle, position: Position) -> Option<Self> {
        let checks = [no_jumps, too_few_pegs, stranded_pegs, silver_out_of_place, too_few_of_a_kind, wrong_class];
        checks.iter().find_map(|check| check(puzzle, position))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words)
    }
}

fn no_jumps(puzzle: &Puzzle, position: Position) -> Option<Reason> {
    if puzzle.jumps(position).next().is_some() {
        return None;
    }
    let blocked = puzzle.board().jumps().iter().any(|&jump| position.check(jump) == Err(Refusal::OverSilver));
    Some(match puzzle.goal() {
        Goal::OnePegAt(hole) if position.pegs().len() == 1 => {
            Reason::new("No jumps are left, and the last peg is in the wrong hole.", hole.into())
        }
        _ if blocked => Reason::new(
            "No jumps are left, because the silver peg cannot be jumped.",
            position.silver().into_iter().collect(),
        ),
        _ => Reason::new("No jumps are left.", Holes::NONE),
    })
}

fn too_few_pegs(puzzle: &Puzzle, position: Position) -> Option<Reason> {
    let needed = puzzle.goal().pegs();
    (position.pegs().len() <= needed).then(|| {
        let words = format!("The goal needs {}, and another jump would leave too few.", counted(needed, "peg"));
        Reason::new(words, puzzle.goal().holes() - position.pegs())
    })
}

fn stranded_pegs(puzzle: &Puzzle, position: Position) -> Option<Reason> {
    // The peg that makes the last jump stays on the board, so only a pattern has room for one that never moves.
    let may_stay = if puzzle.goal().pegs() > 1 { puzzle.goal().holes() } else { Holes::NONE };
    let pegs = stranded(puzzle, position, position.pegs() - may_stay);
    let subject = match pegs.len() {
        0 => return None,
        1 => format!("The peg on {}", list(puzzle.board(), pegs, "and")),
        2..=4 => format!("The pegs on {}", list(puzzle.board(), pegs, "and")),
        many => format!("{many} of the pegs"),
    };
    Some(Reason::new(format!("{subject} can never be reached again, to jump or to be jumped."), pegs))
}

fn silver_out_of_place(puzzle: &Puzzle, position: Position) -> Option<Reason> {
    let (range, goal) = (kind(puzzle.board(), position.silver()?), puzzle.goal().holes());
    let words = "The silver peg must stay to the end, but jumping two holes at a time it can never land on the goal.";
    (!goal.is_empty() && (range & goal).is_empty()).then(|| Reason::new(words, range))
}

fn too_few_of_a_kind(puzzle: &Puzzle, position: Position) -> Option<Reason> {
    let (board, goal) = (puzzle.board(), puzzle.goal().holes());
    let kind = short_kind(board, position.pegs(), goal)?;
    let (left, needed) = ((position.pegs() & kind).len(), goal & kind);
    let shortage = match (left, needed.len()) {
        (0, 1..=4) => format!("No peg is left of the kind that can reach {}.", list(board, needed, "or")),
        (_, needed) => format!("The goal needs {needed} pegs of one kind, and the board has only {left}."),
    };
    Some(Reason::new(
        format!("A peg jumps two holes at a time, so it keeps to holes of its own kind. {shortage}"),
        kind,
    ))
}

fn wrong_class(puzzle: &Puzzle, position: Position) -> Option<Reason> {
    let (board, goal) = (puzzle.board(), puzzle.goal());
    let (classes, open) = (Classes::new(board), finishes(board, position));
    let can_be_last = position.silver().map_or(position.pegs(), Holes::from);
    let (consequence, marks) = match goal {
        Goal::Pattern(holes) if classes.of(holes) == classes.of(position.pegs()) => return None,
        Goal::Pattern(holes) => ("The goal's pattern has a different balance from these pegs.", holes),
        _ if open.is_empty() => ("No single peg, in any hole, has the balance that these pegs have.", Holes::NONE),
        Goal::OnePegAt(hole) if open.contains(hole) => return None,
        Goal::OnePegAt(_) => ("It lets a last peg land only in other holes than the goal.", open),
        Goal::OnePeg if can_be_last.iter().any(|peg| !(kind(board, peg) & open).is_empty()) => return None,
        Goal::OnePeg if position.silver().is_some() => {
            ("It lets a last peg land only in holes that the silver peg can never reach.", open)
        }
        Goal::OnePeg => ("It lets a last peg land only in holes that none of these pegs can ever reach.", open),
    };
    let rule = "Colour the holes in three diagonal stripes, and no jump changes the odd-and-even balance of pegs \
                between the colours.";
    Some(Reason::new(format!("{rule} {consequence}"), marks))
}

/// "a1", "a1 and b2", "a1, b2 and c3".
fn list(board: &Board, holes: Holes, conjunction: &str) -> String {
    match board.names(holes).as_slice() {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", first.join(", ")),
        names => names.concat(),
    }
}
