"""A build for the app, in a process of its own.

It reads one job as a line of JSON, and writes a line for each event. It stops when its input closes,
which is how the app cancels it, and also happens if the app is killed.
"""

import json
import os
import signal
import sys
import threading
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from miner.errors import MinerError
from miner.progress import Progress
from miner.sources.api.client import Unreachable
from tabouid.building.request import BuildRequest, Connection, Outcome


class EventProgress(Progress):
    def stage(self, name: str, total: int | None = None) -> None:
        send("stage", name=name, total=total)

    def advance(self, steps: int = 1) -> None:
        send("advance", steps=steps)

    def note(self, message: str) -> None:
        send("note", message=message)


def send(event: str, **values: object) -> None:
    with suppress(OSError):  # the app has gone, and the build is about to stop
        print(json.dumps({"event": event, **values}), flush=True)


def run(job: dict[str, Any]) -> Outcome:
    connection = Connection(**job.pop("connection"))
    if "fresh_facts" in job:
        from tabouid.building.fresh import add_fresh_facts

        return add_fresh_facts(job["fresh_facts"], connection, EventProgress())
    from tabouid.building.build import run_build

    return run_build(BuildRequest(connection, **job), EventProgress())


def _interrupt_when_input_closes() -> None:
    while os.read(sys.stdin.fileno(), 1024):
        pass
    os.kill(os.getpid(), signal.SIGINT)


def main() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    job = json.loads(sys.stdin.readline())
    with suppress(KeyboardInterrupt):
        threading.Thread(target=_interrupt_when_input_closes, daemon=True).start()
        try:
            send("done", **asdict(run(job)))
        except Unreachable:
            send("failed", offline=True)
        except MinerError as error:
            send("failed", message=str(error))
        except Exception as error:
            send("failed", message=f"{type(error).__name__}: {error}")
    signal.signal(signal.SIGINT, signal.SIG_IGN)


if __name__ == "__main__":
    main()
