"""A game that cannot start says why, also to a player who has no terminal."""

import subprocess
from pathlib import Path

import pytest

from rig.desktop import Desktop
from rig.game import BINARY
from rig.waiting import PATIENCE, wait_for

NO_DRIVER = {"VK_ICD_FILENAMES": "none", "VK_DRIVER_FILES": "none"}


@pytest.mark.parametrize(
    ("level", "environment", "reason"),
    [("english", NO_DRIVER, "found no graphics driver"), ("no-such-level", {}, "no-such-level")],
    ids=["no_graphics_driver", "no_such_level"],
)
def test_it_exits_and_leaves_a_dialog(desktop: Desktop, level: str, environment: dict[str, str], reason: str) -> None:
    programs = desktop.programs
    game = programs.start(BINARY, level, "--data-dir", "data", output=subprocess.PIPE, **environment)
    # The pipes close too, or a script that reads them would wait for the dialog.
    _, complaint = game.communicate(timeout=PATIENCE)
    assert game.returncode == 1
    assert reason in complaint.decode()

    (dialog,) = wait_for("the dialog", lambda: desktop.windows("--name", "^Last Peg$"))
    owner = programs.ask("xdotool", "getwindowpid", dialog)
    program, *arguments = Path(f"/proc/{owner}/cmdline").read_text().split("\0")
    assert Path(program).name == "zenity"
    assert reason in " ".join(arguments)
    desktop.activate(dialog)
    desktop.keys("Return")
    wait_for("the dialog to close", lambda: not desktop.windows("--name", "^Last Peg$"))
