//! Ghost marbles, which play a lesson's package where it lies.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    layout::BoardLayout,
    peg::{Held, Pose},
    pen::Pen,
    textures::is_shown,
};
use crate::{
    game::{
        navigation::Dialog,
        rest::Awake,
        schedule::{Respond, Response, Step},
        session::Session,
        settings::Settings,
        ui::{Draw, Gui},
    },
    gameplay::{BoardChange, Change},
    rules::{Board, Jump},
};

/// The seconds that a ghost takes over each jump.
pub const GHOST_BEAT: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Respond, summon.in_set(Response::Show))
        .add_systems(Update, advance.in_set(Step::Animate).run_if(in_state(Dialog::None).and_then(is_shown)))
        .add_systems(EguiPrimaryContextPass, draw.after(Draw::Screen).before(Draw::Marks).run_if(is_shown));
}

/// A line being shown. It goes as soon as the player touches a peg.
#[derive(Component)]
pub struct Ghosts {
    line: Vec<[Vec2; 3]>,
    /// How many jumps have been shown. It starts below 0, while the real pegs settle.
    jumps: f32,
}

/// The three points of each jump of a line.
pub fn points_of(board: &Board, line: &[Jump]) -> Vec<[Vec2; 3]> {
    line.iter()
        .map(|jump| [jump.from, jump.over, jump.to].map(|hole| board.grid().place(board.cell(hole)).into()))
        .collect()
}

fn summon(
    mut commands: Commands,
    mut changes: MessageReader<Change>,
    session: Res<Session>,
    ghosts: Query<Entity, With<Ghosts>>,
) {
    let changes: Vec<&Change> = changes.read().collect();
    let is_over = |change: &&Change| {
        matches!(change, Change::Moved { .. } | Change::Demonstrate(_) | Change::Board(BoardChange::Cleared))
    };
    if changes.iter().any(is_over) {
        ghosts.iter().for_each(|ghosts| commands.entity(ghosts).despawn());
    }
    for change in changes {
        if let (Change::Demonstrate(package), Some(game)) = (change, session.game()) {
            commands.spawn((
                Name::new("Ghosts"),
                Ghosts { line: points_of(game.level().puzzle().board(), &package.line), jumps: -1.4 },
            ));
        }
    }
}

fn advance(
    (mut commands, ghosts): (Commands, Single<(Entity, &mut Ghosts)>),
    (held, mut awake, settings): (Query<(), With<Held>>, ResMut<Awake>, Res<Settings>),
) {
    let (entity, mut ghosts) = ghosts.into_inner();
    ghosts.jumps += awake.step() * settings.pace() / GHOST_BEAT;
    awake.stay();
    if !held.is_empty() || ghosts.jumps > ghosts.line.len() as f32 + 1.2 {
        commands.entity(entity).despawn();
    }
}

fn draw(mut gui: Gui, ghosts: Single<&Ghosts>, layout: Single<&BoardLayout>, poses: Query<&Pose>) {
    Pen::new(&mut gui, &layout, &poses).ghosts(&ghosts.line, ghosts.jumps);
}
