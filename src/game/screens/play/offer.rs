//! What Hint's key does when that is not a hint. A card then has the button for it, and shows the key.

use bevy_egui::egui::Ui;

use crate::{
    game::{
        actions::Action,
        ui::{Button, Gui},
    },
    gameplay::{Command, Game, Gameplay, Intent},
    language::tr,
    rules::Status,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HintUse {
    ShowPackage,
    BackToStage,
    BackToWinnable,
    Review,
}

#[derive(Clone, Copy)]
pub(super) struct Offer(Option<HintUse>);

impl Offer {
    pub fn of(gameplay: &Gameplay, game: &Game) -> Self {
        let at_package = game.practice().is_some_and(|practice| practice.package.start == game.attempt().position());
        Self(match (game.stage(), game.way_back()) {
            (Some(_), Some(_)) => Some(HintUse::BackToStage),
            (None, Some(_)) => Some(HintUse::BackToWinnable),
            _ if !gameplay.is_enabled(Command::Hint) || game.remark().is_some() => None,
            (Some(_), None) => at_package.then_some(HintUse::ShowPackage),
            (None, None) => (game.attempt().status() == Status::Lost).then_some(HintUse::Review),
        })
    }

    pub fn is_made(self) -> bool {
        self.0.is_some()
    }

    /// Adds the button to a card, if it is that card's.
    pub fn draw(self, gui: &mut Gui, ui: &mut Ui, purpose: HintUse) {
        let button = match purpose {
            HintUse::ShowPackage => Button::new(tr!(gui, "show-me")).detail(tr!(gui, "costs-no-star")),
            HintUse::BackToStage => Button::new(tr!(gui, "guide-back")),
            HintUse::BackToWinnable => Button::new(tr!(gui, "back-to-winnable")),
            HintUse::Review => Button::new(tr!(gui, "see-mistake")),
        };
        let (action, command) = match purpose {
            HintUse::ShowPackage | HintUse::Review => (Action::Hint, Command::Hint),
            HintUse::BackToStage | HintUse::BackToWinnable => (Action::GoBack, Command::GoBack),
        };
        if self.0 == Some(purpose) && gui.card_button(ui, button.cap(Some(action))) {
            gui.send(Intent::Command(command));
        }
    }
}
