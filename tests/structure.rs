//! The shape of the project: the game's modules form layers, and the release workflow names nothing that expires.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    Item, ItemMod, UseTree,
    buffer::{Cursor, TokenBuffer},
    visit::{self, Visit},
};

/// A path in Rust, such as `game::ui::Button`, in its parts.
type Names = Vec<String>;

/// The modules that each module imports.
type Graph = BTreeMap<Names, BTreeSet<Names>>;

/// What one file mentions, outside its test modules.
#[derive(Default)]
struct Mentions {
    /// The module being read, which may be an inline one.
    within: Names,
    /// Each path as it is written, after the module that it is written in.
    paths: Vec<(Names, Names)>,
    /// For each name that a `use` brings into a module, its path as it is written.
    imports: BTreeMap<(Names, String), Names>,
    /// The modules that it declares, and whether each has a file of its own.
    children: BTreeMap<Names, bool>,
}

impl Mentions {
    fn note_use(&mut self, before: &[String], tree: &UseTree) {
        let then = |name: &syn::Ident| if name == "self" { before.to_vec() } else { joined(before, name) };
        let (path, alias) = match tree {
            UseTree::Path(path) => return self.note_use(&joined(before, &path.ident), &path.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.note_use(before, tree)),
            UseTree::Glob(_) => (before.to_vec(), None),
            UseTree::Name(name) => (then(&name.ident), then(&name.ident).pop()),
            UseTree::Rename(rename) => (then(&rename.ident), Some(rename.rename.to_string())),
        };
        self.imports.extend(alias.map(|alias| ((self.within.clone(), alias), path.clone())));
        self.paths.push((self.within.clone(), path));
    }

    /// A single name is a variable or an item, even if a module shares it.
    fn note_path(&mut self, path: Names) {
        if path.len() > 1 {
            self.paths.push((self.within.clone(), path));
        }
    }

    /// The arguments of macros and attributes are not parsed, so their paths are picked out of the tokens.
    fn note_tokens(&mut self, mut tokens: Cursor) {
        fn after_colon(tokens: Cursor) -> Option<Cursor> {
            tokens.punct().filter(|(mark, _)| mark.as_char() == ':').map(|(_, rest)| rest)
        }
        while let Some((_, mut rest)) = tokens.token_tree() {
            if let Some((inside, ..)) = tokens.any_group() {
                self.note_tokens(inside);
            } else if let Some((first, _)) = tokens.ident() {
                let mut path = vec![first.to_string()];
                while let Some((name, after)) = after_colon(rest).and_then(after_colon).and_then(Cursor::ident) {
                    path.push(name.to_string());
                    rest = after;
                }
                self.note_path(path);
            }
            tokens = rest;
        }
    }

    /// A path from the crate's root, or none if it leads to another crate or starts at an item.
    fn absolute(&self, within: &[String], path: &[String]) -> Option<Names> {
        let (first, rest) = path.split_first()?;
        let start = match first.as_str() {
            "crate" => Vec::new(),
            "self" | "super" => {
                let rest = path.strip_prefix(&["self".to_owned()]).unwrap_or(path);
                let up = rest.iter().take_while(|&name| name == "super").count();
                return Some([&within[..within.len() - up], &rest[up..]].concat());
            }
            _ if self.children.contains_key(&joined(within, first)) => joined(within, first),
            _ => {
                let import = self.imports.get(&(within.to_vec(), first.clone()))?;
                self.absolute(within, Some(import).filter(|import| import[0] != *first)?)?
            }
        };
        Some([&start, rest].concat())
    }
}

impl Visit<'_> for Mentions {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) => self.note_use(&[], &import.tree),
            Item::Mod(module) if is_for_tests(module) => {}
            Item::Mod(module) => {
                self.within.push(module.ident.to_string());
                self.children.insert(self.within.clone(), module.content.is_none());
                visit::visit_item_mod(self, module);
                self.within.pop();
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.note_tokens(TokenBuffer::new2(call.tokens.clone()).begin());
    }

    fn visit_meta_list(&mut self, attribute: &syn::MetaList) {
        self.note_tokens(TokenBuffer::new2(attribute.tokens.clone()).begin());
    }

    /// `pub(in crate::game)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn joined(path: &[String], name: &impl ToString) -> Names {
    [path, &[name.to_string()]].concat()
}

fn is_for_tests(module: &ItemMod) -> bool {
    let mut conditions = module.attrs.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.any(|condition| condition.parse_args::<syn::Ident>().is_ok_and(|word| word == "test"))
}

/// The imports between the files of the module `game`. `source` gives the text of a module such as `game/ui`.
fn by_file(source: impl Fn(&str) -> String) -> Graph {
    let mut files = BTreeMap::new();
    let mut unread = vec![vec!["game".to_owned()]];
    while let Some(module) = unread.pop() {
        let name = module.join("/");
        let mut mentions = Mentions { within: module.clone(), ..Mentions::default() };
        mentions.visit_file(&syn::parse_file(&source(&name)).unwrap_or_else(|error| panic!("{name}: {error}")));
        unread.extend(mentions.children.iter().filter(|&(_, &has_file)| has_file).map(|(child, _)| child.clone()));
        files.insert(module, mentions);
    }
    let file_of = |path: Names| files.keys().filter(|file| path.starts_with(file)).max_by_key(|file| file.len());
    let imports = files.iter().map(|(file, mentions)| {
        let paths = mentions.paths.iter().filter_map(|(within, path)| mentions.absolute(within, path));
        (file.clone(), paths.filter_map(file_of).filter(|&other| other != file).cloned().collect())
    });
    imports.collect()
}

/// The same imports between the entries of each folder: its `mod.rs`, its other files, and its folders as wholes.
fn by_folder(files: &Graph) -> Graph {
    let mut graph = Graph::new();
    for (from, to) in files.iter().flat_map(|(from, imports)| imports.iter().map(move |to| (from, to))) {
        let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let entry = |file: &Names| joined(&file[..shared], &file.get(shared).map_or("mod.rs", String::as_str));
        graph.entry(entry(from)).or_default().insert(entry(to));
    }
    graph
}

/// One of the shortest circles, as `a -> b -> a`.
fn circle(graph: &Graph) -> Option<String> {
    let through = |start| {
        let mut trails = std::collections::VecDeque::from([vec![start]]);
        let mut seen = BTreeSet::new();
        while let Some(trail) = trails.pop_front() {
            for next in graph.get(trail[trail.len() - 1]).into_iter().flatten().filter(|&next| seen.insert(next)) {
                let longer: Vec<&Names> = [&trail[..], &[next]].concat();
                if next == start {
                    return Some(longer);
                }
                trails.push_back(longer);
            }
        }
        None
    };
    let shortest = graph.keys().filter_map(through).min_by_key(Vec::len)?;
    Some(shortest.iter().map(|module| module.join("/")).collect::<Vec<_>>().join(" -> "))
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn the_game() -> Graph {
    by_file(|module| {
        let read = |file: String| fs::read_to_string(project().join("src").join(file));
        let text = read(format!("{module}.rs")).or_else(|_| read(format!("{module}/mod.rs")));
        text.unwrap_or_else(|error| panic!("{module}: {error}"))
    })
}

#[test]
fn no_files_of_the_game_import_each_other() {
    if let Some(circle) = circle(&the_game()) {
        panic!("these files import each other: {circle}");
    }
}

#[test]
fn no_folders_of_the_game_import_each_other() {
    if let Some(circle) = circle(&by_folder(&the_game())) {
        panic!("with each folder taken as a whole, these import each other: {circle}");
    }
}

/// A game in which `a` imports `b/inner`, whose text is given, and `b/other` imports nothing.
fn example(inner: &str) -> Graph {
    by_file(|module| {
        let text = match module {
            "game" => "mod a; mod b; mod c; fn install() { c::plugin() }",
            "game/a" => "use super::b::inner::Thing;",
            "game/b" => "pub mod inner; pub mod other;",
            "game/b/inner" => inner,
            "game/b/other" => "",
            "game/c" => "use crate::game::a::Thing;",
            _ => panic!("{module} is not in the example"),
        };
        text.to_owned()
    })
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for inner in [
        "use crate::game::a::Thing;",
        "use crate::{rules::Hole, game::{a::{self}}};",
        "pub use super::super::a::*;",
        "use crate::game as all; type Thing = all::a::Thing;",
        "fn f() { use crate::game::a::Thing as Other; }",
        "fn f(_: Vec<self::super::super::a::Thing>) {}",
        "fn f() { println!(\"{}\", (1, crate::game::a::THING).1) }",
        "#[require(crate::game::a::Thing)] struct Thing;",
        "mod inline { use super::super::super::a::Thing; }",
    ] {
        assert_eq!(circle(&example(inner)).as_deref(), Some("game/a -> game/b/inner -> game/a"), "{inner}");
    }
    let long = circle(&example("use crate::game::Step;"));
    assert_eq!(long.as_deref(), Some("game -> game/c -> game/a -> game/b/inner -> game"));
}

#[test]
fn a_circle_of_folders_is_found_where_no_files_make_one() {
    let mut files = example("");
    let module = |name: &str| name.split('/').map(str::to_owned).collect();
    files.insert(module("game/b/other"), [module("game/a")].into());
    assert_eq!(circle(&files), None);
    assert_eq!(circle(&by_folder(&files)).as_deref(), Some("game/a -> game/b -> game/a"));
}

#[test]
fn what_imports_nothing_makes_no_circle() {
    for inner in [
        "use super::{other::Thing, Shared}; use crate::rules::a; use bevy::a::Thing;",
        "#[cfg(test)] mod tests { use crate::game::a::Thing; }",
        "#[cfg(test)] mod tests;",
        "/// See [`crate::game::a`].\npub(in crate::game) fn f(a: u8) -> u8 { a }",
    ] {
        let files = example(inner);
        assert_eq!((circle(&files), circle(&by_folder(&files))), (None, None), "{inner}");
    }
}

/// The runner images with a version, such as `macos-14`, that a workflow names. A container's is `ubuntu:22.04`.
fn versioned_runners(workflow: &str) -> Vec<&str> {
    let words = workflow.split(|c: char| !c.is_ascii_alphanumeric() && !"-.".contains(c));
    let versioned = |word: &&str| {
        word.split_once('-').is_some_and(|(system, version)| {
            ["ubuntu", "windows", "macos"].contains(&system.to_ascii_lowercase().as_str())
                && version.starts_with(|c: char| c.is_ascii_digit())
        })
    };
    words.filter(versioned).collect()
}

#[test]
fn the_release_names_no_runner_image_that_will_be_retired() {
    let example = "os: [ubuntu-22.04, windows-latest, 'macOS-14']\ncontainer: ubuntu:22.04";
    assert_eq!(versioned_runners(example), ["ubuntu-22.04", "macOS-14"]);
    let workflow = fs::read_to_string(project().join(".github/workflows/release.yml")).unwrap();
    assert_eq!(versioned_runners(&workflow), [""; 0]);
}
