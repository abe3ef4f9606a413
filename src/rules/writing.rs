//! The ways in which people write a line of play, brought back to one.

use crate::text::{INVISIBLE, QUOTES};

/// What stands for a hyphen, the longer first. Word processors and chat programs turn hyphens into dashes.
const LINKS: [&str; 16] = ["-->", "->", "–>", "—>", "=>", "→", "⟶", "⇒", "➔", "➜", "➡", "‐", "‑", "–", "—", "−"];

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The moves of a line, each with plain hyphens and without its number. What is no move is left for the caller to refuse.
pub(super) fn written_moves(text: &str) -> Vec<String> {
    let text = LINKS.iter().fold(text.replace(INVISIBLE, ""), |text, link| text.replace(link, "-"));
    let text = without_ending(&text).split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let mut words = text.split(|c: char| c.is_whitespace() || [',', ';'].contains(&c)).filter(|word| !word.is_empty());
    let moves = std::iter::from_fn(|| {
        let word = words.next()?;
        Some(match word.split_once(['.', ')']).filter(|(number, _)| is_number(number)) {
            Some((_, "")) => words.next().unwrap_or(word),
            Some((_, rest)) => rest,
            None => word,
        })
    });
    moves.map(str::to_owned).collect()
}

/// A line without the quotes round it, and without a closing count or full stop.
fn without_ending(text: &str) -> &str {
    fn unquoted(text: &str) -> &str {
        text.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c))
    }
    fn without_stop(text: &str) -> &str {
        let text = unquoted(text);
        text.strip_suffix('.').filter(|rest| !rest.is_empty()).map_or(text, unquoted)
    }
    let text = without_stop(text);
    let is_count = |count: &str| is_number(count.trim_end_matches("moves").trim_end_matches("move").trim());
    match text.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((line, count)) if is_count(count) && !line.is_empty() => without_stop(line),
        _ => text,
    }
}
