//! The editor's state: the draft, the tool in hand, and the stroke that it is making.

use super::{
    draft::{Draft, OtherDrafts},
    opinion::Opinion,
    scene::{BoardShape, PegState, Place, Scene},
    sketch::{Brush, Mark, Mirror, Sketch},
};
use crate::{level::Level, rules::Cell};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tool {
    #[default]
    Peg,
    Hole,
    Silver,
    Goal,
    Erase,
}

impl Tool {
    pub const ALL: [Self; 5] = [Self::Peg, Self::Hole, Self::Silver, Self::Goal, Self::Erase];

    /// The brush for a stroke that starts on a cell. Starting on what the tool paints takes that away.
    fn brush(self, sketch: &Sketch, cell: Cell) -> Brush {
        match (self, sketch.mark(cell)) {
            (Self::Peg, Some(Mark::Peg)) | (Self::Hole, _) => Brush::Put(Mark::Hole),
            (Self::Peg, _) | (Self::Silver, Some(Mark::Silver)) => Brush::Put(Mark::Peg),
            (Self::Silver, _) => Brush::Put(Mark::Silver),
            (Self::Goal, _) => Brush::Ring(!sketch.rings().any(|ring| ring == cell)),
            (Self::Erase, _) => Brush::Erase,
        }
    }
}

#[derive(Default)]
pub struct Editor {
    pub(super) draft: Draft,
    /// The draft as the store last had it.
    pub(super) stored: Draft,
    pub(super) other_drafts: OtherDrafts,
    pub(super) tool: Tool,
    pub(super) mirror: Mirror,
    pub(super) backwards: bool,
    pub(super) held: Option<Cell>,
    pub(super) stroke: Option<Stroke>,
    pub(super) opinion: Opinion,
    pub(super) saving: Option<Saving>,
}

pub(super) struct Stroke {
    brush: Brush,
    /// Whether it has changed anything yet, and so has its step in the history.
    recorded: bool,
    /// The cells on the table when it began. They stay, so that the board does not move under the brush.
    canvas: Vec<Cell>,
}

/// A level that the store is writing.
pub(super) struct Saving {
    pub series: u64,
    pub level: Level,
    pub is_lost: bool,
}

impl Editor {
    pub(super) fn new(draft: Draft, other_drafts: OtherDrafts) -> Self {
        Self { stored: draft.clone(), draft, other_drafts, ..Self::default() }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn other_drafts(&self) -> &OtherDrafts {
        &self.other_drafts
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn mirror(&self) -> Mirror {
        self.mirror
    }

    /// Whether presses un-jump pegs, in place of painting.
    pub fn is_backwards(&self) -> bool {
        self.backwards
    }

    /// The peg about to be un-jumped.
    pub fn held(&self) -> Option<Cell> {
        self.held
    }

    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn opinion(&self) -> &Opinion {
        &self.opinion
    }

    pub(super) fn let_go(&mut self) {
        (self.held, self.stroke) = (None, None);
    }

    pub(super) fn begin_stroke(&mut self, cell: Cell) {
        let sketch = self.draft.sketch();
        self.stroke = Some(Stroke { brush: self.tool.brush(sketch, cell), recorded: false, canvas: sketch.canvas() });
    }

    /// Adds cells to the stroke. Returns whether there is one.
    pub(super) fn paint(&mut self, cells: &[Cell]) -> bool {
        let Some(stroke) = &mut self.stroke else { return false };
        let (brush, mirror) = (stroke.brush, self.mirror);
        let apply = |sketch: &mut Sketch| cells.iter().for_each(|&cell| sketch.paint(cell, brush, mirror));
        if stroke.recorded {
            self.draft.amend(apply)
        } else {
            stroke.recorded = self.draft.edit(apply)
        }
        true
    }

    pub(super) fn scene(&self) -> Scene {
        let sketch = self.draft.sketch();
        let mut blanks = self.stroke.as_ref().map_or_else(|| sketch.canvas(), |stroke| stroke.canvas.clone());
        blanks.retain(|&cell| sketch.mark(cell).is_none());
        let peg = |(cell, mark)| PegState { start: cell, silver: mark == Mark::Silver, place: Place::Hole(cell) };
        Scene {
            shape: BoardShape { grid: sketch.grid(), holes: sketch.cells(), rings: sketch.rings().collect(), blanks },
            pegs: sketch.marks().filter(|&(_, mark)| mark != Mark::Hole).map(peg).collect(),
            won: false,
        }
    }
}
