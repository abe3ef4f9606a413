//! Whatever reads as a record or a draft must be safe to use.
#![no_main]

use std::fs;

use lastpeg::{
    gameplay::{Record, Sketch},
    save::{DataFolder, Format, StoredDrafts},
};

fn load<T: Format>(bytes: &[u8]) -> Option<T> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.ron");
    fs::write(&path, bytes).unwrap();
    DataFolder::on_disk(folder.path()).load(&path, &mut Vec::new())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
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
