//! The system's dialogs for saving and opening a file.

use std::{io::Write, time::Duration};

use atomic_write_file::AtomicWriteFile;
use rfd::FileDialog;

use super::worker::Worker;
use crate::{
    platform::{Files, Transfer, Waker},
    reading::read_text,
};

enum Request {
    Give { name: String, text: String },
    Ask { limit: usize },
}

/// A dialog blocks its thread, so they have one of their own.
pub struct FileDialogs {
    waker: Waker,
    worker: Option<Worker<Request, Option<Transfer>>>,
}

impl FileDialogs {
    pub fn new(waker: Waker) -> Self {
        Self { waker, worker: None }
    }

    fn open(&mut self, request: Request) {
        let show = |mut requests: Vec<Request>| show(requests.pop()?);
        let worker = self.worker.get_or_insert_with(|| Worker::spawn(self.waker.clone(), show));
        if !worker.is_busy() {
            worker.send(request);
        }
    }
}

fn show(request: Request) -> Option<Transfer> {
    Some(match request {
        Request::Give { name, text } => {
            let path = FileDialog::new().set_file_name(name).save_file()?;
            let written = AtomicWriteFile::open(&path).and_then(|mut file| {
                file.write_all(text.as_bytes())?;
                file.commit()
            });
            Transfer::Given(written.map(|()| path.display().to_string()))
        }
        Request::Ask { limit } => Transfer::Taken(read_text(&FileDialog::new().pick_file()?, limit)),
    })
}

impl Files for FileDialogs {
    fn give(&mut self, name: String, text: String) {
        self.open(Request::Give { name, text });
    }

    fn ask(&mut self, limit: usize) {
        self.open(Request::Ask { limit });
    }

    fn outcome(&mut self) -> Option<Transfer> {
        self.worker.as_mut()?.reply(Duration::ZERO)?
    }
}
