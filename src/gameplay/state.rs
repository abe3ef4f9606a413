//! All of gameplay's state, and the one way to change it.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::{
    advice::Preferences,
    attempt::Attempt,
    change::{Change, Stored},
    chooser::Chooser,
    coach::{Coach, Inquiry},
    draft::{Draft, OtherDrafts},
    editor::Editor,
    game::Game,
    intent::{Activity, Intent},
    library::Library,
    news::News,
    own_levels::OwnLevels,
    record::{Record, Stars},
    records::Records,
    replay::{Replay, Source},
    scene::Scene,
    set_up::SetUp,
};
use crate::{
    catalogue, generator,
    language::Language,
    level::{Level, LevelError},
    rules::Board,
};

#[derive(Default)]
pub struct Gameplay {
    pub(super) activity: Activity,
    pub(super) preferences: Preferences,
    pub(super) language: Language,
    pub(super) coach: Coach,
    pub(super) records: Records,
    pub(super) own_levels: OwnLevels,
    /// The game in progress, and the editor’s trial, which is played in its stead and is never stored.
    pub(super) game: Option<Game>,
    pub(super) trial: Option<Game>,
    pub(super) replay: Option<Replay>,
    pub(super) editor: Editor,
    pub(super) chooser: Chooser,
    pub(super) set_up: Option<SetUp>,
    /// The options for endless puzzles, and those of one that the player waits for.
    pub(super) endless: Option<generator::Options>,
    pub(super) making: Option<generator::Options>,
    pub(super) dailies: HashMap<NaiveDate, Level>,
    /// A day whose puzzle is to be shown, and one whose puzzle is to be opened.
    pub(super) wanted_day: Option<NaiveDate>,
    pub(super) awaited_day: Option<NaiveDate>,
    pub(super) today: NaiveDate,
    /// Where the game can be played in a browser, if that is known.
    pub(super) site: Option<String>,
    dance: usize,
    scene: Option<Scene>,
    /// The time of the intent in hand, and what has come of it so far.
    pub(super) now: i64,
    changes: Vec<Change>,
}

impl Gameplay {
    pub fn new(records: Records, own_levels: OwnLevels, draft: Draft, other_drafts: OtherDrafts) -> Self {
        Self { records, own_levels, editor: Editor::new(draft, other_drafts), ..Self::default() }
    }

    /// Does what an intent asks, if that can be done, and returns what has changed. `now` is in milliseconds since 1970.
    pub fn apply(&mut self, intent: Intent, now: i64) -> Vec<Change> {
        self.now = now;
        let (activity, stars, was_trial) = (self.activity, self.stars(), self.is_trial());
        // A player who does anything else to the game no longer waits for a new puzzle.
        if !matches!(
            intent,
            Intent::Answered(..)
                | Intent::Stored(_)
                | Intent::SetPreferences(_)
                | Intent::SetLanguage(_)
                | Intent::SetToday(_)
                | Intent::Dance(_)
                | Intent::Library(Library::WantDay(_))
        ) {
            (self.making, self.awaited_day) = (None, None);
        }
        self.obey(intent);
        self.coach.start_asking();
        self.make_levels();
        match self.activity {
            Activity::Playing => self.advise(),
            Activity::Watching => self.inform_replay(),
            Activity::Choosing => self.survey_choices(),
            Activity::Editing => self.judge_draft(),
            Activity::Arriving | Activity::Browsing | Activity::SettingUp | Activity::Reading => {}
        }
        let opened = self.changes.iter().any(|change| matches!(change, Change::Opened | Change::TrialOpened));
        if let Some(stars) = self.stars().filter(|&now| opened || (stars != Some(now) && was_trial == self.is_trial()))
        {
            self.report(Change::Stars(stars));
        }
        // The pegs stay where they are when they give way to their review or their answer, and when any replay ends.
        let carried_over = match &self.replay {
            Some(replay) => matches!(replay.source(), Source::Review | Source::Answer),
            None => activity == Activity::Watching && matches!(self.activity, Activity::Playing | Activity::SettingUp),
        };
        let is_new_board = opened || self.changes.iter().any(|change| matches!(change, Change::BoardChosen));
        self.show(is_new_board || (activity != self.activity && !carried_over));
        std::mem::take(&mut self.changes)
    }

    fn obey(&mut self, intent: Intent) {
        match intent {
            Intent::Attend(activity) => self.attend(activity),
            Intent::Open(opening) => self.open(opening),
            Intent::OpenNext => self.open_next(),
            Intent::PickUp => self.remark(None),
            Intent::PickUpStuck(hole) => self.explain_stuck(hole),
            Intent::Jump { from, to } => self.jump(from, to),
            Intent::Command(command) => self.command(command),
            Intent::Watch(source) => self.watch(source),
            Intent::Playback(playback) => self.play_back(playback),
            Intent::Choose(choice) => self.choose(choice),
            Intent::Adjust(adjustment) => self.adjust(adjustment),
            Intent::Edit(edit) => self.edit(edit),
            Intent::Library(task) => self.use_library(task),
            Intent::Paste(text) if self.activity == Activity::Playing => self.paste_moves(&text),
            Intent::Paste(text) => self.receive(catalogue::read_shared(&text)),
            Intent::SetToday(date) => self.today = date,
            Intent::Dance(jumps) => self.dance = jumps,
            Intent::SetPreferences(preferences) => self.preferences = preferences,
            Intent::SetLanguage(language) => self.language = language,
            Intent::Answered(inquiry, answer) => self.coach.file(inquiry, answer),
            Intent::Stored(Stored::Record(record)) => self.records.improve(&record),
            Intent::Stored(Stored::Elsewhere(record)) => drop(self.join(*record)),
            Intent::Stored(Stored::Progress(progress)) => self.import(*progress),
            Intent::Stored(Stored::Levels(levels)) => self.own_levels = levels,
            Intent::Stored(Stored::OtherDrafts(drafts)) => self.note_other_drafts(drafts),
            Intent::Stored(Stored::Filed(purpose, path)) => self.note_filed(purpose, &path),
            Intent::Stored(Stored::NotFiled(why)) => self.say(News::NotChanged(why)),
            Intent::Stored(Stored::Read(level)) => self.receive(*level),
        }
    }

    /// Takes a level that was pasted or dropped.
    fn receive(&mut self, level: Result<Level, LevelError>) {
        match self.activity {
            Activity::SettingUp => self.set_up_from(level),
            _ => self.use_library(Library::Import(level)),
        }
    }

    pub(super) fn attend(&mut self, activity: Activity) {
        if activity == self.activity {
            return;
        }
        self.activity = activity;
        self.replay = None;
        self.chooser.start_over();
        self.editor.let_go();
        self.remark(None);
        if matches!(activity, Activity::Arriving | Activity::Browsing | Activity::Editing) {
            self.trial = None;
        }
        if activity == Activity::SettingUp {
            self.begin_set_up();
        }
        self.store_draft();
    }

    /// Works out what is on the board, and reports how that differs from before. `deal` lays it afresh.
    fn show(&mut self, deal: bool) {
        let scene = match self.activity {
            Activity::Arriving => Some(Scene::dance(self.dance)),
            Activity::Playing | Activity::Watching => {
                self.attempt_on_board().map(|game| Scene::after(game.puzzle(), game.played()))
            }
            Activity::Choosing => Some(self.chooser.scene()),
            Activity::SettingUp => self.set_up.as_ref().map(SetUp::scene),
            Activity::Editing => Some(self.editor.scene()),
            Activity::Browsing | Activity::Reading => None,
        };
        let changes = Scene::changes(self.scene.as_ref(), scene.as_ref(), deal);
        self.changes.extend(changes.into_iter().map(Change::Board));
        self.scene = scene;
    }

    pub(super) fn report(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub(super) fn say(&mut self, news: News) {
        self.report(Change::Say(news));
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut Game> {
        self.trial.as_mut().or(self.game.as_mut())
    }

    fn stars(&self) -> Option<Stars> {
        self.game().map(|_| self.record().map(Record::stars).unwrap_or_default())
    }

    pub fn activity(&self) -> Activity {
        self.activity
    }

    /// What the thinker should work on. Work on anything else is no longer wanted.
    pub fn inquiry(&self) -> Option<&Inquiry> {
        self.coach.wanted()
    }

    /// What is on the board, if the activity has one.
    pub fn scene(&self) -> Option<&Scene> {
        self.scene.as_ref()
    }

    /// The game in progress, once a level has been opened.
    pub fn game(&self) -> Option<&Game> {
        self.trial.as_ref().or(self.game.as_ref())
    }

    /// Whether that game is the editor's trial.
    pub fn is_trial(&self) -> bool {
        self.trial.is_some()
    }

    /// What is stored about that game's puzzle. A trial has nothing.
    pub fn record(&self) -> Option<&Record> {
        self.records.get(self.game()?.level.puzzle()).filter(|_| !self.is_trial())
    }

    /// The replay if there is one, and otherwise the game in progress.
    pub fn attempt_on_board(&self) -> Option<&Attempt> {
        self.replay.as_ref().map(Replay::attempt).or(self.game().map(Game::attempt))
    }

    /// The board that is being played on, watched or set up, whose holes therefore have names.
    pub fn named_board(&self) -> Option<&Board> {
        match self.activity {
            Activity::Playing | Activity::Watching => Some(self.attempt_on_board()?.puzzle().board()),
            Activity::SettingUp => Some(self.set_up.as_ref()?.current().board()),
            _ => None,
        }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn own_levels(&self) -> &OwnLevels {
        &self.own_levels
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn chooser(&self) -> &Chooser {
        &self.chooser
    }

    /// The boards of Solve a board, once that has been opened.
    pub fn set_up(&self) -> Option<&SetUp> {
        self.set_up.as_ref()
    }
}
