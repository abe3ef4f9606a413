//! Whatever reads as a record, a draft or exported progress must be safe to use.
#![no_main]

use std::fs;

use lastpeg::{
    gameplay::{Gameplay, Intent, Record, Sketch, Stored},
    save::{DataFolder, Format, StoredDrafts, read_progress},
};

fn load<T: Format>(bytes: &[u8]) -> Option<T> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.ron");
    fs::write(&path, bytes).unwrap();
    DataFolder::on_disk(folder.path()).load(&path, &mut Vec::new())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let progress = read_progress(&String::from_utf8_lossy(bytes));
    Gameplay::default().apply(Intent::Stored(Stored::Progress(progress.into())), 0);
    if let Some(mut record) = load::<Record>(bytes) {
        record.absorb(&record.clone());
        let _ = (record.stars(), record.game().status(), record.game().mover());
    }
    if let Some(StoredDrafts { mut draft, others, .. }) = load(bytes) {
        others.into_values().for_each(|sketch| draft.start(sketch, None));
        for _ in 0..2 {
            let _ = (draft.sketch().level(), draft.sketch().canvas());
            draft.edit(Sketch::reset_to_goal);
            draft.undo();
            draft.undo();
        }
        draft.start(Sketch::default(), None);
    }
});
