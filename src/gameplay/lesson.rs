//! Guided levels: how far a game has come through its stages, and how much guidance it still gets.

use std::sync::LazyLock;

use super::{
    game::Game,
    package::{Package, holes_of},
};
use crate::{
    catalogue::{self, Entry, Lesson, Stage},
    rules::{Holes, Jump, Position, Puzzle},
};

/// A package's helper and gap are marked the first few times that a lesson has it.
const MARKED_TIMES: usize = 3;

#[derive(Clone, Debug)]
pub struct StageReached {
    pub stage: &'static Stage,
    /// From 1, and out of how many.
    pub number: usize,
    pub of: usize,
    /// How many jumps were played when it began.
    pub began: usize,
    /// The lesson's line from here to the win, unless the player's jumps have left the stage.
    pub line: Option<Vec<Jump>>,
    /// Whether the player's own way can win, once that is proven. Like all of a lesson's guidance, it marks nothing.
    pub can_win: Option<bool>,
}

/// A package in a lesson.
#[derive(Debug)]
pub struct Practice {
    entry: &'static Entry,
    pub package: Package,
    /// How often the lessons before have had one of its kind.
    pub times_before: usize,
}

impl Practice {
    /// Whether its helper, its gap and its first jump are still pointed out.
    pub fn is_marked(&self) -> bool {
        self.times_before < MARKED_TIMES
    }
}

fn all_practice() -> &'static [Practice] {
    static ALL: LazyLock<Vec<Practice>> = LazyLock::new(|| {
        let mut all: Vec<Practice> = Vec::new();
        for (_, entry) in catalogue::entries() {
            let (puzzle, line) = (entry.level.puzzle(), line_of(&entry.stages));
            let mut played = 0;
            while played < line.len() {
                let packages = Package::all_in(puzzle, puzzle.start().after_line(&line[..played]));
                let package = packages.into_iter().find(|package| line[played..].starts_with(&package.line));
                played += package.as_ref().map_or(1, |package| package.line.len());
                if let Some(package) = package {
                    let times_before = all.iter().filter(|earlier| earlier.package.kind == package.kind).count();
                    all.push(Practice { entry, package, times_before });
                }
            }
        }
        all
    });
    &ALL
}

fn line_of(stages: &[Stage]) -> Vec<Jump> {
    stages.iter().flat_map(|stage| stage.line.iter().copied()).collect()
}

/// A way to the end of a stage among its own holes. From a position on the stage's line, it is the rest of that line.
fn finish_stage(puzzle: &Puzzle, stage: &Stage, holes: Holes, position: Position) -> Option<Vec<Jump>> {
    let left = position.pegs().len().checked_sub(stage.end.pegs().len())?;
    if left == 0 {
        return (position == stage.end).then(Vec::new);
    }
    let mut jumps: Vec<Jump> = puzzle.jumps(position).filter(|jump| (jump.holes() - holes).is_empty()).collect();
    jumps.sort_by_key(|jump| *jump != stage.line[stage.line.len() - left]);
    jumps
        .into_iter()
        .find_map(|jump| Some([vec![jump], finish_stage(puzzle, stage, holes, position.after(jump))?].concat()))
}

impl Game {
    /// The stage in hand, in a guided level that is not yet won.
    pub fn stage(&self) -> Option<&StageReached> {
        self.stage.as_ref()
    }

    pub(super) fn find_stage(&self) -> Option<StageReached> {
        let stages = &self.entry().filter(|_| !self.is_won())?.stages;
        let (puzzle, played) = (self.level.puzzle(), self.attempt.played());
        let began = |stage: &Stage| puzzle.start().pegs().len() - stage.start.pegs().len();
        let is_begun = |stage: &Stage| {
            played.get(..began(stage)).is_some_and(|line| puzzle.start().after_line(line) == stage.start)
        };
        let index = stages.iter().rposition(is_begun)?;
        let stage = &stages[index];
        let line = finish_stage(puzzle, stage, holes_of(&stage.line), self.attempt.position())
            .map(|rest| [rest, line_of(&stages[index + 1..])].concat());
        Some(StageReached { stage, number: index + 1, of: stages.len(), began: began(stage), line, can_win: None })
    }

    /// The whole line of a guided level.
    pub(super) fn lesson_line(&self) -> Option<Vec<Jump>> {
        self.entry().map(|entry| line_of(&entry.stages)).filter(|line| !line.is_empty())
    }

    /// The lesson's package that the position on the board begins, or is on the way through.
    pub fn practice(&self) -> Option<&'static Practice> {
        let entry = self.entry().filter(|entry| !entry.stages.is_empty())?;
        all_practice()
            .iter()
            .find(|practice| practice.entry.id == entry.id && practice.package.rest(self.attempt.position()).is_some())
    }

    /// Whether a lesson has been given by this level. In the first chapter, controls appear as they are taught.
    pub fn has_taught(&self, lesson: Lesson) -> bool {
        match self.place() {
            Some((chapter, index)) if self.coach_is_free() => {
                chapter.entries[..=index].iter().any(|entry| entry.lesson == Some(lesson))
            }
            _ => true,
        }
    }
}
