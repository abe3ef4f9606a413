"""What each test is given."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import Browser, BrowserContext, sync_playwright

from hosting import Host
from rig.desktop import Desktop
from rig.programs import Programs
from tab import Profiles, launch, profile


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def host(tmp_path: Path) -> Iterator[Host]:
    with closing(Host(tmp_path / "host")) as host:
        yield host


@pytest.fixture
def fresh(browser: Browser, host: Host) -> Iterator[Profiles]:
    """Makes profiles, none of which may ask for anything outside the site's folder."""
    requested: list[str] = []

    def make(size: tuple[int, int]) -> BrowserContext:
        context = profile(browser, size)
        context.on("request", lambda request: requested.append(request.url))
        return context

    yield make
    for context in browser.contexts:
        context.close()
    assert [address for address in requested if not address.startswith((host.address, "blob:"))] == []


@pytest.fixture
def desktop(tmp_path: Path) -> Iterator[Desktop]:
    """One on which whoever is asked for a file names `chosen.progress`."""
    programs = Programs(tmp_path)
    dialog = tmp_path / "bin" / "zenity"
    dialog.parent.mkdir()
    dialog.write_text('#!/bin/sh\necho "$HOME/chosen.progress"\n')
    dialog.chmod(0o755)
    programs.environment["PATH"] = f"{dialog.parent}:{programs.environment['PATH']}"
    programs.environment["WINIT_X11_SCALE_FACTOR"] = "0.5"
    yield Desktop(programs, 700, 480)
    programs.end()
