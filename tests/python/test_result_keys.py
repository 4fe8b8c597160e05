"""Keys that JSON and the module have, and CSV does not."""

import ladders


def test_play_tells_of_events_and_of_being_stuck():
    played = ladders.Game.classic().play(rolls=[6, 1], at=98)
    assert list(played.moves.event) == ["blocked", "moved"]
    assert played.stuck is False


def test_analysis_has_no_longest_classic_game():
    assert ladders.Game.classic().analyze().length.max is None


def test_advice_has_each_option_and_the_best():
    told = ladders.Game.classic(dice="d6 or d3").strategy(at=(76, 78))
    assert list(told.advice.best) == ["d6"] and list(told.plays_for) == ["win", "win"]
    assert list(told.advice.options.win.round(6)) == [0.486894, 0.43458]
    assert ladders.Game.pig(squares=10).strategy(2).matches.first_wins[0].round(6) == 0.709424
