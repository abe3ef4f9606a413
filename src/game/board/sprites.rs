//! The two sprites of each peg: its marble and its shadow.

use bevy::prelude::*;

use super::{
    hole::flip,
    motion::Motion,
    peg::{Peg, Pose, Taken},
    textures::Textures,
};
use crate::game::art::{MARBLE_RADIUS, Marble, SHADE, SHADOW_RADIUS};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_sprites).add_systems(Update, pose_sprites.in_set(Motion::Draw));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Part {
    Body,
    Shadow,
}

fn add_sprites(peg: On<Add, Peg>, mut commands: Commands) {
    for (name, part) in [("Marble", Part::Body), ("Shadow", Part::Shadow)] {
        commands.spawn((Name::new(name), part, Sprite::from_color(Color::NONE, Vec2::ONE), ChildOf(peg.entity)));
    }
}

fn pose_sprites(
    textures: Res<Textures>,
    mut parts: Query<(&mut Sprite, &mut Transform, &Part, &ChildOf)>,
    pegs: Query<(&Peg, Ref<Pose>, Has<Taken>)>,
) {
    let Some(marbles) = textures.marbles() else { return };
    for (mut sprite, mut transform, part, parent) in &mut parts {
        let Ok((peg, pose, taken)) = pegs.get(parent.parent()) else { continue };
        let image = if *part == Part::Body { &marbles.bodies[&peg.marble] } else { &marbles.shadow };
        if !pose.is_changed() && sprite.image == *image {
            continue;
        }
        let in_air = if pose.lift > 0.01 { 2.0 + pose.lift } else { 0.0 };
        let (size, offset, depth, opacity) = match part {
            // Marbles of one kind lie at one depth, where they are drawn together.
            Part::Body => {
                let kind = Marble::all().position(|other| other == peg.marble).unwrap_or(0) as f32;
                (pose.radius() * 2.0, pose.centre() - pose.at, 2.0 + kind * 0.01 + in_air, 1.0)
            }
            Part::Shadow => {
                let size = MARBLE_RADIUS * SHADOW_RADIUS * pose.size * (1.86 + 0.4 * pose.lift);
                let offset = SHADE * (0.125 * if taken { 0.7 } else { 1.0 } + 0.24 * pose.lift) * pose.size;
                (size, offset, 1.0 + in_air.min(2.0), 1.0 / (1.0 + 0.9 * pose.lift))
            }
        };
        (sprite.image, sprite.custom_size) = (image.clone(), Some(Vec2::splat(size)));
        sprite.color = Color::WHITE.with_alpha(opacity * pose.opacity);
        transform.translation = flip(offset).extend(depth);
    }
}
