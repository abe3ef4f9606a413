//! Records on disk: they only improve, and no damage, crash or second copy loses one silently.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Arc,
    time::Duration,
};

use lastpeg::{
    catalogue,
    gameplay::{Attempt, Help, Origin, Record, Records, Stars, Write},
    level::Level,
    platform::SystemClock,
    rules::count_moves,
    save::{DataFolder, Format, Store, Task, Trouble},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use tempfile::tempdir;

use crate::{built_in, level, played};

const AT_PAR: &str = "d2-d4 e2-e4-c4 b2-b4-d4 c2-c4-e4";
const OVER_PAR: &str = "d2-d4 e2-e4 b2-b4 e4-c4 b4-d4 c2-c4-e4";

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct NoSettings;

impl Format for NoSettings {
    const VERSION: u32 = 1;
}

/// A running copy of the game: the records that it knows, and its store.
struct Running {
    records: Records,
    store: Store<NoSettings>,
}

impl Running {
    /// Returns all that went wrong.
    fn store(&mut self, level: &Level, attempt: &Attempt) -> Vec<Trouble> {
        let record = self.records.add(Record::of(level, &Origin::Own, attempt, level.par(), 0)).clone();
        let report = self.store.handle(vec![Task::Write(Write::Record(record.into()))]);
        report.troubles.into_iter().chain(report.unsaved).collect()
    }
}

fn open(folder: &Path) -> (Running, Vec<Trouble>) {
    let (store, loaded) = Store::open(DataFolder::on_disk(folder), Arc::new(SystemClock));
    (Running { records: loaded.records, store }, loaded.troubles)
}

fn store(copy: &mut Running, attempt: &Attempt) -> Vec<Trouble> {
    copy.store(built_in("silver-2"), attempt)
}

fn brick(folder: &Path) -> Record {
    open(folder).0.records.get(built_in("silver-2").puzzle()).unwrap().clone()
}

fn save_file(folder: &Path) -> PathBuf {
    let mut files = folder.join("saves").read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.find(|path| path.extension().is_some_and(|extension| extension == "ron")).unwrap()
}

#[test]
fn a_continued_game_has_everything_but_the_saved_position() {
    let folder = tempdir().unwrap();
    let mut attempt = played("silver-2", "d2-d4 e2-e4-c4");
    attempt.undo().unwrap();
    attempt.mark_coached();
    attempt.save_position();
    store(&mut open(folder.path()).0, &attempt);
    attempt.forget_saved();
    assert_eq!(brick(folder.path()).game(), &attempt);
    assert_eq!((attempt.help(), attempt.can_redo()), (Help::Coached, true));
}

#[test]
fn records_and_stars_only_improve() {
    let folder = tempdir().unwrap();
    let mut copy = open(folder.path()).0;
    let mut coached_at_par = played("silver-2", AT_PAR);
    coached_at_par.mark_coached();
    let stars = |solved, without_coach, at_par| Stars { solved, without_coach, at_par };
    for (attempt, best, expected) in [
        (played("silver-2", "d2-d4"), None, stars(false, false, false)),
        (played("silver-2", "b3-b1 d3-d1 e3-e1 c2-c4"), None, stars(false, false, false)),
        (coached_at_par, Some(4), stars(true, false, true)),
        (played("silver-2", OVER_PAR), Some(4), stars(true, true, true)),
        (played("silver-2", ""), Some(4), stars(true, true, true)),
    ] {
        store(&mut copy, &attempt);
        let record = brick(folder.path());
        assert_eq!((record.best().filter(|_| expected.solved).map(count_moves), record.stars()), (best, expected));
    }
}

#[test]
fn until_a_level_is_solved_the_best_is_the_fewest_pegs_left() {
    let level = level(r#"rows: [".oo.o.o__o"]"#);
    let record = |line| {
        let line = level.puzzle().parse_line(level.puzzle().start(), line).unwrap();
        Record::of(&level, &Origin::Own, &Attempt::resume(level.puzzle().clone(), line, 9, Help::Unaided), None, 0)
    };
    let (mut worse, better) = (record("c1-a1"), record("b1-d1-f1 g1-e1"));
    assert!(worse.is_beaten_by(better.best().unwrap()) && !better.is_beaten_by(worse.best().unwrap()));
    worse.absorb(&better);
    assert_eq!(worse.best().unwrap().len(), 3);
}

#[test]
fn a_record_follows_the_puzzle_and_not_its_name() {
    let folder = tempdir().unwrap();
    store(&mut open(folder.path()).0, &played("silver-2", AT_PAR));
    let copy = open(folder.path()).0;
    assert!(copy.records.stars(built_in("silver-2").renamed("Other").unwrap().puzzle()).solved);
    let edited = Level::parse(
        &Level::from_code(&built_in("silver-2").share_code()).unwrap().to_ron().replacen("......", "o.....", 1),
    );
    assert_eq!(copy.records.get(edited.unwrap().puzzle()), None);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_one_loads() {
    let damages: [fn(&str) -> Vec<u8>; 5] = [
        |_| Vec::new(),
        |text| text[..text.len() / 2].into(),
        |_| vec![0xff; 300],
        |text| text.replace("line: \"d2-d4", "line: \"d2-d3").into(),
        |_| format!("(other: {}", "(".repeat(200_000)).into(),
    ];
    for damage in damages {
        let folder = tempdir().unwrap();
        store(&mut open(folder.path()).0, &played("silver-2", AT_PAR));
        let file = save_file(folder.path());
        let damaged = damage(&fs::read_to_string(&file).unwrap());
        fs::write(&file, &damaged).unwrap();

        let (mut copy, troubles) = open(folder.path());
        let [Trouble::Damaged { aside, recovered: true }] = &troubles[..] else { panic!("{troubles:?}") };
        assert!(store(&mut copy, &played("silver-2", "")).is_empty());
        assert_eq!(fs::read(aside).unwrap(), damaged);
        assert!(brick(folder.path()).stars().at_par);
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let folder = tempdir().unwrap();
    store(&mut open(folder.path()).0, &played("silver-2", AT_PAR));
    let (file, newer) = (save_file(folder.path()), "(version: 99, content: (anything: [Else(1)]))");
    fs::write(&file, newer).unwrap();
    let (mut copy, troubles) = open(folder.path());
    assert!(matches!(troubles[..], [Trouble::Newer(_)]));
    assert!(matches!(store(&mut copy, &played("silver-2", "d2-d4"))[..], [Trouble::Newer(_)]));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn two_copies_keep_each_others_records() {
    let folder = tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path()).0, open(folder.path()).0);
    store(&mut first, &played("silver-2", AT_PAR));
    store(&mut second, &played("silver-2", OVER_PAR));
    assert_eq!(brick(folder.path()).best().map(count_moves), Some(4));
}

#[test]
fn a_record_that_cannot_be_written_is_reported_and_written_once_it_can_be() {
    let folder = tempdir().unwrap();
    let mut copy = open(folder.path()).0;
    fs::write(folder.path().join("saves"), "a file where the folder should be").unwrap();
    assert!(matches!(store(&mut copy, &played("silver-2", AT_PAR))[..], [Trouble::Unwritable(..)]));
    fs::remove_file(folder.path().join("saves")).unwrap();
    assert!(copy.store(built_in("english"), &played("english", "")).is_empty());
    assert!(brick(folder.path()).stars().at_par);
}

/// How many files in `saves` are neither a record, its spare nor the lock.
fn strays(folder: &Path) -> usize {
    let names = folder.join("saves").read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| !(name.ends_with(".ron") || name.ends_with(".bak") || name == ".lock")).count()
}

#[test]
fn tidying_spares_a_players_own_hidden_files() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    let files = [
        ".settings.ron.a1B2c3",
        "levels/.hat-1.ron.ZZZZZZ",
        "levels/.hat-1.ron.swp",
        "levels/hat.ron.backup",
        ".notes.backup",
    ];
    files.iter().for_each(|file| fs::write(folder.path().join(file), "").unwrap());
    open(folder.path()).0.store.handle(vec![Task::Tidy]);
    assert_eq!(files.map(|file| folder.path().join(file).exists()), [false, false, true, true, true]);
}

/// Stores each jump of each level's solution in turn, from where the folder has got to, and prints each once it is
/// confirmed. The test below runs this in a process of its own, and kills it.
#[test]
#[ignore = "run by the test that kills it"]
fn save_until_killed() {
    let Some(folder) = std::env::var_os("LASTPEG_KILLED_FOLDER") else { return };
    let mut copy = open(folder.as_ref()).0;
    for (_, entry) in catalogue::entries().collect::<Vec<_>>().into_iter().cycle() {
        let (level, solution) = (&entry.level, entry.level.solution().unwrap());
        let done = copy.records.get(level.puzzle()).map_or(0, |record| record.game().played().len());
        for jumps in (done + 1).min(solution.len())..=solution.len() {
            let attempt = Attempt::resume(level.puzzle().clone(), solution.to_vec(), jumps, Help::Unaided);
            assert!(copy.store(level, &attempt).is_empty());
            if jumps > done {
                println!("confirmed {} {jumps}", entry.id);
            }
        }
    }
}

#[test]
fn killed_two_hundred_times_while_saving_it_keeps_all_that_it_confirmed() {
    let (mut random, mut left_behind) = (ChaCha8Rng::seed_from_u64(200), 0);
    for _ in 0..10 {
        let (folder, mut confirmed) = (tempdir().unwrap(), Vec::new());
        for _ in 0..20 {
            let mut saver = Command::new(std::env::current_exe().unwrap());
            saver
                .args(["--ignored", "--nocapture", "saves::save_until_killed"])
                .env("LASTPEG_KILLED_FOLDER", folder.path());
            let mut saver = saver.stdout(Stdio::piped()).spawn().unwrap();
            let lines = BufReader::new(saver.stdout.take().unwrap()).lines();
            let mut lines = lines.filter_map(|line| Some(line.ok()?.split_once("confirmed ")?.1.to_owned()));
            confirmed.push(lines.next().unwrap());
            std::thread::sleep(Duration::from_micros(u64::from(random.next_u32() % 3000)));
            saver.kill().unwrap();
            saver.wait().unwrap();
            confirmed.extend(lines);

            let (mut copy, troubles) = open(folder.path());
            assert!(troubles.is_empty(), "{troubles:?}");
            left_behind += strays(folder.path());
            copy.store.handle(vec![Task::Tidy]);
            assert_eq!(strays(folder.path()), 0);
            for (id, jumps) in confirmed.iter().filter_map(|line| line.split_once(' ')) {
                let (level, jumps) = (built_in(id), jumps.parse().unwrap());
                let record = copy.records.get(level.puzzle()).unwrap();
                assert!(record.game().played().len() >= jumps);
                assert!(record.stars().at_par || jumps < level.solution().unwrap().len());
            }
        }
    }
    assert!(left_behind > 0, "no kill fell within a write");
}
