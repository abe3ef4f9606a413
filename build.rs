//! The levels and the languages are built into the binaries, so a new or changed file of theirs must rebuild them.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/locales");
}
