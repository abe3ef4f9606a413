"""Saving to a disk that is full, or to a folder that another program has locked."""

import fcntl

import pytest

from rig.desktop import Desktop
from rig.disk import SmallDisk
from rig.game import Game
from rig.programs import Programs

LEVEL = "silver-1"
WIN = "c3-c1 e3-c3 b3-d3-d1-b1"


@pytest.fixture
def disk(programs: Programs) -> SmallDisk:
    return SmallDisk(programs, "data")


def win_on_a_full_disk(desktop: Desktop, disk: SmallDisk) -> Game:
    game = Game(desktop, LEVEL, under=disk.inside)
    game.rest()
    disk.fill()
    game.drag(WIN)
    game.expect_latest("position * status=won")
    game.expect("notice *No space left on device*")
    return game


def has_the_win(disk: SmallDisk) -> bool:
    return any(f'best: Some("{WIN}")' in path.read_text() for path in disk.root.glob("saves/*.ron"))


def free_the_disk_and_click(game: Game, disk: SmallDisk, label: str) -> None:
    """Does both at once, to be ahead of the game's own next try."""
    game.point_at(label)
    assert not has_the_win(disk)
    disk.free()
    game.desktop.xdotool("click", 1)


def ask_to_close(game: Game) -> None:
    before = game.log.mark()
    game.ask_to_close()
    game.expect("dialog Unsaved", before)


def test_a_win_on_a_full_disk_is_stored_at_quit_once_there_is_room(desktop: Desktop, disk: SmallDisk) -> None:
    game = win_on_a_full_disk(desktop, disk)
    game.click("Next Level")
    game.expect_latest("position * jumps=0 *")
    desktop.keys("Escape")
    game.expect('button "Quit" at *')
    free_the_disk_and_click(game, disk, "Quit")
    assert game.exit_status() == 0
    assert has_the_win(disk)


def test_the_warning_goes_by_itself_once_there_is_room(desktop: Desktop, disk: SmallDisk) -> None:
    game = win_on_a_full_disk(desktop, disk)
    game.rest()
    game.expect_latest("notice Not saved*")
    disk.free()
    game.expect_latest("notice none")
    assert has_the_win(disk)


def test_closing_on_a_full_disk_asks_and_can_try_again(desktop: Desktop, disk: SmallDisk) -> None:
    game = win_on_a_full_disk(desktop, disk)
    ask_to_close(game)
    game.click("Stay")
    game.expect_latest("dialog None")
    ask_to_close(game)
    game.click("Try again")
    game.rest()
    game.expect_latest("dialog Unsaved")
    free_the_disk_and_click(game, disk, "Try again")
    assert game.exit_status() == 0
    assert has_the_win(disk)


def test_closing_on_a_full_disk_can_give_up(desktop: Desktop, disk: SmallDisk) -> None:
    game = win_on_a_full_disk(desktop, disk)
    ask_to_close(game)
    game.click("Quit without saving")
    assert game.exit_status() == 0


def test_a_lock_held_elsewhere_delays_the_save_but_not_the_window(desktop: Desktop) -> None:
    game = Game(desktop, "english-centre")
    game.drag("d6-d4")
    game.expect_stored("saves/*.ron", "played: 1,")
    with (game.data / "saves/.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for count, jump in enumerate(("f5-d5", "e7-e5"), start=2):
            game.drag(jump)
            game.expect_latest(f"position * jumps={count} *")
        assert "played: 1," in game.stored("saves/*.ron")
        before = game.log.mark()
    game.expect("saved", before)
    assert 'line: "d6-d4 f5-d5 e7-e5"' in game.stored("saves/*.ron")
