//! Game IDs from Simon Tatham's Pegs: `7x7:OOPPPOO…`, width by height, then the cells row by row.

use super::{Level, read_rows};
use crate::rules::{Goal, Grid, Puzzle};

pub(super) fn resembles(id: &str) -> bool {
    id.contains([':', '#']) && size(id).is_some()
}

/// The width and height before the colon. A board type such as `cross` may follow them.
fn size(id: &str) -> Option<(usize, usize)> {
    let (width, height) = id.split([':', '#']).next()?.split_once(['x', 'X'])?;
    Some((width.parse().ok()?, height.trim_end_matches(|c: char| c.is_ascii_alphabetic()).parse().ok()?))
}

/// Decodes the ID that `text` begins with, if it begins like one. Its cells may be broken over lines.
pub(super) fn decode_leading(text: &str) -> Option<Result<Level, String>> {
    let word = |text: &str| text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let (head, rest) = text.split_at(word(text));
    let (width, height) = size(head)?;
    let mut rest = rest.strip_prefix([':', '#']).filter(|rest| word(rest) > 0)?;
    let mut id = text[..=head.len()].to_owned();
    let length = id.len().saturating_add(width.saturating_mul(height));
    loop {
        let (cells, after) = rest.split_at(word(rest));
        id += cells;
        rest = after.trim_start();
        let next = &rest[..word(rest)];
        if id.len() >= length || next.is_empty() || !next.chars().all(|cell| "PHO".contains(cell)) {
            return Some(decode(&id));
        }
    }
}

pub(super) fn decode(id: &str) -> Result<Level, String> {
    let (Some((width, height)), Some((_, cells))) = (size(id), id.split_once(':')) else {
        return Err("this is a random seed from Pegs: copy its game ID instead, which has a colon".into());
    };
    let marks = cells.chars().map(|cell| match cell.to_ascii_uppercase() {
        'P' => Ok('o'),
        'H' => Ok('.'),
        'O' => Ok('_'),
        _ => Err(format!("a Pegs game ID holds only P, H and O after the colon, not {cell:?}")),
    });
    let marks = marks.collect::<Result<Vec<char>, String>>()?;
    if marks.is_empty() || width.checked_mul(height) != Some(marks.len()) {
        return Err(format!("this Pegs game ID has {} cells, which is not {width} by {height}", marks.len()));
    }
    let rows: Vec<String> = marks.chunks(width).map(String::from_iter).collect();
    let (board, start) = read_rows(Grid::Square, &rows).map_err(|(_, cause)| cause)?;
    let puzzle = Puzzle::new(board, start, Goal::OnePeg).map_err(|error| error.to_string())?;
    Level::new(format!("Pegs {width}×{height}"), puzzle).map_err(|error| error.cause)
}
