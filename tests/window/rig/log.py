"""The game's log, through which the tests see what it does."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

LINE = re.compile(r"\S+ +(?:TRACE|DEBUG|INFO|WARN|ERROR) (\S+): (.*)")
COLOUR = re.compile(r"\x1b\[[\d;]*m")


class Log:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._bytes_read = 0
        self._lines: list[str] = []

    def lines(self) -> list[str]:
        """The game's own messages so far, without their time, level and module."""
        with self._path.open("rb") as file:
            file.seek(self._bytes_read)
            whole, end, _ = file.read().rpartition(b"\n")
        self._bytes_read += len(whole + end)
        for line in COLOUR.sub("", whole.decode(errors="replace")).splitlines():
            if (parts := LINE.fullmatch(line)) and parts[1].startswith("lastpeg"):
                self._lines.append(parts[2])
        return self._lines

    def mark(self) -> int:
        """The present, as a value for `since`."""
        return len(self.lines())

    def all(self, pattern: str, since: int = 0) -> list[str]:
        """The messages that match a pattern, in which * stands for any text."""
        return [line for line in self.lines()[since:] if fnmatchcase(line, pattern)]

    def last(self, pattern: str, since: int = 0) -> str:
        return "".join(self.all(pattern, since)[-1:])

    def text(self) -> str:
        """All that was printed, by the engine and its libraries too."""
        return COLOUR.sub("", self._path.read_text(errors="replace"))
