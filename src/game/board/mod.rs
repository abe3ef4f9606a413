//! The board as entities: one for the board, with a child for each hole and each peg.
//!
//! Gameplay is the only truth. A peg's components say at once where it belongs, and its animation only brings it there
//! from wherever it is, so none can hold up or change a game.

mod aiming;
mod backdrop;
mod counter;
mod cursor;
mod damage;
mod ghosts;
mod hand;
mod highlights;
mod hole;
mod jump;
mod layout;
mod marks;
mod motion;
mod peg;
mod pen;
mod picking;
mod removal;
mod spawning;
mod sprites;
mod textures;

use bevy::prelude::*;
pub use counter::Counters;
pub use cursor::Cursor;
pub use ghosts::{GHOST_BEAT, Ghosts, draw_ghosts, points_of, touched};
pub use hole::{Goal, Hole, Landing, Mistaken, NextJump, Role};
pub use layout::BoardLayout;
pub use peg::{Dragged, Faded, Held, Hovered, InHole, Jumping, Peg, Pose, Taken, Tween};
pub use pen::{Pen, arrow};
pub use picking::Pointing;
pub use textures::Textures;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((spawning::plugin, layout::plugin, counter::plugin))
        .add_plugins((cursor::plugin, hand::plugin, picking::plugin, aiming::plugin))
        .add_plugins((motion::plugin, jump::plugin, removal::plugin, ghosts::plugin))
        .add_plugins((textures::plugin, sprites::plugin, backdrop::plugin, damage::plugin))
        .add_plugins((highlights::plugin, marks::plugin));
}
