//! Exporting progress to a file that the player names, and importing one.

use bevy::prelude::*;

use super::{
    notices::{Notice, Notices},
    rest::Awake,
    schedule::Step,
    session::Session,
    storing::Storing,
};
use crate::{
    gameplay::{Intent, Stored},
    language::phrase,
    platform::{Files, IS_BROWSER, Transfer},
    save::{MAX_PROGRESS_BYTES, write_progress},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveProgress>().add_systems(Update, (begin, finish).chain().in_set(Step::Receive));
}

#[derive(Resource)]
pub(super) struct PlayersFiles(pub Box<dyn Files>);

#[derive(Message, Clone, Copy, Debug)]
pub enum MoveProgress {
    Export,
    Import,
}

fn not_exported(error: &std::io::Error) -> Notice {
    Notice::warning(phrase!("not-exported", cause = error))
}

fn begin(
    mut asked: MessageReader<MoveProgress>,
    (mut files, mut notices): (ResMut<PlayersFiles>, ResMut<Notices>),
    session: Res<Session>,
) {
    for asked in asked.read() {
        match asked {
            MoveProgress::Import => files.0.ask(MAX_PROGRESS_BYTES),
            MoveProgress::Export => match write_progress(session.progress()) {
                Ok(text) => files.0.give(format!("last-peg-{}.progress", session.today()), text),
                Err(error) => notices.push(not_exported(&error)),
            },
        }
    }
}

fn finish(
    (mut files, mut notices, mut storing): (ResMut<PlayersFiles>, ResMut<Notices>, ResMut<Storing>),
    (mut intents, mut awake): (MessageWriter<Intent>, ResMut<Awake>),
) {
    let Some(outcome) = files.0.outcome() else { return };
    awake.stay();
    match outcome {
        Transfer::Given(Ok(file)) if IS_BROWSER => notices.push(Notice::news(phrase!("news-downloaded", file = file))),
        Transfer::Given(Ok(file)) => notices.push(Notice::news(phrase!("news-exported", file = file))),
        Transfer::Given(Err(error)) => notices.push(not_exported(&error)),
        Transfer::Taken(Ok(text)) => storing.read_progress(text),
        Transfer::Taken(Err(error)) => _ = intents.write(Intent::Stored(Stored::Progress(Err((&error).into()).into()))),
    }
}
