# What driving the site in a browser needs. The site, the game and pegtool are those last built.
# shellcheck shell=bash

need_browser() {
    command -v chromium >/dev/null || need "drive the site" chromium
    need_python_tools
    "$PYTHON_TOOLS/bin/pip" install --quiet --disable-pip-version-check --requirement tests/web/requirements.txt
    export LASTPEG=${LASTPEG:-$CARGO_TARGET_DIR/release/lastpeg} PEGTOOL=${PEGTOOL:-$CARGO_TARGET_DIR/release/pegtool}
    export PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=tests/window
}
