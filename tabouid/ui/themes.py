"""The box's purple, with a yellow for what matters now."""

from textual.theme import Theme


def _variables(muted: str, cursor_text: str, teams: str) -> dict[str, str]:
    return {
        "muted": muted,
        "block-cursor-foreground": cursor_text,
        "block-cursor-text-style": "bold",
        **{f"team-{n}": colour for n, colour in enumerate(teams.split())},
    }


DARK = Theme(
    name="tabouid-dark",
    dark=True,
    primary="#b794ff",
    secondary="#5fd4e8",
    accent="#ffcf56",
    success="#5fe0a0",
    warning="#ffab5e",
    error="#ff7088",
    foreground="#f3eefc",
    background="#17122a",
    surface="#241c40",
    panel="#342959",
    variables=_variables(
        "#a99fc7", "#17122a", "#5fd4e8 #ffab5e #8be37a #ff8fcf #ffe066 #ff7d7d #8fa8ff #d9c7a8"
    ),
)

LIGHT = Theme(
    name="tabouid-light",
    dark=False,
    primary="#5f2fc4",
    secondary="#086f85",
    accent="#9a5200",
    success="#0b7342",
    warning="#a84a00",
    error="#c01c42",
    foreground="#221a3a",
    background="#f4effc",
    surface="#ffffff",
    panel="#ddd2f3",
    variables=_variables(
        "#655a85", "#ffffff", "#086f85 #a84a00 #2b7519 #b0237a #7d6500 #c01c1c #2f4fc4 #6b5636"
    ),
)
