//! The engine's set-up, and the system's own storage, clock, clipboard and sound.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::{
    asset::AssetEventSystems,
    log::LogPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
    },
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet};

use super::{icon, size};
use crate::{
    game::{
        input::WindowFocus,
        install::{Platform, Start, install},
    },
    level::Level,
    platform::{SystemClipboard, SystemClock, SystemSpeaker, Waker, alert, gamepads, memory},
    save::DataFolder,
};

/// The engine's own chatter is left out, unless `RUST_LOG` asks for it.
const LOG_FILTER: &str = "warn,wgpu=error,naga=warn,lastpeg=info";

/// An app with a window and egui, and nothing in it.
pub fn engine() -> App {
    let window = Window { title: "Last Peg".into(), name: Some("lastpeg".into()), ..default() };
    let plugins = DefaultPlugins
        .set(LogPlugin { filter: LOG_FILTER.into(), ..default() })
        // The game closes the window itself, once everything is saved.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        // A game that sleeps must not fall asleep while a shader is still being compiled for its first frame.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    let mut app = App::new();
    app.add_plugins((plugins, EguiPlugin::default()));
    // Otherwise a letter's picture can reach the renderer a frame after the first text that uses it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app
}

/// Opens the window, on `level` if there is one, and plays until it is closed. `prepare` may add to the app first.
pub fn run(data_folder: &Path, level: Option<Level>, prepare: impl FnOnce(&mut App)) -> AppExit {
    memory::return_large_blocks();
    let (folder, clock) = (DataFolder::on_disk(data_folder), Arc::new(SystemClock));
    let (mut app, start) = thread::scope(|threads| {
        let start = threads.spawn(|| Start::new(folder.clone(), clock.clone(), level));
        (engine(), start.join().expect("a panic ends the process"))
    });
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // Waking fails only when the game is closing.
    let waker = Waker::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
    let focused = Arc::new(AtomicBool::new(false));
    gamepads::wake_on_input(waker.clone(), focused.clone());
    let platform = Platform {
        folder,
        clock,
        clipboard: Box::new(SystemClipboard::default()),
        speaker: Box::new(SystemSpeaker::spawn()),
        waker,
    };
    install(&mut app, platform, start);

    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(RenderErrorHandler(give_up_drawing))
        .add_plugins((size::plugin, icon::plugin))
        .add_systems(Last, move |focus: Res<WindowFocus>| focused.store(focus.is_held(), Ordering::Relaxed));
    prepare(&mut app);
    app.run()
}

fn give_up_drawing(error: &RenderError, game: &mut World, _renderer: &mut World) -> RenderErrorPolicy {
    if game.resource::<Messages<AppExit>>().is_empty() {
        let cause = match error.ty {
            ErrorType::DeviceLost => "the graphics device was lost, as happens when its driver is updated or restarts",
            ErrorType::OutOfMemory => "the graphics device ran out of memory",
            ErrorType::Validation | ErrorType::Internal => "the graphics driver reported a fault",
        };
        alert::tell(&format!("Last Peg has stopped because {cause}. Start it again, and choose Continue."));
        game.write_message(AppExit::error());
    }
    RenderErrorPolicy::StopRendering
}
