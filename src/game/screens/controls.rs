//! Rebinding keys and buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};

use crate::game::{
    actions::{Action, Bindings, Control, REBINDABLE},
    input::{Brand, Click, Device, key_name},
    navigation::Screen,
    settings::{ChangeSettings, Settings},
    ui::{Button, Cut, GAP, Gui, Text, add_screen},
};

/// The share of the width that each device’s bindings take.
const COLUMN: f32 = 0.26;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Controls, show);
}

/// An action, and whether it is its gamepad button or its key that is meant.
type Slot = (Action, bool);

fn show(mut gui: Gui, mut waiting: Local<Option<Slot>>) {
    let ui = &mut gui.screen();
    if let Some((action, on_gamepad)) = *waiting {
        let control = gui.input.take_control();
        if control.is_some() || gui.input.click == Some(Click::Down) || !gui.visit.drawn {
            *waiting = None;
        }
        if let Some(control) = control.filter(|control| matches!(control, Control::Button(_)) == on_gamepad) {
            let mut settings = gui.settings.clone();
            settings.bindings.bind(action, control);
            gui.send(ChangeSettings(settings));
        }
    }
    let mut page = gui.page(ui, "Keys and buttons", 820.0);
    let remark = match *waiting {
        Some((_, true)) => "Press a button. The D-pad cancels.",
        Some((_, false)) => "Press a key. Esc or any button cancels.",
        None => "Arrows, Enter, Esc and the D-pad always work.",
    };
    gui.footnote(ui, page.footer, remark);

    let brand = if let Device::Gamepad(_, brand) = *gui.device { brand } else { Brand::default() };
    let mut heads = page.body.cut_top(26.0);
    for head in ["Gamepad", "Keyboard"] {
        Text::eyebrow(head, gui.palette().quiet).line(
            ui,
            heads.cut_right(page.body.width() * COLUMN),
            Align2::CENTER_TOP,
        );
        heads.cut_right(GAP);
    }
    let height = gui.viewport.target(if page.compact { 34.0 } else { 40.0 });
    gui.column(ui, page.body, "controls", |gui, ui| {
        for (action, name, ..) in REBINDABLE {
            let mut row = gui.row(ui, height);
            let bindings = &gui.settings.bindings;
            let bound = [
                (true, bindings.button(action).map(|button| brand.word(button))),
                (false, bindings.key(action).map(key_name)),
            ];
            let width = row.width() * COLUMN;
            for (on_gamepad, control) in bound {
                let rect = row.cut_right(width);
                row.cut_right(GAP);
                let slot = (action, on_gamepad);
                if control.is_some_and(|control| binding(gui, ui, rect, (slot, name), &control, *waiting == Some(slot)))
                {
                    *waiting = Some(slot);
                }
            }
            let name = Text::new(name, 17.0, gui.palette().text);
            name.line_or_two(ui, row);
            ui.add_space(GAP / 2.0);
        }
        ui.add_space(GAP);
        if gui.row_button(ui, height, Button::new("Restore the defaults")) {
            gui.send(ChangeSettings(Settings { bindings: Bindings::default(), ..gui.settings.clone() }));
        }
    });
}

/// One binding. Returns whether the player wants to change it.
fn binding(gui: &mut Gui, ui: &Ui, rect: Rect, (slot, name): (Slot, &str), control: &str, waiting: bool) -> bool {
    let label = format!("{name}: {}", if slot.1 { "button" } else { "key" });
    let widget = gui.interact(ui, rect, Id::new(slot), &label, true, true);
    gui.surface(ui, rect, widget, waiting);
    let text = Text::new(if waiting { "Press…" } else { control }, 16.0, gui.palette().accent).medium();
    text.line(ui, rect.shrink2(vec2(2.0, 0.0)), Align2::CENTER_CENTER);
    widget.clicked || widget.confirmed
}
