"""Calls that are under way when Python exits, or when a signal's handler raises."""

import os
import signal
import subprocess
import sys
import threading

import pytest

import ladders


@pytest.mark.parametrize(
    "call",
    [
        "game.simulate(games=10**13)",
        "game.design(mean=1e9, snake_count=1)",
        "game.analyze().length.mean",
        "game.matrix(power=3, fractions=True)",
    ],
)
def test_python_exits_cleanly_while_a_daemon_thread_is_in_a_call(call):
    script = f"""
import sys, threading, time, warnings, ladders
warnings.simplefilter("ignore")
game = ladders.Game.classic()
def work():
    while True:
        {call}
class SlowToExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
sys.modules["slow"] = SlowToExit()
threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def design_until_a_handler_raises(error):
    def handler(number, frame):
        raise error

    def signal_once_the_search_runs():
        # This thread is new, and the search's is another.
        while len(set(os.listdir("/proc/self/task")) - threads_before) < 2:
            pass
        os.kill(os.getpid(), signal.SIGUSR1)

    game = ladders.Game.classic()
    threads_before = set(os.listdir("/proc/self/task"))
    previous = signal.signal(signal.SIGUSR1, handler)
    sender = threading.Thread(target=signal_once_the_search_runs)
    sender.start()
    try:
        return game.design(mean=1e9, snake_count=1)
    finally:
        sender.join()
        signal.signal(signal.SIGUSR1, previous)


@pytest.mark.parametrize("error", [SystemExit, TimeoutError])
def test_design_passes_on_what_a_handler_raises(error):
    with pytest.raises(error):
        design_until_a_handler_raises(error)


@pytest.mark.filterwarnings("ignore::ladders.LaddersWarning")
def test_design_still_answers_ctrl_c_with_its_best_board():
    assert not design_until_a_handler_raises(KeyboardInterrupt).reached
