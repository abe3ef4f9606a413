"""A gamepad that comes and goes, shows up twice, or is being used in another program."""

import signal
import time

import pytest

from rig.desktop import Desktop
from rig.game import Game
from rig.pad import Pad
from rig.player import THOUGHT, Player
from rig.waiting import wait_for


def begin(desktop: Desktop, pad: Pad) -> Player:
    """A game with two jumps to undo."""
    game = Game(desktop, "english-centre", **pad.environment)
    game.drag("d6-d4 f5-d5")
    game.expect_latest("position * jumps=2 *")
    return Player(game, pad)


def plug_in(player: Player, pad: Pad, device: int = 0) -> None:
    """Plugs a device in while the game sleeps, and waits until the engine has it."""
    player.think()
    before = player.game.log.text().count(" connected.")
    pad.plug(device)
    wait_for("the pad to be found", lambda: player.game.log.text().count(" connected.") > before)


@pytest.mark.parametrize("where", ["behind", "minimised"])
def test_it_does_nothing_while_the_game_is(desktop: Desktop, pad: Pad, where: str) -> None:
    player = begin(desktop, pad)
    game = player.game
    player.pick_up("e7")
    if where == "behind":
        desktop.open_another_program()
    else:
        desktop.xdotool("windowminimize", "--sync", game.window)
    player.expect("held none")
    for control in ("LB", "D-pad left", "stick up", "A", "View", "Menu", "X"):
        pad.tap(control)
    pad.hold("LB")
    player.think()

    # Undo is still down when the game comes back.
    desktop.activate(game.window)
    time.sleep(THOUGHT)
    pad.release("LB")
    player.think()
    player.press("undo", "position * jumps=1 *")
    player.think()


def test_it_is_plugged_in_late_pulled_out_with_a_peg_in_hand_and_plugged_in_again(desktop: Desktop, pad: Pad) -> None:
    pad.unplug()
    player = begin(desktop, pad)
    plug_in(player, pad)
    player.pick_up("e7")
    player.think()
    pad.unplug()
    player.expect("held none")
    plug_in(player, pad)
    player.play("e7-e5")
    player.think()


def test_one_that_shows_up_twice_presses_once(desktop: Desktop, pad: Pad) -> None:
    pad.plug(1)
    player = begin(desktop, pad)
    assert player.game.log.text().count(" connected.") == 2
    for pad.lag in (0.0, 0.004, 0.016):
        player.think()
        player.press("undo", "position * jumps=1 *")
        player.press("undo", "position * jumps=0 *")
        player.press("redo", "position * jumps=1 *")
        player.press("redo", "position * jumps=2 *")
    player.play("e7-e5 e4-e6")

    # When Steam closes, the pad itself plays on.
    player.pick_up("e2")
    pad.unplug(1)
    player.expect("held none")
    player.play("e2-e4")
    player.think()


def tap_across_a_slow_frame(game: Game, pad: Pad, control: str) -> None:
    """The frame that reads one device's press lasts until the other's has come, and both have been let go."""
    before = game.log.mark()
    pad.hold(control, device=0)
    wait_for("the press", lambda: game.log.last("press *", before), every=0.0002)
    game.process.send_signal(signal.SIGSTOP)
    pad.hold(control, device=1)
    pad.release(control)
    time.sleep(0.25)
    game.process.send_signal(signal.SIGCONT)


def test_one_that_shows_up_twice_presses_once_across_a_slow_frame(desktop: Desktop, pad: Pad) -> None:
    pad.plug(1)
    player = begin(desktop, pad)
    for control, jumps in [("LB", 1), ("LB", 0), ("RB", 1), ("RB", 2)]:
        tap_across_a_slow_frame(player.game, pad, control)
        player.expect("press *", f"position * jumps={jumps} *")
        player.think()
