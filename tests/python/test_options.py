import inspect
from fractions import Fraction

import numpy as np
import pytest

import ladders

CLASSIC = ladders.Game.classic()


@pytest.mark.parametrize(
    "call, option, words",
    [
        (lambda: ladders.Game(dice="d"), "dice", "dice=: 'd' is not"),
        (lambda: ladders.Game(streak_limit=3), "streak_limit", "add roll_again=6"),
        (lambda: CLASSIC.simulate(max_turns=-1), "max_turns", "max_turns=: -1 is out of range"),
        (lambda: CLASSIC.race(fractions=True, games=5), "games", "fractions=True solves exactly"),
        (lambda: CLASSIC.plot("heatmap"), "turn", "turn= is missing"),
        (lambda: CLASSIC.plot("bored"), "kind", "kind=: 'bored' is not known"),
        (lambda: CLASSIC.distribution(range(10**30)), "turns", "past every limit"),
        (lambda: CLASSIC.distribution(range(10**12)), "turns", "list fewer"),
        (lambda: ladders.Chain([[1]]).analyze("x"), "from", "from_=: there is no state 'x'"),
        (lambda: ladders.Chain([[2]]), None, "use normalize=True"),
    ],
)
def test_errors_speak_python(call, option, words):
    with pytest.raises(ladders.InputError) as error:
        call()
    assert words in str(error.value)
    assert "--" not in str(error.value)
    assert error.value.option == option


def test_text_speaks_python():
    assert "Replay it with seed=1." in repr(CLASSIC.play(seed=1))


def test_a_fault_in_a_file_names_the_key_and_the_line():
    with pytest.raises(ladders.InputError, match="line 2: streak_limit counts roll_again values"):
        ladders.Game.parse("[rules]\nstreak_limit = 3")


def test_none_keeps_a_setting_and_unset_restores_its_default():
    game = CLASSIC.replace(roll_again=6, streak_limit=3, dice="d8", chain_jumps=False)
    assert game.replace(streak_limit=None) == game
    assert "streak_limit" not in game.replace(streak_limit=ladders.UNSET).rules
    assert game.replace(**dict.fromkeys(game.rules, ladders.UNSET)) == CLASSIC
    assert CLASSIC.replace(jumps=ladders.UNSET) == ladders.Game()


def test_a_label_may_hold_a_comma():
    third = Fraction(1, 3)
    chain = ladders.Chain(
        [[0, third, third, third], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]], ["s", "a", "b", "a,b"]
    )

    def chance(target):
        return chain.analyze("s", target=target, fractions=True).from_.target.probability

    assert chance(["a", "b"]) == 2 * third
    assert chance(["a,b"]) == chance("a,b") == third
    assert chance(["a,b", "a"]) == chance("a, b") == 2 * third


@pytest.mark.parametrize(
    "jumps",
    [
        {2: 9, 8: 3},
        {"2": "9", 8.0: 3.0},
        {2: 9, 8: 3}.items(),
        np.array([[2, 9], [8, 3]]),
        np.array([[2.0, 9.0], [8.0, 3.0]]),
        [{"from": 2, "to": 9}, {"from": 8, "to": 3, "kind": "snake"}],
        ["2:9", "8->3"],
        "2:9, 8:3",
    ],
)
def test_jumps_in_any_container(jumps):
    game = ladders.Game(jumps)
    assert (game.ladders, game.snakes) == ({2: 9}, {8: 3})


def test_numbers_of_any_type():
    assert ladders.Game(dice=range(1, 4)) == ladders.Game(dice=np.arange(1, 4))
    assert ladders.Game(dice={1: Fraction(1, 3), 2: np.float64(0.5)}).rules.dice == "1:1/3,2:0.5"
    assert ladders.Game(squares=np.int8(9), bump=np.True_) == ladders.Game(squares=9.0, bump=1)
    assert CLASSIC.play(seed=2**64 - 1).seed == 2**64 - 1
    assert len(CLASSIC.distribution(range(20_000)).rows) == 20_000


def test_the_signature_of_a_game_lists_every_setting():
    names = inspect.signature(ladders.Game).parameters
    game = CLASSIC.replace(roll_again=6, streak_limit=3, enter_on=6, enter_moves=True, bump=True)
    assert {"jumps", "squares", *game.rules} <= names.keys()
    with pytest.raises(TypeError, match="no setting 'dyce'"):
        ladders.Game(dyce="d6")


def test_special_squares():
    game = ladders.Game(squares=20, effects={5: "back 3", 9: "miss"}, dice_on={0: [1, 1, 2]})
    game = game.replace(effects={9: None, 12: "again"}, captions={5: "Mud; deep"}, occupied="swap")
    assert game.effects == {5: "back 3", 12: "again"}
    assert (game.dice_on, game.captions) == ({0: "1,1,2"}, {5: "Mud; deep"})
    assert game.replace(effects=ladders.UNSET).effects == {}
    assert list(game.analyze().effects.square) == [5, 12]
    assert game.play(rolls=[2, 3]).moves[1].effects == [{"square": 5, "action": "back 3", "to": 2}]
    assert game.play(rolls=[1, 1]).moves[1].effects == []
    assert sum(ladders.Game.goose().race().win) == pytest.approx(1 - 0.2264, abs=1e-4)


def test_choices():
    game = CLASSIC.replace(dice="d6 or d3")
    best = game.strategy(fractions=True)
    assert best.length.mean == game.analyze(fractions=True).length.mean
    assert (best.decisions[-1].square, best.decisions[-1].best) == (99, ["d3"])
    assert list(best.decisions[-1].options.turns) == [Fraction(7, 2), 3]
    first = game.analyze(strategy="first")
    assert (first.strategy, first.length.mean) == ("first", CLASSIC.analyze().length.mean)
    assert first.game.analyze().strategy == "best"
    assert "d3" in game.plot("strategy")._repr_svg_()
