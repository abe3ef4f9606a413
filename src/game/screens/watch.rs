//! The screen for watching a line of play.

use bevy::prelude::*;

use egui_phosphor::regular as icon;

use super::{counters::counters, words};
use crate::{
    game::{
        actions::Action,
        board::Counters,
        navigation::{Go, Screen},
        rest::Awake,
        schedule::Step,
        session::Session,
        settings::Settings,
        ui::{BoardFrame, Button, GAP, Gui, add_screen, grid},
    },
    gameplay::{Intent, Playback, Replay, Source},
    solver::Verdict,
};

/// The seconds from jump to jump within a move, and between moves.
const BEAT: f32 = 0.45;
const PAUSE: f32 = 0.95;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_time.in_set(Step::Act));
    add_screen(app, Screen::Watch, show);
}

fn keep_time(
    (session, settings): (Res<Session>, Res<Settings>),
    (mut waited, mut awake, mut intents): (Local<f32>, ResMut<Awake>, MessageWriter<Intent>),
) {
    let Some(attempt) = session.replay().filter(|replay| replay.is_playing() && replay.has_line()).map(Replay::attempt)
    else {
        return *waited = 0.0;
    };
    *waited += awake.step() * f32::from(settings.animation_speed) / 100.0;
    awake.stay();
    let goes_on = attempt.played().last().is_some_and(|last| last.to == attempt.line()[attempt.played().len()].from);
    if *waited > if goes_on { BEAT } else { PAUSE } {
        *waited = 0.0;
        intents.write(Intent::Playback(Playback::Beat));
    }
}

fn show(mut gui: Gui, session: Res<Session>, counts: Res<Counters>) {
    let Some((replay, game)) = session.replay().zip(session.game()) else { return };
    let ui = &mut gui.screen();
    let mut frame = BoardFrame::new(&gui.viewport);
    let (attempt, found) = (replay.attempt(), replay.has_line());
    let toggle = if replay.is_playing() { ("Pause", icon::PAUSE) } else { ("Play", icon::PLAY) };
    let buttons = [
        (("Step back", icon::SKIP_BACK), Action::StepBack, Some(Playback::StepBack), counts.jumps > 0),
        (("Step on", icon::SKIP_FORWARD), Action::StepOn, Some(Playback::StepOn), attempt.can_redo()),
        (toggle, Action::PlayOrPause, Some(Playback::PlayOrPause), found),
        (("From the start", icon::ARROWS_CLOCKWISE), Action::Rewind, Some(Playback::Rewind), counts.jumps > 0),
        (("Play on from here", icon::HAND_GRABBING), Action::PlayOn, Some(Playback::PlayOn), found),
        (
            (if *replay.source() == Source::Review { "Back" } else { "Stop watching" }, icon::X),
            Action::Back,
            None,
            true,
        ),
    ];
    let is_review = *replay.source() == Source::Review;
    let buttons = buttons
        .into_iter()
        .filter(|(_, action, ..)| !is_review || !matches!(action, Action::PlayOrPause | Action::Rewind));
    let count = buttons.clone().count();
    let (columns, rows) = if frame.cramped { (count / 2, 2) } else { (1, count) };
    let cells = grid(frame.cut_buttons(rows), columns, frame.row(), GAP);
    for (((label, icon), action, playback, enabled), rect) in buttons.zip(cells) {
        if gui.button(ui, rect, Button::new(label).key(action).icon(icon).shortcut(action).enabled(enabled)) {
            match playback {
                Some(playback) => gui.send(Intent::Playback(playback)),
                None => gui.send(Go::Back),
            }
        }
    }
    for (arrow, step) in [(Action::Left, Playback::StepBack), (Action::Right, Playback::StepOn)] {
        if gui.take(arrow) {
            gui.send(Intent::Playback(step));
        }
    }

    let title = match replay.source() {
        Source::Solution => "A solution",
        Source::Best => "Your best",
        Source::Review => "Where it went wrong",
        Source::Pasted(_) => "Pasted moves",
        Source::Answer => "The answer",
    };
    gui.heading(ui, &mut frame.panel, frame.compact, title, game.level().name());
    let status = if attempt.is_over() {
        words::status(counts.status)
    } else if replay.is_playing() {
        "Playing"
    } else {
        "Paused"
    };
    counters(
        &gui,
        ui,
        &mut frame,
        &counts,
        false,
        [status, &format!("Jump {} of {}", counts.jumps, attempt.line().len())],
    );
    gui.column(ui, frame.panel, "remark", |gui, ui| {
        if is_review {
            gui.card(ui, Some(gui.palette().accent), |gui, ui| gui.paragraph(ui, review(replay)));
        } else {
            gui.aside(ui, remark(replay));
        }
    });
}

fn remark(replay: &Replay) -> String {
    match replay.failure() {
        _ if replay.has_line() => "Watching sets no record, and leaves your own game as it is.".into(),
        Some(Verdict::Lost(reason)) => format!("This puzzle cannot be won. {reason}"),
        Some(_) => "The coach found no solution in the time it had. There may still be one.".into(),
        None => "Looking for a solution…".into(),
    }
}

fn review(replay: &Replay) -> String {
    let Some(review) = replay.review() else { return "Looking for the mistake…".into() };
    match (replay.mistake_ahead(), review.last_winnable, review.first_lost) {
        (Some(mistake), ..) => words::mistake(mistake),
        (_, Some(good), Some(bad)) if bad == good + 1 => format!("Jump {bad} was the mistake."),
        (_, Some(good), Some(bad)) => format!("The mistake was among jumps {} to {bad}.", good + 1),
        (_, _, Some(0)) => "This puzzle cannot be won, however it is played.".into(),
        _ => "The coach could not tell where it went wrong.".into(),
    }
}
