"""The game in a tab of Chromium, and the finger or the mouse that works it."""

import re
import shutil
import time
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import TypeVar

from playwright.sync_api import Browser, BrowserContext, Playwright

from rig.game import jumps_of
from rig.waiting import PATIENCE

T = TypeVar("T")
Point = tuple[float, float]

PHONE, LANDSCAPE, DESKTOP = (390, 844), (844, 390), (1280, 800)
Profiles = Callable[[tuple[int, int]], BrowserContext]
LINE = re.compile(r" *(?:TRACE|DEBUG|INFO|WARN|ERROR) lastpeg\S*: (.*)", re.DOTALL)
# Milliseconds for which a hand holds a press.
PRESS = 100


def launch(playwright: Playwright) -> Browser:
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline)


def profile(browser: Browser, size: tuple[int, int]) -> BrowserContext:
    """A browser profile that has never seen the site. One of a phone's size has a touch screen and no mouse."""
    is_phone = min(size) < 500
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        has_touch=is_phone,
        is_mobile=is_phone,
        permissions=["clipboard-read", "clipboard-write"],
    )
    context.set_default_timeout(PATIENCE * 1000)
    return context


class Tab:
    def __init__(self, context: BrowserContext, address: str, level: str = "") -> None:
        self.page = context.new_page()
        self.lines: list[str] = []
        self.errors: list[str] = []
        self.page.on("console", lambda message: self._note(message.type, message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self._devtools = context.new_cdp_session(self.page)
        self.page.goto(f"{address}index.html?log=trace{'#' if level else ''}{level}")
        self._is_touch = self.page.evaluate("navigator.maxTouchPoints > 0")

    def _note(self, kind: str, text: str) -> None:
        if line := LINE.fullmatch(text):
            self.lines.append(line[1])
        elif kind == "error" or text.startswith("ERROR"):
            self.errors.append(text)

    def wait_for(self, what: str, look: Callable[[], T | None]) -> T:
        deadline = time.monotonic() + PATIENCE
        while not (found := look()):
            recent = [line for line in self.lines if not line.startswith(("button ", "hole "))][-12:]
            assert time.monotonic() < deadline, f"gave up waiting for {what}, after {recent} and {self.errors}"
            self.page.wait_for_timeout(30)
        return found

    def repeat(self, what: str, act: Callable[[], None], until: Callable[[], bool]) -> None:
        def look() -> bool:
            act()
            return until()

        self.wait_for(what, look)

    def last(self, pattern: str) -> str:
        return next((line for line in reversed(self.lines) if fnmatchcase(line, pattern)), "")

    def expect(self, pattern: str) -> str:
        """Waits until the latest line with a pattern's first word matches all of it."""
        kind = f"{pattern.split()[0]}*"
        return self.wait_for(pattern, lambda: line if fnmatchcase(line := self.last(kind), pattern) else "")

    def rest(self) -> None:
        self.wait_for("the game to fall asleep", lambda: self.lines[-1:] == ["asleep"])

    def reload(self) -> None:
        self.page.reload()
        self.lines.clear()
        self.rest()

    def cover(self) -> str:
        """What the page says in place of the game."""
        return self.wait_for("a message", lambda: self.page.inner_text("#cover [role=status]"))

    def place(self, thing: str) -> Point:
        x, y = self.wait_for(thing, lambda: self.last(f"{thing} at *")).split()[-2:]
        return float(x), float(y)

    def pointer(self, phase: str, at: Point) -> None:
        """Moves the finger or the mouse. `phase` is Start, Move or End."""
        if self._is_touch:
            points = [] if phase == "End" else [{"x": at[0], "y": at[1]}]
            self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})
            return
        self.page.mouse.move(*at)
        if phase != "Move":
            self.page.mouse.down() if phase == "Start" else self.page.mouse.up()

    def stroke(self, start: Point, end: Point) -> None:
        self.pointer("Start", start)
        for part in (0.5, 1) if start != end else ():
            self.pointer("Move", (start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part))
        self.page.wait_for_timeout(PRESS)
        self.pointer("End", end)

    def tap(self, at: Point) -> None:
        self.rest()
        self.lines.append("tapped")
        self.stroke(at, at)
        # The game can fall asleep under the finger, so the release is given some frames to wake it.
        self.page.evaluate("async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame); }")
        self.rest()

    def press(self, *labels: str) -> None:
        for label in labels:
            button = f'button "{label}"'
            self.place(button)
            self.rest()
            self.tap(self.place(button))

    def keys(self, *keys: str) -> None:
        for key in keys:
            self.rest()
            self.lines.append("typed")
            self.page.keyboard.press(key, delay=PRESS)
        self.rest()

    def drag(self, line: str) -> None:
        """Drags each jump of some moves, such as `d6-d4 g5-g3-e3`."""
        for start, end in jumps_of(line):
            self.stroke(self.place(f"hole {start}"), self.place(f"hole {end}"))

    def scroll_to_end(self) -> None:
        """Of the list in the middle of the page."""
        self.rest()
        width, height = self.page.evaluate("[innerWidth, innerHeight]")
        self.lines.append("scrolled")
        if self._is_touch:
            self.stroke((width * 0.2, height * 0.78), (width * 0.2, 0))
        else:
            self.page.mouse.move(width * 0.2, height / 2)
            self.page.mouse.wheel(0, 1000)
        self.page.wait_for_timeout(1000)
        self.rest()

    def clipboard(self) -> str:
        return str(self.page.evaluate("navigator.clipboard.readText()"))
