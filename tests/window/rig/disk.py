"""A file system small enough to fill, mounted where only the programs started `inside` can see it."""

import errno
import os
from pathlib import Path

import pytest

from rig.programs import Programs
from rig.waiting import wait_for


class SmallDisk:
    def __init__(self, programs: Programs, name: str) -> None:
        place = programs.folder / name
        place.mkdir()
        unshare = ("unshare", "--map-root-user", "--mount")
        mount = 'mount -t tmpfs -o size=256k tmpfs "$0"'
        if not programs.ask(*unshare, "sh", "-c", f"{mount} && echo mounted", place):
            pytest.skip("this system lets no user mount a file system in a namespace of their own")
        keeper = programs.start(*unshare, "sh", "-c", f"{mount} && touch mounted && exec sleep infinity", place)
        wait_for("the disk", (programs.folder / "mounted").exists)
        self.inside = ("nsenter", f"--target={keeper.pid}", "--user", "--mount", "--preserve-credentials")
        self.root = Path(f"/proc/{keeper.pid}/root{place}")
        self._ballast = self.root / "ballast"

    def fill(self) -> None:
        with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
            self._ballast.write_bytes(bytes(2**20))

    def free(self) -> None:
        self._ballast.unlink()
