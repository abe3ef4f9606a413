"""An Xbox 360 pad that the game reads as a device, through evdev.c, on a machine that has no input devices."""

import socket
import struct
import time
from contextlib import suppress
from pathlib import Path

from rig.programs import Programs

EVENT = struct.Struct("llHHi")
KEY, AXIS = 1, 3
FULL_TILT = 32767

# Each control's type of event, its code, and its value when pressed.
CONTROLS = {
    "A": (KEY, 0x130, 1),
    "B": (KEY, 0x131, 1),
    "X": (KEY, 0x133, 1),
    "Y": (KEY, 0x134, 1),
    "LB": (KEY, 0x136, 1),
    "RB": (KEY, 0x137, 1),
    "View": (KEY, 0x13A, 1),
    "Menu": (KEY, 0x13B, 1),
    "LT": (AXIS, 2, 255),
    "RT": (AXIS, 5, 255),
    "D-pad left": (AXIS, 16, -1),
    "D-pad right": (AXIS, 16, 1),
    "D-pad up": (AXIS, 17, -1),
    "D-pad down": (AXIS, 17, 1),
    "stick left": (AXIS, 0, -FULL_TILT),
    "stick right": (AXIS, 0, FULL_TILT),
    "stick up": (AXIS, 1, -FULL_TILT),
    "stick down": (AXIS, 1, FULL_TILT),
}

# The bus, vendor, product, version and name of the pad, and of the copy that Steam Input makes of it.
IDENTITIES = ("3 45e 28e 114 Microsoft X-Box 360 pad", "3 28de 11ff 1 Microsoft X-Box 360 pad 0")


class Broadcast:
    """A socket that tells the same to all who have connected."""

    def __init__(self, path: Path) -> None:
        self._server = socket.socket(socket.AF_UNIX)
        self._server.bind(str(path))
        self._server.listen()
        self._server.setblocking(False)
        self._readers: list[socket.socket] = []

    def tell(self, data: bytes) -> None:
        with suppress(BlockingIOError):
            while True:
                self._readers.append(self._server.accept()[0])
        for reader in self._readers:
            # It may be closed, or open only to rumble and never read.
            with suppress(OSError):
                reader.send(data, socket.MSG_DONTWAIT)

    def close(self) -> None:
        for end in (self._server, *self._readers):
            end.close()


class Pad:
    """It starts unplugged. A game sees it if it is started with `environment`."""

    def __init__(self, programs: Programs) -> None:
        self._folder = programs.folder / "pad"
        self._folder.mkdir()
        library = self._folder / "evdev.so"
        programs.run("cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("evdev.c"))
        self.environment = {"VIRTUAL_PAD": str(self._folder), "LD_PRELOAD": str(library)}
        # The seconds by which the second device's events follow the first's.
        self.lag = 0.0
        self._plugged: list[int] = []
        self._hotplug = Broadcast(self._folder / "hotplug")
        self._events = [Broadcast(self._folder / f"events{device}") for device in range(len(IDENTITIES))]

    def plug(self, device: int = 0) -> None:
        (self._folder / f"identity{device}").write_text(IDENTITIES[device])
        self._plugged.append(device)
        self._hotplug.tell(f"+{device}".encode())

    def unplug(self, device: int = 0) -> None:
        (self._folder / f"identity{device}").unlink()
        self._plugged.remove(device)
        self._hotplug.tell(f"-{device}".encode())

    def hold(self, control: str, device: int | None = None) -> None:
        """On every device that is plugged in, unless one is named."""
        self._report(self._plugged if device is None else [device], *CONTROLS[control])

    def release(self, control: str) -> None:
        kind, code, _ = CONTROLS[control]
        self._report(self._plugged, kind, code, 0)

    def tap(self, control: str, seconds: float = 0.1) -> None:
        self.hold(control)
        time.sleep(seconds)
        self.release(control)

    def _report(self, devices: list[int], kind: int, code: int, value: int) -> None:
        for place, device in enumerate(devices):
            if place:
                time.sleep(self.lag)
            now = divmod(time.time_ns() // 1000, 10**6)
            self._events[device].tell(EVENT.pack(*now, kind, code, value) + EVENT.pack(*now, 0, 0, 0))

    def close(self) -> None:
        for broadcast in (self._hotplug, *self._events):
            broadcast.close()
