"""Sets Tabouid up in this folder, then plays or tests it. Any Python from 3.8 can run this.

python run.py [ARGUMENTS]       the same as `tabouid [ARGUMENTS]`
python run.py test [ARGUMENTS]  the same as `pytest [ARGUMENTS]`
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
PROGRAMS = TOOLS / ("Scripts" if os.name == "nt" else "bin")
UV = PROGRAMS / ("uv.exe" if os.name == "nt" else "uv")


def main(arguments: "list[str]") -> int:
    # uv finds or fetches a Python that every dependency supports, whichever one runs this script.
    if not UV.exists():
        print("Setting up, which takes a minute the first time...", flush=True)
        venv.create(TOOLS, with_pip=True, clear=True)
        if failure := subprocess.call([PROGRAMS / "python", "-m", "pip", "install", "--quiet", "uv"]):
            return failure
    if arguments[:1] == ["test"]:
        command = ["--directory", str(ROOT), "pytest", *arguments[1:]]
    else:
        command = ["--project", str(ROOT), "--no-dev", "tabouid", *arguments]
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the command's to handle
    return subprocess.call([UV, "run", *command])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
