import pytest

from tabouid.ui import i18n, sounds


@pytest.fixture(autouse=True)
def english_and_silent(monkeypatch):
    """Whatever the machine's language and speakers."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr(sounds, "play_file", lambda name: False)
    yield
    i18n.set_language("en")
