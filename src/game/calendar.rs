//! Today's date, which turns at midnight even if the game is asleep.

use bevy::prelude::*;
use chrono::{DateTime, FixedOffset, NaiveDate, NaiveTime, TimeDelta};

use super::{
    rest::{Awake, WakeUp},
    schedule::Step,
    session::WallClock,
};

/// The clocks may go forward before midnight, so the game looks at them again this long before.
const SUMMER_TIME: TimeDelta = TimeDelta::minutes(90);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Today>().add_systems(Update, turn_date.in_set(Step::Receive));
}

#[derive(Resource, Default, Deref, PartialEq)]
pub struct Today(NaiveDate);

fn turn_date(
    (mut today, mut alarm): (ResMut<Today>, Local<Option<DateTime<FixedOffset>>>),
    (clock, wake_up, mut awake): (Res<WallClock>, Res<WakeUp>, ResMut<Awake>),
) {
    let now = clock.now();
    if today.set_if_neq(Today(now.date_naive())) {
        trace!("today {}", today.0);
        *alarm = None;
        awake.stay();
    }
    if alarm.is_none_or(|due| due <= now) {
        let to_midnight = TimeDelta::days(1) - (now.time() - NaiveTime::MIN);
        let wait = if to_midnight > SUMMER_TIME { to_midnight - SUMMER_TIME } else { to_midnight };
        wake_up.wake_after(wait.to_std().unwrap_or_default());
        *alarm = Some(now + wait);
    }
}
