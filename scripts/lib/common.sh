# Shared by the scripts: where things are built, and installing the system packages that are missing.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

# One build serves every checkout, since the engine takes a long time to compile.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/lastpeg/target}
PYTHON_TOOLS=$CARGO_TARGET_DIR/python

# need PURPOSE PACKAGE...: installs those of some Debian packages that are missing.
# On a Linux without apt it names them, and carries on in case their equivalents are there.
need() {
    local purpose=$1 package missing=()
    shift
    [ "$(uname)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "To $purpose, install your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "To $purpose, these packages will now be installed: ${missing[*]}" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

need_to_build() {
    need "build the game" build-essential pkg-config libasound2-dev libudev-dev libwayland-dev
}

need_to_run() {
    need "run the game" libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 mesa-vulkan-drivers zenity
}

need_to_drive() {
    need_to_run
    need "drive the game without a screen" xvfb openbox xdotool x11-utils
}

# Puts pytest, ruff and mypy in $PYTHON_TOOLS/bin, at the versions that the window's tests name.
need_python_tools() {
    local wanted=tests/window/requirements.txt
    ! cmp -s "$wanted" "$PYTHON_TOOLS/requirements.txt" || return 0
    need "run the Python tools" python3 python3-venv
    python3 -m venv --clear "$PYTHON_TOOLS"
    "$PYTHON_TOOLS/bin/pip" install --quiet --disable-pip-version-check --requirement "$wanted"
    cp "$wanted" "$PYTHON_TOOLS"
}
