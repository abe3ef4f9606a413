//! What every screen is made with: text, buttons, cards, menus and prompts on egui, which all three devices can work.

mod button;
mod focus;
mod frame;
mod gui;
mod menu;
mod outlook;
mod style;
mod text;
mod thumbnails;
mod widgets;

use bevy::prelude::*;
pub use button::Button;
pub use focus::{Focus, Widget};
pub use frame::{BoardFrame, Cut, GAP, Page, grid};
pub use gui::{Draw, Gui, add_dialog, add_screen};
pub use menu::Menu;
pub use outlook::{COLOUR_NAMES, Outlook};
pub use style::{Viewport, Weight, font};
pub use text::Text;
pub use thumbnails::Thumbnails;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((style::plugin, gui::plugin, thumbnails::plugin));
}
