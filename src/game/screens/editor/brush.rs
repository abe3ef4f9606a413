//! Strokes and un-jumps, made by dragging or by moving the cursor with Confirm held.

use bevy::prelude::*;

use crate::{
    game::{
        actions::Action,
        board::Pointing,
        input::Click,
        navigation::{Dialog, Screen},
        schedule::Step,
        session::Session,
    },
    gameplay::{Edit, Intent},
    rules::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Handle).run_if(in_state(Screen::Editor)));
}

fn paint(
    (mut pointing, mut intents, mut last): (Pointing, MessageWriter<Intent>, Local<Option<Cell>>),
    (session, dialog, mut by_confirm): (Res<Session>, Res<State<Dialog>>, Local<bool>),
) {
    let (editor, mut send) = (session.editor(), |edit| _ = intents.write(Intent::Edit(edit)));
    if **dialog != Dialog::None || pointing.input.interrupted {
        if editor.is_painting() || editor.held().is_some() {
            send(Edit::LetGo);
        }
        return;
    }
    let (cell, pressed) = pointing.steer();
    let (before, input) = (last.replace(cell).unwrap_or(cell), &mut pointing.input);
    let released = input.click == Some(Click::Up);
    if editor.held().is_some() && (input.click == Some(Click::Secondary) || input.take(Action::Back)) {
        send(Edit::LetGo);
    } else if pressed || (released && editor.held().is_some_and(|held| held != cell)) {
        *by_confirm = input.click.is_none();
        send(Edit::Press(cell));
    } else if editor.is_painting() && *by_confirm && !input.confirm_held {
        send(Edit::LetGo);
    } else if editor.is_painting() {
        // A quick drag passes several cells between two frames.
        let shape = &pointing.layout.shape;
        let (from, to) = (shape.place(before), shape.place(cell));
        let steps = from.distance(to).round() as u32;
        if steps > 0 {
            send(Edit::Sweep(
                (1..=steps).map(|step| shape.cell_near(from.lerp(to, step as f32 / steps as f32))).collect(),
            ));
        }
        if released {
            send(Edit::LetGo);
        }
    }
}
