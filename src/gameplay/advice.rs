//! What the coach shows about the position on the board: a verdict, a hint, or the way back.

use serde::{Deserialize, Serialize};

use super::{
    attempt::Help,
    coach::{Coach, Review},
    game::Game,
};
use crate::{
    rules::{Holes, Jump},
    solver::Verdict,
};

/// When the coach speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coaching {
    Always,
    #[default]
    WhenAsked,
    Never,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub review: Review,
    pub hint: Option<Hint>,
}

/// How much of the next jump is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Peg(Jump),
    Jump(Jump),
}

impl Advice {
    /// How many jumps lead to the last winnable position, once the game is lost and the coach has looked back.
    pub fn way_back(&self) -> Option<usize> {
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
        self.coach_is_free() || coaching != Coaching::Never
    }

    /// Brings the advice up to date, and marks the game if it gives anything away.
    pub(super) fn consult(&mut self, coach: &mut Coach, coaching: Coaching) {
        self.advice = None;
        if self.is_won() || !self.has_coach(coaching) {
            return;
        }
        let always = self.coach_is_free() || coaching == Coaching::Always;
        // The first stage is the verdict, the second the peg, and the third the jump.
        let stage = self.hints.saturating_add(always.into());
        if stage > 0 {
            let review = coach.review(self.level.puzzle(), self.attempt.played());
            if review.is_lost() || review.last_winnable == Some(self.attempt.played().len()) {
                self.mark_coached();
            }
            let hint = match &review.verdict {
                Some(Verdict::Winnable(line)) if stage == 2 => line.first().copied().map(Hint::Peg),
                Some(Verdict::Winnable(line)) if stage > 2 => line.first().copied().map(Hint::Jump),
                _ => None,
            };
            self.advice = Some(Advice { review, hint });
        }
        // A player who has not used the coach pays nothing for it.
        if always || self.attempt.help() != Help::Unaided {
            coach.warm_up(self.level.puzzle());
        }
    }
}
