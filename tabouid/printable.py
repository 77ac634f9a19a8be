"""Text from a wiki or a file, made safe to print. It imports nothing, so commands stay instant."""


def printable(text: str) -> str:
    """One line, with no control code that a terminal would obey."""
    return "".join(
        " " if letter.isspace() else letter for letter in text if letter.isprintable() or letter.isspace()
    )
