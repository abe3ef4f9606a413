"""What each test is given, and what a run reports."""

import signal
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from rig.desktop import Desktop
from rig.log import Log
from rig.pad import Pad
from rig.programs import Programs


@pytest.fixture
def programs(tmp_path: Path) -> Iterator[Programs]:
    programs = Programs(tmp_path)
    yield programs
    programs.end()
    # pytest shows this only for a test that failed.
    for path in sorted(tmp_path.glob("game-*.log")):
        lines = [line for line in Log(path).text().splitlines() if " button " not in line and " hole " not in line]
        print(path, *lines[-25:], sep="\n")


@pytest.fixture
def desktop(programs: Programs) -> Desktop:
    """The usual window at half the scale: without a graphics card, every pixel takes time."""
    programs.environment["WINIT_X11_SCALE_FACTOR"] = "0.5"
    return Desktop(programs, 700, 480)


@pytest.fixture
def pad(programs: Programs) -> Iterator[Pad]:
    with closing(Pad(programs)) as pad:
        pad.plug()
        yield pad


@pytest.fixture(params=["gamepad", "keyboard"])
def device(request: pytest.FixtureRequest) -> Pad | None:
    """Runs a test once with the pad, and once without."""
    return request.getfixturevalue("pad") if request.param == "gamepad" else None


def pytest_configure() -> None:
    # A run that is told to end stops its programs first, as after Ctrl+C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def pytest_unconfigure(config: pytest.Config) -> None:
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter:
        passed, failed, broken = (len(reporter.stats.get(outcome, [])) for outcome in ("passed", "failed", "error"))
        reporter.write_line(f"window: {passed} passed, {failed + broken} failed")
