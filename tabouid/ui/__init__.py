"""The Textual screens."""

import os

# Textual reads this once, on import. At its usual 60, a card can wait 16 ms behind a tick of the clock.
os.environ.setdefault("TEXTUAL_FPS", "240")
