//! Everything that can be done in the editor.

use std::path::{Path, PathBuf};

use super::{
    change::{Change, Write},
    draft::OtherDrafts,
    editor::{Saving, Tool},
    library::Library,
    news::News,
    opinion::Opinion,
    own_levels::Purpose,
    sketch::{Flaw, Mirror, Sketch},
    state::Gameplay,
};
use crate::{
    catalogue,
    level::Level,
    rules::{Cell, Grid},
    solver::Verdict,
};

#[derive(Clone, Debug)]
pub enum Edit {
    /// Opens the editor on a copy of a level.
    Copy(Level),
    /// Opens it on one of the player's own levels, which saving then changes.
    Open(PathBuf, Level),
    StartEmpty,
    /// Starts from the classic board with this id.
    StartClassic(&'static str),
    /// Starts from the draft that another copy of the game left.
    StartOther(u64),
    /// Begins a stroke on a cell. When building backwards, picks up its peg or un-jumps the one in hand to it.
    Press(Cell),
    /// Carries the stroke on through more cells.
    Sweep(Vec<Cell>),
    /// Ends the stroke, and puts back a peg in hand.
    LetGo,
    Tool(Tool),
    Grid(Grid),
    Mirror(Mirror),
    Backwards,
    Name(String),
    Note(String),
    Undo,
    Redo,
    Test,
    Save,
    Share,
}

impl Gameplay {
    pub(super) fn edit(&mut self, edit: Edit) {
        let editor = &mut self.editor;
        if !matches!(edit, Edit::Press(_) | Edit::Sweep(_)) {
            editor.let_go();
        }
        let may_break_line = matches!(edit, Edit::Undo | Edit::Redo | Edit::Grid(_));
        match edit {
            Edit::Copy(level) => self.start_draft(Sketch::of(&level), None),
            Edit::Open(path, level) => self.start_draft(Sketch::of(&level), Some((path, &level))),
            Edit::StartEmpty => self.start_draft(Sketch::default(), None),
            Edit::StartClassic(id) => {
                let mut sketch = Sketch::of(catalogue::classic(id));
                (sketch.name, sketch.note) = Default::default();
                self.start_draft(sketch, None);
            }
            Edit::StartOther(author) => {
                if let Some(sketch) = editor.other_drafts.remove(&author) {
                    self.start_draft(sketch, None);
                    self.store_draft();
                    self.report(Change::Write(Write::TakeDraft(author)));
                }
            }
            Edit::Press(cell) if editor.backwards => self.unjump(cell),
            Edit::Press(cell) => {
                editor.begin_stroke(cell);
                self.paint(&[cell]);
            }
            Edit::Sweep(cells) => self.paint(&cells),
            Edit::LetGo => {}
            Edit::Tool(tool) => (editor.tool, editor.backwards) = (tool, false),
            Edit::Grid(grid) => _ = editor.draft.edit(|sketch| sketch.set_grid(grid)),
            Edit::Mirror(mirror) => editor.mirror = mirror,
            Edit::Backwards if editor.backwards => editor.backwards = false,
            Edit::Backwards => self.build_backwards(),
            Edit::Name(name) => _ = editor.draft.edit(|sketch| sketch.name = name),
            Edit::Note(note) => _ = editor.draft.edit(|sketch| sketch.note = note),
            Edit::Undo => editor.draft.undo(),
            Edit::Redo => editor.draft.redo(),
            Edit::Test => self.with_level(Self::open_trial),
            Edit::Share => self.with_level(|gameplay, level| gameplay.use_library(Library::Share(level))),
            Edit::Save => self.with_level(Self::save_level),
        }
        if may_break_line {
            self.editor.backwards &= self.editor.draft.sketch().level().is_ok_and(|level| level.solution().is_some());
        }
        self.store_draft();
    }

    fn start_draft(&mut self, sketch: Sketch, file: Option<(PathBuf, &Level)>) {
        if !self.editor.draft.sketch().is_empty() {
            self.say(News::DraftReplaced);
        }
        self.editor.draft.start(sketch, file);
        self.editor.backwards = false;
        self.report(Change::DraftOpened);
    }

    fn paint(&mut self, cells: &[Cell]) {
        if self.editor.paint(cells) {
            self.report(Change::Painted);
        }
    }

    /// Picks up the peg in a cell, or un-jumps the one in hand to it.
    fn unjump(&mut self, cell: Cell) {
        let editor = &mut self.editor;
        let sketch = editor.draft.sketch();
        let change = match editor.held.take() {
            Some(from) if sketch.unjumps(from).iter().any(|&(to, _)| to == cell) => {
                editor.draft.edit(|sketch| sketch.unjump(from, cell));
                Change::Unjumped
            }
            _ if sketch.unjumps(cell).is_empty() => Change::Declined,
            _ => {
                editor.held = Some(cell);
                Change::Lifted
            }
        };
        self.report(change);
    }

    /// Un-jumps keep a puzzle winnable only if they start from one that is.
    fn build_backwards(&mut self) {
        let editor = &mut self.editor;
        editor.backwards = true;
        if let Ok(Some(line)) = editor.opinion.level.as_ref().map(Level::solution) {
            return editor.draft.amend(|sketch| sketch.set_line(line));
        }
        let had_marks = !editor.draft.sketch().is_empty();
        editor.draft.edit(Sketch::reset_to_goal);
        if had_marks {
            self.say(News::ResetToGoal);
        }
    }

    /// Does something with the draft's level, or says why it is none.
    fn with_level(&mut self, act: impl FnOnce(&mut Self, Level)) {
        match self.editor.opinion.level.clone() {
            Ok(level) => act(self, level.renamed(self.editor.draft.sketch().title(self.language)).unwrap_or(level)),
            Err(Flaw::Unfinished(cause) | Flaw::OverLimit(cause)) => self.say(News::NotAPuzzle(cause)),
        }
    }

    fn save_level(&mut self, level: Level) {
        let editor = &mut self.editor;
        if editor.saving.is_some() {
            return self.say(News::StillSaving);
        }
        let (task, is_lost) =
            (editor.draft.saving(level.clone()), matches!(editor.opinion.verdict, Some(Verdict::Lost(_))));
        editor.saving = Some(Saving { series: editor.draft.series(), level, is_lost });
        self.file(Purpose::SaveDraft, task);
    }

    pub(super) fn note_draft_saved(&mut self, path: &Path) {
        let Some(Saving { series, level, is_lost }) = self.editor.saving.take() else { return };
        self.editor.draft.saved(series, path, &level);
        self.store_draft();
        self.say(if is_lost { News::SavedUnwinnable } else { News::Saved });
    }

    pub(super) fn note_other_drafts(&mut self, drafts: OtherDrafts) {
        if drafts.keys().any(|author| !self.editor.other_drafts.contains_key(author)) {
            self.say(News::OtherDraftKept);
        }
        self.editor.other_drafts = drafts;
    }

    pub(super) fn judge_draft(&mut self) {
        self.editor.opinion = Opinion::of(self.editor.draft.sketch(), &mut self.coach);
    }

    /// Stores the draft if it has changed, once the stroke is over.
    pub(super) fn store_draft(&mut self) {
        let editor = &mut self.editor;
        if editor.stroke.is_none() && editor.draft != editor.stored {
            editor.stored = editor.draft.clone();
            let draft = Box::new(editor.draft.clone());
            self.report(Change::Write(Write::Draft(draft)));
        }
    }
}
