"""The window's size, on screens of many sizes and scales."""

import pytest

from rig.desktop import Desktop
from rig.game import Game
from rig.programs import Programs
from rig.waiting import wait_for


@pytest.mark.parametrize(
    ("width", "height", "scale"),
    [(1024, 600, 1), (1280, 800, 1), (1366, 768, 1.25), (1920, 1080, 1.25), (1920, 1080, 1.5), (2560, 1600, 2)],
)
def test_the_first_window_fits_the_screen(programs: Programs, width: int, height: int, scale: float) -> None:
    desktop = Desktop(programs, width, height)
    game = Game(desktop, "triangle", WINIT_X11_SCALE_FACTOR=str(scale))
    game.rest()
    frame = desktop.frame(game.window)
    assert 0 <= frame.left <= width - frame.width, frame
    assert 0 <= frame.top <= height - frame.height, frame
    assert frame.width > width / 2, frame
    assert frame.height > height / 2, frame
    game.drag("a3-a1")
    game.expect_latest("position * jumps=1 *")


def wait_for_size(game: Game, size: tuple[int, int]) -> None:
    wait_for(f"a window of {size}", lambda: game.desktop.box(game.window)[2:] == size)


@pytest.mark.parametrize("scale", [1, 1.25])
def test_the_size_survives_quitting_in_full_screen(programs: Programs, scale: float) -> None:
    desktop = Desktop(programs, 1024, 768)
    size, setting = (round(600 * scale), round(400 * scale)), "window: (600, 400)"
    game = Game(desktop, "triangle", WINIT_X11_SCALE_FACTOR=str(scale))
    game.rest()
    desktop.xdotool("windowsize", game.window, *size)
    game.expect_stored("settings.ron", setting)
    desktop.keys("F11")
    wait_for_size(game, desktop.size)
    game.expect_stored("settings.ron", "full_screen: true")
    game.rest()
    game.close()

    game = Game(desktop, "triangle", WINIT_X11_SCALE_FACTOR=str(scale))
    wait_for_size(game, desktop.size)
    game.rest()
    desktop.keys("F11")
    wait_for_size(game, size)
    game.expect_stored("settings.ron", "full_screen: false")
    game.rest()
    assert desktop.box(game.window)[2:] == size
    game.close()
    assert setting in game.stored("settings.ron")
