//! What the player is told when the game cannot start or cannot go on.

use std::{backtrace::Backtrace, fs, panic, path::Path, process, sync::Mutex};

use crate::save::DataFolder;

/// The engine panics when the machine lacks something. These are the words it uses, and ours for them.
const CANNOT_START: [(&str, &str); 3] = [
    ("Failed to build event loop", "found no display. Start it from a desktop, under X11 or Wayland."),
    (
        "Unable to find a GPU",
        "found no graphics driver. It needs Vulkan, Metal or DirectX 12; on Debian or Ubuntu, install mesa-vulkan-drivers.",
    ),
    ("libxkbcommon", "needs the library libxkbcommon; on Debian or Ubuntu, install libxkbcommon-x11-0."),
];

/// A file that holds the path of a crash log, until the player has been told of it in the window.
const UNTOLD: &str = ".crashed";

/// Where the last run's crash log is, once.
pub(super) fn take_news(folder: &DataFolder) -> Option<String> {
    let untold = folder.path.join(UNTOLD);
    let log = folder.storage.read(&untold, 4096).ok()?;
    folder.storage.rename(&untold, &untold.with_extension("told")).ok()?;
    Some(format!("Last Peg stopped last time because of a fault. The details are in {log}"))
}

/// Makes any panic end the game with a plain message, through `tell`, and, unless its cause is a known lack, a log in the data folder.
/// It stops at once, as no thread can be trusted to finish. At worst the change that was being written is lost.
pub fn report_panics(data_folder: &Path, tell: fn(&str)) {
    let folder = data_folder.to_owned();
    panic::set_hook(Box::new(move |panic| {
        // One fault can fell several threads. The others wait here until the first has ended the process.
        static FIRST: Mutex<()> = Mutex::new(());
        let _first = FIRST.lock();
        let message = panic.payload_as_str().unwrap_or_default();
        if let Some((_, lack)) = CANNOT_START.iter().find(|(words, _)| message.contains(words)) {
            tell(&format!("Last Peg {lack}"));
            process::exit(1);
        }
        let log = folder.join(format!("crash-{}.log", chrono::Local::now().format("%Y%m%d-%H%M%S")));
        let report = format!("Last Peg {}\n{panic}\n\n{}", env!("CARGO_PKG_VERSION"), Backtrace::force_capture());
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&log, &report));
        match written.and_then(|()| fs::write(folder.join(UNTOLD), log.display().to_string())) {
            Ok(()) => tell(&format!("Last Peg has stopped because of a fault. The details are in {}", log.display())),
            Err(error) => {
                eprintln!("{report}");
                tell(&format!(
                    "Last Peg has stopped because of a fault, and could not write {}: {error}.",
                    log.display()
                ));
            }
        }
        process::exit(101);
    }));
}
