//! The languages of `assets/locales`. Code names a message with `phrase!` or `tr!`, where the tests can find it.

mod messages;
mod phrase;

use std::{fmt, sync::LazyLock};

use include_dir::{Dir, include_dir};
use messages::{ENGLISH, Messages};
pub(crate) use phrase::phrase;
pub use phrase::{Argument, Phrase};

/// A message in a [`Language`], or in that of anything with its `word` and `say`: `tr!(gui, "back")`.
macro_rules! tr {
    ($language:expr, $id:literal) => {
        $language.word($id)
    };
    ($language:expr, $id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $language.say(&$crate::language::phrase!($id, $($name = $value),+))
    };
}
pub(crate) use tr;

#[derive(Clone, Copy)]
pub struct Language(&'static Messages);

impl Language {
    /// English, and then the others by their tags.
    pub fn all() -> impl Iterator<Item = Self> {
        static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
        static OTHERS: LazyLock<Vec<Messages>> = LazyLock::new(|| {
            let folders = FILES.dirs().filter_map(|folder| Some((folder.path().to_str()?, folder)));
            folders.filter(|&(tag, _)| tag != ENGLISH.tag).map(|(tag, folder)| Messages::new(tag, folder)).collect()
        });
        std::iter::once(&ENGLISH).chain(OTHERS.iter()).map(Self)
    }

    /// The best for someone who reads these, such as `de-AT`, the most wanted first.
    pub fn for_reader(wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let without_region = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
        let offered = |tag: &str| match tag {
            "C" | "POSIX" => Some(Self::default()),
            _ => Self::all()
                .filter(|language| without_region(language.tag()) == without_region(tag))
                .min_by_key(|language| language.tag() != tag),
        };
        wanted.into_iter().find_map(|tag| offered(tag.as_ref())).unwrap_or_default()
    }

    #[cfg(all(feature = "game", not(target_family = "wasm")))]
    pub fn of_system() -> Self {
        Self::for_reader(sys_locale::get_locales())
    }

    /// The name of its folder, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    pub fn say(self, phrase: &Phrase) -> String {
        self.0.say(phrase)
    }

    /// A message that has no arguments.
    pub fn word(self, id: &str) -> &'static str {
        self.0.word(id)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self(&ENGLISH)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.tag())
    }
}
