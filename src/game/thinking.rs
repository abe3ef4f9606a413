//! Keeps the thinker at work on whatever gameplay wants to know, and cancels what it no longer does.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    rest::WakeUp,
    schedule::{Late, Step},
    session::Session,
};
use crate::{
    gameplay::{Answer, Inquiry, Intent, Question, Thinker},
    platform::{Worker, spare_cores},
    solver::Cancel,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinking>()
        .add_systems(Update, receive.in_set(Step::Receive))
        .add_systems(Last, pursue.in_set(Late::Send).run_if(resource_changed::<Session>));
}

#[derive(Resource)]
pub struct Thinking {
    /// A cancelled inquiry has no answer.
    worker: Worker<(Inquiry, Cancel), Option<(Inquiry, Answer)>>,
    current: Option<(Inquiry, Cancel)>,
}

impl Thinking {
    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    fn stop(&mut self) {
        if let Some((_, cancel)) = self.current.take() {
            cancel.cancel();
        }
    }
}

impl FromWorld for Thinking {
    fn from_world(world: &mut World) -> Self {
        let (mut thinker, mut cores) = (Thinker::default(), None);
        let think = move |mut waiting: Vec<(Inquiry, Cancel)>| {
            let (inquiry, cancel) = waiting.pop().filter(|(_, cancel)| !cancel.is_cancelled())?;
            let mut think = || thinker.think(&inquiry, &cancel);
            // The player waits for a new level, and it is soon made, so it does not give way to other programs.
            let awaited = matches!(inquiry.question, Question::Generate(_) | Question::Daily(_));
            let answer = if awaited { think() } else { cores.get_or_insert_with(spare_cores).install(think) };
            (!cancel.is_cancelled()).then_some((inquiry, answer))
        };
        Self { worker: Worker::spawn(world.resource::<WakeUp>().0.clone(), think), current: None }
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.stop();
    }
}

fn receive(mut thinking: ResMut<Thinking>, mut intents: MessageWriter<Intent>) {
    while let Some(reply) = thinking.worker.reply(Duration::ZERO) {
        if let Some((inquiry, answer)) = reply {
            if thinking.current.as_ref().is_some_and(|(current, _)| *current == inquiry) {
                thinking.stop();
            }
            intents.write(Intent::Answered(inquiry, answer));
        }
    }
}

fn pursue(mut thinking: ResMut<Thinking>, session: Res<Session>) {
    let wanted = session.inquiry();
    if thinking.current.as_ref().map(|(current, _)| &current.question) != wanted.map(|wanted| &wanted.question) {
        thinking.stop();
        thinking.current = wanted.map(|wanted| (wanted.clone(), Cancel::default()));
        if let Some(task) = thinking.current.clone() {
            thinking.worker.send(task);
        }
    }
}
