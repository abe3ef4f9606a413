//! The board as a Bevy developer would look for it: by querying the world.

use bevy::prelude::*;
use lastpeg::{
    game::board::{Counters, Dragged, Goal, Held, Hole, Hovered, InHole, Jumping, Landing, Peg, Taken, Tween},
    rules::Cell,
};

use crate::{player::With::Pointer, rig::Rig};

/// The entities that have a component.
fn with<C: Component>(rig: &mut Rig) -> Vec<Entity> {
    let world = rig.app.world_mut();
    world.query_filtered::<Entity, With<C>>().iter(world).collect()
}

fn hole(rig: &mut Rig, column: i32, row: i32) -> Entity {
    with::<Hole>(rig)
        .into_iter()
        .find(|&hole| rig.app.world().get::<Hole>(hole).unwrap().0 == Cell::new(column, row))
        .unwrap()
}

fn stands_in(rig: &Rig, peg: Entity) -> Option<Entity> {
    rig.app.world().get::<InHole>(peg).map(|hole| hole.0)
}

/// Where an entity is in the window, from its transform alone.
fn pixel(rig: &Rig, entity: Entity) -> Vec2 {
    let at = rig.app.world().get::<GlobalTransform>(entity).unwrap().translation();
    Vec2::new(640.0 + at.x, 400.0 - at.y)
}

#[test]
fn one_drag_passes_through_its_components_and_undo_brings_it_all_back() {
    let mut rig = Rig::on("english-centre");
    rig.rest();
    assert_eq!((with::<Hole>(&mut rig).len(), with::<Peg>(&mut rig).len()), (33, 32));
    let [d2, d3, d4] = [1, 2, 3].map(|row| hole(&mut rig, 3, row));
    assert_eq!(with::<Goal>(&mut rig), [d4]);
    let [jumper, jumped] =
        [d2, d3].map(|hole| with::<Peg>(&mut rig).into_iter().find(|&peg| stands_in(&rig, peg) == Some(hole)).unwrap());
    let counts = |rig: &Rig| {
        let Counters { moves, jumps, pegs, .. } = *rig.get::<Counters>();
        [moves, jumps, pegs]
    };
    let is_at = |rig: &Rig, peg: Entity, hole: Entity| pixel(rig, peg).distance(pixel(rig, hole)) < 0.01;
    assert!(is_at(&rig, jumper, d2) && counts(&rig) == [0, 0, 32]);

    rig.point(pixel(&rig, d2));
    rig.frames(1);
    assert_eq!((with::<Hovered>(&mut rig), with::<Held>(&mut rig)), (vec![jumper], vec![]));

    rig.mouse(MouseButton::Left, true);
    rig.frames(1);
    assert_eq!(
        [with::<Held>(&mut rig), with::<Dragged>(&mut rig), with::<Landing>(&mut rig)],
        [[jumper], [jumper], [d4]]
    );

    rig.point(pixel(&rig, d4) + Vec2::X * 20.0);
    rig.frames(1);
    assert!((pixel(&rig, jumper).x - pixel(&rig, d4).x - 20.0).abs() < 0.01, "it follows the pointer");
    assert_eq!((stands_in(&rig, jumper), counts(&rig)), (Some(d2), [0, 0, 32]));

    rig.mouse(MouseButton::Left, false);
    rig.frames(1);
    assert_eq!([with::<Jumping>(&mut rig), with::<Taken>(&mut rig)], [[jumper], [jumped]]);
    assert_eq!((stands_in(&rig, jumper), stands_in(&rig, jumped), counts(&rig)), (Some(d4), None, [1, 1, 31]));
    assert!(with::<Held>(&mut rig).is_empty() && with::<Landing>(&mut rig).is_empty() && !is_at(&rig, jumper, d4));

    rig.point(Vec2::ZERO);
    rig.rest();
    assert!(with::<Tween>(&mut rig).is_empty() && with::<Jumping>(&mut rig).is_empty() && is_at(&rig, jumper, d4));
    let lowest = hole(&mut rig, 3, 6);
    assert!(pixel(&rig, jumped).y > pixel(&rig, lowest).y, "the taken peg lies in the gutter");

    rig.choose(Pointer, "Undo Jump");
    assert_eq!((stands_in(&rig, jumper), stands_in(&rig, jumped), counts(&rig)), (Some(d2), Some(d3), [0, 0, 32]));
    assert_eq!((with::<Jumping>(&mut rig), with::<Taken>(&mut rig)), (vec![jumper], vec![]));
    rig.rest();
    assert!(is_at(&rig, jumper, d2) && is_at(&rig, jumped, d3));
}

#[test]
fn holes_and_pegs_go_with_their_screen() {
    let mut rig = Rig::on("triangle");
    rig.press("p");
    assert_eq!((with::<Hole>(&mut rig), with::<Peg>(&mut rig)), (vec![], vec![]));
    rig.press("Esc");
    assert_eq!((with::<Hole>(&mut rig).len(), with::<Peg>(&mut rig).len()), (15, 14));
}
