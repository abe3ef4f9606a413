//! The real window, on a desktop.

mod desktop;
mod icon;
mod size;

pub use desktop::{engine, run};
