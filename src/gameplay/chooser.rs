//! Your own start: choosing a classic board's empty hole and its finish, each marked by what the solver knows of it.

use super::{
    change::Change,
    opening::Opening,
    record::Origin,
    scene::{BoardShape, Scene},
    state::Gameplay,
};
use crate::{
    catalogue::{CLASSIC_BOARDS, classic},
    language::tr,
    level::Level,
    rules::{Board, Cell, Goal, Hole, Position, Puzzle},
    solver::Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The cursor is on this cell.
    Point(Cell),
    /// Chooses the hole that is pointed at.
    Confirm,
    NextBoard,
    PreviousBoard,
    FinishAnywhere,
    /// Takes back the choice of the empty hole.
    Undo,
}

#[derive(Debug, Default)]
pub struct Chooser {
    /// An index into [`CLASSIC_BOARDS`].
    board: usize,
    empty: Option<Hole>,
    pointed: Option<Hole>,
    /// Whether the hole pointed at is chosen, and waits for the solver's first glance.
    confirmed: bool,
    /// For each hole; `None` before that glance.
    verdicts: Vec<Option<Verdict>>,
}

impl Chooser {
    pub fn board(&self) -> &'static Board {
        self.classic().board()
    }

    pub fn board_id(&self) -> &'static str {
        CLASSIC_BOARDS[self.board]
    }

    /// The hole that starts empty, once it is chosen. The next choice is then the finish.
    pub fn empty(&self) -> Option<Hole> {
        self.empty
    }

    pub fn pointed(&self) -> Hole {
        self.pointed.or(self.board().holes().iter().next()).expect("a board has holes")
    }

    /// What is known of choosing a hole.
    pub fn verdict(&self, hole: Hole) -> &Verdict {
        self.verdicts.get(hole.index()).and_then(Option::as_ref).unwrap_or(&Verdict::Unknown)
    }

    fn classic(&self) -> &'static Puzzle {
        classic(self.board_id()).puzzle()
    }

    pub(super) fn start_over(&mut self) {
        *self = Self { board: self.board, ..Self::default() };
    }

    pub(super) fn scene(&self) -> Scene {
        Scene {
            shape: BoardShape { rings: Vec::new(), ..BoardShape::of(self.classic()) },
            pegs: Vec::new(),
            won: false,
        }
    }

    /// The full board but for one hole.
    fn puzzle(&self, empty: Hole, goal: Goal) -> Puzzle {
        self.classic().varied(Position::new(self.board().holes() - empty, None), goal).expect("holes of this board")
    }

    /// The puzzle that choosing a hole would lead to.
    fn option(&self, hole: Hole) -> Puzzle {
        self.empty.map_or_else(|| self.puzzle(hole, Goal::OnePeg), |empty| self.puzzle(empty, Goal::OnePegAt(hole)))
    }
}

impl Gameplay {
    pub(super) fn choose(&mut self, choice: Choice) {
        let chooser = &mut self.chooser;
        let turn = |step| Chooser { board: (chooser.board + step) % CLASSIC_BOARDS.len(), ..Chooser::default() };
        match (choice, chooser.empty) {
            (Choice::Point(cell), _) => {
                let pointed = chooser.board().hole_at(cell);
                chooser.confirmed &= pointed == chooser.pointed;
                chooser.pointed = pointed;
            }
            (Choice::Confirm, _) => chooser.confirmed = true,
            (Choice::NextBoard, _) => *chooser = turn(1),
            (Choice::PreviousBoard, _) => *chooser = turn(CLASSIC_BOARDS.len() - 1),
            (Choice::Undo, _) => (chooser.empty, chooser.confirmed) = (None, false),
            (Choice::FinishAnywhere, None) => {}
            (Choice::FinishAnywhere, Some(empty)) => {
                let name =
                    tr!(self.language, "chosen-from", board = chooser.board_id(), from = chooser.board().name(empty));
                let puzzle = chooser.puzzle(empty, Goal::OnePeg);
                self.open_chosen(name, puzzle);
            }
        }
    }

    fn open_chosen(&mut self, name: String, puzzle: Puzzle) {
        self.open(Opening::continuing(Level::new(name, puzzle).expect("a short name"), Origin::Chosen));
        self.coach.start_asking();
        self.advise();
    }

    /// Asks about every choice, and acts on one that is confirmed.
    pub(super) fn survey_choices(&mut self) {
        let chooser = &mut self.chooser;
        let (board, hole) = (chooser.board(), chooser.pointed());
        let options: Vec<Puzzle> = board.holes().iter().map(|hole| chooser.option(hole)).collect();
        // The choice under the cursor is asked about first.
        self.coach.survey(&options[hole.index()..=hole.index()]);
        chooser.verdicts = self.coach.survey(&options);
        // An impossible choice must not slip through before the solver has had its first glance.
        let Some(verdict) = chooser.verdicts[hole.index()].as_ref().filter(|_| chooser.confirmed) else { return };
        chooser.confirmed = false;
        match (verdict, chooser.empty) {
            (Verdict::Lost(_), _) => self.report(Change::Declined),
            (_, None) => {
                chooser.empty = Some(hole);
                self.coach.start_asking();
                self.survey_choices();
            }
            (_, Some(empty)) => {
                let (from, to) = (board.name(empty), board.name(hole));
                let name = tr!(self.language, "chosen-from-to", board = chooser.board_id(), from = from, to = to);
                self.open_chosen(name, options[hole.index()].clone());
            }
        }
    }
}
