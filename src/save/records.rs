//! Records, one file a puzzle, so that storing a jump costs the same however much has been played.

use std::{collections::BTreeSet, path::PathBuf};

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::document::{DataFolder, Format, Trouble, content};
use crate::{
    gameplay::{Record, Records},
    level::draw_rows,
    rules::Puzzle,
};

impl Format for Record {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, file: &str) -> Option<Self> {
        content(file).filter(|_| version == 1)
    }
}

impl DataFolder {
    pub fn saves(&self) -> PathBuf {
        self.path.join("saves")
    }

    pub fn load_records(&self, troubles: &mut Vec<Trouble>) -> Records {
        let files = self.files(&self.saves(), &["ron", "bak"]).unwrap_or_else(|error| {
            troubles.push(Trouble::Unreadable(self.saves(), error));
            Vec::new()
        });
        let documents: BTreeSet<PathBuf> = files.iter().map(|file| file.with_extension("ron")).collect();
        let load = |path: PathBuf| {
            let mut troubles = Vec::new();
            (self.load::<Record>(&path, &mut troubles), troubles)
        };
        let (records, found): (Vec<_>, Vec<_>) = documents.into_par_iter().map(load).unzip();
        troubles.extend(found.into_iter().flatten());

        // A file-syncing program can leave two files for one puzzle: the later game and the better record count.
        let mut records: Vec<Record> = records.into_iter().flatten().collect();
        records.sort_by_key(|record| record.played_at);
        records.into_iter().collect()
    }

    /// Stores and returns a record, joined with whatever another copy of the game has stored that is better.
    pub fn store_record(&self, record: &Record, troubles: &mut Vec<Trouble>) -> Result<Record, Trouble> {
        let puzzle = record.level.puzzle();
        self.update(&self.saves().join(file_name(puzzle)), troubles, |stored: Option<Record>| {
            let mut record = record.clone();
            stored.iter().filter(|stored| stored.level.puzzle() == puzzle).for_each(|stored| record.absorb(stored));
            record
        })
    }
}

/// A name made from the grid, holes, pegs and goal alone.
fn file_name(puzzle: &Puzzle) -> String {
    let board = puzzle.board();
    let (rows, goal) = (draw_rows(board, puzzle.start()).join("/"), board.names(puzzle.goal().holes()).join(" "));
    let digest = Sha256::digest(format!("{:?}|{rows}|{goal}", board.grid()));
    format!("{:032x}.ron", u128::from_be_bytes(*digest.first_chunk().expect("a digest has 32 bytes")))
}
