//! What a level is called in a language. Whatever a player has typed stays as it is.

use super::{record::Origin, state::Gameplay};
use crate::{
    catalogue,
    generator::name_parts,
    language::{Language, tr},
    level::Level,
};

impl Origin {
    /// The name of a level that comes from here.
    pub fn name(&self, level: &Level, language: Language) -> String {
        match (self, name_parts(level.name())) {
            (Self::BuiltIn(id), _) if let Some(entry) = catalogue::find(id) => entry.name(language).to_owned(),
            (Self::Endless | Self::Daily, Some([quality, thing])) => {
                let quality = language.word(&format!("quality-{}", quality.to_lowercase()));
                let thing = language.word(&format!("thing-{}", thing.to_lowercase()));
                tr!(language, "generated-name", quality = quality, thing = thing)
            }
            _ => level.name().to_owned(),
        }
    }

    pub fn note<'a>(&self, level: &'a Level, language: Language) -> Option<&'a str> {
        match self {
            Self::BuiltIn(id) if let Some(entry) = catalogue::find(id) => Some(entry.note(language)),
            _ => level.note(),
        }
    }

    /// The level with the words that the player sees, for a copy that will be their own.
    pub fn translated(&self, level: &Level, language: Language) -> Level {
        let renamed = level.renamed(&self.name(level, language));
        renamed.and_then(|copy| copy.with_note(self.note(level, language).unwrap_or_default())).unwrap_or(level.clone())
    }
}

impl Gameplay {
    /// A picture has no name, so the library has given it an English one.
    pub(super) fn named_if_picture(&self, level: Level) -> Level {
        let is_picture = level.name() == tr!(Language::default(), "copied-board");
        level.renamed(tr!(self.language, "copied-board")).ok().filter(|_| is_picture).unwrap_or(level)
    }

    /// "Name (copy)", with as much of the name as there is room for.
    pub(super) fn name_of_copy(&self, level: &Level) -> String {
        let room = Level::MAX_NAME - tr!(self.language, "name-of-copy", name = "").chars().count();
        tr!(self.language, "name-of-copy", name = level.name().chars().take(room).collect::<String>())
    }
}
