//! How the solver's findings look, wherever they are shown.

use bevy_egui::egui::{Color32, Ui};
use egui_phosphor::regular as icon;

use super::gui::Gui;
use crate::{game::theme::Palette, solver::Verdict};

/// What the three colours are called in each of the colourings that rule finishes out.
pub const COLOUR_NAMES: [[&str; 3]; 2] = [["A", "B", "C"], ["X", "Y", "Z"]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Winnable,
    Lost,
    Unknown,
    Thinking,
}

pub struct Look {
    pub icon: &'static str,
    pub on_panel: Color32,
    pub on_board: Color32,
}

impl Outlook {
    /// `None` is a verdict that is still being thought about.
    pub fn of(verdict: Option<&Verdict>) -> Self {
        match verdict {
            Some(Verdict::Winnable(_)) => Self::Winnable,
            Some(Verdict::Lost(_)) => Self::Lost,
            Some(Verdict::Unknown) => Self::Unknown,
            None => Self::Thinking,
        }
    }

    pub fn look(self, palette: &Palette) -> Look {
        let (icon, on_panel, on_board) = match self {
            Self::Winnable => (icon::CHECK_CIRCLE, palette.good, palette.mark_coach),
            Self::Lost => (icon::X_CIRCLE, palette.bad, palette.mark_bad),
            Self::Unknown => (icon::QUESTION, palette.accent, palette.mark),
            Self::Thinking => (icon::HOURGLASS_MEDIUM, palette.quiet, palette.mark),
        };
        Look { icon, on_panel, on_board }
    }
}

impl Gui<'_, '_> {
    /// A verdict as a line of a column.
    pub fn verdict(&self, ui: &mut Ui, outlook: Outlook, words: &str) {
        let look = outlook.look(self.palette());
        self.headline(ui, look.icon, look.on_panel, words);
    }
}
