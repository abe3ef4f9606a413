//! The LEVEL that a command takes, and the flags that change it.

use std::{error::Error, path::PathBuf};

use clap::Args;
use lastpeg::{
    catalogue::read_argument,
    level::{Level, Reading},
    rules::{Board, Goal, Hole, Holes, Position, Puzzle},
};

#[derive(Args)]
pub struct Source {
    /// A built-in id, else a level file or a picture of a board, else a share code or a Pegs game ID
    level: PathBuf,
    /// Fill the board but for these holes, such as d4 or c1,e1
    #[arg(long, value_name = "HOLES")]
    empty: Option<String>,
    /// Play for one peg in this hole, or "anywhere"
    #[arg(long, value_name = "HOLE")]
    finish: Option<String>,
}

impl Source {
    pub fn read(&self) -> Result<Reading, Box<dyn Error>> {
        let mut reading = read_argument(&self.level)?;
        let puzzle = reading.level.puzzle();
        let changed = Puzzle::new(puzzle.board().clone(), self.start(puzzle)?, self.goal(puzzle)?)?;
        // The note and the solution belong to the puzzle as it was.
        if changed != *puzzle {
            reading.level = Level::new(reading.level.name(), changed)?;
        }
        Ok(reading)
    }

    /// The silver peg stays where it is, unless that hole is emptied.
    fn start(&self, puzzle: &Puzzle) -> Result<Position, String> {
        let Some(names) = &self.empty else { return Ok(puzzle.start()) };
        let empty = names.split(',').map(|name| hole(puzzle.board(), "--empty", name));
        let pegs = puzzle.board().holes() - empty.collect::<Result<Holes, String>>()?;
        Ok(Position::new(pegs, puzzle.start().silver().filter(|&hole| pegs.contains(hole))))
    }

    fn goal(&self, puzzle: &Puzzle) -> Result<Goal, String> {
        match &self.finish {
            None => Ok(puzzle.goal()),
            Some(word) if word.eq_ignore_ascii_case("anywhere") => Ok(Goal::OnePeg),
            Some(name) => hole(puzzle.board(), "--finish", name).map(Goal::OnePegAt),
        }
    }
}

fn hole(board: &Board, flag: &str, name: &str) -> Result<Hole, String> {
    board.read_hole(name.trim()).map_err(|error| {
        let names = board.names(board.holes());
        format!("{flag}: {error}; its holes are {} to {}, or 1 to {}", names[0], names[names.len() - 1], names.len())
    })
}
