//! Telling the player why the game cannot go on, when there may be neither a window nor a terminal.

use std::{
    io::{self, IsTerminal},
    process::{Command, Stdio},
};

use crate::text::printable;

/// The hidden flag with which the game's binary only shows a message.
pub const FLAG: &str = "alert";

/// Prints a message and, unless a terminal shows that, leaves it in a dialog.
///
/// The dialog is a process of its own: this one may be panicking, on a thread that can open no window, and a script
/// that runs the game must get its exit status without anyone pressing OK.
pub fn tell(message: &str) {
    let message = printable(message);
    eprintln!("{message}");
    if !io::stderr().is_terminal() {
        let _ = std::env::current_exe().and_then(|game| {
            let mut dialog = Command::new(game);
            dialog
                .arg(format!("--{FLAG}={message}"))
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
        });
    }
}

/// Shows a message in the system's own dialog, until it is closed.
pub fn show(message: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Last Peg").set_description(message).show();
}
