//! The date and the time of day.

use chrono::{DateTime, FixedOffset};

pub trait Clock: Send + Sync {
    /// The time where the player is.
    fn now(&self) -> DateTime<FixedOffset>;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> DateTime<FixedOffset> {
        chrono::Local::now().fixed_offset()
    }
}
