//! The title screen, whose board plays itself for ten seconds and then rests.

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use egui_phosphor::regular as icon;

use crate::{
    catalogue,
    game::{
        navigation::{Go, Screen},
        quitting::Quit,
        rest::Awake,
        schedule::Step,
        session::Session,
        settings::Settings,
        ui::{BoardFrame, Button, Cut, GAP, Gui, Text, add_screen},
    },
    gameplay::{DANCE_JUMPS, Intent, Opening},
};

const SECONDS: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Openings>()
        .add_systems(OnEnter(Screen::Title), find_openings)
        .add_systems(Update, dance.in_set(Step::Act).run_if(in_state(Screen::Title)));
    add_screen(app, Screen::Title, show);
}

/// The buttons that lead straight into a game: each one's label, icon and level.
#[derive(Resource, Default)]
struct Openings(Vec<(&'static str, &'static str, Opening)>);

fn find_openings(mut openings: ResMut<Openings>, session: Res<Session>) {
    let (records, first_chapter) = (session.records(), &catalogue::chapters()[0]);
    let next_step = first_chapter.entries.iter().find(|entry| !records.stars(entry.level.puzzle()).solved);
    let all = [
        records.latest_unfinished().map(|record| ("Continue", icon::PLAY, session.continuation(record))),
        next_step.map(|entry| (first_chapter.name.as_str(), icon::FOOTPRINTS, Opening::built_in(entry))),
        catalogue::find("english-centre").map(|entry| ("Classic Game", icon::CIRCLES_FOUR, Opening::built_in(entry))),
    ];
    openings.0 = all.into_iter().flatten().collect();
}

fn dance(
    mut seconds: Local<f32>,
    settings: Res<Settings>,
    mut awake: ResMut<Awake>,
    mut intents: MessageWriter<Intent>,
) {
    let jumps = |seconds: f32| ((seconds - 1.0) / (SECONDS - 1.5) * DANCE_JUMPS as f32) as usize;
    if *seconds < SECONDS {
        let before = jumps(*seconds);
        *seconds += if settings.reduced_motion { SECONDS } else { awake.step() };
        awake.stay();
        if jumps(*seconds) > before {
            intents.write(Intent::Dance(jumps(*seconds)));
        }
    }
}

fn show(mut gui: Gui, openings: Res<Openings>) {
    let ui = &mut gui.screen();
    let BoardFrame { panel: mut room, compact, .. } = BoardFrame::title(ui.max_rect());
    let screens = [
        ("Change Puzzles", icon::SQUARES_FOUR, Screen::Picker),
        ("How to Play", icon::BOOK_OPEN, Screen::Help),
        ("Settings", icon::SLIDERS_HORIZONTAL, Screen::Settings),
    ];

    let palette = gui.palette();
    let (size, row, heading) = if compact { (34.0, 36.0, 50.0) } else { (76.0, 52.0, 150.0) };
    let height = heading + (openings.0.len() + screens.len() + 1) as f32 * (row + GAP);
    room.cut_top((room.height() - height).max(0.0) * 0.46);
    let mut top = room.cut_top(heading);
    Text::new("Last Peg", size, palette.text).bold().line(ui, top.cut_top(size * 1.2), Align2::LEFT_CENTER);
    if !compact {
        top.cut_left(3.0);
        Text::eyebrow("Jump them all. Leave one.", palette.accent).line(ui, top.cut_top(30.0), Align2::LEFT_CENTER);
    }
    gui.column(ui, room, "title", |gui, ui| {
        for (index, (label, icon, opening)) in openings.0.iter().enumerate() {
            if gui.row_button(ui, row, Button::new(label).key(icon).icon(icon).primary(index == 0)) {
                gui.send(Intent::Open(opening.clone()));
            }
        }
        for (label, icon, screen) in screens {
            if gui.row_button(ui, row, Button::new(label).key(screen).icon(icon)) {
                gui.send(Go::To(screen));
            }
        }
        if gui.row_button(ui, row, Button::new("Quit").icon(icon::DOOR_OPEN)) {
            gui.send(Quit::WhenSaved);
        }
        ui.add_space(-GAP);
    });
}
