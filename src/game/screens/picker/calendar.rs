//! The daily puzzles as a calendar, four weeks at a time.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chrono::{Datelike, Days, NaiveDate};
use egui_phosphor::regular as icon;

use crate::{
    game::ui::{Button, Cut, FINGER, GAP, Gui, Text, Thumbnails, grid},
    gameplay::Records,
    language::{phrase, tr},
    level::Level,
};

const DAYS: u64 = 28;

/// Four weeks from a Monday. The first page ends with this week.
#[derive(Clone, Copy)]
pub(super) struct Calendar {
    pub today: NaiveDate,
    pub pages_back: u32,
}

impl Calendar {
    fn first_day(self) -> NaiveDate {
        let to_monday = u64::from(self.today.weekday().num_days_from_monday());
        self.today - Days::new(to_monday + DAYS - 7 + DAYS * u64::from(self.pages_back))
    }

    /// Its days up to today, the latest first.
    pub fn days(self) -> impl Iterator<Item = NaiveDate> {
        (0..DAYS).rev().map(move |day| self.first_day() + Days::new(day)).filter(move |&day| day <= self.today)
    }

    /// Adds its heading and its weeks to a column. Returns the place of each of its days, and the page to turn to.
    pub fn show(self, gui: &mut Gui, ui: &mut Ui, room: f32) -> (Vec<Rect>, u32) {
        let (palette, mut bar, mut page) = (gui.palette(), gui.row(ui, gui.viewport.target(36.0)), self.pages_back);
        if gui.button(ui, bar.cut_left(64.0), Button::new(tr!(gui, "earlier-days")).symbol(icon::CARET_LEFT)) {
            page += 1;
        }
        if gui.button(
            ui,
            bar.cut_right(64.0),
            Button::new(tr!(gui, "later-days")).symbol(icon::CARET_RIGHT).enabled(page > 0),
        ) {
            page -= 1;
        }
        let (first, last) = (self.first_day(), self.first_day() + Days::new(DAYS - 1));
        let day = |date: NaiveDate| match bar.width() {
            ..340.0 => phrase!("date-short", day = date.day(), month = date.month()),
            _ => phrase!("date-in-year", day = date.day(), month = date.month()),
        };
        let span = tr!(gui, "date-span", from = day(first), to = day(last), year = last.year_ce().1);
        Text::new(span, 18.0, palette.text).bold().line(ui, bar, Align2::CENTER_CENTER);
        for (weekday, cell) in (1..=7_u8).zip(grid(gui.row(ui, 28.0), 7, 28.0, GAP)) {
            Text::new(tr!(gui, "weekday", weekday = weekday), 14.0, palette.quiet).line(
                ui,
                cell,
                Align2::CENTER_CENTER,
            );
        }
        let height = ((room - 64.0 + GAP) / 4.0 - GAP).min(ui.available_width() / 4.5).floor().max(52.0);
        let gap = ((ui.available_width() - 7.0 * FINGER) / 6.0).clamp(1.0, GAP / 2.0 + 2.0);
        let cells: Vec<Rect> =
            grid(gui.row(ui, (height + GAP) * 4.0 - GAP), 7, height, gap).take(DAYS as usize).collect();
        (self.days().map(|day| cells[(day - first).num_days() as usize]).collect(), page)
    }
}

/// What is on a day's cell: its number, its stars and, where there is room, its board.
pub(super) fn draw_day(
    gui: &Gui,
    ui: &Ui,
    rect: Rect,
    (name, level): (&str, Option<&Level>),
    thumbnails: &mut Thumbnails,
    records: &Records,
) {
    let (palette, mut room) = (gui.palette(), rect.shrink2(vec2(if rect.width() < 50.0 { 0.0 } else { 3.0 }, 4.0)));
    let in_play = level.is_some_and(|level| records.is_unfinished(level.puzzle()));
    Text::new(name, 15.0, if in_play { palette.good } else { palette.text }).bold().line(
        ui,
        room.cut_top(20.0),
        Align2::CENTER_CENTER,
    );
    let Some(puzzle) = level.map(Level::puzzle) else { return };
    let foot = room.cut_bottom(20.0);
    gui.stars(
        ui,
        Rect::from_center_size(foot.center(), vec2(foot.width().min(58.0), foot.height())),
        records.stars(puzzle),
    );
    if room.height() > 36.0 {
        thumbnails.draw(ui, room, puzzle, gui.settings.theme);
    }
}
