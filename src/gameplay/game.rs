//! The game in progress: a level, an attempt at it, and what the player has asked to be shown.

use chrono::NaiveDate;

use super::{
    advice::Advice, attempt::Attempt, coach::Mistake, journey::Milestone, lesson::StageReached, package::Package,
    par::Par, record::Origin,
};
use crate::{
    catalogue::{self, Chapter, Entry},
    level::Level,
    rules::Status,
};

/// Why the last thing that the player tried did not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    SilverCannotBeJumped,
    CoachIsOff,
    /// Said once, in place of the first hint that would cost a star.
    HintCostsStar,
    UndoStopsAtSaved,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub(super) level: Level,
    pub(super) origin: Origin,
    /// The date, if it is a daily puzzle.
    pub(super) day: Option<NaiveDate>,
    /// Whether the last lesson led to it.
    pub(super) is_finale: bool,
    pub(super) milestone: Option<Milestone>,
    pub(super) attempt: Attempt,
    pub(super) stage: Option<StageReached>,
    pub(super) par: Option<Par>,
    pub(super) par_asked: bool,
    pub(super) beat_best: bool,
    pub(super) remark: Option<Remark>,
    /// How often Hint has been pressed in this position.
    pub(super) hints: u8,
    pub(super) advice: Option<Advice>,
    /// The package that the hints are following.
    pub(super) plan: Option<Package>,
    /// The mistake that the coach has found in the line, until another jump is made.
    pub(super) mistake: Option<Mistake>,
    pub(super) shows_finishes: bool,
}

impl Game {
    pub(super) fn new(level: Level, origin: Origin) -> Self {
        Self {
            attempt: Attempt::new(level.puzzle().clone()),
            par: Par::of(&level),
            level,
            origin,
            day: None,
            is_finale: false,
            milestone: None,
            stage: None,
            par_asked: false,
            beat_best: false,
            remark: None,
            hints: 0,
            advice: None,
            plan: None,
            mistake: None,
            shows_finishes: false,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Whether the player has asked to see par.
    pub fn par_asked(&self) -> bool {
        self.par_asked
    }

    /// Whether the game is over, and better than the best before it.
    pub fn beat_best(&self) -> bool {
        self.beat_best
    }

    pub fn day(&self) -> Option<NaiveDate> {
        self.day
    }

    pub fn is_finale(&self) -> bool {
        self.is_finale
    }

    /// What the game has achieved, if it is won and that is an event.
    pub fn milestone(&self) -> Option<Milestone> {
        self.milestone
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    /// What the coach shows about the position on the board.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn plan(&self) -> Option<&Package> {
        self.plan.as_ref()
    }

    /// The mistake, once the player has gone back to where it was made.
    pub fn mistake_ahead(&self) -> Option<&Mistake> {
        self.mistake.as_ref().filter(|mistake| mistake.before == self.attempt.position())
    }

    /// Whether "Where can the last peg land?" is on.
    pub fn shows_finishes(&self) -> bool {
        self.shows_finishes
    }

    pub fn is_won(&self) -> bool {
        self.attempt.status() == Status::Won
    }

    /// Its place in the campaign: the chapter, and the index in it.
    pub fn place(&self) -> Option<(&'static Chapter, usize)> {
        let Origin::BuiltIn(id) = &self.origin else { return None };
        let place =
            |chapter: &'static Chapter| Some((chapter, chapter.entries.iter().position(|entry| entry.id == *id)?));
        catalogue::chapters().iter().find_map(place)
    }

    pub fn entry(&self) -> Option<&'static Entry> {
        self.place().map(|(chapter, index)| &chapter.entries[index])
    }

    /// In the first chapter the coach is always on, and costs no star.
    pub fn coach_is_free(&self) -> bool {
        self.place().is_some_and(|(chapter, _)| chapter.id == catalogue::chapters()[0].id)
    }

    /// Whether seeing a solution now marks the game. A lesson's own line does not.
    pub fn is_marked_by_solution(&self) -> bool {
        !self.coach_is_free() && self.lesson_line().is_none()
    }

    pub(super) fn mark_coached(&mut self) {
        if !self.coach_is_free() {
            self.attempt.mark_coached();
        }
    }
}
