"""Language, theme, sound and mature content; and the cards that were reported or seen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.widgets import OptionList, Static

from tabouid.ui import i18n
from tabouid.ui.base import BaseScreen, Confirm
from tabouid.ui.form import Form, Row, stepper
from tabouid.ui.i18n import _, later, number
from tabouid.ui.keys import key
from tabouid.ui.text import plain
from tabouid.ui.themes import DARK, LIGHT


class SettingsScreen(BaseScreen[None]):
    heading = later("Settings")

    def __init__(self) -> None:
        super().__init__()
        self._form = Form(self._rows)
        self._help = Static(classes="page muted advice")

    def body(self) -> ComposeResult:
        yield Vertical(Vertical(self._form, classes="page"), self._help, classes="centred")

    def on_form_help(self, event: Form.Help) -> None:
        self._help.update(plain(event.text))

    def on_screen_resume(self) -> None:
        self._form.reload()

    def _rows(self) -> list[Row]:
        app, player = self.app, self.app.player
        language = i18n.language()
        return [
            Row(
                _("Language"),
                i18n.LANGUAGES[language],
                step=stepper(list(i18n.LANGUAGES), language, self._speak),
            ),
            Row(
                _("Theme"),
                _("dark") if app.current_theme.dark else _("light"),
                step=lambda _by: self._switch_theme(),
            ),
            Row(_("Sound"), _("off") if app.muted else _("on"), step=lambda _by: self._switch_sound()),
            Row(
                _("Mature content"),
                _("shown") if player.mature else _("hidden"),
                _("Cards and facts about sex, gore, drugs or suicide."),
                step=lambda _by: setattr(player, "mature", not player.mature),
            ),
            Row(
                _("Reported cards"),
                number(len(player.reported())),
                _("They are never dealt again, unless you restore them here."),
                open=lambda: app.push_screen(ReportedScreen()),
            ),
            Row(
                _("Cards seen"),
                number(len(player.seen())),
                _("They stay out until the rest are used up. Press Enter to shuffle them back in."),
                open=self._forget_seen,
            ),
        ]

    def _speak(self, language: str) -> None:
        self.app.player.language = language
        i18n.set_language(language)
        self.set_heading(_(self.heading))
        self.refresh_bindings()

    def _switch_theme(self) -> None:
        dark = not self.app.current_theme.dark
        self.app.theme = DARK.name if dark else LIGHT.name
        self.app.player.put("theme", "dark" if dark else "light")

    def _switch_sound(self) -> None:
        self.app.action_mute(not self.app.muted)
        self.app.sounds.play("correct")

    def _forget_seen(self) -> None:
        def forget(yes: bool | None) -> None:
            if yes:
                self.app.player.forget_seen(self.app.player.seen())
                self._form.reload()

        self.app.push_screen(Confirm(_("Shuffle every card you have seen back in?")), forget)


class ReportedScreen(BaseScreen[None]):
    heading = later("Reported cards")
    BINDINGS: ClassVar[list[BindingType]] = [key("enter", "restore", "Restore", priority=True)]

    def __init__(self) -> None:
        super().__init__()
        self._titles = list(self.app.player.reported().values())
        self._list = OptionList(*map(plain, self._titles))

    def body(self) -> ComposeResult:
        yield self._list if self._titles else Static(plain(_("No card has been reported.")), classes="empty")

    def action_restore(self) -> None:
        if (position := self._list.highlighted) is not None:
            title = self._titles.pop(position)
            self.app.player.restore(title)
            self._list.remove_option_at_index(position)
            self.notify(_("“{title}” is back in play.", title=title))

    def on_option_list_option_selected(self) -> None:
        self.action_restore()
