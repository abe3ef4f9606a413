//! The campaign as a journey: what follows a win, and which wins are events.

use super::{game::Game, record::Record, state::Gameplay};
use crate::catalogue::{self, CLASSIC_BOARDS, Chapter, Entry};

/// The last lesson, and the game that it prepares for.
const LAST_LESSON: &str = "central-game-in-stages";
const FINALE: &str = "english-centre";

/// A win that is more than one level's.
#[derive(Clone, Copy, Debug)]
pub enum Milestone {
    /// The player's first own win of The Central Game, and its chapter if that ends with it.
    CentralGame(Option<&'static Chapter>),
    /// The first own win on the classic board with this id.
    Board(&'static str),
    /// The chapter's last unsolved level.
    Chapter(&'static Chapter),
}

impl Gameplay {
    /// What a game that has just been won, and is not yet stored, achieves.
    pub(super) fn milestone_of(&self, game: &Game) -> Option<Milestone> {
        let ((chapter, _), entry) = (game.place()?, game.entry()?);
        let unsolved = |entry: &&Entry| !self.records.stars(entry.level.puzzle()).solved;
        let ended = chapter.entries.iter().filter(unsolved).map(|entry| &entry.id).eq([&entry.id]).then_some(chapter);
        let is_won = |entry: &Entry| self.records.get(entry.level.puzzle()).and_then(Record::fewest_moves).is_some();
        if is_won(entry) || !game.attempt.is_own() {
            return ended.map(Milestone::Chapter);
        }
        let board = entry.level.puzzle().board();
        let is_first =
            chapter.entries.iter().filter(|other| other.level.puzzle().board() == board).all(|other| !is_won(other));
        let classic = CLASSIC_BOARDS
            .iter()
            .find(|&id| chapter.entries.iter().any(|other| other.id == *id && other.level.puzzle().board() == board));
        match (ended, classic) {
            _ if entry.id == FINALE => Some(Milestone::CentralGame(ended)),
            (Some(chapter), _) => Some(Milestone::Chapter(chapter)),
            (None, Some(id)) if is_first => Some(Milestone::Board(id)),
            _ => None,
        }
    }

    /// The Central Game, if the game in progress is the lesson that leads to it and it is still unsolved.
    pub fn finale(&self) -> Option<&'static Entry> {
        self.game()?.entry().filter(|entry| entry.id == LAST_LESSON)?;
        catalogue::find(FINALE).filter(|entry| !self.records.stars(entry.level.puzzle()).solved)
    }

    /// The built-in level after the game in progress. From the finale the campaign goes on where it left off.
    pub fn next_entry(&self) -> Option<&'static Entry> {
        let game = self.game()?;
        let after = if game.is_finale { LAST_LESSON } else { &game.entry()?.id };
        self.finale()
            .or_else(|| catalogue::entries().map(|(_, entry)| entry).skip_while(|entry| entry.id != after).nth(1))
    }
}
