//! The card with the solver's opinion of the draft.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    game::ui::{Gui, Outlook},
    gameplay::{Flaw, Opinion},
    solver::Verdict,
    text::counted,
};

pub(super) fn card(gui: &mut Gui, ui: &mut Ui, opinion: &Opinion) {
    gui.card(ui, None, |gui, ui| {
        let level = match &opinion.level {
            Ok(level) => level,
            Err(Flaw::Unfinished(lack)) => {
                gui.headline(ui, icon::PAINT_BRUSH, gui.palette().quiet, "Not a puzzle yet");
                return gui.aside(ui, format!("Keep going: {lack}."));
            }
            Err(Flaw::OverLimit(excess)) => {
                gui.headline(ui, icon::ERASER, gui.palette().bad, "Too big");
                return gui.aside(ui, format!("Take some away: {excess}."));
            }
        };
        let (word, more) = match &opinion.verdict {
            None => ("Thinking", None),
            Some(Verdict::Unknown) => ("Not sure", None),
            Some(Verdict::Lost(reason)) => ("Not winnable", Some(reason.to_string())),
            Some(Verdict::Winnable(_)) => {
                let claim = if level.minimum().is_some() { "proven the fewest" } else { "not proven the fewest" };
                let difficulty =
                    opinion.difficulty.map(|difficulty| format!("\nDifficulty {difficulty} of 5.")).unwrap_or_default();
                ("Winnable", Some(format!("{}, {claim}.{difficulty}", counted(level.par().unwrap_or(0), "move"))))
            }
        };
        gui.verdict(ui, Outlook::of(opinion.verdict.as_ref()), word);
        more.into_iter().for_each(|more| gui.aside(ui, more));
        gui.aside(ui, finishes(opinion));
    });
}

fn finishes(opinion: &Opinion) -> String {
    match (opinion.finishes.len(), opinion.undecided.len()) {
        (0, 0) => "There is no hole that a last peg can finish in.".to_owned(),
        (0, open) => format!("Whether a last peg can finish is undecided for {}.", counted(open, "hole")),
        (sure, 0) => format!("A last peg can finish in {}, flagged.", counted(sure, "hole")),
        (sure, open) => format!("A last peg can finish in {}, flagged; {open} undecided.", counted(sure, "hole")),
    }
}
