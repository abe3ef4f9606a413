//! Gameplay in the app. Anything may read it, and only an [`Intent`] changes it.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use super::{
    navigation::Go,
    rest::Awake,
    schedule::{Respond, Step},
};
use crate::{
    gameplay::{BoardChange, Change, Gameplay, Intent},
    platform::Clock,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_message::<Change>()
        .add_systems(Update, (apply_intents.in_set(Step::ApplyEarlier), apply_intents.in_set(Step::Apply)));
}

impl Message for Intent {}
impl Message for Change {}

#[derive(Resource, Deref)]
pub struct Session(Gameplay);

impl Session {
    pub(super) fn new(gameplay: Gameplay) -> Self {
        Self(gameplay)
    }
}

#[derive(Resource, Deref)]
pub struct WallClock(pub Arc<dyn Clock>);

/// The changes to the board among some changes.
pub fn on_board<'a>(changes: &'a mut MessageReader<Change>) -> impl Iterator<Item = BoardChange> + 'a {
    changes.read().filter_map(|change| if let Change::Board(change) = change { Some(*change) } else { None })
}

/// Applies each intent in turn, and lets the world respond to one before the next. A response may send more.
fn apply_intents(world: &mut World) {
    let mut intents = VecDeque::new();
    loop {
        intents.extend(world.resource_mut::<Messages<Intent>>().drain());
        if let Some(intent) = intents.pop_front() {
            let now = world.resource::<WallClock>().now().timestamp_millis();
            let changes = world.resource_mut::<Session>().0.apply(intent, now);
            world.write_message_batch(changes);
        } else if world.resource::<Messages<Go>>().is_empty() {
            return;
        }
        world.run_schedule(Respond);
        world.resource_mut::<Awake>().stay();
    }
}
