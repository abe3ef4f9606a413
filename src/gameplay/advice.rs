//! What the coach shows about the position on the board: a verdict, a hint, or the way back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    attempt::Help,
    coach::{Coach, Review},
    game::Game,
    package::Package,
};
use crate::{
    rules::{Holes, Jump},
    solver::{FewestPegs, Verdict},
};

/// How long the coach tries each package before it passes on to the next.
const PACKAGE_PATIENCE: Duration = Duration::from_millis(400);
/// How long it thinks about a way of the player's own through a lesson.
const LESSON_PATIENCE: Duration = Duration::from_secs(5);
/// How long it looks for the best that is left in a lost game.
const FEWEST_PATIENCE: Duration = Duration::from_secs(2);

/// When the coach speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coaching {
    Always,
    #[default]
    WhenAsked,
    Never,
}

/// The settings that gameplay goes by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub coaching: Coaching,
    /// Whether the player has been told that a hint costs a star.
    pub knows_hint_cost: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub review: Review,
    pub hint: Option<Hint>,
    /// Whether a hint has been asked for, and the coach is still choosing it.
    pub is_choosing: bool,
    /// The best that is left, in a game for one peg that is lost but not over.
    pub fewest: Option<FewestPegs>,
}

/// How much of the next jump is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Peg(Jump),
    Jump(Jump),
}

impl Advice {
    /// How many jumps lead to the last winnable position, once the game is lost and the coach has looked back.
    fn way_back(&self) -> Option<usize> {
        self.review.last_winnable.filter(|_| self.review.is_lost() && !self.review.looking_back)
    }

    /// The holes that explain a loss.
    pub fn blamed(&self) -> Holes {
        match &self.review.verdict {
            Some(Verdict::Lost(reason)) => reason.marks(),
            _ => Holes::NONE,
        }
    }
}

impl Game {
    pub fn hint(&self) -> Option<Hint> {
        self.advice()?.hint
    }

    pub(super) fn has_coach(&self, coaching: Coaching) -> bool {
        self.coach_is_free() || self.stage().is_some() || coaching != Coaching::Never
    }

    /// Where the game offers to go back to: the start of a stage that was left, or the last winnable position.
    pub fn way_back(&self) -> Option<usize> {
        match self.stage() {
            Some(reached) => reached.line.is_none().then_some(reached.began),
            None => self.advice()?.way_back().filter(|_| !self.attempt.is_over()),
        }
    }

    /// Brings the advice up to date, and marks the game if it gives anything away.
    pub(super) fn consult(&mut self, coach: &mut Coach, coaching: Coaching) {
        self.advice = None;
        if self.is_won() || !self.has_coach(coaching) {
            return;
        }
        let always = self.coach_is_free() || coaching == Coaching::Always;
        let lesson = self.stage().and_then(|reached| reached.line.clone());
        // The first level is the verdict, the second the peg, and the third the jump. No press is spent on a verdict
        // that is already shown, or that goes without saying.
        let is_plainly_winnable = lesson.is_some() || (self.attempt.played().is_empty() && self.entry().is_some());
        let skips_verdict = always || (is_plainly_winnable && self.hints > 0);
        let level = self.hints.saturating_add(skips_verdict.into());
        if level > 0 {
            if let Some(line) = &lesson {
                coach.learn(self.level.puzzle(), self.attempt.position(), line);
            }
            let review = coach.review(self.level.puzzle(), self.attempt.played());
            let next = match (&review.verdict, lesson.as_deref()) {
                (_, Some(line)) => line.first().copied(),
                (Some(Verdict::Winnable(line)), None) if level > 1 => self.next_jump(coach, line),
                _ => None,
            };
            if lesson.is_none() && (review.is_lost() || review.last_winnable == Some(self.attempt.played().len())) {
                self.mark_coached();
            }
            self.mistake = review.mistake.clone().or(self.mistake.take());
            let hint = next.filter(|_| level > 1).map(if level == 2 { Hint::Peg } else { Hint::Jump });
            let (puzzle, position) = (self.level.puzzle(), self.attempt.position());
            let can_go_on = review.is_lost() && !self.attempt.is_over() && puzzle.goal().pegs() == 1;
            self.advice = Some(Advice {
                fewest: can_go_on.then(|| coach.fewest_pegs(puzzle, position, FEWEST_PATIENCE)).flatten(),
                is_choosing: level > 1 && hint.is_none() && matches!(review.verdict, Some(Verdict::Winnable(_))),
                review,
                hint,
            });
        }
        if let Some(left) = self.stage.as_mut().filter(|_| lesson.is_none() && coaching != Coaching::Never) {
            left.can_win = match coach.verdict(self.level.puzzle(), self.attempt.position(), LESSON_PATIENCE) {
                Some(Verdict::Winnable(_)) => Some(true),
                Some(Verdict::Lost(_)) => Some(false),
                Some(Verdict::Unknown) | None => None,
            };
        }
        if self.mistake_ahead().is_some() {
            self.mark_coached();
        }
        // A player who has not used the coach pays nothing for it.
        if always || self.attempt.help() != Help::Unaided {
            coach.warm_up(self.level.puzzle());
        }
    }

    /// The jump to hint: that of a package which keeps the game winnable if there is one, and else the first of `win`.
    /// `None` while the coach is still trying packages.
    fn next_jump(&mut self, coach: &mut Coach, win: &[Jump]) -> Option<Jump> {
        let (puzzle, position) = (self.level.puzzle(), self.attempt.position());
        // The first chapter comes before packages are taught.
        let packages =
            if self.plan.is_some() || self.coach_is_free() { Vec::new() } else { Package::all_in(puzzle, position) };
        for package in packages {
            if let Verdict::Winnable(after) = coach.verdict(puzzle, package.end(), PACKAGE_PATIENCE)? {
                coach.learn(puzzle, position, &[package.line.clone(), after].concat());
                self.plan = Some(package);
                break;
            }
        }
        self.plan.as_ref().and_then(|package| package.rest(position)).unwrap_or(win).first().copied()
    }
}
