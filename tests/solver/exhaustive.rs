//! Verdicts, fewest moves and counts on seeded levels, compared with the plain search.

use std::collections::HashMap;

use lastpeg::{
    rules::{Goal, Holes, Position, Puzzle, count_moves},
    solver::{FewestPegs, Shortest, Solver, Verdict, finishes},
};
use rayon::prelude::*;

use crate::{
    model::Model,
    random::{Dice, level},
    unlimited,
};

fn check_verdict(model: &Model, position: Position, verdict: &Verdict, seed: u64) {
    let facts = model.facts(position);
    match verdict {
        Verdict::Winnable(line) => assert!(model.wins(position, line), "seed {seed}: the line does not win"),
        Verdict::Lost(reason) => {
            assert_eq!(facts.fewest_moves, None, "seed {seed}: {reason}");
            if reason.to_string().contains("never be reached") {
                assert!(!reason.marks().is_empty() && (reason.marks() - position.pegs()).is_empty(), "seed {seed}");
                assert_eq!(reason.marks().bits() & facts.touched, 0, "seed {seed}: {reason}");
            }
        }
        Verdict::Unknown => panic!("seed {seed}: no answer"),
    }
}

fn check_shortest(solver: &mut Solver, model: &Model, position: Position, seed: u64) {
    let Shortest { verdict, proven } = solver.shortest(position, &unlimited());
    check_verdict(model, position, &verdict, seed);
    let moves = if let Verdict::Winnable(line) = verdict { Some(count_moves(&line)) } else { None };
    assert_eq!((moves, proven), (model.facts(position).fewest_moves, moves.is_some()), "seed {seed}");
}

/// With each peg that can jump as the one whose move is in progress.
fn check_carrying_on(puzzle: &Puzzle, model: &Model, position: Position, seed: u64) {
    let facts = model.facts(position);
    let Some(fewest) = facts.fewest_moves else { return };
    for peg in puzzle.jumps(position).map(|jump| jump.from).collect::<Holes>().iter() {
        let shortest = Solver::new(puzzle).shortest_carrying_on(position, Some(peg), &unlimited());
        let Shortest { verdict: Verdict::Winnable(line), proven: true } = shortest else { panic!("seed {seed}") };
        assert!(model.wins(position, &line), "seed {seed}");
        let can_carry_on = facts.by_first_peg.contains(&(peg.index(), fewest));
        assert_eq!((count_moves(&line), line[0].from == peg), (fewest, can_carry_on), "seed {seed}");
    }
}

fn check_fewest_pegs(puzzle: &Puzzle, model: &Model, position: Position, seed: u64) {
    let mut solver = Solver::new(puzzle);
    let FewestPegs { verdict, line, pegs, proven, .. } = solver.fewest_pegs(position, &unlimited());
    check_verdict(model, position, &verdict, seed);
    assert_eq!((model.pegs_after(position, &line), solver.stopped()), (Some(pegs), None), "seed {seed}");
    match verdict {
        Verdict::Winnable(win) => assert_eq!((win, proven), (line, pegs == 1), "seed {seed}"),
        _ => assert_eq!((pegs, proven), (model.facts(position).fewest_pegs, true), "seed {seed}"),
    }
}

/// Asks everything about the start and about some later positions, of a cold solver and of a warm one.
fn check_level(puzzle: &Puzzle, model: &Model, seed: u64) {
    let positions = model.positions(puzzle);
    let winning: Vec<Position> = positions.iter().filter(|(_, wins)| *wins).map(|&(position, _)| position).collect();
    let (mut cold, mut warm) = (Solver::new(puzzle), Solver::new(puzzle));
    assert_eq!(warm.count(&unlimited()), Ok(winning.len() as u64), "seed {seed}");
    assert_eq!(warm.count_solutions(&unlimited()).as_ref(), Ok(&model.facts(puzzle.start()).solutions), "seed {seed}");

    let mut dice = Dice::new(seed);
    let mut asked: Vec<Position> = (0..4).map(|_| positions[dice.below(positions.len())].0).collect();
    asked.extend(dice.pick(winning));
    asked.push(puzzle.start());
    for position in asked {
        check_shortest(&mut cold, model, position, seed);
        check_shortest(&mut warm, model, position, seed);
        check_fewest_pegs(puzzle, model, position, seed);
    }
    check_carrying_on(puzzle, model, puzzle.start(), seed);
    let open = finishes(puzzle.board(), puzzle.start());
    assert!(positions.iter().all(|(end, _)| end.pegs().len() > 1 || !(end.pegs() & open).is_empty()), "seed {seed}");
}

#[test]
fn small_levels_agree_with_the_plain_search() {
    let check = |seed| {
        let puzzle = level(seed, 10);
        let model = Model::new(&puzzle, 5000)?;
        check_level(&puzzle, &model, seed);
        Some((seed % 18, model.facts(puzzle.start()).fewest_moves.is_some()))
    };
    let mut kinds: HashMap<_, usize> = HashMap::new();
    for kind in (0..3600).into_par_iter().filter_map(check).collect::<Vec<_>>() {
        *kinds.entry(kind).or_default() += 1;
    }
    // Every grid and goal, with and without silver, must have had both winnable and lost starts.
    assert!(kinds.len() == 2 * 18 && kinds.values().all(|&levels| levels >= 10), "too little variety: {kinds:?}");
    let levels: usize = kinds.values().sum();
    assert!(levels > 3000, "only {levels} levels were small enough for the model");
}

#[test]
fn larger_levels_agree_with_the_plain_search() {
    let check = |seed| {
        let puzzle = level(seed, 20);
        Model::new(&puzzle, 60_000).map(|model| check_level(&puzzle, &model, seed))
    };
    assert!((10_000..10_108).into_par_iter().filter_map(check).count() >= 50);
}

#[test]
fn a_warm_solver_is_right_about_positions_that_its_start_cannot_reach() {
    let check = |seed| {
        let other = level(seed, 12);
        let model = Model::new(&other, 5000)?;
        let positions = model.positions(&other);
        let mut dice = Dice::new(seed);
        let starts =
            positions.iter().filter(|(position, wins)| *wins && position.pegs().len() > other.goal().pegs() + 2);
        let &(start, _) = dice.pick(starts)?;
        let mut solver = Solver::new(&Puzzle::new(other.board().clone(), start, other.goal()).unwrap());
        assert!(solver.warm_up(&unlimited()));
        for &(position, _) in positions.iter().step_by(positions.len().div_ceil(40)) {
            check_verdict(&model, position, &solver.decide(position, &unlimited()), seed);
        }
        Some(())
    };
    assert!((20_000..20_540).into_par_iter().filter_map(check).count() >= 100);
}

#[test]
fn a_warm_solver_is_right_about_another_class_or_another_silver_peg() {
    let check = |seed| {
        let asked = level(seed, 8);
        let model = Model::new(&asked, 5000).filter(|_| asked.goal() == Goal::OnePeg)?;
        let mut dice = Dice::new(seed);
        let pegs = asked.start().pegs() | dice.pick(asked.board().holes().iter())?;
        let start = Position::new(pegs, dice.pick(pegs.iter()).filter(|_| seed % 2 == 0));
        let mut solver = Solver::new(&Puzzle::new(asked.board().clone(), start, asked.goal()).unwrap());
        assert!(solver.warm_up(&unlimited()));
        for (position, _) in model.positions(&asked).into_iter().take(60) {
            check_verdict(&model, position, &solver.decide(position, &unlimited()), seed);
        }
        Some(())
    };
    assert!((30_000..30_900).into_par_iter().filter_map(check).count() >= 200);
}
