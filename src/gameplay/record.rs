//! All that is kept about one puzzle: the game in progress, the best line and the stars. Reading one replays it.

use std::cmp::min_by_key;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Help};
use crate::{
    catalogue::Entry,
    level::Level,
    rules::{Jump, Status, count_moves},
};

/// Where a level came from, which decides where it is listed and what follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// The built-in level with this id.
    BuiltIn(String),
    /// A file or a code.
    Own,
    /// A classic board with the player's choice of start and finish.
    Chosen,
    Endless,
    Daily,
}

impl Origin {
    pub fn of(entry: &Entry) -> Self {
        Self::BuiltIn(entry.id.clone())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    pub solved: bool,
    pub without_coach: bool,
    pub at_par: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RecordOnDisk", into = "RecordOnDisk")]
pub struct Record {
    /// The level as it was last played, so that the game can be continued whatever became of its source.
    pub level: Level,
    pub origin: Origin,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: i64,
    /// The date of a daily puzzle, and whether it was solved on that date.
    pub day: Option<NaiveDate>,
    pub on_its_day: bool,
    game: Attempt,
    /// The best finished game of the player's own jumps: the fewest pegs left until one is won, then the fewest moves.
    best: Option<Vec<Jump>>,
    solved: bool,
    without_coach: bool,
    at_par: bool,
}

impl Record {
    /// The record of one attempt alone.
    pub fn of(level: &Level, origin: &Origin, attempt: &Attempt, par: Option<usize>, played_at: i64) -> Self {
        let (won, own) = (attempt.status() == Status::Won, attempt.is_own());
        let mut game = attempt.clone();
        game.forget_saved();
        Self {
            level: level.clone(),
            origin: origin.clone(),
            played_at,
            day: None,
            on_its_day: false,
            game,
            solved: won,
            best: (own && attempt.is_over()).then(|| attempt.played().to_vec()),
            without_coach: won && own && attempt.help() == Help::Unaided,
            at_par: won && own && par.is_some_and(|par| attempt.moves() <= par),
        }
    }

    /// Keeps this record's game, and whatever is better in another record of the same puzzle.
    pub fn absorb(&mut self, other: &Self) {
        // A puzzle that the game made is listed by its record alone, and stays so when it comes back as a code.
        if self.origin == Origin::Own && matches!(other.origin, Origin::Chosen | Origin::Endless | Origin::Daily) {
            (self.level, self.origin) = (other.level.clone(), other.origin.clone());
        }
        self.best = match (other.best.clone(), self.best.take()) {
            (Some(old), Some(new)) => Some(min_by_key(old, new, |line| self.rank(line))),
            (old, new) => old.or(new),
        };
        self.day = self.day.or(other.day);
        self.on_its_day |= other.on_its_day;
        self.solved |= other.solved;
        self.without_coach |= other.without_coach;
        self.at_par |= other.at_par;
    }

    /// The better of two records of one puzzle in every respect. The game is the later one, unless that would lose an
    /// unfinished game for a finished one that did not grow out of it.
    pub(super) fn joined(&self, other: &Self) -> Self {
        let (earlier, later) = if other.played_at > self.played_at { (self, other) } else { (other, self) };
        let is_left_open = earlier.game.is_unfinished()
            && !later.game.is_unfinished()
            && !later.game.played().starts_with(earlier.game.played());
        let mut joined = if is_left_open { earlier } else { later }.clone();
        joined.absorb(other);
        joined.absorb(self);
        joined
    }

    /// The record with its game changed in a way that is not playing it.
    pub(super) fn amended(&self, change: impl FnOnce(&mut Attempt)) -> Self {
        let mut record = self.clone();
        change(&mut record.game);
        record
    }

    /// Lower is better.
    fn rank(&self, line: &[Jump]) -> (bool, usize) {
        let puzzle = self.level.puzzle();
        match puzzle.status_after(line) {
            Status::Won => (false, count_moves(line)),
            _ => (true, puzzle.start().pegs().len() - line.len()),
        }
    }

    /// Whether a finished game beats the best one. The first has nothing to beat.
    pub fn is_beaten_by(&self, line: &[Jump]) -> bool {
        self.best().is_some_and(|best| self.rank(line) < self.rank(best))
    }

    pub fn game(&self) -> &Attempt {
        &self.game
    }

    pub fn best(&self) -> Option<&[Jump]> {
        self.best.as_deref()
    }

    /// The fewest moves in which the player has won.
    pub fn fewest_moves(&self) -> Option<usize> {
        self.best().filter(|line| self.level.puzzle().status_after(line) == Status::Won).map(count_moves)
    }

    pub fn stars(&self) -> Stars {
        Stars { solved: self.solved, without_coach: self.without_coach, at_par: self.at_par }
    }
}

/// A record on disk. `docs/saves.md` describes the fields. Those with a default are not in version 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordOnDisk {
    level: String,
    note: Option<String>,
    solution: Option<String>,
    origin: Origin,
    played_at: i64,
    #[serde(default)]
    day: Option<String>,
    #[serde(default)]
    on_its_day: bool,
    line: String,
    played: usize,
    #[serde(default)]
    supplied: Vec<usize>,
    help: Help,
    best: Option<String>,
    #[serde(default)]
    solved: bool,
    without_coach: bool,
    at_par: bool,
}

impl From<Record> for RecordOnDisk {
    fn from(
        Record { level, origin, played_at, day, on_its_day, game, best, solved, without_coach, at_par }: Record,
    ) -> Self {
        let text = |line: &[Jump]| level.puzzle().format_line(line);
        Self {
            level: level.share_code(),
            note: level.note().map(str::to_owned),
            solution: level.solution().map(text),
            origin,
            played_at,
            day: day.map(|day| day.to_string()),
            on_its_day,
            line: text(game.line()),
            played: game.played().len(),
            supplied: game.supplied().collect(),
            help: game.help(),
            solved,
            best: best.as_deref().map(text),
            without_coach,
            at_par,
        }
    }
}

impl TryFrom<RecordOnDisk> for Record {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: RecordOnDisk) -> Result<Self, Self::Error> {
        let RecordOnDisk {
            level,
            note,
            solution,
            origin,
            played_at,
            day,
            on_its_day,
            line,
            played,
            supplied,
            help,
            best,
            solved,
            without_coach,
            at_par,
        } = stored;
        let mut level = Level::from_code(&level)?.with_note(note.unwrap_or_default())?;
        let puzzle = level.puzzle().clone();
        let replay = |text: String| puzzle.parse_line(puzzle.start(), &text);
        if let Some(solution) = solution {
            level = level.with_solution(replay(solution)?, None)?;
        }
        let (line, best) = (replay(line)?, best.map(replay).transpose()?);
        if played > line.len() {
            return Err("more jumps are played than the line has".into());
        }
        let day = day.map(|day| day.parse()).transpose()?;
        let solved = solved || best.as_ref().is_some_and(|line| puzzle.status_after(line) == Status::Won);
        let game = Attempt::resume(puzzle, line, played, help).with_supplied(&supplied);
        Ok(Self { level, origin, played_at, day, on_its_day, game, best, solved, without_coach, at_par })
    }
}
