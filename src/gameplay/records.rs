//! The record of every puzzle that has been played.

use std::collections::HashMap;

use super::record::{Record, Stars};
use crate::{
    catalogue::{self, Chapter, Entry},
    rules::Puzzle,
};

#[derive(Debug, Default)]
pub struct Records(HashMap<Puzzle, Record>);

impl Records {
    pub fn get(&self, puzzle: &Puzzle) -> Option<&Record> {
        self.0.get(puzzle)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Record> {
        self.0.values()
    }

    pub fn stars(&self, puzzle: &Puzzle) -> Stars {
        self.get(puzzle).map(Record::stars).unwrap_or_default()
    }

    pub fn is_unfinished(&self, puzzle: &Puzzle) -> bool {
        self.get(puzzle).is_some_and(|record| record.game().is_unfinished())
    }

    /// The unfinished game that was played last.
    pub fn latest_unfinished(&self) -> Option<&Record> {
        self.iter().filter(|record| record.game().is_unfinished()).max_by_key(|record| record.played_at)
    }

    pub fn is_finished(&self, chapter: &Chapter) -> bool {
        chapter.entries.iter().all(|entry| self.stars(entry.level.puzzle()).solved)
    }

    /// How many stars the built-in levels have earned.
    pub fn campaign_stars(&self) -> usize {
        let count = |Stars { solved, without_coach, at_par }| {
            usize::from(solved) + usize::from(without_coach) + usize::from(at_par)
        };
        catalogue::entries().map(|(_, entry)| count(self.stars(entry.level.puzzle()))).sum()
    }

    /// The first built-in level that is not solved.
    pub fn suggestion(&self) -> Option<&'static Entry> {
        catalogue::entries().map(|(_, entry)| entry).find(|entry| !self.stars(entry.level.puzzle()).solved)
    }

    /// Takes a record's game, and keeps whatever was better before. Returns the record as it now is.
    pub fn add(&mut self, mut record: Record) -> &Record {
        let puzzle = record.level.puzzle().clone();
        self.get(&puzzle).iter().for_each(|earlier| record.absorb(earlier));
        self.0.entry(puzzle).insert_entry(record).into_mut()
    }

    /// Takes whatever is better in a record, and keeps the game.
    pub(super) fn improve(&mut self, other: &Record) {
        self.0.get_mut(other.level.puzzle()).into_iter().for_each(|record| record.absorb(other));
    }
}

impl FromIterator<Record> for Records {
    fn from_iter<I: IntoIterator<Item = Record>>(all: I) -> Self {
        let mut records = Self::default();
        for record in all {
            records.add(record);
        }
        records
    }
}
