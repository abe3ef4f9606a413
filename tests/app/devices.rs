//! Keys, gamepads and touchpads as people really have them.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
};
use lastpeg::game::{board::Cursor, navigation::Screen};

use crate::{
    player::With::{Keyboard, Pointer},
    rig::Rig,
};

/// The first 19 jumps of Bergholt's line.
const NINETEEN: &str = "d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 b3-d3-f3-f5-d5-b5 c7-e7-e5-e3";

fn nineteen_jumps_in() -> Rig {
    let mut rig = Rig::on("english-centre");
    rig.play(Pointer, NINETEEN);
    assert_eq!(rig.counters()[1], 19);
    rig
}

fn frames_take(rig: &mut Rig, milliseconds: u64) {
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(milliseconds)));
}

#[test]
fn a_held_key_repeats_at_one_rate_whatever_else_arrives_in_each_frame() {
    // A press, a delay of 380 ms and then one repeat in 110 ms make 15 or 16 in two seconds, if there are frames for them.
    for (frame, expected) in [(20, 15..=16), (80, 15..=16), (200, 9..=9)] {
        let mut rig = nineteen_jumps_in();
        frames_take(&mut rig, frame);
        let z = |repeat| KeyboardInput {
            key_code: KeyCode::KeyZ,
            logical_key: Key::Character("z".into()),
            state: ButtonState::Pressed,
            text: None,
            repeat,
            window: rig.window,
        };
        let (press, repeat) = (z(false), z(true));
        rig.send(press);
        for _ in 0..2000 / frame {
            rig.send(repeat.clone());
            rig.point(Vec2::splat(5.0));
            rig.frames(1);
        }
        assert!(expected.contains(&(19 - rig.counters()[1])), "frames of {frame} ms left {:?}", rig.counters());
    }
}

#[test]
fn a_gamepad_does_nothing_while_another_program_has_the_focus_and_nothing_belatedly() {
    let mut rig = nineteen_jumps_in();
    rig.lose_focus();
    [GamepadButton::LeftTrigger, GamepadButton::Select, GamepadButton::West]
        .into_iter()
        .for_each(|button| rig.tap(button));
    rig.axis(GamepadAxis::LeftStickX, 1.0);
    rig.button(GamepadButton::LeftTrigger, 1.0);
    rig.frames(40);
    // What was pressed while the game slept arrives in the frame that brings the focus back.
    rig.gain_focus();
    rig.tap(GamepadButton::Select);
    rig.frames(40);
    assert_eq!((rig.screen(), rig.counters()[1], rig.get::<Cursor>().cell().column), (Screen::Play, 19, 4));
    rig.button(GamepadButton::LeftTrigger, 0.0);
    rig.tap(GamepadButton::LeftTrigger);
    assert_eq!(rig.counters()[1], 18);
}

#[test]
fn a_pad_that_shows_up_twice_presses_once_and_a_second_pad_still_plays() {
    let mut rig = nineteen_jumps_in();
    let pads = [rig.pad, rig.app.world_mut().spawn_empty().id()];
    rig.plug(pads[1], Some(0x28de));
    rig.frames(2);
    // The copy comes in the same frame or some frames later, and with the same button or with another.
    for (lag, copied, left) in
        [(0, GamepadButton::LeftTrigger, 18), (9, GamepadButton::LeftTrigger, 17), (2, GamepadButton::Select, 16)]
    {
        for value in [1.0, 0.0] {
            for (pad, button, frames) in [(pads[0], GamepadButton::LeftTrigger, lag), (pads[1], copied, 3)] {
                rig.pad = pad;
                rig.button(button, value);
                rig.frames(frames);
            }
        }
        rig.frames(30);
        assert_eq!(rig.counters()[1], left);
    }
    // In slow frames the first pad is released before the copy's press is read.
    frames_take(&mut rig, 200);
    for (pad, value, frames) in [(0, 1.0, 1), (0, 0.0, 0), (1, 1.0, 0), (1, 0.0, 3)] {
        rig.pad = pads[pad];
        rig.button(GamepadButton::LeftTrigger, value);
        rig.frames(frames);
    }
    assert_eq!(rig.counters()[1], 15);
    rig.tap(GamepadButton::LeftTrigger);
    assert_eq!(rig.counters()[1], 14);
}

/// Presses a key that types `letter` in the place of another, with a key that means Ctrl in some place.
fn chord(rig: &mut Rig, ctrl: KeyCode, place: KeyCode, letter: &str) {
    rig.key_at(ctrl, Key::Control, true);
    [true, false].into_iter().for_each(|down| rig.key_at(place, Key::Character(letter.into()), down));
    rig.key_at(ctrl, Key::Control, false);
    rig.frames(4);
}

#[test]
fn a_text_field_selects_cuts_and_pastes_on_any_layout() {
    let places = [KeyCode::KeyA, KeyCode::KeyX, KeyCode::KeyV];
    let dvorak = [KeyCode::KeyA, KeyCode::KeyB, KeyCode::Period];
    for (ctrl, places, letters) in [
        (KeyCode::ControlLeft, places, ["ф", "ч", "м"]),
        (KeyCode::ControlRight, places, ["α", "χ", "ω"]),
        (KeyCode::ControlLeft, dvorak, ["a", "x", "v"]),
        (KeyCode::CapsLock, places, ["a", "x", "v"]),
    ] {
        let mut rig = Rig::new();
        rig.go(Screen::Editor);
        rig.choose(Pointer, "Name");
        ["Н", "у"].into_iter().for_each(|key| rig.press(key));
        [0, 1, 2, 2].into_iter().for_each(|key| chord(&mut rig, ctrl, places[key], letters[key]));
        rig.press("Enter");
        assert_eq!(rig.gameplay().editor().draft().sketch().name, "НуНу", "{letters:?}");
    }
}

#[test]
fn modifiers_go_by_meaning_and_not_by_place() {
    let mut rig = Rig::on("silver-1");
    rig.play(Pointer, "c3-c1 e3-c3");
    chord(&mut rig, KeyCode::CapsLock, KeyCode::KeyZ, "z");
    assert_eq!(rig.line(), "c3-c1");
    rig.key("Shift", true);
    chord(&mut rig, KeyCode::CapsLock, KeyCode::KeyZ, "Z");
    rig.key("Shift", false);
    assert_eq!(rig.line(), "c3-c1 e3-c3");
    // With the two swapped, the key in Ctrl's place is Caps Lock, and N is still New Start.
    rig.key_at(KeyCode::ControlLeft, Key::CapsLock, true);
    rig.press("N");
    assert_eq!(rig.line(), "");
}

#[test]
fn a_touchpad_scrolls_as_many_pixels_as_it_reports_at_any_scale() {
    for scale in [1.0, 2.0] {
        let mut rig = Rig::new();
        rig.resize((800.0 * scale) as u32, (400.0 * scale) as u32, scale);
        rig.choose(Keyboard, "Settings");
        rig.reach(Pointer, "Theme");
        rig.rest();
        let top = |rig: &mut Rig| rig.in_pixels(rig.widget("Theme").rect.min).y;
        let before = top(&mut rig);
        rig.send(MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: -40.0,
            window: rig.window,
            phase: TouchPhase::Moved,
        });
        rig.frames(60);
        let moved = before - top(&mut rig);
        assert!((moved - 40.0).abs() <= 1.5, "{moved} pixels at a scale of {scale}");
    }
}

#[test]
fn a_jump_reaches_the_speaker_at_the_volume_that_is_set() {
    let loudest = |volume| {
        let mut rig = Rig::on("silver-1");
        rig.app.world_mut().resource_mut::<lastpeg::game::settings::Settings>().volume = volume;
        rig.play(Pointer, "c3-c1");
        rig.rest();
        let state = rig.system.state();
        (
            state.clips.len(),
            state.clips.iter().flat_map(|clip| &clip.samples).fold(0.0, |peak: f32, sample| peak.max(sample.abs())),
        )
    };
    let ((clips, full), (_, half)) = (loudest(100), loudest(50));
    assert_eq!((clips, loudest(0).0), (4, 0), "the pick-up, the capture, its note and the landing");
    assert!(full > 0.05 && (half / full - 0.25).abs() < 1e-3);
}
