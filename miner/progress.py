"""How a build tells its caller what it is doing."""


class Progress:
    """Hears nothing. The command line and the app pass their own."""

    def stage(self, name: str, total: int | None = None) -> None:
        """A new stage begins, which ends the one before."""

    def advance(self, steps: int = 1) -> None:
        """Part of the current stage is done."""

    def note(self, message: str) -> None:
        """Something that the user should read, in one line."""
