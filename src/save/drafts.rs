//! The editor's draft. When two copies of the game edit at once, the file keeps the sketch of each.

use serde::{Deserialize, Serialize};

use super::document::{Format, content};
use crate::gameplay::{Draft, OtherDrafts};

pub(super) const FILE: &str = "draft.ron";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredDrafts {
    /// The draft that was stored last, and the running copy that stored it.
    pub draft: Draft,
    author: u64,
    /// The latest sketch of each copy whose draft another has replaced.
    pub others: OtherDrafts,
}

impl Format for StoredDrafts {
    const VERSION: u32 = 2;

    fn upgrade(version: u32, file: &str) -> Option<Self> {
        match version {
            1 => content(file).map(|draft| Self { draft, ..Self::default() }),
            _ => None,
        }
    }
}

impl StoredDrafts {
    /// Puts in the draft of a copy that last saw `seen` here.
    pub(super) fn replace(&mut self, draft: &Draft, author: u64, seen: &Draft) {
        let displaced = self.draft.sketch();
        if self.author != author && displaced != seen.sketch() && displaced != draft.sketch() && !displaced.is_empty() {
            self.others.insert(self.author, displaced.clone());
        }
        self.others.remove(&author);
        (self.draft, self.author) = (draft.clone(), author);
    }
}
