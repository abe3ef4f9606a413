//! Gives holes the components for what gameplay says about them, and takes away those that no longer hold.

use bevy::prelude::*;

use super::{
    hole::{
        Blamed, Coloured, Flagged, Hinted, HoleFinder, Judged, Landing, MidMove, NextJump, Outlined, Vacated, mark,
    },
    peg::{Held, InHole},
};
use crate::{
    game::{schedule::Step, session::Session, ui::Outlook},
    gameplay::{Activity, Chooser, Editor, Game, Hint, Replay},
    rules::{self, Cell},
    solver::{Verdict, colourings, finishes},
};

pub(super) fn plugin(app: &mut App) {
    let hand_changed = |changed: Query<(), Changed<Held>>, mut removed: RemovedComponents<Held>| {
        removed.read().count() + changed.count() > 0
    };
    let systems = (
        highlight.run_if(resource_changed::<Session>),
        hold_editors_peg.run_if(resource_changed::<Session>),
        highlight_landings.run_if(hand_changed),
    );
    app.add_systems(Update, systems.chain().after(Step::Apply).before(Step::Animate));
}

/// The cells that have each mark.
#[derive(Default)]
struct Highlights {
    hinted: Option<(Cell, Hinted)>,
    next_jump: Option<(Cell, NextJump)>,
    coloured: Vec<(Cell, Coloured)>,
    judged: Vec<(Cell, Judged)>,
    flagged: Vec<Cell>,
    blamed: Vec<Cell>,
    outlined: Vec<Cell>,
    mid_move: Option<Cell>,
    vacated: Option<Cell>,
}

fn highlight(mut commands: Commands, session: Res<Session>) {
    let highlights = match session.activity() {
        Activity::Playing => session.game().map(of_game),
        Activity::Watching => session.replay().map(of_replay),
        Activity::Choosing => Some(of_chooser(session.chooser())),
        Activity::Editing => Some(of_editor(session.editor())),
        Activity::Arriving | Activity::Browsing | Activity::Reading => None,
    };
    let Some(highlights) = highlights else { return };
    let commands = &mut commands;
    mark(commands, highlights.hinted);
    mark(commands, highlights.next_jump);
    mark(commands, highlights.coloured);
    mark(commands, highlights.judged);
    mark(commands, highlights.flagged.into_iter().map(|cell| (cell, Flagged)));
    mark(commands, highlights.blamed.into_iter().map(|cell| (cell, Blamed)));
    mark(commands, highlights.outlined.into_iter().map(|cell| (cell, Outlined)));
    mark(commands, highlights.mid_move.map(|cell| (cell, MidMove)));
    mark(commands, highlights.vacated.map(|cell| (cell, Vacated)));
}

fn of_game(game: &Game) -> Highlights {
    let (board, position) = (game.level().puzzle().board(), game.attempt().position());
    let cells = |holes: rules::Holes| holes.iter().map(|hole| board.cell(hole)).collect();
    let stage = game.stage().filter(|reached| !reached.strayed).map(|reached| reached.stage);
    let first_jump = stage.map(|stage| stage.start).filter(|&(start, _)| start == position && game.hint().is_none());
    let colourings = if game.shows_finishes() { colourings(board) } else { Vec::new() };
    let colours = |hole| {
        Coloured(colourings.iter().filter_map(|all| all.iter().position(|holes| holes.contains(hole))).collect())
    };
    Highlights {
        hinted: game.hint().map(|hint| match hint {
            Hint::Peg(jump) => (board.cell(jump.from), Hinted(None)),
            Hint::Jump(jump) => (board.cell(jump.from), Hinted(Some(board.cell(jump.to)))),
        }),
        next_jump: first_jump.map(|(_, jump)| (board.cell(jump.from), NextJump(board.cell(jump.to)))),
        coloured: board
            .holes()
            .iter()
            .filter(|_| game.shows_finishes())
            .map(|hole| (board.cell(hole), colours(hole)))
            .collect(),
        flagged: if game.shows_finishes() { cells(finishes(board, position)) } else { Vec::new() },
        blamed: game.advice().map(|advice| cells(advice.blamed())).unwrap_or_default(),
        outlined: stage.map(|stage| cells(stage.outline)).unwrap_or_default(),
        mid_move: game.attempt().mover().map(|hole| board.cell(hole)),
        ..default()
    }
}

fn of_replay(replay: &Replay) -> Highlights {
    let (attempt, board) = (replay.attempt(), replay.attempt().puzzle().board());
    let next = attempt.line().get(attempt.played().len()).filter(|_| !replay.is_playing());
    Highlights { next_jump: next.map(|jump| (board.cell(jump.from), NextJump(board.cell(jump.to)))), ..default() }
}

fn of_chooser(chooser: &Chooser) -> Highlights {
    let board = chooser.board();
    let judge = |hole| (board.cell(hole), Judged(Outlook::of(Some(chooser.verdict(hole)))));
    Highlights {
        judged: board.holes().iter().map(judge).collect(),
        vacated: chooser.empty().map(|hole| board.cell(hole)),
        ..default()
    }
}

fn of_editor(editor: &Editor) -> Highlights {
    let (opinion, all) = (editor.opinion(), editor.draft().sketch().cells());
    let cells = |holes: rules::Holes| holes.iter().filter_map(|hole| all.get(hole.index()).copied()).collect();
    let blamed = if let Some(Verdict::Lost(reason)) = &opinion.verdict { cells(reason.marks()) } else { Vec::new() };
    Highlights { flagged: cells(opinion.finishes), blamed, ..default() }
}

/// In the editor it is gameplay that has a peg in hand.
fn hold_editors_peg(
    mut commands: Commands,
    session: Res<Session>,
    holes: HoleFinder,
    pegs: Query<(Entity, &InHole, Has<Held>)>,
) {
    let from = session.editor().held().and_then(|cell| holes.at(cell));
    for (peg, hole, held) in pegs.iter().filter(|_| session.activity() == Activity::Editing) {
        match (held, Some(hole.0) == from) {
            (false, true) => _ = commands.entity(peg).insert(Held::default()),
            (true, false) => _ = commands.entity(peg).remove::<Held>(),
            _ => {}
        }
    }
}

fn highlight_landings(
    mut commands: Commands,
    session: Res<Session>,
    holes: HoleFinder,
    held: Query<&InHole, With<Held>>,
) {
    let landings: Vec<Cell> = match (held.iter().find_map(|hole| holes.cell(hole.0)), session.game()) {
        (Some(from), _) if session.activity() == Activity::Editing => {
            session.editor().draft().sketch().unjumps(from).into_iter().map(|(to, _)| to).collect()
        }
        (Some(from), Some(game)) => {
            let board = game.level().puzzle().board();
            board
                .hole_at(from)
                .into_iter()
                .flat_map(|from| game.attempt().jumps_from(from))
                .map(|jump| board.cell(jump.to))
                .collect()
        }
        _ => Vec::new(),
    };
    mark(&mut commands, landings.into_iter().map(|cell| (cell, Landing)));
}
