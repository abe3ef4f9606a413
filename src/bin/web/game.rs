//! The game, for a browser.

fn main() {
    lastpeg::game::run();
}
