from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabouid.rules.clock import Clock, Countdown
from tabouid.rules.presses import KeyGuard, Press


def stopped_clock():
    now = SimpleNamespace(monotonic=0.0, wall=0.0)
    return now, Clock(lambda: now.monotonic, lambda: now.wall)


@pytest.mark.parametrize("sleep_is_counted", [True, False])
def test_sleep_pauses_with_the_time_that_was_left(sleep_is_counted):
    now, clock = stopped_clock()
    countdown = Countdown(60, clock)
    countdown.start()
    now.monotonic = now.wall = 3
    assert countdown.left() == 57
    now.wall += 900
    now.monotonic += 900 * sleep_is_counted
    assert (countdown.left(), countdown.running) == (57, False)


def net_presses(moments, keys="k"):
    now, clock = stopped_clock()
    guard, net = KeyGuard(clock), 0
    for n, moment in enumerate(moments):
        now.monotonic = moment
        net += {Press.COUNTS: 1, Press.IGNORED: 0, Press.RETRACTS: -1}[guard.press(keys[n % len(keys)])]
    return net


@given(delay=st.floats(0.1, 1.0), interval=st.floats(0.01, 0.1), repeats=st.integers(2, 200))
def test_a_held_key_counts_once(delay, interval, repeats):
    assert net_presses([0, *(delay + n * interval for n in range(repeats))]) == 1


def test_quick_presses_all_count():
    assert net_presses([0, 0.4, 0.8, 1.2]) == 4


def test_a_buzz_on_top_of_a_correct_does_not_land_on_the_next_card():
    assert net_presses([0, 0.1], keys="ab") == 1
