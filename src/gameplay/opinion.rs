//! What the solver makes of the draft. It is asked afresh after each edit, and never holds up the next.

use std::time::Duration;

use super::{
    coach::Coach,
    sketch::{Flaw, Sketch},
};
use crate::{
    level::{Level, Minimum},
    rules::{Goal, Holes, count_moves},
    solver::{Verdict, finishes},
};

const PATIENCE: Duration = Duration::from_secs(6);

#[derive(Clone, Debug)]
pub struct Opinion {
    /// The draft's level, with the shortest solution found; or why it is none.
    pub level: Result<Level, Flaw>,
    /// `None` while thinking.
    pub verdict: Option<Verdict>,
    pub difficulty: Option<u8>,
    /// The holes where a last peg is proven able to finish.
    pub finishes: Holes,
    /// Those where that is not decided.
    pub undecided: Holes,
}

impl Default for Opinion {
    fn default() -> Self {
        Self::unformed(Sketch::default().level())
    }
}

impl Opinion {
    fn unformed(level: Result<Level, Flaw>) -> Self {
        Self { level, verdict: None, difficulty: None, finishes: Holes::NONE, undecided: Holes::NONE }
    }

    /// All that the coach knows of a sketch by now. What it does not know, it goes on to work out.
    pub(super) fn of(sketch: &Sketch, coach: &mut Coach) -> Self {
        let mut level = match sketch.level() {
            Ok(level) => level,
            flawed => return Self::unformed(flawed),
        };
        let puzzle = &level.puzzle().clone();
        let known = level.solution().map(|line| Verdict::Winnable(line.to_vec()));
        let verdict = known.or_else(|| coach.verdict(puzzle, puzzle.start(), PATIENCE));
        let (mut difficulty, mut sure) = (None, Holes::NONE);
        if let Some(Verdict::Winnable(line)) = &verdict {
            difficulty = coach.difficulty(puzzle);
            let best = match coach.shortest(puzzle, PATIENCE).map(|shortest| (shortest.verdict, shortest.proven)) {
                Some((Verdict::Winnable(short), proven)) if count_moves(&short) <= count_moves(line) => (short, proven),
                _ => (line.clone(), false),
            };
            level = level.clone().with_solution(best.0, best.1.then_some(Minimum::BySearch)).unwrap_or(level);
            // A win that leaves one peg is itself the proof for one finish.
            if puzzle.goal().pegs() == 1 {
                sure = puzzle.start().after_line(line).pegs();
            }
        }

        let candidates = finishes(puzzle.board(), puzzle.start()) - sure;
        let ending_in = |hole| puzzle.varied(puzzle.start(), Goal::OnePegAt(hole)).expect("a hole of this board");
        let mut undecided = Holes::NONE;
        for (hole, verdict) in
            candidates.iter().zip(coach.survey(&candidates.iter().map(ending_in).collect::<Vec<_>>()))
        {
            match verdict {
                Some(Verdict::Winnable(_)) => sure = sure | hole,
                Some(Verdict::Lost(_)) => {}
                Some(Verdict::Unknown) | None => undecided = undecided | hole,
            }
        }
        Self { level: Ok(level), verdict, difficulty, finishes: sure, undecided }
    }
}
