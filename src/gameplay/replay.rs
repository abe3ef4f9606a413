//! Watching a line of play: a solution, the player's best, or moves that were pasted. The game in progress waits.

use super::{
    attempt::{Attempt, Help},
    change::Change,
    intent::Activity,
    library::Library,
    news::News,
    par,
    state::Gameplay,
};
use crate::{
    level::Level,
    rules::{Jump, Status},
    solver::Verdict,
};

/// Where a replay's line comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Solution,
    Best,
    Pasted(Vec<Jump>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    /// The time has come for the next jump, if it is playing.
    Beat,
    PlayOrPause,
    StepBack,
    StepOn,
    Rewind,
    /// Makes the line the game in progress.
    PlayOn,
}

#[derive(Clone, Debug)]
pub struct Replay {
    source: Source,
    attempt: Attempt,
    /// What the solver has said so far, while there is no line to watch.
    search: Option<Option<Verdict>>,
    playing: bool,
}

impl Replay {
    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn has_line(&self) -> bool {
        self.search.is_none()
    }

    /// Why it has no line, once the solver has given up looking for one.
    pub fn failure(&self) -> Option<&Verdict> {
        self.search.as_ref()?.as_ref()
    }

    /// Whether it goes on by itself, or will when it has a line.
    pub fn is_playing(&self) -> bool {
        self.playing && (self.attempt.can_redo() || !self.has_line())
    }
}

impl Gameplay {
    pub(super) fn watch(&mut self, source: Source) {
        let Some(game) = self.game() else { return };
        let puzzle = game.level.puzzle().clone();
        let (line, gives_answer, help) = match &source {
            Source::Solution => (game.level.solution().map(<[Jump]>::to_vec), true, Help::Unaided),
            Source::Pasted(line) => (Some(line.clone()), puzzle.status_after(line) == Status::Won, Help::Unaided),
            Source::Best => {
                let Some((line, stars)) = self.record().and_then(|record| Some((record.best()?, record.stars())))
                else {
                    return;
                };
                (
                    Some(line.to_vec()),
                    false,
                    if stars.solved && !stars.without_coach { Help::Coached } else { Help::Unaided },
                )
            }
        };
        self.attend(Activity::Watching);
        self.replay = Some(Replay { source, attempt: Attempt::new(puzzle), search: Some(None), playing: true });
        self.report(Change::ReplayOpened);
        if let Some(line) = line {
            self.load_replay(line, gives_answer, help);
        }
    }

    /// A line that gives the answer away marks the game in progress, since the player has now seen it.
    fn load_replay(&mut self, line: Vec<Jump>, gives_answer: bool, help: Help) {
        let Some(game) = self.game() else { return };
        let (costs, puzzle) = (gives_answer && !game.coach_is_free(), game.level.puzzle().clone());
        if gives_answer && game.is_marked_by_solution() {
            self.change_attempt(Attempt::mark_coached);
        }
        if let Some(replay) = &mut self.replay {
            replay.attempt = Attempt::resume(puzzle, line, 0, if costs { Help::Coached } else { help });
            replay.search = None;
        }
    }

    pub(super) fn find_solution(&mut self) {
        let Some(replay) = self.replay.as_mut().filter(|replay| !replay.has_line()) else { return };
        match self.coach.shortest(replay.attempt.puzzle(), par::PATIENCE).map(|shortest| shortest.verdict) {
            Some(Verdict::Winnable(line)) => self.load_replay(line, true, Help::Unaided),
            verdict => replay.search = Some(verdict),
        }
    }

    pub(super) fn play_back(&mut self, playback: Playback) {
        let Some(replay) = self.replay.as_mut().filter(|replay| replay.has_line()) else { return };
        let (was_playing, attempt) = (replay.is_playing(), &mut replay.attempt);
        let jumps_before = attempt.played().len();
        replay.playing = match playback {
            Playback::Beat => was_playing,
            Playback::PlayOrPause => !was_playing,
            _ => false,
        };
        match playback {
            Playback::Beat if was_playing => attempt.redo(),
            Playback::PlayOrPause if !attempt.can_redo() => attempt.new_start(),
            Playback::Beat | Playback::PlayOrPause => {}
            Playback::StepBack => attempt.back_to(jumps_before.saturating_sub(1)),
            Playback::StepOn => attempt.redo(),
            Playback::Rewind => attempt.new_start(),
            Playback::PlayOn => {
                let watched = attempt.clone();
                self.attend(Activity::Playing);
                self.change_attempt(|attempt| attempt.adopt(&watched));
                return self.report(Change::ReplayAdopted);
            }
        }
        if attempt.played().len() != jumps_before {
            self.report(Change::Moved { jumps_before });
        }
    }

    pub(super) fn paste_moves(&mut self, text: &str) {
        let Some(puzzle) = self.game().map(|game| game.level.puzzle()) else { return };
        match puzzle.parse_line(puzzle.start(), text.trim().trim_matches(['"', '\'', '`', '“', '”', '.'])) {
            Ok(line) if line.is_empty() => self.say(News::NoMovesPasted),
            Ok(line) => self.watch(Source::Pasted(line)),
            Err(_) if Level::resembles_code(text) => self.use_library(Library::Import(Level::from_code(text))),
            Err(error) => self.say(News::BadMoves(error.to_string())),
        }
    }
}
