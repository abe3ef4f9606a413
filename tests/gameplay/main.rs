//! Gameplay, with no engine, no thread and no file: intents in, changes out.

mod coach;
mod journey;
mod model;
mod opening;
mod sharing;
mod solving;
mod stars;
mod teacher;

use lastpeg::{
    catalogue,
    gameplay::{Change, Coaching, Command, Game, Gameplay, Intent, Opening, Preferences, Stars, Thinker},
    solver::Cancel,
};

/// Gameplay with a thinker that answers at once.
struct Player {
    gameplay: Gameplay,
    thinker: Thinker,
    clock: i64,
}

impl Default for Player {
    /// One who knows what a hint costs.
    fn default() -> Self {
        let mut player = Self { gameplay: Gameplay::default(), thinker: Thinker::default(), clock: 0 };
        player.set_coaching(Coaching::WhenAsked);
        player
    }
}

impl Player {
    fn set_coaching(&mut self, coaching: Coaching) {
        self.intend(Intent::SetPreferences(Preferences { coaching, knows_hint_cost: true }));
    }

    fn on(id: &str) -> Self {
        let mut player = Self::default();
        player.open(id);
        player
    }

    fn open(&mut self, id: &str) -> Vec<Change> {
        self.intend(Intent::Open(Opening::built_in(catalogue::find(id).unwrap())))
    }

    /// Applies an intent, and then the answer to every question that it raises.
    fn intend(&mut self, intent: Intent) -> Vec<Change> {
        self.clock += 1;
        let mut changes = self.gameplay.apply(intent, self.clock);
        while let Some(inquiry) = self.gameplay.inquiry().cloned() {
            let answer = self.thinker.think(&inquiry, &Cancel::default());
            changes.extend(self.gameplay.apply(Intent::Answered(inquiry, answer), self.clock));
        }
        changes
    }

    fn command(&mut self, command: Command) -> Vec<Change> {
        self.intend(Intent::Command(command))
    }

    fn play(&mut self, moves: &str) -> Vec<Change> {
        let attempt = self.game().attempt();
        let line = attempt.puzzle().parse_line(attempt.position(), moves).unwrap();
        line.into_iter().flat_map(|jump| self.intend(Intent::Jump { from: jump.from, to: jump.to })).collect()
    }

    fn game(&self) -> &Game {
        self.gameplay.game().unwrap()
    }

    fn stars(&self) -> Stars {
        self.gameplay.records().stars(self.game().level().puzzle())
    }
}
