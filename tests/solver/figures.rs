//! Figures that are published, or were found by another program.

use lastpeg::{
    rules::{Grid, Position, Puzzle, Status, count_moves},
    solver::{FewestPegs, Shortest, Solver, Verdict, colourings, finishes},
};
use num_bigint::BigUint;

use crate::{after, built_in, model::Model, puzzle, unlimited};

fn fewest_moves(solver: &mut Solver, puzzle: &Puzzle) -> usize {
    let Shortest { verdict: Verdict::Winnable(line), proven: true } = solver.shortest(puzzle.start(), &unlimited())
    else {
        panic!("no proven line");
    };
    assert_eq!(puzzle.parse_line(puzzle.start(), &puzzle.format_line(&line)).as_ref(), Ok(&line));
    assert_eq!(puzzle.status_after(&line), Status::Won);
    count_moves(&line)
}

fn check(puzzle: &Puzzle, moves: usize, winning: u64, solutions: u64) {
    let mut solver = Solver::new(puzzle);
    assert_eq!(fewest_moves(&mut solver, puzzle), moves);
    assert_eq!(solver.count(&unlimited()), Ok(winning));
    assert_eq!(solver.count_solutions(&unlimited()), Ok(solutions.into()));
}

#[test]
fn silver_peg() {
    check(built_in("silver-1"), 3, 10, 2);
    check(built_in("silver-2"), 4, 22, 14);
    check(built_in("silver-3"), 5, 79, 475);
    check(built_in("silver-4"), 6, 68, 304);
    check(built_in("silver-5"), 9, 80, 4354);
    check(built_in("silver-6"), 10, 467, 21_608);
    check(built_in("silver-7"), 11, 1367, 27_005_443);
    check(built_in("silver-8"), 12, 94_943, 62_053_906_462);
}

#[test]
fn traditional_figures() {
    let figure = |rows| puzzle(Grid::Square, rows, "d4");
    check(&figure("__.../__.o./..ooo../...o.../...o.../__.../__..."), 5, 9, 2);
    check(&figure("__.../__.o./...o.../.ooooo./...o.../__.o./__..."), 6, 46, 16);
    check(&figure("__ooo/__ooo/..ooo../..o.o../......./__.../__..."), 8, 22, 4);
    check(&figure("__.../__.o./..ooo../.ooooo./ooooooo/__.../__..."), 8, 8711, 5_071_224);
    check(&figure("__.o./__ooo/.ooooo./...o.../...o.../__ooo/__ooo"), 9, 2406, 1_942_100);
}

/// The solution counts are George Bell's.
#[test]
fn the_triangle_from_each_kind_of_hole() {
    for (rows, empty, reachable, winning, solutions, ending_there, moves) in [
        ("    ./   o o/  o o o", "a1", 3016, 769, 29_760, 6816_u32, 10),
        ("    o/   . o/  o o o", "a2", 2377, 550, 14_880, 720, 10),
        ("    o/   o o/  . o o", "a3", 4237, 1548, 85_258, 51_452, 9),
        ("    o/   o o/  o . o", "b3", 1651, 190, 1550, 0, 11),
    ] {
        let triangle = |goal| puzzle(Grid::Triangular, &format!("{rows}/ o o o o/o o o o o"), goal);
        check(&triangle(""), moves, winning, solutions);
        assert_eq!(Solver::new(&triangle(empty)).count_solutions(&unlimited()), Ok(ending_there.into()));
        // This vouches for the model that the other tests rely on.
        let model = Model::new(&triangle(""), usize::MAX).unwrap();
        let facts = model.facts(triangle("").start());
        assert_eq!(model.positions(&triangle("")).len(), reachable);
        assert_eq!((facts.fewest_moves, &facts.solutions), (Some(moves), &solutions.into()));
    }
    let corner = built_in("triangle-corner");
    assert_eq!(fewest_moves(&mut Solver::new(corner), corner), 10);
}

/// Bergholt (1912) and Beasley (1964).
#[test]
fn the_english_board() {
    let (centre, anywhere) = (built_in("english-centre"), built_in("english"));
    let mut solver = Solver::new(centre);
    assert_eq!(solver.count(&unlimited()), Ok(13_428_122));
    assert_eq!(fewest_moves(&mut solver, centre), 18);
    assert_eq!(fewest_moves(&mut Solver::new(anywhere), anywhere), 17);
}

/// Four separate rows, each with one forced line of 11 jumps, can be interleaved in 44! / (11!)⁴ ways: over 2⁶⁴.
#[test]
fn solutions_beyond_a_machine_word() {
    let row = format!("o{}", "o.".repeat(11));
    let puzzle = puzzle(Grid::Square, &[row.as_str(); 4].join("//"), "w1 w3 w5 w7");
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    let mut solver = Solver::new(&puzzle);
    assert_eq!(solver.count(&unlimited()), Ok(12_u64.pow(4)));
    assert_eq!(solver.count_solutions(&unlimited()), Ok(factorial(44) / factorial(11).pow(4)));
}

/// Reiss (1857).
#[test]
fn where_the_last_peg_can_land() {
    let open = |puzzle: &Puzzle| puzzle.board().names(finishes(puzzle.board(), puzzle.start())).join(" ");
    assert_eq!(open(built_in("english")), "d1 a4 d4 g4 d7");
    assert_eq!(open(&puzzle(Grid::Square, "__ooo/_ooooo/ooooooo/ooo.ooo/ooooooo/_ooooo/__ooo", "")), "");
    assert_eq!(open(&puzzle(Grid::Diagonal, "ooo/oo.", "")), "a1 b1 c1 a2 b2 c2");
}

#[test]
fn the_european_board_is_cleared_only_from_three_kinds_of_hole() {
    let european = built_in("european");
    let board = european.board();
    let quarter = ["c1", "d1", "b2", "c2", "d2", "c3", "d3", "d4"];
    let can_be_cleared = |name: &&str| {
        let start = Position::new(board.holes() - board.hole(name).unwrap(), None);
        assert!(!finishes(board, start).contains(board.hole(name).unwrap()));
        match Solver::new(european).decide(start, &unlimited()) {
            Verdict::Unknown => panic!("no answer for {name}"),
            verdict => matches!(verdict, Verdict::Winnable(_)),
        }
    };
    assert_eq!(quarter.into_iter().filter(can_be_cleared).collect::<Vec<_>>(), ["c1", "d2", "d3"]);
}

#[test]
fn the_diamond_cannot_be_cleared_from_its_centre() {
    let diamond = built_in("diamond");
    let start = Position::new(diamond.board().holes() - diamond.board().hole("e5").unwrap(), None);
    assert!(matches!(Solver::new(diamond).decide(start, &unlimited()), Verdict::Lost(_)));
}

#[test]
fn every_jump_touches_each_colour_once() {
    for (grid, rows, count) in [
        (Grid::Square, "oooo/oooo/ooo.", 2),
        (Grid::Triangular, "  ./ o o/o o o", 1),
        (Grid::Diagonal, "ooo/ooo/oo.", 0),
    ] {
        let puzzle = puzzle(grid, rows, "");
        let colourings = colourings(puzzle.board());
        assert_eq!(colourings.len(), count);
        for colour in colourings.into_iter().flatten() {
            assert!(puzzle.board().jumps().iter().all(|jump| (jump.holes() & colour).len() == 1));
        }
    }
}

/// Reiss (1857) rules out one peg, and the line is its own proof that two can be reached.
#[test]
fn the_european_board_is_played_down_to_two_from_its_centre() {
    let european = puzzle(Grid::Square, "__ooo/_ooooo/ooooooo/ooo.ooo/ooooooo/_ooooo/__ooo", "");
    let fewest = Solver::new(&european).fewest_pegs(european.start(), &unlimited());
    assert!(matches!(fewest, FewestPegs { verdict: Verdict::Lost(_), pegs: 2, proven: true, .. }), "{fewest:?}");
    assert_eq!(after(&european, &european.format_line(&fewest.line)).pegs().len(), 2);
}

/// The triangle can be cleared from b3, but not back to b3.
#[test]
fn one_peg_in_the_wrong_hole_is_the_fewest_and_no_win() {
    let triangle = puzzle(Grid::Triangular, "    o/   o o/  o . o/ o o o o/o o o o o", "b3");
    let fewest = Solver::new(&triangle).fewest_pegs(triangle.start(), &unlimited());
    assert!(matches!(fewest, FewestPegs { verdict: Verdict::Lost(_), pegs: 1, proven: true, .. }), "{fewest:?}");
}

#[test]
fn the_shortest_line_carries_on_the_move_in_progress() {
    let puzzle = built_in("four-corners");
    let position = after(puzzle, "a3-a1 c3-a3 d1-b3 a4-c2 d3-d1-b3 c4-a4-c2-a2");
    let shortest = Solver::new(puzzle).shortest_carrying_on(position, puzzle.board().hole("a2"), &unlimited());
    let line = puzzle.parse_line(position, "a2-a4 b1-d1").unwrap();
    assert_eq!(shortest, Shortest { verdict: Verdict::Winnable(line), proven: true });
}
