"""The one error that users see."""


class MinerError(Exception):
    """A failure whose message is one line that names the cause. The command line prints it as it is."""
