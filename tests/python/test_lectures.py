"""What a lecture asks of the module: arrays to draw, rings, and more questions for a chain."""

import pickle
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import ladders

ROOMS = ["hall", "shop", "cafe", "exit"]
STEPS = [[0.2, 0.4, 0.3, 0.1], [0.3, 0.1, 0.2, 0.4], [0.5, 0.25, 0.25, 0], [0.1, 0.2, 0.3, 0.4]]


def test_a_sample_gives_its_lengths():
    sample = ladders.Game.classic().simulate(1000, seed=1, max_turns=50)
    assert len(sample.lengths) == sample.finished < 1000
    assert sample.lengths.mean() == pytest.approx(sample.length.mean)
    with pytest.warns(ladders.LaddersWarning, match="cap"):
        assert len(ladders.Game.classic().simulate(10, max_turns=1).lengths) == 0
    with pytest.raises(ladders.InputError, match="ring"):
        ladders.Game.monopoly().simulate(1, max_turns=10).lengths


def test_a_position_gives_its_grid():
    grid = ladders.Game(squares=5, columns=3, dice="1,4,4,4").position(1, fractions=True).grid
    np.testing.assert_array_equal(grid, [[np.nan, 0, 0.75], [0.25, 0, 0]])
    ring = pickle.loads(pickle.dumps(ladders.Game.monopoly().position(0))).grid
    assert ring.shape == (11, 11) and ring[10, 10] == np.nansum(ring) == 1


def test_a_matrix_shows_itself_by_square():
    game = ladders.Game({1: 2}, squares=3, dice="d2", effects={2: "jail 0"}, chain_jumps=True)
    page = game.matrix(fractions=True)._repr_html_()
    assert "<th>square</th><th>0</th><th>3</th><th>0 jail</th>" in page
    assert "<tr><th>0</th><td></td><td></td><td>1</td></tr>" in page
    assert "<th>52</th>" in ladders.Game.classic().matrix(rows=52, fundamental=True)._repr_html_()
    assert len(ladders.Game(squares=5000).matrix()._repr_html_()) < 10_000


def test_a_ring_has_a_long_run():
    game = ladders.Game.monopoly(jail_turns=3)
    assert game.groups["utility"] == [12, 28] and game.columns == 11
    assert game.rules.roll_again == "doubles" and game == pickle.loads(pickle.dumps(game))
    shares = game.analyze().long_run
    assert shares.by_square[0].turns == pytest.approx(0.029102026892)
    assert not shares.by_square[10].in_jail and shares.turns.sum() == pytest.approx(1)
    assert game.position(1, at="jail").squares.by_square[10].in_jail > 5 / 6
    for rewards in ({"Go": 200}, [200] + [0] * 39, pd.Series({0: 200})):
        assert game.analyze(rewards=rewards).mean_reward == pytest.approx(200 * 0.029102026892)


@pytest.mark.parametrize(
    "rewards", [{"shop": 5, "cafe": -2.0}, [0, 5, Fraction(-2), 0], pd.Series([5, -2], ROOMS[1:3])]
)
def test_rewards_are_by_state(rewards):
    found = ladders.Chain(STEPS, ROOMS).analyze(target="exit", rewards=rewards, fractions=True)
    assert found.from_.target.mean_reward == Fraction(94, 17)


def test_a_target_is_reached_first_or_soon():
    ask = ladders.Chain(STEPS, ROOMS).analyze
    assert ask(target="cafe", avoid="exit").from_.target.probability == pytest.approx(7 / 12)
    assert ask(target="exit", within=3).from_.target.distribution.cumulative[3] == pytest.approx(
        0.389
    )


def test_a_chain_from_a_dict_of_dicts():
    frame = pd.DataFrame(STEPS, ROOMS, ROOMS)
    wanted = ladders.Chain(frame).analyze(fractions=True).classes
    assert ladders.Chain(frame.to_dict("index")).analyze(fractions=True).classes == wanted
    assert ladders.Chain(frame.to_dict(), by_columns=True).analyze(fractions=True).classes == wanted
    assert ladders.Chain({1: {2: Fraction(1)}, 2: {1: 1}}).labels == ["1", "2"]
    with pytest.raises(ladders.InputError, match="sums to 0.5"):
        ladders.Chain({"a": {"a": 0.5}})


def test_a_chain_from_observed_walks(tmp_path):
    (tmp_path / "walks.csv").write_text("a,b,a,a\nb,a\n")
    for chain in (
        ladders.Chain.from_sequences(["abaa", ["b", "a"]]),
        ladders.Chain.load(tmp_path / "walks.csv", sequences=True),
    ):
        assert chain.analyze(fractions=True).classes[0].stationary["a"] == Fraction(2, 3)
