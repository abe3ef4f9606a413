//! The built-in levels: their solutions, their order, their stages and their claims.

mod canonical;

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
    time::{Duration, Instant},
};

use lastpeg::{
    catalogue::{self, Entry, Lesson},
    difficulty,
    level::Level,
    rules::{Grid, Position, Puzzle, Status, count_moves},
    solver::{Budget, Solver, Verdict},
};
use rayon::prelude::*;

fn entries() -> impl Iterator<Item = &'static Entry> {
    catalogue::entries().map(|(_, entry)| entry)
}

fn chapter(id: &str) -> &'static [Entry] {
    &catalogue::chapters().iter().find(|chapter| chapter.id == id).unwrap().entries
}

fn puzzle(fields: &str) -> Puzzle {
    Level::parse(&format!("(name: \"Test\", {fields})")).unwrap().puzzle().clone()
}

#[test]
fn the_campaign_has_its_chapters() {
    let ids: Vec<&str> = catalogue::chapters().iter().map(|chapter| chapter.id.as_str()).collect();
    assert_eq!(ids, ["first-steps", "packages", "figures", "silver-peg", "five-boards", "triangles", "far-shores"]);
    assert!(entries().count() >= 120);
    assert!(chapter("silver-peg").len() >= 20);
    for Entry { id, level, .. } in chapter("silver-peg") {
        assert!(level.puzzle().start().silver().is_some() && level.puzzle().board().holes().len() == 24, "{id}");
    }
}

#[test]
fn first_steps_are_small_and_introduce_every_control() {
    for Entry { id, level, .. } in chapter("first-steps") {
        assert!((3..=8).contains(&level.puzzle().start().pegs().len()), "{id}");
    }
    let lessons: Vec<Lesson> = chapter("first-steps").iter().filter_map(|entry| entry.lesson).collect();
    assert_eq!(
        lessons,
        [Lesson::Jump, Lesson::JumpAgain, Lesson::Undo, Lesson::SaveAndRevert, Lesson::Hint, Lesson::Finishes]
    );
}

#[test]
fn every_level_replays_to_a_win_at_its_par() {
    for Entry { id, level, .. } in entries() {
        let puzzle = level.puzzle();
        let text = puzzle.format_line(level.solution().unwrap_or_else(|| panic!("{id} has no solution")));
        assert_eq!(puzzle.status_after(&puzzle.parse_line(puzzle.start(), &text).unwrap()), Status::Won, "{id}");
        assert_eq!(level.par(), Some(text.split(' ').count()), "{id}");
    }
}

#[test]
fn pars_agree_with_figures_found_elsewhere() {
    #[rustfmt::skip]
    let pars = [
        ("english", 17), ("english-centre", 18), ("european", 20), ("diamond", 26), ("german", 22),
        ("german-centre", 22), ("triangle", 10), ("triangle-corner", 10), ("triangle-inside", 11),
        ("silver-1", 3), ("silver-2", 4), ("silver-3", 5), ("silver-4", 6),
        ("silver-5", 9), ("silver-6", 10), ("silver-7", 11), ("silver-8", 12),
        ("cross", 5), ("plus", 6), ("fireplace", 8), ("pyramid", 8), ("arrow", 9),
    ];
    for (id, par) in pars {
        assert_eq!(catalogue::find(id).unwrap().level.par(), Some(par), "{id}");
    }
}

#[test]
fn small_square_and_triangular_levels_claim_a_minimum() {
    for Entry { id, level, .. } in entries() {
        let board = level.puzzle().board();
        assert!(level.minimum().is_some() || board.holes().len() > 33 || board.grid() == Grid::Diagonal, "{id}");
    }
}

#[test]
#[ignore = "slow: run scripts/prove"]
fn the_solver_proves_every_minimum() {
    let mut unproven = Vec::new();
    for Entry { id, level, .. } in entries().filter(|entry| entry.level.minimum().is_some()) {
        let (puzzle, started) = (level.puzzle(), Instant::now());
        let budget = Budget::new(Duration::from_secs(3600)).with_memory(2 << 30);
        let shortest = Solver::new(puzzle).shortest(puzzle.start(), &budget);
        let minimum = match shortest.verdict {
            Verdict::Winnable(line) if shortest.proven => Some(count_moves(&line)),
            _ => None,
        };
        let outcome = if minimum == level.par() { "proven" } else { "NOT PROVEN" };
        println!("{id:<28}{outcome} in {:.1} s", started.elapsed().as_secs_f32());
        if minimum != level.par() {
            unproven.push((id, level.par(), minimum));
        }
    }
    assert!(unproven.is_empty(), "level, par and the solver's minimum: {unproven:?}");
}

#[test]
fn no_two_levels_are_the_same_puzzle() {
    let mut seen = HashMap::new();
    for Entry { id, level, .. } in entries() {
        assert_eq!(seen.insert(canonical::form(level.puzzle()), id), None, "{id} is a repeat");
    }
}

#[test]
fn sameness_ignores_turns_and_mirrors_and_nothing_else() {
    let form = |fields| canonical::form(&puzzle(fields));
    assert_eq!(form(r#"rows: ["oo.", "S"]"#), form(r#"rows: [".", "o", "oS"]"#));
    assert_eq!(form(r#"rows: ["oo.", "S"]"#), form(r#"rows: [".oo", "__S"]"#));
    assert_ne!(form(r#"rows: ["oo.", "S"]"#), form(r#"rows: ["oS.", "o"]"#));
    assert_ne!(form(r#"rows: ["oo."]"#), form(r#"rows: ["oo."], goal: OnePegAt("c1")"#));
    assert_eq!(
        form(r#"grid: Triangular, rows: ["  .", " S o", "o o o"]"#),
        form(r#"grid: Triangular, rows: ["o S .", " o o", "  o"]"#)
    );
}

#[test]
fn the_index_lists_every_file_once() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let within = |folder: &Path| folder.read_dir().unwrap().map(|item| item.unwrap().path());
    let mut files: BTreeSet<_> = within(&folder).filter(|path| path.is_dir()).flat_map(|path| within(&path)).collect();
    for (chapter, entry) in catalogue::entries() {
        let file = folder.join(&chapter.id).join(format!("{}.ron", entry.id));
        assert!(files.remove(&file), "{} is listed twice", entry.id);
    }
    assert!(files.is_empty(), "not in the index: {files:?}");
}

#[test]
fn ids_and_names_are_unique_and_words_fit_their_places() {
    let (mut ids, mut names) = (BTreeSet::new(), BTreeSet::new());
    for Entry { id, level, stages, .. } in entries() {
        assert!(ids.insert(id) && names.insert(level.name()), "{id}");
        assert!(level.name().chars().count() <= 18, "{id}");
        assert!(level.note().is_some(), "{id} has no note");
        for text in stages.iter().map(|stage| stage.say.to_string()).chain(level.note().map(String::from)) {
            assert!(text.chars().count() <= 160, "{id}: {text}");
        }
    }
}

#[test]
fn stages_clear_what_they_outline_and_reach_the_win() {
    for Entry { id, level, stages, .. } in entries().filter(|entry| !entry.stages.is_empty()) {
        for (index, stage) in stages.iter().enumerate() {
            let continued = stages[index + 1..].iter().any(|later| later.outline == stage.outline);
            assert!(continued || (stage.end.pegs() & stage.outline).is_empty(), "{id}: {}", stage.say);
        }
        assert!(level.puzzle().goal().is_met(stages.last().unwrap().end), "{id}");
    }
}

#[test]
fn packages_ends_with_the_central_game_in_stages() {
    let (last, classic) = (chapter("packages").last().unwrap(), catalogue::find("english-centre").unwrap());
    let (staged, classic) = (last.level.puzzle(), classic.level.puzzle());
    let openings: Vec<Position> = classic.jumps(classic.start()).map(|jump| classic.start().after(jump)).collect();
    assert_eq!((staged.board(), staged.goal()), (classic.board(), classic.goal()));
    assert!(openings.contains(&staged.start()));
    assert!(!last.stages.is_empty());
}

#[test]
fn difficulty_is_as_measured_and_rises_within_each_chapter() {
    // Easy to stumble through, but its idea is the subtlest, and the last level needs it fresh in mind.
    const OUT_OF_ORDER: &str = "half-a-three";
    for chapter in catalogue::chapters() {
        let efforts: Vec<u32> =
            chapter.entries.par_iter().map(|entry| difficulty::effort(entry.level.puzzle())).collect();
        let mut before = 0;
        for (Entry { id, difficulty, .. }, effort) in chapter.entries.iter().zip(efforts) {
            assert_eq!(*difficulty, difficulty::rating_of(effort), "{id} has effort {effort}");
            assert!(effort >= before || id == OUT_OF_ORDER, "{id} has effort {effort}, after {before}");
            before = before.max(effort);
        }
    }
}

#[test]
fn effort_is_the_jumps_for_each_win() {
    // Five pegs are within the player's foresight, so every game is four jumps and a win.
    assert_eq!(difficulty::effort(&puzzle(r#"rows: ["oo.o.o.o."]"#)), 4);
    assert_eq!(difficulty::rate(&puzzle(r#"rows: ["o.."]"#)), 1);
    assert_eq!(difficulty::effort(&puzzle(r#"rows: ["o.o"]"#)), difficulty::BEYOND_MEASURE);
}

#[test]
fn rating_ends_on_the_largest_board_and_on_one_without_jumps() {
    let full = format!(r#"grid: Diagonal, rows: [".{}", {}]"#, "o".repeat(15), r#""oooooooooooooooo","#.repeat(7));
    assert_eq!(difficulty::rate(&puzzle(&full)), 5);
    assert_eq!(difficulty::rate(&puzzle(r#"rows: ["oo", "o."]"#)), 5);
}
