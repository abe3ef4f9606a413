//! Playing sounds.

use std::num::NonZero;

/// Mono samples from -1 to 1.
pub struct Clip {
    pub samples: Vec<f32>,
    pub per_second: NonZero<u32>,
}

pub trait Speaker: Send + Sync {
    /// Returns at once. Without a device, nothing is heard.
    fn play(&self, clip: Clip);
}
