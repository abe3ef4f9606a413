//! A program that uses all that version 1.0 of the library documents.

// Signatures are spelt out in full.
#![allow(clippy::type_complexity)]

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::{BitAnd, BitOr, BitXor, Sub},
    panic::{RefUnwindSafe, UnwindSafe},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use lastpeg::{
    level::{Level, LevelError, Minimum},
    rules::{
        Board, BoardError, Cell, Goal, Grid, Hole, Holes, Jump, LineError, Position, Puzzle, PuzzleError, Refusal,
        Status, count_moves,
    },
    solver::{Budget, Cancel, Reason, Shortest, Solver, Stopped, Verdict, colourings, finishes},
};
use num_bigint::BigUint;
use serde::{Serialize, de::DeserializeOwned};

/// Compiles only if each of the types has the traits, and may be shared between threads.
macro_rules! have {
    ([$($traits:tt)*] $($type:ty),+) => {
        const _: () = {
            const fn has<T: Send + Sync + Unpin + 'static + $($traits)*>() {}
            $(has::<$type>();)+
        };
    };
}

have!([Clone + Debug + Eq + UnwindSafe + RefUnwindSafe] Level, Minimum, Reason, Shortest, Verdict, Status, Refusal);
have!([Clone + Debug + Eq + Hash + UnwindSafe + RefUnwindSafe] Board, Puzzle, Grid, Goal);
have!([Copy + Debug + Ord + Hash + UnwindSafe + RefUnwindSafe] Cell, Hole, Holes, Jump, Position);
have!([Clone + Eq + Error + UnwindSafe + RefUnwindSafe] LevelError, BoardError, LineError, PuzzleError, Stopped);
have!([Copy + Error] Refusal, Stopped);
have!([Copy] Goal, Grid, Status);
have!([Default] Grid, Holes, Cancel);
have!([Display] Status, Reason);
have!([Serialize + DeserializeOwned] Minimum, Grid, Cell);
have!([Clone + Debug] Budget, Cancel);
have!([UnwindSafe + RefUnwindSafe] Cancel, Solver);
have!([From<Hole> + FromIterator<Hole>] Holes);
have!([BitOr<Output = Holes> + BitAnd<Output = Holes> + BitXor<Output = Holes> + Sub<Output = Holes>] Holes);
have!([BitOr<Hole, Output = Holes> + BitAnd<Hole, Output = Holes>] Holes);
have!([BitXor<Hole, Output = Holes> + Sub<Hole, Output = Holes>] Holes);

const _: fn(&'static str, Puzzle) -> Result<Level, LevelError> = Level::new;
const _: fn(String, Puzzle) -> Result<Level, LevelError> = Level::new;
const _: fn(Level, &'static str) -> Result<Level, LevelError> = Level::with_note;
const _: fn(Level, String) -> Result<Level, LevelError> = Level::with_note;
const _: fn(Level, Vec<Jump>, Option<Minimum>) -> Result<Level, LevelError> = Level::with_solution;
const _: fn(&str) -> Result<Level, LevelError> = Level::from_code;
const _: fn(&str) -> Result<Level, LevelError> = Level::parse;
const _: fn(&Path) -> Result<Level, LevelError> = Level::load;
const _: fn(&Level) -> String = Level::to_ron;
const _: fn(&Level) -> String = Level::share_code;
const _: fn(&Level) -> &str = Level::name;
const _: fn(&Level) -> &Puzzle = Level::puzzle;
const _: fn(&Level) -> Option<&str> = Level::note;
const _: fn(&Level) -> Option<&[Jump]> = Level::solution;
const _: fn(&Level) -> Option<usize> = Level::par;
const _: fn(&Level) -> Option<&Minimum> = Level::minimum;
const _: fn(LevelError) -> (Option<PathBuf>, Option<usize>, String) = |error| (error.file, error.line, error.cause);
const _: fn(String) -> Minimum = Minimum::Published;

const _: fn(i32, i32) -> Cell = Cell::new;
const _: fn(i32, i32) -> Cell = |row, column| Cell { row, column };
const _: fn(Grid, Vec<Cell>) -> Result<Board, BoardError> = Board::new;
const _: fn(Grid, std::iter::Empty<Cell>) -> Result<Board, BoardError> = Board::new;
const _: fn(&Board) -> Grid = Board::grid;
const _: fn(&Board) -> Holes = Board::holes;
const _: fn(&Board, Hole) -> Cell = Board::cell;
const _: fn(&Board, Cell) -> Option<Hole> = Board::hole_at;
const _: fn(&Board) -> &[Jump] = Board::jumps;
const _: fn(&Board, Hole) -> String = Board::name;
const _: fn(&Board, Holes) -> Vec<String> = Board::names;
const _: fn(&Board, &str) -> Option<Hole> = Board::hole;
const _: fn(usize) -> BoardError = BoardError::HoleCount;
const _: fn(&'static str, u64) -> BoardError = BoardError::Span;

const _: Holes = Holes::NONE;
const _: fn(Hole) -> usize = Hole::index;
const _: fn(Holes) -> u128 = Holes::bits;
const _: fn(Holes, Hole) -> bool = Holes::contains;
const _: fn(Holes) -> usize = Holes::len;
const _: fn(Holes) -> bool = Holes::is_empty;
const _: fn(Holes) -> Box<dyn Iterator<Item = Hole> + Send + Sync> = |holes| Box::new(Holes::iter(holes));

const _: fn(Jump) -> [Hole; 3] = |Jump { from, over, to, .. }| [from, over, to];
const _: fn(Jump) -> Holes = Jump::holes;
const _: fn(Holes, Option<Hole>) -> Position = Position::new;
const _: fn(Position) -> Holes = Position::pegs;
const _: fn(Position) -> Option<Hole> = Position::silver;
const _: fn(Position, Jump) -> Position = Position::after;
const _: fn(Position, &[Jump]) -> Position = Position::after_line;

const _: fn(Hole) -> Goal = Goal::OnePegAt;
const _: fn(Holes) -> Goal = Goal::Pattern;
const _: fn(Holes) -> Goal = Goal::naming;
const _: fn(Goal) -> Holes = Goal::holes;
const _: fn(Goal) -> usize = Goal::pegs;
const _: fn(Goal, Position) -> bool = Goal::is_met;
const _: fn(Board, Position, Goal) -> Result<Puzzle, PuzzleError> = Puzzle::new;
const _: fn(Arc<Board>, Position, Goal) -> Result<Puzzle, PuzzleError> = Puzzle::new;
const _: fn(&Puzzle) -> &Board = Puzzle::board;
const _: fn(&Puzzle) -> Position = Puzzle::start;
const _: fn(&Puzzle) -> Goal = Puzzle::goal;
const _: fn(&Puzzle, Position) -> Box<dyn Iterator<Item = Jump> + Send + Sync + '_> =
    |puzzle, position| Box::new(Puzzle::jumps(puzzle, position));
const _: fn(&Puzzle, Position, Hole, Hole) -> Result<Jump, Refusal> = Puzzle::jump;
const _: fn(&Puzzle, &[Jump]) -> Status = Puzzle::status_after;
const _: fn(&Puzzle, Position, &str) -> Result<Vec<Jump>, LineError> = Puzzle::parse_line;
const _: fn(&Puzzle, &[Jump]) -> String = Puzzle::format_line;
const _: fn(&[Jump]) -> usize = count_moves;
const _: [fn(String) -> LineError; 2] = [LineError::NotAMove, LineError::NoSuchHole];
const _: fn(usize, String, Refusal) -> LineError = |number, jump, why| LineError::Illegal { number, jump, why };

const _: usize = Budget::DEFAULT_MEMORY;
const _: fn(Duration) -> Budget = Budget::new;
const _: fn(Budget, usize) -> Budget = Budget::with_memory;
const _: fn(Budget, Cancel) -> Budget = Budget::with_cancel;
const _: fn(&Cancel) = Cancel::cancel;
const _: fn(&Cancel) -> bool = Cancel::is_cancelled;
const _: fn(&Puzzle) -> Solver = Solver::new;
const _: fn(&mut Solver, Position, &Budget) -> Verdict = Solver::decide;
const _: fn(&mut Solver, Position, &Budget) -> Shortest = Solver::shortest;
const _: fn(&mut Solver, &Budget) -> bool = Solver::warm_up;
const _: fn(&mut Solver, &Budget) -> Result<u64, Stopped> = Solver::count;
const _: fn(&mut Solver, &Budget) -> Result<BigUint, Stopped> = Solver::count_solutions;
const _: fn(Verdict, bool) -> Shortest = |verdict, proven| Shortest { verdict, proven };
const _: fn(&Reason) -> Holes = Reason::marks;
const _: fn(&Board) -> Vec<[Holes; 3]> = colourings;
const _: fn(&Board, Position) -> Holes = finishes;

// These three enums may gain no variant.
const _: fn(Grid) = |(Grid::Square | Grid::Triangular | Grid::Diagonal)| ();
const _: fn(Status) = |(Status::Won | Status::Lost | Status::Ready | Status::Playing)| ();
const _: fn(Verdict) -> Option<Result<Vec<Jump>, Reason>> = |verdict| match verdict {
    Verdict::Winnable(line) => Some(Ok(line)),
    Verdict::Lost(reason) => Some(Err(reason)),
    Verdict::Unknown => None,
};

type Outcome = Result<(), Box<dyn Error>>;

const ENGLISH: &str = "__ooo/__ooo/ooooooo/ooo.ooo/ooooooo/__ooo/__ooo";
const EUROPEAN: &str = "__ooo/_ooooo/ooooooo/ooo.ooo/ooooooo/_ooooo/__ooo";
const TRIANGLE: &str = "    ./   o o/  o o o/ o o o o/o o o o o";
const HAT: &str = "....../..oo../.Sooo./......";
const BERGHOLT: &str = "d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 b3-d3-f3-f5-d5-b5 \
                        c7-e7-e5-e3 c1-c3 c4-c2 e1-c1-c3 a3-a5-c5 c6-c4-c2-e2-e4-c4 b4-d4";
const AT_CENTRE: &str = r#"goal: OnePegAt("d4")"#;

fn puzzle(rows: &str, fields: &str) -> Puzzle {
    let rows: Vec<&str> = rows.split('/').collect();
    Level::parse(&format!(r#"Level(name: "Test", rows: {rows:?}, {fields})"#)).unwrap().puzzle().clone()
}

fn ample() -> Budget {
    Budget::new(Duration::from_secs(600))
}

#[test]
fn bergholts_line_wins_in_18_moves() -> Outcome {
    let english = puzzle(ENGLISH, AT_CENTRE);
    let (board, start) = (english.board(), english.start());
    let line = english.parse_line(start, BERGHOLT)?;
    assert_eq!((line.len(), count_moves(&line), english.format_line(&line).as_str()), (31, 18, BERGHOLT));
    assert_eq!((board.holes().len(), start.pegs().len(), english.jumps(start).count()), (33, 32, 4));
    assert_eq!([line[0].from, line[0].over, line[0].to].map(|hole| board.name(hole)), ["d6", "d5", "d4"]);
    assert_eq!(start.after(line[0]).pegs(), start.pegs() ^ line[0].holes());
    assert_eq!(board.names(start.after_line(&line).pegs()), ["d4"]);

    let wrong_hole = english.parse_line(start, &BERGHOLT.replace("b4-d4", "c4-a4"))?;
    let statuses = [&[], &line[..1], &line, &wrong_hole].map(|line| english.status_after(line));
    assert_eq!(statuses, [Status::Ready, Status::Playing, Status::Won, Status::Lost]);
    assert_eq!(statuses.map(|status| status.to_string()), ["ready", "playing", "won", "lost"]);
    assert_eq!(puzzle(ENGLISH, "").status_after(&wrong_hole), Status::Won);
    Ok(())
}

#[test]
fn a_puzzle_is_built_from_cells() -> Outcome {
    let cells = (0..5).flat_map(|row| (0..=row).map(move |column| Cell::new(column + 7, row - 2)));
    let board = Board::new(Grid::Triangular, cells)?;
    let (top, b3) = (board.hole("A1").unwrap(), board.hole_at(Cell { row: 2, column: 1 }).unwrap());
    assert_eq!((top.index(), b3.index(), board.cell(b3), board.hole("e1")), (0, 4, Cell::new(1, 2), None));
    assert_eq!((board.grid(), Grid::default(), board.jumps().len()), (Grid::Triangular, Grid::Square, 36));

    let both = Holes::from(top) | b3;
    assert_eq!((both.bits(), both.iter().collect::<Vec<_>>()), (0b10001, vec![top, b3]));
    assert_eq!([both & top, both ^ b3, both - b3], [Holes::from_iter([top]); 3]);
    assert!(both.contains(b3) && Holes::default().is_empty());
    let goals = [Holes::NONE, top.into(), both].map(Goal::naming);
    assert_eq!(goals, [Goal::OnePeg, Goal::OnePegAt(top), Goal::Pattern(both)]);
    assert_eq!((goals.map(Goal::pegs), goals[2].holes()), ([1, 1, 2], both));
    let with_silver = Position::new(top.into(), Some(b3));
    assert!(goals[2].is_met(with_silver) && with_silver.silver() == Some(b3));

    let start = Position::new(board.holes() - top, None);
    assert_eq!(Puzzle::new(board, start, Goal::OnePeg)?, puzzle(TRIANGLE, "grid: Triangular"));
    Ok(())
}

#[test]
fn faults_have_their_names() {
    let row = |columns: &[i32]| Board::new(Grid::Diagonal, columns.iter().map(|&column| Cell::new(column, 0)));
    assert_eq!(row(&[0, 1]), Err(BoardError::HoleCount(2)));
    assert_eq!(row(&[0, 1, 26]), Err(BoardError::Span("columns", 27)));

    let (hat, three) = (puzzle(HAT, ""), row(&[0, 1, 2]).unwrap());
    let fault = |pegs, goal| Puzzle::new(three.clone(), Position::new(pegs, None), goal).unwrap_err();
    assert_eq!(fault(Holes::NONE, Goal::OnePeg), PuzzleError::NoPegs);
    assert_eq!(fault(hat.start().pegs(), Goal::OnePeg), PuzzleError::OffBoard);
    assert_eq!(fault(three.holes(), Goal::Pattern(Holes::NONE)), PuzzleError::EmptyGoal);

    let hole = |name| hat.board().hole(name).unwrap();
    for (from, to, why) in [
        ("a1", "c1", Refusal::NoPeg),
        ("c2", "d4", Refusal::NotInLine),
        ("c2", "a2", Refusal::NothingToJump),
        ("c3", "e3", Refusal::Occupied),
        ("c3", "a3", Refusal::OverSilver),
    ] {
        assert_eq!(hat.jump(hat.start(), hole(from), hole(to)), Err(why));
    }
    let fault = |text| hat.parse_line(hat.start(), text).unwrap_err();
    assert_eq!(fault("c3"), LineError::NotAMove("c3".into()));
    assert_eq!(fault("c3-z9"), LineError::NoSuchHole("z9".into()));
    let too_many = LineError::Illegal { number: 6, jump: "b1-d1".into(), why: Refusal::AlreadyWon };
    assert_eq!(fault("c3-c1 e3-c3 b3-d3-d1-b1-d1"), too_many);

    let error = Level::parse("(\nname: \"\",\nrows: [\"oo.\"])").unwrap_err();
    assert_eq!((&error.file, error.line, error.to_string()), (&None, Some(2), format!("line 2: {}", error.cause)));
    assert_eq!(Level::load(Path::new("missing.ron")).unwrap_err().file, Some("missing.ron".into()));
}

#[test]
fn a_level_travels_as_a_file_and_as_a_code() -> Outcome {
    let english = puzzle(ENGLISH, AT_CENTRE);
    let line = english.parse_line(english.start(), BERGHOLT)?;
    let source = Minimum::Published("Beasley, 1964".into());
    let bare = Level::new("The Central Game", english)?;
    let level = bare.clone().with_note("From 1912.")?.with_solution(line.clone(), Some(source.clone()))?;
    assert_eq!((level.name(), level.note(), level.par()), ("The Central Game", Some("From 1912."), Some(18)));
    assert_eq!((level.solution(), level.minimum()), (Some(&line[..]), Some(&source)));
    assert!(bare.clone().with_solution(line[..30].to_vec(), Some(Minimum::BySearch)).is_err());

    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, level.to_ron())?;
    assert_eq!(Level::load(file.path())?, level);

    let code = "LP1AAcH_xzO___ncAD___7_AQAAAQAAVGhlIENlbnRyYWwgR2FtZcC-fdQ";
    assert_eq!((level.share_code().as_str(), Level::from_code(code)?), (code, bare));
    assert_eq!(Level::from_code("4x1:PPHP")?.puzzle(), &puzzle("oo.o", ""));

    let values = (Grid::Triangular, Cell::new(1, 2), Minimum::BySearch, source);
    let json = r#"["Triangular",{"row":2,"column":1},"BySearch",{"Published":"Beasley, 1964"}]"#;
    assert_eq!((serde_json::to_string(&values)?.as_str(), serde_json::from_str(json)?), (json, values));
    Ok(())
}

#[test]
fn the_solver_gives_the_known_figures() -> Outcome {
    for (rows, fields, moves, positions, solutions) in [
        (HAT, "", 3, 10, 2_u64),
        ("oooooo/oS..oo/oo..oo/oooooo", "", 11, 1_367, 27_005_443),
        ("Sooooo/oooooo/oooooo/ooooo.", "", 12, 94_943, 62_053_906_462),
        ("__.../__.o./..ooo../.ooooo./ooooooo/__.../__...", AT_CENTRE, 8, 8_711, 5_071_224),
        (TRIANGLE, "grid: Triangular", 10, 769, 29_760),
    ] {
        let puzzle = puzzle(rows, fields);
        let mut solver = Solver::new(&puzzle);
        let Shortest { verdict: Verdict::Winnable(line), proven: true } = solver.shortest(puzzle.start(), &ample())
        else {
            panic!("{rows} has no proven minimum");
        };
        assert_eq!((puzzle.status_after(&line), count_moves(&line)), (Status::Won, moves), "{rows}");
        assert!(solver.warm_up(&ample()), "{rows}");
        assert_eq!((solver.count(&ample())?, solver.count_solutions(&ample())?), (positions, solutions.into()));
    }
    Ok(())
}

#[test]
fn position_classes_leave_five_finishes_or_none() {
    let (english, european) = (puzzle(ENGLISH, ""), puzzle(EUROPEAN, ""));
    let board = english.board();
    assert_eq!(board.names(finishes(board, english.start())), ["d1", "a4", "d4", "g4", "d7"]);
    assert_eq!(colourings(board).iter().map(|colours| colours.map(Holes::len)).collect::<Vec<_>>(), [[11; 3]; 2]);
    assert_eq!(finishes(european.board(), european.start()), Holes::NONE);
    assert!(matches!(Solver::new(&european).decide(european.start(), &ample()), Verdict::Lost(_)));

    let stranded = puzzle("oo.____o", "");
    let Verdict::Lost(reason) = Solver::new(&stranded).decide(stranded.start(), &ample()) else { panic!("not lost") };
    assert_eq!(stranded.board().names(reason.marks()), ["h1"]);
    assert!(reason.to_string().contains("h1"), "{reason}");
}

#[test]
fn a_budget_stops_a_search() {
    let english = puzzle(ENGLISH, AT_CENTRE);
    let count = |budget| Solver::new(&english).count(&budget);
    assert_eq!(Budget::DEFAULT_MEMORY, 512 << 20);
    assert_eq!(count(Budget::new(Duration::ZERO)), Err(Stopped::Time));
    assert_eq!(count(ample().with_memory(1 << 20)), Err(Stopped::Memory));

    let cancel = Cancel::default();
    let budget = ample().with_cancel(cancel.clone());
    assert!(!cancel.is_cancelled());
    cancel.cancel();
    assert!(cancel.is_cancelled());
    assert_eq!(Solver::new(&english).decide(english.start(), &budget), Verdict::Unknown);
    assert_eq!(count(budget), Err(Stopped::Cancelled));
}
