"""Each press acts exactly once, by gamepad and by keyboard, however long the game has slept before it."""

from rig.desktop import Desktop
from rig.game import BERGHOLT, Game, jumps_of
from rig.pad import Pad
from rig.player import Player


def test_a_whole_english_game(desktop: Desktop, device: Pad | None) -> None:
    player = Player(Game(desktop, "english-centre", **(device.environment if device else {})), device)
    moves = BERGHOLT.split()
    player.play(" ".join(moves[:8]))
    for action, jumps in [("undo", 8), ("undo", 7), ("undo", 6), ("redo", 7), ("redo", 8)]:
        player.think()
        player.press(action, f"position * jumps={jumps} *")
    player.press("save positions")
    player.press("redo", "position * jumps=9 *")
    player.press("revert", "position * jumps=8 *")
    player.pick_up("g3")
    player.press("back", "held none")
    player.play(" ".join(["g3-e3", *moves[8:]]))
    assert player.game.log.last("position *") == "position pegs=1 jumps=31 moves=18 status=won"
    player.game.expect("result That is the fewest moves possible*")
    player.expect('focus "Next Level"')
    player.think()


def test_holding_z_undoes_every_jump_while_the_system_repeats_it(desktop: Desktop) -> None:
    game = Game(desktop, "english-centre")
    game.drag(" ".join("-".join(jump) for jump in jumps_of(BERGHOLT)[:19]))
    game.expect_latest("position * jumps=19 *")
    game.rest()
    # The system's repeats come sooner than the game's, and so fast that every frame has one.
    desktop.programs.run("xset", "r", "on", "r", "rate", "100", "250")
    before = game.log.mark()
    desktop.xdotool("keydown", "z")
    game.expect_latest("position * jumps=0 *")
    desktop.xdotool("keyup", "z")
    game.rest()
    assert [line.split()[2] for line in game.log.all("position *", before)] == [f"jumps={n}" for n in range(18, -1, -1)]
    assert len(game.log.all("press *", before)) == 1
