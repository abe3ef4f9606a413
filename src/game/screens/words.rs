//! What the game says about a goal, a record and an ending.

use std::cmp::Ordering;

use crate::{
    gameplay::{Attempt, Game, Gameplay, Mistake, PackageKind, Par, Record, Remark, Standing},
    rules::{Goal, Puzzle, Refusal, Status},
    text::counted,
};

pub fn goal(puzzle: &Puzzle) -> &'static str {
    match (puzzle.goal(), puzzle.start().silver().is_some()) {
        (Goal::OnePeg, false) => "Leave one peg, anywhere.",
        (Goal::OnePeg, true) => "Leave only the Silver Peg, in as few moves as you can.",
        (Goal::OnePegAt(_), false) => "Leave one peg, in the ringed hole.",
        (Goal::OnePegAt(_), true) => "Leave only the Silver Peg, in the ringed hole, in as few moves as you can.",
        (Goal::Pattern(_), _) => "Leave a peg in each ringed hole, and no other.",
    }
}

pub fn status(status: Status) -> &'static str {
    match status {
        Status::Ready => "Ready",
        Status::Playing => "Playing",
        Status::Won => "Won",
        Status::Lost => "No jumps left",
    }
}

pub fn remark(remark: Remark) -> &'static str {
    match remark {
        Remark::SilverCannotBeJumped => "The Silver Peg cannot be jumped. It is the one that must remain.",
        Remark::CoachIsOff => "The coach is turned off in Settings.",
        Remark::HintCostsStar => "A hint costs this game its “No coach” star. Ask again to have one.",
        Remark::UndoStopsAtSaved => "Undo stops at the saved position.",
    }
}

pub fn best(record: &Record) -> Option<String> {
    let pegs = record.level.puzzle().start().after_line(record.best()?).pegs().len();
    Some(match record.fewest_moves() {
        Some(moves) => format!("Best: {}", counted(moves, "move")),
        None => format!("Best: {} left", counted(pegs, "peg")),
    })
}

/// What is said of par, if the player has asked for it or matched it.
pub fn par(gameplay: &Gameplay) -> Option<String> {
    match gameplay.known_par() {
        Some(par) => Some(format!(
            "Par is {}, the {}.",
            counted(par.moves, "move"),
            if par.proven { "fewest possible" } else { "best known" }
        )),
        None => gameplay.game()?.par_asked().then(|| "No solution is known yet, so there is no par.".into()),
    }
}

pub fn package(kind: PackageKind) -> &'static str {
    match kind {
        PackageKind::Three => "A three",
        PackageKind::SixFarHelper => "A six with a far helper",
        PackageKind::SixNearHelper => "A six with a near helper",
        PackageKind::SixAcross => "A six between helper and gap",
        PackageKind::L => "An L",
    }
}

/// What the two arrows of a mistake are, and why it lost the game.
pub fn mistake(mistake: &Mistake) -> String {
    format!(
        "The jump marked with a cross lost the game. The one with a bulb would have kept it.\nAfter the mistake: {}",
        mistake.reason
    )
}

/// Why a lost game is lost.
pub fn loss(attempt: &Attempt) -> String {
    let (puzzle, position) = (attempt.puzzle(), attempt.position());
    let pegs = position.pegs().len();
    if puzzle.board().jumps().iter().any(|&jump| position.check(jump) == Err(Refusal::OverSilver)) {
        return "The only jumps left are over the Silver Peg, which cannot be jumped.".into();
    }
    match puzzle.goal() {
        Goal::OnePegAt(_) if pegs == 1 => "One peg is left, but not in the ringed hole.".into(),
        Goal::Pattern(_) => "No jumps are left, and the pegs are not in the pattern.".into(),
        _ => format!("No jumps are left, with {} on the board.", counted(pegs, "peg")),
    }
}

/// Everything that the result card says about a win, after its heading.
pub fn verdict(gameplay: &Gameplay, game: &Game) -> Vec<&'static str> {
    let standing = gameplay.standing().map(|standing| match standing {
        Standing::Supplied => "The game played some of these jumps, so they set no best.",
        Standing::BelowOwnBest => "You have done it in fewer moves before.",
        Standing::Compared { moves, par } => against_par(moves, par),
    });
    standing.into_iter().chain(game.beat_best().then_some("You have beaten your best.")).collect()
}

/// How a win compares with par, without giving par away.
fn against_par(moves: usize, par: Par) -> &'static str {
    match (moves.cmp(&par.moves), par.proven) {
        (Ordering::Greater, _) => "It can be done in fewer moves.",
        (Ordering::Equal, true) => "That is the fewest moves possible.",
        (Ordering::Equal, false) => "That equals the best the game knows.",
        (Ordering::Less, true) => "You have beaten this level’s par.",
        (Ordering::Less, false) => "That beats the best the game knows.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Level;

    #[test]
    fn a_win_is_compared_with_par_without_naming_it() {
        for (moves, proven, words) in [
            (19, true, "can be done in fewer"),
            (18, true, "fewest moves possible"),
            (17, true, "beaten"),
            (19, false, "can be done in fewer"),
            (18, false, "equals the best the game knows"),
            (17, false, "beats the best the game knows"),
        ] {
            let said = against_par(moves, Par { moves: 18, proven });
            assert!(said.contains(words) && !said.contains("18"), "{said}");
            assert_eq!(said.contains("fewest"), (moves, proven) == (18, true));
        }
    }

    #[test]
    fn a_loss_names_its_cause() {
        for (fields, line, words) in [
            (r#"rows: ["oo."], goal: OnePegAt("a1")"#, "a1-c1", "not in the ringed hole"),
            (r#"rows: ["oS."]"#, "", "over the Silver Peg"),
            (r#"rows: ["o.o"]"#, "", "2 pegs on the board"),
        ] {
            let puzzle = Level::parse(&format!("(name: \"x\", {fields})")).unwrap().puzzle().clone();
            let line = puzzle.parse_line(puzzle.start(), line).unwrap();
            assert!(loss(&Attempt::resume(puzzle, line, 9, Default::default())).contains(words), "{words}");
        }
    }
}

/// The label of whatever shares a level.
pub(super) fn share(gameplay: &Gameplay) -> &'static str {
    if gameplay.shares_links() { "Copy link" } else { "Copy share code" }
}
