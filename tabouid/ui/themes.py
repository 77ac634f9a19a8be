"""The box's purple, with a yellow for what matters now."""

from textual.theme import Theme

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
    variables={"muted": "#a99fc7", "block-cursor-foreground": "#17122a", "block-cursor-text-style": "bold"},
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
    variables={"muted": "#655a85", "block-cursor-foreground": "#ffffff", "block-cursor-text-style": "bold"},
)
