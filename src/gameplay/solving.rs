//! Solve a board: the answer for a board that has been set up, and what seeing it means for the stars.

use std::time::Duration;

use super::{
    attempt::Attempt,
    change::Change,
    game::Game,
    intent::Activity,
    news::News,
    record::{Origin, Record},
    replay::Source,
    set_up::{Adjustment, SetUp},
    state::Gameplay,
};
use crate::{
    catalogue,
    level::{Level, LevelError},
    rules::{Goal, Jump, Puzzle},
    solver::Verdict,
};

/// How long the solver looks for a win, and failing that for the fewest pegs.
const PATIENCE: Duration = Duration::from_secs(20);
const PATIENCE_FOR_FEWEST: Duration = Duration::from_secs(4);

/// How far a line gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Goal,
    /// The goal is proven out of reach. `proven` if no line leaves fewer pegs.
    Short {
        pegs: usize,
        proven: bool,
    },
    /// The solver found neither a win nor a proof that there is none.
    Undecided {
        pegs: usize,
    },
}

impl Gameplay {
    pub(super) fn begin_set_up(&mut self) {
        self.set_up = Some(SetUp::new(self.own_levels.levels().map(|(_, level)| level), self.set_up.take()));
    }

    pub(super) fn adjust(&mut self, adjustment: Adjustment) {
        let Some(set_up) = self.set_up.as_mut().filter(|_| self.activity == Activity::SettingUp) else { return };
        let chosen = set_up.chosen();
        set_up.adjust(adjustment);
        match (adjustment, set_up.current().puzzle()) {
            (Adjustment::Solve, Some(puzzle)) => {
                self.open_replay(Source::Answer, puzzle);
                self.report(Change::AnswerOpened);
            }
            (Adjustment::Solve, None) => self.report(Change::Declined),
            _ if set_up.chosen() != chosen => self.report(Change::BoardChosen),
            _ => self.report(Change::Painted),
        }
    }

    /// Sets up a board that was pasted or dropped.
    pub(super) fn set_up_from(&mut self, level: Result<Level, LevelError>) {
        match level {
            Ok(level) => {
                let level = self.named_if_picture(level);
                self.set_up.iter_mut().for_each(|set_up| set_up.take(level.clone()));
                self.report(Change::BoardChosen);
            }
            Err(error) => self.say(News::BadLevel(error.phrase())),
        }
    }

    /// A winning line, or else the one that leaves the fewest pegs. `None` while thinking.
    pub(super) fn find_answer(&mut self, puzzle: &Puzzle) -> Option<(Vec<Jump>, Reach)> {
        let (line, reach) = match self.coach.verdict(puzzle, puzzle.start(), PATIENCE)? {
            Verdict::Winnable(line) => (line, Reach::Goal),
            verdict => {
                let fewest = self.coach.fewest_pegs(puzzle, puzzle.start(), PATIENCE_FOR_FEWEST)?;
                let reach = match (verdict, fewest.verdict) {
                    (_, Verdict::Winnable(_)) => Reach::Goal,
                    (Verdict::Unknown, Verdict::Unknown) => Reach::Undecided { pegs: fewest.pegs },
                    _ => Reach::Short { pegs: fewest.pegs, proven: fewest.proven },
                };
                (fewest.line, reach)
            }
        };
        // A line that misses the chosen finish can still win a level that has none.
        if reach == Reach::Goal || puzzle.start().after_line(&line).pegs().len() == 1 {
            self.games_given_away(puzzle).iter().for_each(|game| self.mark_given_away(game));
        }
        Some((line, reach))
    }

    /// The name of a level that would lose its chance of the No coach star, if the board as it is set up were solved.
    pub fn level_at_stake(&self) -> Option<String> {
        let games = self.games_given_away(&self.set_up.as_ref()?.current().puzzle()?);
        let at_stake = games.iter().find(|game| !self.records.stars(game.level.puzzle()).without_coach)?;
        Some(at_stake.origin.name(&at_stake.level, self.language))
    }

    /// The levels that start from a puzzle's position, or whose unfinished game has passed through it.
    fn games_given_away(&self, asked: &Puzzle) -> Vec<Game> {
        let is_given_away = |level: &Level| {
            let puzzle = level.puzzle();
            let goals = [puzzle.goal(), asked.goal()];
            let is_alike = goals[0] == goals[1] || goals.contains(&Goal::OnePeg) && goals.map(Goal::pegs) == [1, 1];
            let game = self.records.get(puzzle).map(Record::game).filter(|game| game.is_unfinished());
            let line = game.map_or(&[][..], Attempt::line);
            let jumps = puzzle.start().pegs().len().checked_sub(asked.start().pegs().len());
            let reached = jumps.and_then(|jumps| line.get(..jumps)).map(|jumps| puzzle.start().after_line(jumps));
            is_alike && reached == Some(asked.start()) && puzzle.board() == asked.board()
        };
        let built_in = catalogue::entries().filter(|(_, entry)| is_given_away(&entry.level));
        let built_in = built_in.map(|(_, entry)| Game::new(entry.level.clone(), Origin::of(entry)));
        let others = (self.own_levels.levels().map(|(_, level)| (level, &Origin::Own)))
            .chain(self.records.iter().map(|record| (&record.level, &record.origin)))
            .chain(self.game.iter().map(|game| (&game.level, &game.origin)))
            .filter(|(level, _)| is_given_away(level))
            .map(|(level, origin)| Game::new(level.clone(), origin.clone()));
        built_in.chain(others).filter(Game::is_marked_by_solution).collect()
    }

    fn mark_given_away(&mut self, game: &Game) {
        let puzzle = game.level.puzzle();
        if self.game.as_ref().is_some_and(|in_progress| in_progress.level.puzzle() == puzzle) {
            self.change_attempt(Attempt::mark_solution_seen);
        } else {
            let unplayed = Record::of(&game.level, &game.origin, &game.attempt, None, self.now);
            self.store(self.records.get(puzzle).unwrap_or(&unplayed).amended(Attempt::mark_solution_seen));
        }
    }
}
