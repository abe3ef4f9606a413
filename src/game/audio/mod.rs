//! Sound, and the rumble that goes with a landing.

mod cues;
mod output;
mod synth;

use bevy::prelude::*;
pub use output::Speakers;
pub use synth::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cues::plugin, output::plugin));
}
