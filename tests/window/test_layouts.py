"""Keys go by meaning, on any layout."""

import re

import pytest

from rig.desktop import Desktop
from rig.game import Game
from rig.waiting import wait_for

# X11's codes for places on the keyboard. Given a key's name, xdotool would bend the layout to type it.
CONTROL, SHIFT, CAPS_LOCK, Z, V = "37", "50", "66", "52", "55"

# The arguments of setxkbmap, and the key that is Ctrl.
LAYOUTS = pytest.mark.parametrize(
    ("layout", "control"),
    [(("ru",), CONTROL), (("us", "-option", "ctrl:nocaps"), CAPS_LOCK)],
    ids=["russian", "caps_lock_as_ctrl"],
)


def start(desktop: Desktop, layout: tuple[str, ...]) -> Game:
    # The virtual keyboard takes a layout only once it has been used.
    desktop.keys(SHIFT)
    desktop.programs.run("setxkbmap", *layout)
    return Game(desktop, "english-centre")


def chord(desktop: Desktop, *keys: str) -> None:
    down = [word for key in keys for word in ("keydown", key)]
    up = [word for key in reversed(keys) for word in ("keyup", key)]
    desktop.xdotool(*down, "sleep", 0.08, *up)


@LAYOUTS
def test_ctrl_z_undoes_and_ctrl_shift_z_redoes(desktop: Desktop, layout: tuple[str, ...], control: str) -> None:
    game = start(desktop, layout)
    game.drag("d6-d4 f5-d5")
    game.expect_latest("position * jumps=2 *")
    before = game.log.mark()
    chord(desktop, control, Z)
    chord(desktop, control, SHIFT, Z)
    wait_for("both to act", lambda: len(game.log.all("position *", before)) >= 2)
    game.rest()
    assert [line.split()[2] for line in game.log.all("position *", before)] == ["jumps=1", "jumps=2"]


@LAYOUTS
def test_ctrl_v_pastes_in_a_text_field(desktop: Desktop, layout: tuple[str, ...], control: str) -> None:
    game = start(desktop, layout)
    desktop.copy("Первая, première")
    for label in ("Change Puzzles", "Your levels", "Editor", "Name"):
        game.click(label)
    game.expect('button "Done" at *')
    # The letter that the key types alone shows that the layout is in force.
    desktop.keys(V)
    chord(desktop, control, V)
    desktop.keys("Return")
    name = wait_for("a name", lambda: re.search(r'name: "([^"]+)"', game.stored("draft.ron")))[1]
    assert name == ("м" if "ru" in layout else "v") + "Первая, première"
