"""Sound, through a real sound server."""

import pytest

from rig.desktop import Desktop
from rig.game import Game
from rig.programs import Programs
from rig.sound_server import SoundServer
from rig.waiting import wait_for


@pytest.fixture
def server(programs: Programs) -> SoundServer:
    return SoundServer(programs)


def hear_jump(game: Game, server: SoundServer, jump: str) -> None:
    """Picks a peg up and makes its jump. Each must be heard, out of silence."""
    for hole, action in zip(jump.split("-"), ("mousedown", "mouseup"), strict=True):
        game.rest()
        wait_for("silence", server.is_silent)
        before = server.mark()
        game.desktop.xdotool(*game.move_to(f"hole {hole}"), action, 1)
        server.wait_for_sound(before)


def wait_until_free(server: SoundServer) -> None:
    wait_for("the game to let go of the device", lambda: not server.is_held())


def check_at_rest(game: Game, server: SoundServer) -> None:
    game.rest()
    wait_until_free(server)
    wait_for("the last frame to be drawn", lambda: game.share_of_a_core(seconds=0.3) < 0.05)
    assert game.share_of_a_core(seconds=4) < 0.01


def test_a_jump_is_heard_and_at_rest_the_device_is_free(desktop: Desktop, server: SoundServer) -> None:
    server.start()
    game = Game(desktop, "english-centre")
    game.rest()
    wait_until_free(server)
    for jump in ("d6-d4", "f5-d5"):
        hear_jump(game, server, jump)
        assert server.is_held()
        wait_until_free(server)


@pytest.mark.parametrize("moment", ["playing", "at_rest"])
def test_the_server_is_killed_and_restarted(desktop: Desktop, server: SoundServer, moment: str) -> None:
    server.start()
    game = Game(desktop, "english-centre")
    hear_jump(game, server, "d6-d4")
    if moment == "at_rest":
        wait_until_free(server)
    assert server.is_held() == (moment == "playing")
    server.kill()
    server.start()
    check_at_rest(game, server)
    hear_jump(game, server, "f5-d5")


def test_the_server_starts_after_the_game(desktop: Desktop, server: SoundServer) -> None:
    game = Game(desktop, "english-centre")
    game.drag("d6-d4")
    game.expect_latest("position * jumps=1 *")
    check_at_rest(game, server)
    server.start()
    hear_jump(game, server, "f5-d5")
