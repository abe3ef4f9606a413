//! A board as people draw it on a page or in a message. `docs/level-files.md` gives the marks.

use std::collections::BTreeSet;

use super::{
    Level, LevelError,
    rows::read_rows,
    spacing::{self, Row},
};
use crate::{
    language::{Phrase, phrase},
    rules::{Board, BoardError, Goal, Puzzle},
};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Peg,
    Silver,
    Empty,
    NoHole,
    /// An `o`: a peg, unless pegs have another mark.
    Ring,
    /// A raised dot, which is a peg on some pages and an empty hole on others.
    Dot,
}

impl Mark {
    fn of(typed: char) -> Option<Self> {
        Some(match typed.to_ascii_lowercase() {
            'x' | '*' | '●' | '1' => Self::Peg,
            's' => Self::Silver,
            '.' | '○' | '0' => Self::Empty,
            '_' | '#' | '-' => Self::NoHole,
            'o' => Self::Ring,
            '·' | '•' | '∙' | '⋅' => Self::Dot,
            _ => return None,
        })
    }
}

/// A line of the text that is not blank.
struct Line {
    /// From 1.
    number: usize,
    text: String,
}

impl Line {
    fn ink(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|c| !c.is_whitespace())
    }

    fn stranger(&self) -> Option<char> {
        self.ink().find(|&c| Mark::of(c).is_none())
    }

    fn holes(&self) -> usize {
        self.ink().filter(|&c| Mark::of(c) != Some(Mark::NoHole)).count()
    }

    /// Whether it is the column letters, or the strokes that lead to them, of a board drawn with coordinates.
    fn is_ruler(&self) -> bool {
        self.ink().all(|c| c == '/')
            || self.ink().count() > 1 && self.ink().zip('a'..).all(|(c, letter)| c.to_ascii_lowercase() == letter)
    }

    fn fault(&self, cause: Phrase) -> LevelError {
        LevelError { line: Some(self.number), ..LevelError::new(cause) }
    }
}

/// The level in a picture, or what is wrong with it. None if the text is nothing like one.
pub(super) fn read(text: &str) -> Option<Result<Level, LevelError>> {
    let lines = board_lines(text);
    let is_row = |line: &Line| line.stranger().is_none() && !is_numbered_move(line.text.trim());
    let resembles =
        lines.iter().any(|line| is_row(line) && line.holes() > 1) || !lines.is_empty() && lines.iter().all(is_row);
    resembles.then(|| level(&lines))
}

/// Whether a row of marks is rather a move such as `10-1`.
fn is_numbered_move(row: &str) -> bool {
    row.split_once('-').is_some_and(|(from, to)| [from, to].iter().all(|hole| ["1", "10", "11"].contains(hole)))
}

/// The lines from the board's first row to its last, without a title or coordinates.
fn board_lines(text: &str) -> Vec<Line> {
    let lines = text.lines().zip(1..).map(|(text, number)| Line { number, text: text.to_owned() });
    let mut lines: Vec<Line> = lines.filter(|line| line.ink().next().is_some() && !line.is_ruler()).collect();
    trim(&mut lines);
    if lines.split_first().is_some_and(|(first, rest)| is_title(first, rest)) {
        lines.remove(0);
    }
    blank_row_numbers(&mut lines);
    trim(&mut lines);
    lines
}

/// Drops the lines without a hole from the top and the bottom.
fn trim(lines: &mut Vec<Line>) {
    lines.truncate(lines.iter().rposition(|line| line.holes() > 0).map_or(0, |last| last + 1));
    lines.drain(..lines.iter().take_while(|line| line.holes() == 0).count());
}

/// A first line that is mostly the marks of the rows right under it is a row with a slip in it, and must not be lost.
fn is_title(first: &Line, rest: &[Line]) -> bool {
    let Some(next) = rest.first() else { return false };
    let used: BTreeSet<char> = rest.iter().flat_map(Line::ink).collect();
    let alike = first.ink().filter(|&c| Mark::of(c).is_some() && used.contains(&c)).count();
    let set_apart = next.number > first.number + 1 || first.text.trim_end().ends_with(':');
    first.stranger().is_some() && (set_apart || 2 * alike <= first.ink().count())
}

/// If the lines are numbered from 1, turns the numbers into spaces.
fn blank_row_numbers(lines: &mut [Line]) {
    let label = |line: &Line| line.text.split_whitespace().next().unwrap_or_default().to_owned();
    let numbered = lines.len() > 1 && lines.iter().zip(1..).all(|(line, row)| label(line) == format!("{row}"));
    for line in lines.iter_mut().filter(|_| numbered) {
        let label = label(line);
        line.text = line.text.replacen(&label, &" ".repeat(label.len()), 1);
    }
}

fn level(lines: &[Line]) -> Result<Level, LevelError> {
    if let Some((line, stranger)) = lines.iter().find_map(|line| Some((line, line.stranger()?))) {
        return Err(line.fault(phrase!("cause-picture-mark", mark = format!("{stranger:?}"))));
    }
    let holes = lines.iter().map(Line::holes).sum();
    if holes > Board::MAX_HOLES {
        return Err(LevelError::new(BoardError::HoleCount(holes).phrase()));
    }
    let ring = meaning_of_ring(lines)?;
    match [4, 8].map(|tab_width| puzzle(lines, ring, tab_width)) {
        [narrow, wide] if narrow == wide => Level::new(phrase!("copied-board").to_string(), wide?),
        _ => Err(LevelError::new(phrase!("cause-picture-tabs"))),
    }
}

/// What an `o` is in this picture, as a level file marks it. Refuses a picture whose dots are in doubt.
fn meaning_of_ring(lines: &[Line]) -> Result<char, LevelError> {
    let find = |mark| lines.iter().flat_map(Line::ink).find(|&c| Mark::of(c) == Some(mark));
    let (peg, hollow) = (find(Mark::Peg), find(Mark::Ring).or(find(Mark::Empty)));
    let doubt = match (find(Mark::Dot), hollow) {
        (Some(dot), Some(other)) => phrase!("cause-picture-either", dot = dot, other = other),
        (Some(dot), None) if peg.is_none() => phrase!("cause-picture-dot", dot = dot),
        _ => return Ok(if peg.is_some() { '.' } else { 'o' }),
    };
    Err(LevelError::new(doubt))
}

fn puzzle(lines: &[Line], ring: char, tab_width: usize) -> Result<Puzzle, LevelError> {
    let strict = |typed| match Mark::of(typed)? {
        Mark::Peg => Some('o'),
        Mark::Silver => Some('S'),
        Mark::Empty | Mark::Dot => Some('.'),
        Mark::NoHole => Some('_'),
        Mark::Ring => Some(ring),
    };
    // Some pages put blank lines between all their lines.
    let gaps: BTreeSet<usize> = lines.windows(2).map(|pair| pair[1].number - pair[0].number).collect();
    let pitch = gaps.first().filter(|_| gaps.len() == 1).unwrap_or(&1);
    let lines: Vec<&Line> = lines.iter().filter(|line| line.holes() > 0).collect();
    let row = |line: &&Line| Row {
        y: (line.number - lines[0].number) / pitch,
        marks: columns(&line.text, tab_width).filter_map(|(x, typed)| Some((x, strict(typed)?))).collect(),
    };
    let rows: Vec<Row> = lines.iter().map(row).collect();
    let (grid, strict_rows) = spacing::fit(&rows).map_err(|index| lines[index].fault(phrase!("cause-picture-step")))?;
    let (board, start) = read_rows(grid, &strict_rows).map_err(|(y, cause)| {
        let line = rows.iter().position(|row| Some(row.y) == y).map(|index| lines[index].number);
        LevelError { line, ..LevelError::new(cause) }
    })?;
    Puzzle::new(board, start, Goal::OnePeg).map_err(|error| LevelError::new(error.phrase()))
}

/// Each character of a line with the column in which it is seen.
fn columns(line: &str, tab_width: usize) -> impl Iterator<Item = (usize, char)> {
    line.chars().scan(0, move |next, c| {
        let x = *next;
        *next += if c == '\t' { tab_width - x % tab_width } else { 1 };
        Some((x, c))
    })
}
