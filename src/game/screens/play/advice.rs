//! The coach's card in the panel.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use egui_phosphor::regular as icon;

use super::offer::{HintUse, Offer};
use crate::{
    catalogue::Lesson,
    game::{
        screens::words,
        ui::{Gui, Outlook, Text, Weight},
    },
    gameplay::{Game, Hint, Review},
    solver::{FewestPegs, Verdict},
    text::counted,
};

pub(super) fn card(gui: &mut Gui, ui: &mut Ui, game: &Game, offer: Offer) {
    let Some(advice) = game.advice() else { return };
    let review = &advice.review;
    // The coach keeps out of sight until it is taught, unless it has something to say.
    if !game.has_taught(Lesson::Hint) && advice.hint.is_none() && (!review.is_lost() || game.attempt().is_over()) {
        return;
    }
    // A lesson's own line needs no verdict.
    if game.stage().is_some_and(|reached| reached.line.is_some()) {
        return advice
            .hint
            .into_iter()
            .for_each(|_| gui.card(ui, None, |gui, ui| gui.aside(ui, explanation(game, review, false))));
    }
    let outlook = if review.is_lost() { Outlook::Lost } else { Outlook::of(review.verdict.as_ref()) };
    let verdict = match outlook {
        Outlook::Lost if review.first_lost == Some(0) => "Not winnable",
        Outlook::Lost => "No longer winnable",
        Outlook::Winnable => "Still winnable",
        Outlook::Unknown => "Not sure",
        Outlook::Thinking => "Thinking",
    };
    gui.card(ui, None, |gui, ui| {
        gui.verdict(ui, outlook, verdict);
        let rect = gui.row(ui, 30.0);
        strip(gui, ui, rect, game, review);
        gui.aside(ui, explanation(game, review, ui.available_width() > 320.0));
        advice.fewest.iter().for_each(|fewest| gui.paragraph(ui, what_is_left(fewest)));
        offer.draw(gui, ui, HintUse::BackToWinnable);
    });
}

/// Names the package that the hints are following, for as long as it lasts.
pub(super) fn package_card(gui: &mut Gui, ui: &mut Ui, game: &Game) {
    let Some((package, rest)) =
        game.plan().and_then(|package| Some((package, package.rest(game.attempt().position())?)))
    else {
        return;
    };
    gui.card(ui, None, |gui, ui| {
        gui.headline(ui, icon::PACKAGE, gui.palette().good, words::package(package.kind));
        gui.aside(ui, format!("Clearing the outlined pegs keeps the win. {} to go.", counted(rest.len(), "jump")));
    });
}

fn explanation(game: &Game, review: &Review, roomy: bool) -> String {
    match (game.hint(), &review.verdict) {
        (Some(Hint::Peg(_)), _) => "Move the marked peg. Ask again to see where.".into(),
        (Some(Hint::Jump(_)), _) => "Jump along the arrow.".into(),
        _ if game.advice().is_some_and(|advice| advice.is_choosing) => "Choosing a jump…".into(),
        _ if review.is_lost() => {
            let mistake = match (review.last_winnable, review.first_lost) {
                _ if review.looking_back => "Looking for the mistake… ".into(),
                (Some(good), Some(bad)) if bad == good + 1 => format!("Jump {bad} was the mistake. "),
                (Some(good), Some(bad)) => format!("The mistake was among jumps {} to {bad}. ", good + 1),
                _ => String::new(),
            };
            match &review.verdict {
                Some(Verdict::Lost(reason)) if !game.attempt().is_over() => format!("{mistake}{reason}"),
                _ => mistake,
            }
        }
        (_, Some(Verdict::Unknown)) => "The coach has found neither a win nor a proof that there is none.".into(),
        (_, None) => "You can play on meanwhile.".into(),
        _ => {
            let next = if game.coach_is_free() {
                ". Hints are free here."
            } else if roomy {
                ". Hint shows which peg to move."
            } else {
                ""
            };
            format!("{} of {}{next}", game.attempt().played().len(), counted(total_jumps(game), "jump"))
        }
    }
}

fn what_is_left(fewest: &FewestPegs) -> String {
    match (fewest.pegs, fewest.proven) {
        (1, _) => "You can still get down to 1, in another hole.".into(),
        (pegs, true) => format!("You can still get down to {pegs}."),
        (pegs, false) => format!("You can still get down to {pegs}, and perhaps fewer."),
    }
}

fn total_jumps(game: &Game) -> usize {
    let puzzle = game.level().puzzle();
    puzzle.start().pegs().len().saturating_sub(puzzle.goal().pegs()).max(game.attempt().played().len())
}

/// A mark for each jump of a whole game: tall if it kept the win, low if it did not, hollow if that is not known,
/// and a cross where the game was lost.
fn strip(gui: &Gui, ui: &Ui, rect: Rect, game: &Game, review: &Review) {
    let (palette, total) = (gui.palette(), total_jumps(game));
    let step = (rect.width() / total.max(1) as f32).min(26.0);
    for jump in 1..=total {
        let centre = pos2(rect.left() + step * (jump as f32 - 0.5), rect.center().y);
        let bar = |height| Rect::from_center_size(centre, vec2(step * 0.76, height));
        if jump > game.attempt().played().len() {
            ui.painter().circle_filled(centre, (step * 0.3).min(2.5), palette.line);
        } else if review.last_winnable.is_some_and(|last| jump <= last) {
            ui.painter().rect_filled(bar(14.0), 3.0, palette.good);
        } else if review.first_lost == Some(jump) {
            let cross =
                Text::new(icon::X_SQUARE, (step * 1.25).clamp(14.0, 22.0), palette.bad).weight(Weight::SolidIcon);
            cross.line(ui, bar(20.0).expand(20.0), Align2::CENTER_CENTER);
        } else if review.first_lost.is_some_and(|first| jump > first) {
            ui.painter().rect_filled(bar(4.0), 2.0, palette.bad);
        } else {
            ui.painter().rect_stroke(bar(14.0), 3.0, Stroke::new(1.0, palette.quiet), StrokeKind::Inside);
        }
    }
}
