//! The hand and the commands, as the screen shows them. `tests/core/attempt.rs` has the rules beneath.

use bevy::prelude::*;
use lastpeg::{
    game::{actions::Action, board::Cursor, navigation::Screen},
    level::Level,
};

use crate::{
    player::With::{Gamepad, Keyboard, Pointer},
    rig::Rig,
};

fn level(fields: &str) -> Level {
    Level::parse(&format!("(name: \"Test\", {fields})")).unwrap()
}

#[test]
fn commands_are_disabled_when_they_could_do_nothing() {
    let mut rig = Rig::on("silver-1");
    let enabled =
        |rig: &Rig| ["Undo Jump", "Redo", "Save Positions", "Revert", "New Start"].map(|label| rig.is_enabled(label));
    assert_eq!(enabled(&rig), [false, false, true, false, true]);
    rig.act(Keyboard, Action::SavePositions);
    rig.play(Keyboard, "c2-c4 d2-d4 c4-e4-e2");
    assert_eq!(enabled(&rig), [true, false, false, true, true]);
}

#[test]
fn undo_says_why_it_stops_at_the_saved_position_and_offers_to_forget_it() {
    let mut rig = Rig::on("silver-1");
    rig.play(Keyboard, "c3-c1");
    rig.press("s");
    rig.press("z");
    rig.sees("Undo stops at the saved position");
    rig.press("z");
    assert_eq!((rig.line().as_str(), rig.attempt().saved().is_some()), ("c3-c1", true));
    // The offer does not block the board.
    rig.play(Keyboard, "e3-c3");
    rig.does_not_see("Undo stops");
    ["z", "z", "s", "z"].into_iter().for_each(|key| rig.press(key));
    assert_eq!((rig.line().as_str(), rig.attempt().saved()), ("", None));
}

#[test]
fn every_key_for_undo_and_redo_works_and_repeats_when_held() {
    let mut rig = Rig::on("silver-1");
    rig.play(Pointer, "c3-c1 e3-c3 b3-d3-d1");
    for (keys, jumps) in [("Ctrl+z", 3), ("Z", 2), ("z", 1), ("Ctrl+y", 2), ("Ctrl+Shift+Z", 3), ("y", 4)] {
        rig.press(keys);
        assert_eq!(rig.counters()[1], jumps, "{keys}");
    }
    rig.key("z", true);
    rig.frames(60);
    rig.key("z", false);
    assert_eq!(rig.counters()[1], 0);
    rig.button(GamepadButton::RightTrigger, 1.0);
    rig.frames(60);
    assert_eq!(rig.counters()[1], 4);
}

#[test]
fn in_the_picker_a_click_selects_hovering_does_not_and_return_changes_nothing() {
    let mut rig = Rig::on("silver-1");
    rig.play(Pointer, "c3-c1 e3-c3 b3-d3-d1");
    rig.press("z");
    rig.press("s");
    let left = rig.attempt().clone();
    rig.act(Pointer, Action::ChangePuzzles);
    rig.reach(Pointer, "Brick");
    rig.frames(3);
    rig.sees("Continue");
    rig.choose(Pointer, "Brick");
    rig.does_not_see("Continue");
    rig.choose(Pointer, "Return to previous puzzle");
    assert_eq!((rig.screen(), rig.attempt()), (Screen::Play, &left));
}

#[test]
fn an_unfinished_level_is_continued_unless_it_is_started_afresh() {
    let mut rig = Rig::on("english-centre");
    rig.play(Pointer, "d6-d4 f5-d5");
    rig.press("s");
    rig.press("p");
    rig.choose(Pointer, "Triangle");
    rig.choose(Pointer, "Start selected puzzle");
    rig.press("Esc");
    rig.choose(Pointer, "Title screen");
    rig.choose(Pointer, "Classic Game");
    assert_eq!((rig.line().as_str(), rig.attempt().saved()), ("d6-d4 f5-d5", None));
    rig.press("s");
    rig.press("p");
    rig.choose(Pointer, "Start selected puzzle");
    assert_eq!((rig.counters(), rig.attempt().saved(), rig.is_enabled("Redo")), ([0, 0, 32], None, true));
}

#[test]
fn putting_down_a_refused_drop_and_a_menu_do_not_end_a_move() {
    let mut rig = Rig::on("silver-1");
    rig.play(Pointer, "c3-c1 e3-c3 b3-d3");
    rig.pick_up(Pointer, "c1");
    rig.press("Esc");
    rig.drag(rig.pixel_of("d3"), rig.pixel_of("f4"));
    rig.press("Esc");
    rig.choose(Pointer, "Resume");
    rig.play(Pointer, "d3-d1");
    assert_eq!(rig.counters(), [3, 4, 2]);
}

#[test]
fn a_drop_lands_within_half_a_spacing_and_otherwise_springs_back() {
    let mut rig = Rig::on("english");
    let (from, to, spacing) = (rig.pixel_of("d2"), rig.pixel_of("d4"), rig.pixel_of("e4").x - rig.pixel_of("d4").x);
    rig.drag(from, to + Vec2::splat(spacing * 0.37));
    assert_eq!((rig.line().as_str(), rig.held()), ("", None));
    rig.drag(from, to + Vec2::splat(spacing * 0.34));
    assert_eq!(rig.line(), "d2-d4");
}

#[test]
fn a_click_selects_however_late_and_a_click_on_a_landing_jumps() {
    let mut rig = Rig::on("english");
    rig.point(rig.pixel_of("d2"));
    rig.mouse(MouseButton::Left, true);
    rig.point(rig.pixel_of("g5"));
    rig.frames(100);
    rig.point(rig.pixel_of("d2") + 20.0);
    rig.mouse(MouseButton::Left, false);
    rig.frames(2);
    assert_eq!(rig.held().as_deref(), Some("d2"));
    rig.pick_up(Pointer, "b4");
    rig.pick_up(Pointer, "b4");
    assert_eq!(rig.held().as_deref(), Some("b4"));
    rig.click_at(rig.pixel_of("d4"));
    assert_eq!((rig.line().as_str(), rig.held()), ("b4-d4", None));

    let put_backs: [fn(&mut Rig); 3] =
        [|rig| rig.mouse(MouseButton::Right, true), |rig| rig.press("Esc"), |rig| rig.click_at(Vec2::splat(60.0))];
    for put_back in put_backs {
        rig.pick_up(Pointer, "c2");
        put_back(&mut rig);
        rig.frames(2);
        assert_eq!(rig.held(), None);
        rig.does_not_see("Paused");
    }
}

#[test]
fn jumping_the_silver_peg_is_refused_with_the_reason() {
    let mut rig = Rig::on("silver-1");
    rig.play(Pointer, "d2-d4");
    rig.drag(rig.pixel_of("c3"), rig.pixel_of("a3"));
    rig.sees("The Silver Peg cannot be jumped");
    assert_eq!(rig.line(), "d2-d4");
}

#[test]
fn the_cursor_starts_on_a_peg_that_can_jump() {
    let mut rig = Rig::new();
    rig.choose(Keyboard, "First steps");
    rig.press("Enter");
    assert_eq!(rig.held().as_deref(), Some("a1"));
}

#[test]
fn confirm_picks_up_aimed_directions_aim_and_the_cursor_follows_the_jump() {
    let mut rig = Rig::with(level(r#"rows: ["o_.", "__o", ".ooo.", "__o", "__."]"#));
    let aim = |rig: &Rig| rig.aim().unwrap();
    rig.pick_up(Gamepad, "a1");
    assert_eq!(rig.held(), None, "a peg with no landing only shakes");
    rig.pick_up(Gamepad, "c3");
    assert_eq!(aim(&rig), "c1");
    for (direction, landing) in [
        (Action::Left, "a3"),
        (Action::Down, "c5"),
        (Action::Down, "a3"),
        (Action::Down, "e3"),
        (Action::Down, "c1"),
        (Action::Right, "e3"),
    ] {
        rig.act(Gamepad, direction);
        assert_eq!(aim(&rig), landing);
    }
    rig.press("Space");
    assert_eq!((rig.line().as_str(), rig.held()), ("c3-e3", None));
    assert_eq!(rig.get::<Cursor>().cell(), rig.attempt().puzzle().board().cell(rig.hole("e3")));
    rig.act(Gamepad, Action::Back);
    rig.does_not_see("Paused");
    assert_eq!(rig.screen(), Screen::Play);
}

#[test]
fn the_end_of_a_game_says_when_the_best_is_beaten_and_par_stays_hidden_until_matched() {
    let mut rig = Rig::on("silver-2");
    rig.play(Pointer, "d2-d4 e2-e4 b2-b4 e4-c4 b4-d4 c2-c4-e4");
    rig.wait_for_result();
    rig.sees("It can be done in fewer moves.");
    rig.press("Esc");
    rig.sees("Best: 6 moves");
    rig.does_not_see("Par is");
    rig.press("n");
    rig.play(Pointer, "d2-d4 e2-e4-c4 b2-b4-d4 c2-c4-e4");
    rig.wait_for_result();
    rig.sees("You have beaten your best.");
    rig.press("z");
    rig.sees("Par is 4 moves, the fewest possible.");
}

#[test]
fn a_players_claim_of_a_minimum_is_not_trusted_and_no_solution_means_no_claim() {
    let (rows, slow) = (r#"rows: ["......", ".oSoo.", ".oooo.", "......"]"#, "d2-d4 e2-e4 b2-b4 e4-c4 b4-d4 c2-c4-e4");
    for (fields, fewer) in
        [(format!("{rows}, solution: \"{slow}\", minimum: BySearch"), true), (rows.to_owned(), false)]
    {
        let mut rig = Rig::with(level(&fields));
        rig.play(Pointer, slow);
        rig.rest();
        rig.sees("Solved in 6 moves");
        rig.does_not_see("fewest");
        assert_eq!(rig.text().contains("It can be done in fewer"), fewer);
    }
}
