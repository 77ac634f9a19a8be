import threading
import wave

import pytest
from textual.geometry import Size

from tabouid.ui.bigtext import BigText
from tabouid.ui.game.widgets import BannedWords
from tabouid.ui.sounds import SOUNDS, Sounds, sound_file

CARD = Size(76, 8)


def test_big_type_keeps_accents():
    assert BigText("Éléphant").rows(CARD) != BigText("Elephant").rows(CARD)


def test_a_long_title_still_fits_in_big_type():
    rows = BigText("Harry Potter and the Philosopher’s Stone").rows(CARD)
    assert len(rows) == 8 and max(map(len, rows)) <= 76


def test_a_title_with_no_big_letters_is_shown_whole():
    assert BigText("東京").rows(CARD) == ["東京"]


def test_ten_banned_words_are_never_cut_short():
    banned = BannedWords()
    banned.words = ("University of the Witwatersrand", *["Johannesburg"] * 8, "World Rally Championship")
    rows = banned.rows(Size(52, 5))
    assert len(rows) <= 5 and max(map(len, rows)) <= 52
    assert all(word in " ".join(rows) for word in banned.words)


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_are_wave_files(name):
    with wave.open(str(sound_file(name))) as sound:
        assert any(sound.readframes(1000))


@pytest.mark.parametrize("muted", [False, True])
def test_the_bell_rings_where_there_is_no_audio_unless_muted(muted):
    bell = threading.Event()
    Sounds(lambda: muted, bell.set).play("buzzer")
    assert bell.wait(0.1 if muted else 10) is not muted
