# Finds or installs a Rust for another system. Source it after common.sh.
# shellcheck shell=bash

# Apart from this system's build, whose lock and compiler it does not share.
export CARGO_TARGET_DIR=$CARGO_TARGET_DIR/cross

# conda-forge has no macOS library for Rust 1.95.
conda_version=1.96.0
conda_rust=${XDG_CACHE_HOME:-$HOME/.cache}/lastpeg/rust-$conda_version

# has_std RUSTC TARGET
has_std() {
    local folder
    folder=$("$1" --print target-libdir --target "$2" 2>/dev/null) && compgen -G "$folder/libstd-*.rlib" >/dev/null
}

# Without a network rustup keeps trying, so it is given two minutes where that can be done.
rustup_adds() {
    local limit=()
    command -v rustup >/dev/null || return 1
    if command -v timeout >/dev/null; then limit=(timeout 120); fi
    ${limit[@]+"${limit[@]}"} rustup target add "$1" && has_std rustc "$1"
}

conda_adds() {
    local verb=create
    command -v micromamba >/dev/null || return 1
    [ ! -d "$conda_rust/conda-meta" ] || verb=install
    echo "Installing conda-forge's Rust for $1 in $conda_rust" >&2
    micromamba "$verb" --quiet --yes --prefix "$conda_rust" --override-channels --channel conda-forge \
        "rust=$conda_version" "rust-std-$1=$conda_version" >&2
}

# cargo_for TARGET COMMAND ARGUMENT...: Cargo, with the usual Rust if it has or can add the target, else conda-forge's.
cargo_for() {
    # Cargo looks for Clippy in its own folder first, unless PATH gives that folder a place.
    local target=$1 command=$2 path=$conda_rust/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    shift 2
    if has_std rustc "$target"; then
        path=$PATH
    elif has_std "$conda_rust/bin/rustc" "$target"; then
        :
    elif rustup_adds "$target"; then
        path=$PATH
    elif ! conda_adds "$target"; then
        echo "There is no Rust for $target. It takes rustup, or micromamba if conda-forge has that target." >&2
        return 1
    fi
    PATH=$path cargo "$command" --release --locked --target "$target" "$@"
}
