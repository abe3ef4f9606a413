//! Jumps and commands, and what follows from each: the record, the stars and the coach's word.

use super::{
    advice::{Advice, Hint},
    attempt::{Attempt, UndoStop},
    change::{Change, Confirmation, Write},
    game::{Game, Remark},
    news::News,
    par::Par,
    record::Record,
    state::Gameplay,
};
use crate::rules::{Hole, Refusal, count_moves};

/// Everything that a player can do to a game, other than jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    SavePositions,
    Revert,
    NewStart,
    /// Gives the next stage of a hint or, once a game is shown to be lost, goes back to the last winnable position.
    Hint,
    Finishes,
    /// Goes back to the position after this many jumps, forgetting a saved position on the way.
    BackTo(usize),
    ShowPar,
    CopyMoves,
}

impl Gameplay {
    pub fn is_enabled(&self, command: Command) -> bool {
        let Some(game) = self.game() else { return false };
        let attempt = &game.attempt;
        match command {
            Command::Undo | Command::CopyMoves => !attempt.played().is_empty(),
            Command::Redo => attempt.can_redo(),
            Command::SavePositions => !attempt.is_over(),
            Command::Revert => attempt.saved().is_some(),
            Command::Hint => !game.is_won() && game.has_coach(self.coaching),
            Command::NewStart | Command::Finishes | Command::BackTo(_) | Command::ShowPar => true,
        }
    }

    /// Par, if the player has asked for it or matched it.
    pub fn known_par(&self) -> Option<Par> {
        let game = self.game()?;
        let best = self.record().filter(|record| record.stars().solved).and_then(Record::best).map(count_moves);
        game.par.filter(|par| game.par_asked || best == Some(par.moves))
    }

    pub(super) fn jump(&mut self, from: Hole, to: Hole) {
        if let Some(Err(refusal)) = self.change_attempt(|attempt| attempt.jump(from, to)) {
            self.refuse(refusal);
        }
    }

    pub(super) fn explain_stuck(&mut self, hole: Hole) {
        let Some(attempt) = self.game().map(Game::attempt) else { return };
        let (board, position) = (attempt.puzzle().board(), attempt.position());
        let refusals =
            board.jumps().iter().filter(|jump| jump.from == hole).filter_map(|&jump| position.check(jump).err());
        let refusal = refusals.max_by_key(|&refusal| refusal == Refusal::OverSilver).unwrap_or(Refusal::NothingToJump);
        self.report(Change::Stuck(board.cell(hole)));
        self.refuse(refusal);
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.remark((refusal == Refusal::OverSilver).then_some(Remark::SilverCannotBeJumped));
        self.report(Change::Refused(refusal));
    }

    pub(super) fn remark(&mut self, remark: Option<Remark>) {
        self.game_mut().into_iter().for_each(|game| game.remark = remark);
    }

    pub(super) fn command(&mut self, command: Command) {
        if !self.is_enabled(command) {
            if command == Command::Hint && self.game().is_some_and(|game| !game.is_won()) {
                self.remark(Some(Remark::CoachIsOff));
            }
            return;
        }
        self.report(Change::Obeyed(command));
        let Some(game) = self.game_mut() else { return };
        game.remark = None;
        let jumps = game.attempt.played().len();
        match command {
            Command::Undo => {
                if self.change_attempt(Attempt::undo) == Some(Err(UndoStop::SavedPosition)) {
                    self.report(Change::Confirm(Confirmation::UndoPastSaved(jumps - 1)));
                }
            }
            Command::Redo => _ = self.change_attempt(Attempt::redo),
            Command::SavePositions => game.attempt.save_position(),
            Command::Revert => _ = self.change_attempt(Attempt::revert),
            Command::NewStart => _ = self.change_attempt(Attempt::new_start),
            Command::Hint => match game.advice().and_then(Advice::way_back) {
                Some(jumps) if game.attempt.passes_saved(jumps) => {
                    self.report(Change::Confirm(Confirmation::BackPastSaved(jumps)));
                }
                Some(jumps) => _ = self.change_attempt(|attempt| attempt.back_to(jumps)),
                None => game.hints = game.hints.saturating_add(1),
            },
            Command::Finishes => game.shows_finishes ^= true,
            Command::BackTo(jumps) => _ = self.change_attempt(|attempt| attempt.back_to(jumps)),
            Command::ShowPar => game.par_asked = true,
            Command::CopyMoves => {
                let moves = game.level.puzzle().format_line(game.attempt.played());
                self.report(Change::Copy(moves));
                self.say(News::MovesCopied);
            }
        }
    }

    /// Changes the attempt, and sees to all that follows if its line or its position is then another.
    pub(super) fn change_attempt<T>(&mut self, change: impl FnOnce(&mut Attempt) -> T) -> Option<T> {
        let attempt = &mut self.game_mut()?.attempt;
        let before = attempt.clone();
        let outcome = change(attempt);
        let (moved, other_line) = (attempt.played() != before.played(), attempt.line() != before.line());
        let marked = attempt.help() != before.help();
        if moved {
            self.report(Change::Moved { jumps_before: before.played().len() });
            self.note_position();
        }
        // Another line under Redo is nothing played, so it does not reopen a finished game.
        let is_finished = self.record().is_some_and(|record| !record.game().is_unfinished());
        if moved || (other_line && !is_finished) {
            self.store_game();
        } else if marked {
            self.store_mark();
        }
        Some(outcome)
    }

    /// What holds for one position only begins anew. This must come before the game is stored, to compare it with the best.
    pub(super) fn note_position(&mut self) {
        let Some(game) = self.game() else { return };
        let beat_best =
            game.attempt.is_over() && self.record().is_some_and(|best| best.is_beaten_by(game.attempt.played()));
        let won = game.is_won();
        if let Some(game) = self.game_mut() {
            (game.beat_best, game.hints, game.remark, game.advice) = (beat_best, 0, None, None);
        }
        self.report(Change::Position);
        if won {
            self.report(Change::Won);
        }
    }

    /// Asks the coach about the position, and the solver about par.
    pub(super) fn advise(&mut self) {
        let Some(game) = self.trial.as_mut().or(self.game.as_mut()) else { return };
        let (help, hint) = (game.attempt.help(), game.hint());
        game.consult(&mut self.coach, self.coaching);
        let (marked, new_hint) = (game.attempt.help() != help, game.hint().filter(|&now| Some(now) != hint));
        if game.check_par(&mut self.coach) && game.is_won() {
            self.store_game();
        }
        if marked {
            self.store_mark();
        }
        if let Some(Hint::Jump(jump)) = new_hint {
            self.report(Change::Hinted(jump));
        }
    }

    /// Makes the game in progress its puzzle's stored game, with whatever stars it has earned.
    pub(super) fn store_game(&mut self) {
        if let Some(game) = self.game.as_ref().filter(|_| !self.is_trial()) {
            self.store(Record::of(&game.level, &game.origin, &game.attempt, game.par_for_star(), self.now));
        }
    }

    /// Stores the coach's mark alone. Being shown something is not playing, so a finished game stays finished.
    pub(super) fn store_mark(&mut self) {
        match (self.record(), self.game()) {
            (Some(record), Some(game)) => self.store(record.marked(game.attempt.help())),
            _ => self.store_game(),
        }
    }

    fn store(&mut self, record: Record) {
        let record = self.records.add(record).clone();
        self.report(Change::Write(Write::Record(record.into())));
    }
}
