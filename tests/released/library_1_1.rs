//! A program that uses all that version 1.1 adds to the documented library.

use std::{
    error::Error,
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
    time::Duration,
};

use lastpeg::{
    level::Level,
    rules::{Hole, Jump, Position},
    solver::{Budget, FewestPegs, Shortest, Solver, Stopped, Verdict},
};

const fn is_plain_data<T: Send + Sync + Unpin + Clone + Debug + Eq + UnwindSafe + RefUnwindSafe + 'static>() {}
const _: () = is_plain_data::<FewestPegs>();

const _: fn(&mut Solver, Position, Option<Hole>, &Budget) -> Shortest = Solver::shortest_carrying_on;
const _: fn(&mut Solver, Position, &Budget) -> FewestPegs = Solver::fewest_pegs;
const _: fn(&Solver) -> Option<Stopped> = Solver::stopped;
const _: fn(FewestPegs) -> (Verdict, Vec<Jump>, usize, bool) =
    |FewestPegs { verdict, line, pegs, proven, .. }| (verdict, line, pegs, proven);

#[test]
fn it_finds_the_fewest_pegs() -> Result<(), Box<dyn Error>> {
    let level = Level::parse(r#"(name: "Apart", rows: ["oo...o"])"#)?;
    let puzzle = level.puzzle();
    let mut solver = Solver::new(puzzle);
    let fewest = solver.fewest_pegs(puzzle.start(), &Budget::new(Duration::MAX));
    assert!(matches!(fewest.verdict, Verdict::Lost(_)));
    assert_eq!((puzzle.format_line(&fewest.line).as_str(), fewest.pegs, fewest.proven), ("a1-c1", 2, true));
    assert_eq!(solver.stopped(), None);
    Ok(())
}
