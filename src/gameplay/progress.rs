//! Taking progress to another device, and keeping the better of what comes from one or from another tab.

use super::{
    change::{Change, Write},
    news::News,
    own_levels::{FileTask, Purpose},
    record::Record,
    sketch::Sketch,
    state::Gameplay,
};
use crate::{language::Phrase, level::Level};

/// All that a player has played or made. Settings belong to the device.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub records: Vec<Record>,
    pub levels: Vec<Level>,
    pub draft: Option<Sketch>,
}

impl Gameplay {
    /// From memory, so it is whole even while storage is full or refused.
    pub fn progress(&self) -> Progress {
        let mut records: Vec<Record> = self.records.iter().cloned().collect();
        records.sort_by_cached_key(|record| (record.played_at, record.level.share_code()));
        let levels = self.own_levels.levels().map(|(_, level)| level.clone()).collect();
        Progress {
            records,
            levels,
            draft: Some(self.editor.draft().sketch().clone()).filter(|draft| !draft.is_empty()),
        }
    }

    pub(super) fn import(&mut self, progress: Result<Progress, Phrase>) {
        let Progress { records, levels, draft } = match progress {
            Ok(progress) => progress,
            Err(why) => return self.say(News::NotImported(why)),
        };
        let (mut better, mut added) = (0, Vec::new());
        for record in records {
            if let Some(joined) = self.join(record) {
                self.report(Change::Write(Write::Record(joined.into())));
                better += 1;
            }
        }
        for level in levels {
            if !self.own_levels.levels().any(|(_, own)| *own == level) && !added.contains(&level) {
                added.push(level.clone());
                self.file(Purpose::Import, FileTask::Add(level));
            }
        }
        let is_known = |draft: &Sketch| {
            self.editor.draft().sketch() == draft || self.editor.other_drafts().values().any(|other| other == draft)
        };
        let draft = draft.filter(|draft| !is_known(draft));
        self.say(if better == 0 && added.is_empty() && draft.is_none() {
            News::NothingNew
        } else {
            News::Imported { records: better, levels: added.len() }
        });
        draft.into_iter().for_each(|draft| self.report(Change::Write(Write::KeepDraft(draft.into()))));
    }

    /// Takes whatever is better or later in a record from elsewhere. Returns the result, if that is anything new.
    pub(super) fn join(&mut self, other: Record) -> Option<Record> {
        let mine = self.records.get(other.level.puzzle());
        let joined = mine.map_or_else(|| other.clone(), |mine| mine.joined(&other));
        if mine == Some(&joined) {
            return None;
        }
        // The board follows, or else its next jump would replace the game that has just come.
        let is_new_game = mine.is_none_or(|mine| mine.game() != joined.game()) && joined.game().is_unfinished();
        let joined = self.records.add(joined).clone();
        if let Some(game) =
            self.game.as_mut().filter(|game| is_new_game && game.level.puzzle() == joined.level.puzzle())
        {
            game.attempt = joined.game().clone();
            if !self.is_trial() {
                self.report(Change::BoardChosen);
                self.note_position();
            }
        }
        Some(joined)
    }
}
