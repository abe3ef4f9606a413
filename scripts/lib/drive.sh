# Runs the real game on a virtual screen, and works it as a player would.
# shellcheck shell=bash

scratch=$(mktemp -d)
log=$scratch/log
started=()
game=

finish() {
    stop_game
    [ ${#started[@]} -eq 0 ] || kill "${started[@]}" 2>/dev/null || true
    rm -rf "$scratch"
}
trap finish EXIT

# wait_until COMMAND...: fails, showing the game's log, if a minute is not enough.
wait_until() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        if [ $SECONDS -ge $deadline ]; then
            echo "gave up waiting for: $*" >&2
            tail -n 20 "$log" >&2
            exit 1
        fi
        sleep 0.05
    done
}

has_window_manager() { xprop -root _NET_SUPPORTING_WM_CHECK 2>/dev/null | grep -q 'window id'; }

# start_screen WIDTH HEIGHT
start_screen() {
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 "${1}x${2}x24" 3>"$scratch/display" 2>/dev/null &
    started+=($!)
    wait_until test -s "$scratch/display"
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY
    unset WAYLAND_DISPLAY
    openbox >/dev/null 2>&1 &
    started+=($!)
    wait_until has_window_manager
}

find_window() { window=$(xdotool search --all --onlyvisible --pid "$game" --name 'Last Peg' 2>/dev/null); }

# start_game ARGUMENT...
start_game() {
    LANGUAGE=${SPEAK:-en} RUST_LOG=lastpeg=trace "${LASTPEG:-$CARGO_TARGET_DIR/release/lastpeg}" "$@" >"$log" 2>&1 &
    game=$!
    wait_until find_window
    xdotool windowfocus --sync "$window"
}

# Kills the game, as a crash would.
stop_game() {
    [ -n "$game" ] || return 0
    kill -9 "$game" 2>/dev/null || true
    wait "$game" 2>/dev/null || true
    game=
}

keys() { xdotool key --delay 25 "$@"; }

# where HOLE: its place in the window.
where() {
    wait_until grep -q "hole $1 at " "$log"
    sed -n "s/.*hole $1 at //p" "$log" | tail -n 1
}

# point_at HOLE [DX DY]
point_at() {
    local x y
    read -r x y < <(where "$1")
    xdotool mousemove --window "$window" $((x + ${2:-0})) $((y + ${3:-0}))
}

# drag MOVE...: drags each jump of some moves, such as d6-d4 g5-g3-e3.
drag() {
    local move holes i
    for move; do
        IFS=- read -ra holes <<<"$move"
        for ((i = 1; i < ${#holes[@]}; i++)); do
            point_at "${holes[i - 1]}"
            xdotool mousedown 1
            point_at "${holes[i]}"
            xdotool mouseup 1
        done
    done
}

cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }

# Whether the game has come to rest.
is_resting() {
    local before
    before=$(cpu_ticks)
    sleep 0.4
    [ "$(cpu_ticks)" -le "$((before + 1))" ]
}
