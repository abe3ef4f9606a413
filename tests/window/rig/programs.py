"""The programs that one test runs, none of which outlives it."""

import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import IO

from rig.waiting import PATIENCE


class Programs:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._started: list[subprocess.Popen[bytes]] = []
        # Nothing reaches the desktop, the speakers or the files of whoever runs the tests.
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "XDG_CACHE_HOME": str(folder.parent / "cache"),
            "LANG": "C.UTF-8",
            "ALSA_CONFIG_PATH": os.devnull,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }

    def start(
        self, *command: str | Path, output: IO[bytes] | int = subprocess.DEVNULL, **environment: str
    ) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            command,
            cwd=self.folder,
            env=self.environment | environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        self._started.append(process)
        return process

    def ask(self, *command: str | Path) -> str:
        """What a command prints, which is nothing if it fails."""
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE)
        return done.stdout.strip() if done.returncode == 0 else ""

    def run(self, *command: str | Path) -> None:
        subprocess.run(command, env=self.environment, check=True, timeout=PATIENCE)

    def end(self) -> None:
        """Ends each program and its children, the last started first."""
        for process in reversed(self._started):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
