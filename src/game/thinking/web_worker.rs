//! The thinker in a web worker.

use crate::{
    gameplay::{Answer, Inquiry},
    platform::{Waker, thinker},
};

pub(super) struct Background;

impl Background {
    /// The page starts the worker, and wakes the game for each reply.
    pub fn start(_: &Waker) -> Self {
        Self
    }

    pub fn think_about(&mut self, inquiry: Option<&Inquiry>) {
        thinker::think_about(inquiry.map(Inquiry::to_text));
    }

    pub fn reply(&mut self) -> Option<(Inquiry, Answer)> {
        let [inquiry, answer] = thinker::take_reply()?.try_into().expect("an inquiry and its answer");
        Some(Inquiry::from_text(&inquiry).zip(Answer::from_text(&answer)).expect("both ends are one release"))
    }
}
