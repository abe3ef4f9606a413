//! The settings screen.

use bevy::prelude::*;
use egui_phosphor::regular as icon;

use crate::{
    game::{
        navigation::{Go, Screen},
        session::Session,
        settings::ChangeSettings,
        theme::Theme,
        transfer::MoveProgress,
        ui::{Button, Cut, GAP, Gui, Thumbnails, add_screen, grid},
    },
    gameplay::Coaching,
    platform::{CAN_RUMBLE, IS_BROWSER},
};

const SWITCH: [(bool, &str); 2] = [(false, "Off"), (true, "On")];
const COACHING: [(Coaching, &str); 3] =
    [(Coaching::Always, "Always"), (Coaching::WhenAsked, "When asked"), (Coaching::Never, "Never")];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Settings, show);
}

fn per_cent(values: impl IntoIterator<Item = u16>) -> Vec<(u16, String)> {
    values.into_iter().map(|value| (value, format!("{value}%"))).collect()
}

fn show(mut gui: Gui, mut thumbnails: Thumbnails, session: Res<Session>) {
    // A finished chapter's set can be used anywhere.
    let finished = crate::catalogue::chapters().iter().filter(|chapter| session.records().is_finished(chapter));
    let themes: Vec<Theme> =
        Theme::ALL.into_iter().chain(finished.map(|chapter| Theme::Walnut.within(Some(chapter)))).collect();
    let ui = &mut gui.screen();
    let mut page = gui.page(ui, "Settings", 1200.0);
    if let (true, Some(entry)) = (page.body.width() > 1000.0, crate::catalogue::find("english-centre")) {
        let mut preview = page.body.cut_right(page.body.width() - 620.0);
        preview.cut_left(30.0);
        thumbnails.draw(ui, preview, entry.level.puzzle(), **gui.theme);
    }
    let height = if page.compact { gui.viewport.target(38.0) } else { 50.0 };
    let (mut settings, mut on_coach) = (gui.settings.clone(), false);
    gui.column(ui, page.body, "settings", |gui, ui| {
        let area = gui.row(ui, (height + GAP) * (9.0 + f32::from(CAN_RUMBLE) + f32::from(!IS_BROWSER)) - GAP);
        let mut rows = grid(area, 1, height, GAP);
        let mut row = || rows.next().unwrap_or(area);
        on_coach = gui.stepper(ui, row(), "Coach", &mut settings.coaching, &COACHING);
        gui.stepper(
            ui,
            row(),
            "Theme",
            &mut settings.theme,
            &themes.iter().map(|&theme| (theme, theme.name())).collect::<Vec<_>>(),
        );
        gui.stepper(ui, row(), "Text size", &mut settings.text_size, &per_cent((100..=200).step_by(25)));
        gui.stepper(ui, row(), "Hole names", &mut settings.hole_names, &SWITCH);
        if !IS_BROWSER {
            gui.stepper(ui, row(), "Full screen", &mut settings.full_screen, &SWITCH);
        }
        gui.stepper(ui, row(), "Animation speed", &mut settings.animation_speed, &per_cent([50, 75, 100, 150, 200]));
        gui.stepper(ui, row(), "Reduced motion", &mut settings.reduced_motion, &SWITCH);
        gui.stepper(ui, row(), "Volume", &mut settings.volume, &per_cent((0..=100).step_by(10)));
        if CAN_RUMBLE {
            gui.stepper(ui, row(), "Rumble", &mut settings.rumble, &SWITCH);
        }
        if gui.button(ui, row(), Button::new("Keys and buttons").icon(icon::GAME_CONTROLLER)) {
            gui.send(Go::To(Screen::Controls));
        }
        let ways = [
            ("Export progress", icon::EXPORT, MoveProgress::Export),
            ("Import progress", icon::DOWNLOAD_SIMPLE, MoveProgress::Import),
        ];
        for ((label, icon, way), rect) in ways.into_iter().zip(grid(row(), 2, height, GAP)) {
            if gui.button(ui, rect, Button::new(label).key(icon).icon(icon)) {
                gui.send(way);
            }
        }
    });
    // A new text size moves every row, so the one in focus is brought back into view.
    if let (true, Some(id)) =
        (settings.text_size != gui.settings.text_size, gui.focus.focused().map(|widget| widget.id))
    {
        gui.focus.give(id);
    }
    if settings != *gui.settings {
        gui.send(ChangeSettings(settings));
    }
    let remark = if on_coach { "A coached game earns no “No coach” star." } else { "" };
    gui.footnote(ui, page.footer, remark);
}
