//! Opening a level, afresh or continued, and finding the one that follows.

use chrono::NaiveDate;

use super::{
    change::Change,
    game::Game,
    intent::Activity,
    library::Library,
    record::{Origin, Record},
    state::Gameplay,
};
use crate::{
    catalogue::{self, Entry},
    level::Level,
};

#[derive(Clone, Debug)]
pub struct Opening {
    level: Level,
    origin: Origin,
    /// Whether to open it as after New Start, even if it is unfinished.
    afresh: bool,
    day: Option<NaiveDate>,
    is_finale: bool,
}

impl Opening {
    /// Opens a level, continuing it if it was left unfinished.
    pub fn continuing(level: Level, origin: Origin) -> Self {
        Self { level, origin, afresh: false, day: None, is_finale: false }
    }

    pub fn afresh(level: Level, origin: Origin) -> Self {
        Self::continuing(level, origin).started_afresh()
    }

    pub fn started_afresh(self) -> Self {
        Self { afresh: true, ..self }
    }

    pub fn daily(level: Level, date: NaiveDate) -> Self {
        Self { day: Some(date), ..Self::continuing(level, Origin::Daily) }
    }

    pub fn built_in(entry: &Entry) -> Self {
        Self::continuing(entry.level.clone(), Origin::of(entry))
    }

    /// A built-in level's own entry, for a level that is one.
    fn entry(&self) -> Option<&'static Entry> {
        let is_it = |entry: &&Entry| match self.origin {
            Origin::BuiltIn(_) | Origin::Chosen => entry.level.puzzle() == self.level.puzzle(),
            _ => entry.level == self.level,
        };
        catalogue::entries().map(|(_, entry)| entry).find(is_it)
    }
}

impl Gameplay {
    /// How to continue a stored game. A level of the player's own may have been renamed since.
    pub fn continuation(&self, record: &Record) -> Opening {
        let own =
            || self.own_levels.levels().map(|(_, level)| level).filter(|level| level.puzzle() == record.level.puzzle());
        let renamed = own().find(|level| level.name() == record.level.name()).or_else(|| own().next());
        let level = renamed.filter(|_| record.origin == Origin::Own).unwrap_or(&record.level);
        Opening::continuing(level.clone(), record.origin.clone())
    }

    pub(super) fn open(&mut self, opening: Opening) {
        // A code does not say that the game made its puzzle. The record does.
        let is_code = opening.origin == Origin::Own && opening.level.solution().is_none();
        let known = self
            .records
            .get(opening.level.puzzle())
            .filter(|record| is_code && record.level.name() == opening.level.name());
        let mut game = match (opening.entry(), known.filter(|record| record.origin != Origin::Own)) {
            (Some(entry), _) => Game::new(entry.level.clone(), Origin::of(entry)),
            (None, Some(record)) => Game::new(record.level.clone(), record.origin.clone()),
            (None, None) => Game::new(opening.level, opening.origin),
        };
        let puzzle = game.level.puzzle().clone();
        game.day = opening.day.or(self.records.get(&puzzle).and_then(|record| record.day));
        game.is_finale = opening.is_finale;
        // The game in progress has its saved position, which a stored one has not.
        let in_progress = self.game.as_ref().map(Game::attempt).filter(|attempt| *attempt.puzzle() == puzzle);
        if let Some(earlier) = in_progress.or(self.records.get(&puzzle).map(Record::game)) {
            game.attempt = earlier.clone();
            if opening.afresh || !earlier.is_unfinished() {
                game.attempt.new_start();
            }
        }
        (self.game, self.trial) = (Some(game), None);
        // So that Continue leads here. Any other level is stored when something is played in it.
        if self.records.is_unfinished(&puzzle) {
            self.store_game();
        }
        self.begin(Change::Opened);
    }

    /// Plays the editor's level. The game in progress waits.
    pub(super) fn open_trial(&mut self, level: Level) {
        self.trial = Some(Game::new(level, Origin::Own));
        self.begin(Change::TrialOpened);
    }

    fn begin(&mut self, opened: Change) {
        self.attend(Activity::Playing);
        self.report(opened);
        let Some(game) = self.trial.as_ref().or(self.game.as_ref()) else { return };
        let puzzle = game.level.puzzle();
        if let Some(solution) = game.level.solution() {
            self.coach.learn(puzzle, puzzle.start(), solution);
        }
        let won = game.is_won();
        self.note_position();
        self.demonstrate(|practice| practice.times_before == 0);
        if won {
            self.store_game();
        }
    }

    pub(super) fn open_next(&mut self) {
        let Some(game) = self.game() else { return };
        let puzzle = game.level.puzzle();
        let next = match &game.origin {
            _ if self.is_trial() => return self.report(Change::DraftOpened),
            Origin::Endless => return self.use_library(Library::NewEndless),
            Origin::BuiltIn(_) => self
                .next_entry()
                .map(|entry| Opening { is_finale: self.finale().is_some(), ..Opening::built_in(entry) }),
            Origin::Own => {
                let mut later =
                    self.own_levels.levels().map(|(_, level)| level).skip_while(|level| level.puzzle() != puzzle);
                later
                    .find(|level| level.puzzle() != puzzle)
                    .map(|level| Opening::continuing(level.clone(), Origin::Own))
            }
            Origin::Chosen | Origin::Daily => None,
        };
        match next {
            Some(opening) => self.open(opening),
            None => self.report(Change::NothingNext),
        }
    }
}
