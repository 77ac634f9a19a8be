"""Starts the worker, passes on its events, and makes sure that it ends."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from threading import Thread
from typing import Any

SECONDS_TO_STOP = 5
COMMAND = sys.executable, "-P", "-m", "tabouid.building.worker"  # -P: import nothing from the current folder

Event = dict[str, Any]


class WorkerProcess:
    """`tell` is called from another thread. Its last event is "done", "failed" or, after a crash, "lost"."""

    def __init__(self, job: dict[str, Any], tell: Callable[[Event], object]) -> None:
        self._process = Popen(COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._input.write(json.dumps(job).encode() + b"\n")
        self._input.flush()
        Thread(target=self._listen, args=[tell], daemon=True).start()

    def _listen(self, tell: Callable[[Event], object]) -> None:
        with self._output:
            # A library may print too.
            for event in (json.loads(line) for line in self._output if line.startswith(b'{"event"')):
                tell(event)
                if event["event"] in ("done", "failed"):
                    return
        tell({"event": "lost"})

    def stop(self) -> None:
        """Returns at once. The worker takes the end of its input as Ctrl-C."""
        with suppress(OSError):
            self._input.close()
        Thread(target=self._see_it_end, daemon=True).start()

    def _see_it_end(self) -> None:
        try:
            self._process.wait(SECONDS_TO_STOP)
        except TimeoutExpired:
            self._process.kill()
            self._process.wait()
