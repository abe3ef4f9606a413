//! A win: the moment of celebration, and the card that follows.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, Ui, pos2},
};
use egui_phosphor::regular as icon;

use crate::{
    game::{
        actions::Action,
        board::{BoardLayout, InHole, Pen, Pose},
        input::{Click, Input},
        navigation::{Dialog, Go, Screen},
        rest::Awake,
        schedule::{Respond, Response, Step},
        screens::{
            commands::{Effect, command},
            words,
        },
        session::Session,
        settings::Settings,
        ui::{BoardFrame, Button, Cut, Draw, GAP, Gui, Text, grid},
    },
    gameplay::{Change, Command, Game, Gameplay, Intent, Stars},
    text::counted,
};

/// The seconds from the winning jump to the first rays, and to the card.
const RAYS: f32 = 0.2;
const CARD: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>()
        .add_message::<PutCardAway>()
        .add_systems(Respond, begin.in_set(Response::Show))
        .add_systems(Update, put_card_away.in_set(Step::Receive))
        .add_systems(
            Update,
            celebrate.in_set(Step::Act).run_if(in_state(Screen::Play).and_then(in_state(Dialog::None))),
        )
        .add_systems(EguiPrimaryContextPass, shine.in_set(Draw::Marks).run_if(in_state(Screen::Play)));
}

#[derive(Resource, Default)]
pub(super) struct Celebration {
    /// The seconds since the game on the board was won, if it is.
    age: Option<f32>,
    card_put_away: bool,
}

impl Celebration {
    pub fn shows_card(&self) -> bool {
        self.age.is_some_and(|age| age >= CARD) && !self.card_put_away
    }
}

#[derive(Message)]
struct PutCardAway;

fn begin(mut changes: MessageReader<Change>, session: Res<Session>, mut celebration: ResMut<Celebration>) {
    let just_won = changes.read().filter(|change| matches!(change, Change::Won)).count() > 0;
    let won = session.game().is_some_and(Game::is_won);
    if just_won || won != celebration.age.is_some() {
        // A won game that comes back after the editor's trial has had its moment.
        *celebration = Celebration { age: won.then_some(if just_won { 0.0 } else { CARD }), card_put_away: false };
    }
}

fn put_card_away(mut asked: MessageReader<PutCardAway>, mut celebration: ResMut<Celebration>) {
    celebration.card_put_away |= asked.read().count() > 0;
}

fn celebrate(
    (mut celebration, mut input, mut awake): (ResMut<Celebration>, ResMut<Input>, ResMut<Awake>),
    (settings, session): (Res<Settings>, Res<Session>),
) {
    let Some(mut age) = celebration.age.filter(|_| !celebration.shows_card()) else { return };
    if input.take(Action::Confirm) || (input.click == Some(Click::Down) && !celebration.card_put_away) {
        (age, celebration.card_put_away) = (CARD, false);
    }
    if age < CARD {
        age += awake.step() * settings.pace();
        awake.stay();
    }
    celebration.age = Some(age);
    if let Some(game) = session.game().filter(|_| celebration.shows_card()) {
        debug!("result {}", verdict(game).join(" "));
    }
}

fn shine(
    mut gui: Gui,
    celebration: Res<Celebration>,
    layout: Single<&BoardLayout>,
    (all, left): (Query<&Pose>, Query<&Pose, With<InHole>>),
) {
    if let Some(age) = celebration.age.filter(|age| (RAYS..CARD).contains(age)) {
        let pen = Pen::new(&mut gui, &layout, &all);
        left.iter().for_each(|pose| pen.shine(pose.at, (age - RAYS) / (CARD - RAYS)));
    }
}

pub(super) fn card(gui: &mut Gui, ui: &mut Ui, frame: &BoardFrame, gameplay: &Gameplay, game: &Game) {
    let mut room = frame.panel;
    let mut buttons =
        room.cut_bottom(if frame.cramped { frame.row() * 2.0 + GAP } else { frame.row() * 3.0 + GAP * 2.0 + 10.0 });
    room.cut_bottom(GAP + 4.0);
    gui.column(ui, room, "result", |gui, ui| summary(gui, ui, frame.cramped, gameplay, game));

    let next = buttons.cut_top(frame.row() + if frame.cramped { 0.0 } else { 10.0 });
    buttons.cut_top(GAP);
    let making = gameplay.is_making_endless();
    let label = if gameplay.is_trial() {
        "Back to the editor"
    } else if making {
        "Making it…"
    } else {
        "Next Level"
    };
    if gui.button(ui, next, Button::new(label).primary(true).cap(Some(Action::Confirm))) && !making {
        gui.send(Intent::OpenNext);
    }
    let mut cells = grid(buttons, if frame.cramped { 4 } else { 2 }, frame.row(), GAP);
    let mut cell = || cells.next().unwrap_or(Rect::ZERO);
    if gui.button(ui, cell(), Button::new("Back to the board").icon(icon::X)) || gui.take(Action::Back) {
        gui.send(PutCardAway);
    }
    for (label, icon, effect) in [
        ("New Start", icon::ARROWS_CLOCKWISE, command(Command::NewStart)),
        ("Solutions and par", icon::FILM_STRIP, Effect::Go(Go::Dialog(Dialog::SolutionsAndPar))),
        ("Change Puzzles", icon::SQUARES_FOUR, Effect::Go(Go::To(Screen::Picker))),
    ] {
        if gui.button(ui, cell(), Button::new(label).key(icon).icon(icon)) {
            effect.send(&mut gui.commands);
        }
    }
}

/// Everything that the card says about a win, after its heading.
fn verdict(game: &Game) -> Vec<&'static str> {
    let par = game.claimed_par().map(|par| words::against_par(game.attempt().moves(), par));
    par.into_iter().chain(game.beat_best().then_some("You have beaten your best.")).collect()
}

fn summary(gui: &mut Gui, ui: &mut Ui, compact: bool, gameplay: &Gameplay, game: &Game) {
    let palette = gui.palette();
    gui.card(ui, Some(palette.accent), |gui, ui| {
        let space = if compact { 2.0 } else { 12.0 };
        ui.add_space(space);
        let heading = format!("Solved in {}", counted(game.attempt().moves(), "move"));
        Text::new(heading, if compact { 19.0 } else { 28.0 }, palette.text).bold().centred().add(ui);
        ui.add_space(space / 2.0);
        for sentence in verdict(game) {
            Text::new(sentence, if compact { 15.0 } else { 17.0 }, palette.good).medium().centred().add(ui);
        }
        if let Some(Stars { solved, without_coach, at_par }) = gameplay.record().map(|record| record.stars()) {
            ui.add_space(space * 1.5);
            let (size, row) = if compact { (24.0, gui.row(ui, 48.0)) } else { (52.0, gui.row(ui, 84.0)) };
            let stars = [("Solved", solved), ("No coach", without_coach), ("At par", at_par)];
            for ((label, earned), cell) in stars.into_iter().zip(grid(row, 3, row.height(), 0.0)) {
                gui.star(ui, pos2(cell.center().x, cell.top() + size / 2.0 + 2.0), size, earned);
                Text::new(label, 15.0, if earned { palette.text } else { palette.quiet })
                    .at(ui, pos2(cell.center().x, cell.bottom() - 11.0));
            }
        }
        ui.add_space(space / 2.0);
    });
}
