//! Every decision about a game or a draft, with no engine, no thread and no file.
//!
//! [`Gameplay`] takes an [`Intent`] and returns what changed. It asks for writing by a [`Change`], and for thinking by
//! [`Gameplay::inquiry`]; what comes of either returns to it as another intent.
//!
//! ```
//! use lastpeg::{catalogue, gameplay::{Change, Gameplay, Intent, Opening}};
//!
//! let mut gameplay = Gameplay::default();
//! let entry = catalogue::find("english-centre").unwrap();
//! gameplay.apply(Intent::Open(Opening::built_in(entry)), 0);
//! let [from, to] = ["d6", "d4"].map(|name| entry.level.puzzle().board().hole(name).unwrap());
//! let changes = gameplay.apply(Intent::Jump { from, to }, 0);
//! assert!(changes.iter().any(|change| matches!(change, Change::Write(_))));
//! assert_eq!(gameplay.game().unwrap().attempt().moves(), 1);
//! ```

mod advice;
mod attempt;
mod change;
mod chooser;
mod coach;
mod daily;
mod draft;
mod editing;
mod editor;
mod game;
mod intent;
mod journey;
mod lesson;
mod library;
mod naming;
mod news;
mod opening;
mod opinion;
mod own_levels;
mod package;
mod par;
mod playing;
mod progress;
mod record;
mod records;
mod replay;
mod scene;
mod set_up;
mod sharing;
mod sketch;
mod solving;
mod state;

pub use advice::{Advice, Coaching, Hint, Preferences};
pub use attempt::{Attempt, Help, UndoStop};
pub use change::{Change, Stored, Write};
pub use chooser::{Choice, Chooser};
pub use coach::{Answer, Inquiry, Mistake, Question, Review, Thinker};
pub use draft::{Draft, OtherDrafts};
pub use editing::Edit;
pub use editor::{Editor, Tool};
pub use game::{Game, Remark};
pub use intent::{Activity, Intent};
pub use journey::Milestone;
pub use lesson::{Practice, StageReached};
pub use library::Library;
pub use news::News;
pub use opening::Opening;
pub use opinion::Opinion;
pub use own_levels::{FileTask, LevelFile, OwnLevels, Purpose};
pub use package::{Package, PackageKind};
pub use par::{Par, Standing};
pub use playing::Command;
pub use progress::Progress;
pub use record::{Origin, Record, Stars};
pub use records::Records;
pub use replay::{Playback, Replay, Source};
pub use scene::{BoardChange, BoardShape, DANCE_JUMPS, PegState, Place, Scene};
pub use set_up::{Adjustment, Arrangement, SetUp};
pub use sketch::{Brush, Flaw, Mark, Mirror, Sketch};
pub use solving::Reach;
pub use state::Gameplay;
