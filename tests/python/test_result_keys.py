"""Keys that JSON and the module have, and CSV does not."""

import ladders


def test_play_tells_of_events_and_of_being_stuck():
    played = ladders.Game.classic().play(rolls=[6, 1], at=98)
    assert list(played.moves.event) == ["blocked", "moved"]
    assert played.stuck is False


def test_analysis_has_no_longest_classic_game():
    assert ladders.Game.classic().analyze().length.max is None
