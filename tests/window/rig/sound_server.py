"""A real PulseAudio server, whose output is recorded."""

import subprocess
from array import array

from rig.programs import Programs
from rig.waiting import wait_for

RATE = 48000
# Of 32767. The server's silence is all zeros.
AUDIBLE = 300


class SoundServer:
    """Programs started after it play through it."""

    def __init__(self, programs: Programs) -> None:
        self._programs = programs
        self._socket = programs.folder / "pulse-socket"
        self._recording = programs.folder / "heard.raw"
        configuration = programs.folder / "asound.conf"
        configuration.write_text(f'pcm.default {{ type pulse server "unix:{self._socket}" }}\n')
        programs.environment |= {"ALSA_CONFIG_PATH": str(configuration), "PULSE_SERVER": f"unix:{self._socket}"}
        self._server: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        options = ("-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm")
        output = ("-L", f"module-null-sink sink_name=out rate={RATE}")
        door = ("-L", f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}")
        self._server = self._programs.start("pulseaudio", *options, *output, *door)
        wait_for("the sound server", lambda: self._programs.ask("pactl", "list", "short", "sinks"))
        self._recording.write_bytes(b"")
        samples = ("--raw", "--format=s16ne", "--channels=1", f"--rate={RATE}", "--latency-msec=30")
        self._programs.start("parec", "--device=out.monitor", *samples, self._recording)
        wait_for("the recording", self.mark)

    def kill(self) -> None:
        assert self._server
        self._server.kill()
        self._server.wait()

    def is_held(self) -> bool:
        """Whether any program has a stream open for playing."""
        return bool(self._programs.ask("pactl", "list", "short", "sink-inputs"))

    def mark(self) -> int:
        """The number of samples recorded so far, as a value for `since`."""
        return self._recording.stat().st_size // 2

    def wait_for_sound(self, since: int) -> None:
        wait_for("a sound", lambda: self._peak(since) > AUDIBLE)

    def is_silent(self) -> bool:
        return self._peak(max(0, self.mark() - RATE // 4)) == 0

    def _peak(self, since: int) -> int:
        end = self.mark()
        return max(array("h", self._recording.read_bytes()[since * 2 : end * 2]), default=0)
