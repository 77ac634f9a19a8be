"""Key bindings, and the bar that shows them."""

from textual.binding import Binding
from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from tabouid.ui.i18n import _, later
from tabouid.ui.text import in_lines

_NAMES = {
    "enter": later("Enter"),
    "escape": later("Esc"),
    "space": later("Space"),
    "tab": "Tab",
    "delete": later("Del"),
    "backspace": "⌫",
    "question_mark": "?",
    "slash": "/",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}
_LAST = {"M": 1, "?": 2, _NAMES["escape"]: 3}  # in the key bar, after a screen's own keys


def key(keys: str, action: str, label: str = "", *, shown_as: str = "", priority: bool = False) -> Binding:
    """A binding that also works under Caps Lock. With a `label`, in English, it shows in the key bar."""
    names = keys.split(",")
    capitals = [name.upper() for name in names if len(name) == 1 and name.islower()]
    return Binding(
        ",".join(names + capitals),
        action,
        label,
        show=bool(label),
        key_display=shown_as or key_name(names[0]),
        priority=priority,
    )


def key_name(name: str) -> str:
    return _NAMES.get(name) or name.title()


def key_hint(name: str, label: str) -> Content:
    return Content.assemble((_(name), "bold $accent"), " ", _(label))


class KeyBar(Widget):
    """The keys that work now, translated and clickable. It wraps where a footer would be cut short."""

    def on_mount(self) -> None:
        self.auto_links = False
        self._hints = Content()
        self.screen.bindings_updated_signal.subscribe(self, lambda _screen: self._list_keys())
        self._list_keys()

    def on_resize(self) -> None:
        self._list_keys()

    def _list_keys(self) -> None:
        hints: dict[str, Content] = {}
        active = (one.binding for one in self.screen.active_bindings.values() if one.enabled)
        for binding in sorted(active, key=lambda binding: _LAST.get(binding.key_display or "", 0)):
            if binding.show and binding.action not in hints:
                hint = key_hint(binding.key_display or key_name(binding.key), binding.description)
                click = Style.from_meta({"@click": f"app.simulate_key({binding.key!r})"})
                hints[binding.action] = hint.stylize(click)
        listed = in_lines(hints.values(), self.app.size.width - self.styles.padding.width)
        if listed != self._hints:
            self._hints = listed
            self.refresh(layout=True)

    def render(self) -> Content:
        return self._hints
