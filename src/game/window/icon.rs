//! The icon in the window's frame and the task bar.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};

use crate::game::{art::paint_icon, theme::Theme};

const PIXELS: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        let picture = paint_icon(PIXELS, &Theme::Walnut.palette().materials);
        let icon = winit::window::Icon::from_rgba(picture.0.into_raw(), PIXELS, PIXELS).ok();
        WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*window).map(|window| window.set_window_icon(icon)));
    }
}
