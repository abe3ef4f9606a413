//! Counts and fewest moves from the start of the classic boards.

use std::path::Path;

use crate::{
    mark,
    run::{Run, built_in, code},
    samples,
};

const ROUNDS: usize = 7;

fn median(mut runs: Vec<Run>) -> Option<Run> {
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let middle = runs.len() / 2;
    runs.into_iter().nth(middle)
}

fn count() -> Run {
    let run = Run::pegtool(&["count", "english-centre"]);
    assert_eq!(run.json()["winning"], 13_428_122);
    run
}

fn prove(id: &str, moves: u64) -> Run {
    let run = Run::pegtool(&["solve", id, "--shortest"]);
    run.check_solution(built_in(id), &[]);
    assert_eq!((&run.json()["moves"], &run.json()["proven"]), (&moves.into(), &true.into()));
    run
}

fn calculate_all(peer: &Path) -> Run {
    let run = Run::new(peer, &["calculate-all"]);
    assert!(run.output.contains("1679072"), "{} did not count the central game", peer.display());
    run
}

/// The programs take turns, so that whatever else the machine is doing slows them alike.
pub fn english_board(peer: Option<&Path>) {
    println!("\nThe English board, median of {ROUNDS} runs");
    let mut runs: [Vec<Run>; 4] = Default::default();
    for _ in 0..ROUNDS {
        runs[0].extend(peer.map(calculate_all));
        runs[1].push(count());
        runs[2].push(prove("english-centre", 18));
        runs[3].push(prove("english", 17));
    }
    let [peer, ours @ ..] = runs.map(median);
    match &peer {
        Some(peer) => println!("  {:34}{peer}", "the peer's calculate-all"),
        None => println!("  no peer program was given, so there are no ratios"),
    }
    let rows =
        [("count english-centre", 0.45), ("solve english-centre --shortest", 10.0), ("solve english --shortest", 10.0)];
    for ((command, most), run) in rows.into_iter().zip(ours.iter().flatten()) {
        let ratio = peer.as_ref().map(|peer| run.seconds / peer.seconds);
        let remark = ratio.map(|ratio| format!("{ratio:5.2}× its time, at most {most}×: {}", mark(ratio <= most)));
        println!("  {command:34}{run}  {}", remark.unwrap_or_default());
    }
    if let Some((ours, theirs)) = ours[0].as_ref().and_then(|run| run.megabytes).zip(peer.and_then(|run| run.megabytes))
    {
        println!("  count takes {:.2}× its memory, at most 2×: {}", ours / theirs, mark(ours <= 2.0 * theirs));
    }
    let solutions = Run::pegtool(&["count", "english-centre", "--solutions"]);
    assert_eq!(solutions.json()["solutions"], "40861647040079968");
    println!("  {:34}{solutions}  (one run)", "count english-centre --solutions");
}

pub fn best_known_lines() {
    println!("\nsolve --shortest, in its default minute");
    for (id, best_known) in [("european", 20), ("diamond", 26), ("german", 22), ("german-centre", 22)] {
        let run = Run::pegtool(&["solve", id, "--shortest"]);
        run.check_solution(built_in(id), &[]);
        let moves = run.json()["moves"].as_u64().expect("a line");
        let proof = if run.json()["proven"] == true { "proven" } else { "not proven" };
        assert!(moves <= best_known || run.json()["proven"] == false, "{id}: a shorter line is known");
        println!("  {id:16}{run}  {moves} moves, {proof}; best known {best_known}: {}", mark(moves <= best_known));
    }
}

pub fn lines_on_larger_boards() {
    println!("\nsolve --shortest on larger boards, in its default minute");
    for (name, puzzle, aim) in [("triangle of 10", samples::big_triangle(), 18), ("9×9", samples::big_square(), 32)] {
        let run = Run::pegtool(&["solve", &code(&puzzle), "--shortest"]);
        run.check_solution(&puzzle, &[]);
        let answer = run.json();
        let moves = answer["moves"].as_u64().expect("a line");
        let proof = if answer["proven"] == true { "proven" } else { "not proven" };
        println!("  {name:16}{run}  {moves} moves, {proof}; at most {aim}: {}", mark(moves <= aim));
        println!("    {}", answer["solution"].as_str().expect("a line"));
    }
}
