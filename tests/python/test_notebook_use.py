"""Tables, matrices and pickles, as they are used in a notebook."""

import copy
import pickle
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import ladders

CLASSIC = ladders.Game.classic()
SMALL = ladders.Game({2: 5, 7: 3}, squares=8, dice="d3", effects={4: "miss 1"}, enter_on=3)
RUIN = ladders.Chain([[1, 0, 0, 0], [0.5, 0, 0.5, 0], [0, 0.5, 0, 0.5], [0, 0, 0, 1]], "0ab3")


def again(value):
    return pickle.loads(pickle.dumps(value))


def test_a_table_shows_its_rows():
    jumps = CLASSIC.analyze().jumps
    assert repr(jumps).splitlines()[1].split() == ["1", "38", "ladder", "0.166667", "0.166667"]
    assert jumps._repr_html_().count("<tr>") == 20
    long = repr(CLASSIC.distribution(range(1000), fractions=True).rows).splitlines()
    assert len(long) == 23 and long[-1] == "(1,000 rows)"
    assert "47/31104" in long[8] and "≈" in long[-2]
    assert repr(ladders.Game().analyze().jumps).endswith("(0 rows)")


def test_labels_stay_text_in_html():
    each = ladders.Chain([[1]], ["<script>"]).analyze(each=True).each
    assert "&lt;script&gt;" in each._repr_html_()


def test_squares_are_looked_up_by_square():
    analysis = CLASSIC.analyze()
    assert analysis.squares[52].square == 65
    assert analysis.squares.by_square[52].remaining == CLASSIC.analyze(at=52).length.mean
    assert analysis.jumps.by_square[87].to == 24
    assert 1 not in analysis.squares.by_square
    with pytest.raises(KeyError, match="square 1 has no row"):
        analysis.squares.by_square[1]
    with pytest.raises(TypeError, match="no table of squares"):
        CLASSIC.distribution(7).rows.by_square
    with pytest.raises(TypeError, match="several rows"):
        CLASSIC.replace(pick=2).strategy().decisions.by_square
    states = SMALL.matrix().states.by_square
    assert (states[4].wait, states[None].state) == (0, 7)
    assert list(pd.DataFrame(again(analysis.squares)))[-1] == "probability"


def test_a_game_has_its_jumps_and_its_chain():
    assert SMALL.jumps == {2: 5, 7: 3}
    assert ladders.Game(CLASSIC.jumps).analyze().length == CLASSIC.analyze().length
    exact = SMALL.analyze(fractions=True).length
    walk = SMALL.chain().analyze(target="end", fractions=True).from_
    assert (walk.state, walk.target.mean_steps) == ("waiting", exact.mean)
    assert walk.variance_steps_to_absorption == exact.variance
    assert CLASSIC.chain().analyze(52).from_.mean_steps_to_absorption == pytest.approx(
        29.4281, 1e-5
    )
    first = CLASSIC.replace(dice="d6 or d3").chain(strategy="first").analyze()
    assert first.from_.mean_steps_to_absorption == pytest.approx(39.2251223082)


@pytest.mark.parametrize("game", [CLASSIC, SMALL, ladders.Game.goose()])
def test_the_fundamental_matrix_is_numpys_inverse(game):
    fundamental = game.matrix(fundamental=True)
    inner = np.asarray(game.matrix())[np.ix_(fundamental.transient, fundamental.transient)]
    inverse = np.linalg.inv(np.eye(len(inner)) - inner)
    assert np.allclose(fundamental, inverse)
    assert np.allclose(fundamental.matrix.toarray(), inverse)
    assert np.allclose(game.chain().analyze(fundamental=True), inverse)


def test_arrays_keep_fractions():
    assert np.asarray(SMALL.matrix(fractions=True))[0, 1] == Fraction(1, 3)
    assert np.asarray(SMALL.matrix(fractions=True), dtype=float).sum() == pytest.approx(9)
    visits = RUIN.analyze(fundamental=True, fractions=True).toarray()
    assert (3 * visits).tolist() == [[4, 2], [2, 4]]
    assert ladders.Chain([[1]]).analyze(fundamental=True).toarray().shape == (0, 0)


@pytest.mark.parametrize(
    "start",
    [
        "a:1/3,0:2/3",
        {"a": Fraction(1, 3), 0: Fraction(2, 3)},
        np.array([2, 1, 0, 0]) / 3,
        pd.Series({"a": 1 / 3, "0": 2 / 3}),
    ],
)
def test_a_spread_start_in_any_container(start):
    assert RUIN.analyze(start).from_.mean_steps_to_absorption == pytest.approx(2 / 3)


def test_eigenvalues_have_columns_and_are_still_a_list():
    eigenvalues = CLASSIC.spectrum(vectors=1).eigenvalues
    assert isinstance(eigenvalues, list) and eigenvalues[0].left.shape == (1, 82)
    assert eigenvalues.value.dtype == complex
    assert (eigenvalues.value * eigenvalues["multiplicity"]).sum() == pytest.approx(
        np.trace(np.asarray(CLASSIC.matrix()))
    )
    assert "multiplicity" in repr(again(eigenvalues))


def test_digits_and_latex():
    assert " 39.2 turns" in repr(CLASSIC.analyze(digits=3))
    assert " 39.23 turns" in CLASSIC.analyze().to_text(digits=4)
    assert r"$\frac{1}{3}$" in SMALL.matrix(fractions=True).to_latex()
    assert '"a" -> "b"' in RUIN.analyze().to_dot()


def test_a_heatmap_of_ones_own_values():
    def drawn(values):
        return SMALL.plot("heatmap", values=values).to_bytes("svg")

    by_square = drawn({square: square**2 for square in range(9)})
    assert b">49<" in by_square
    assert drawn(np.arange(9) ** 2) == by_square == drawn(pd.Series(np.arange(9) ** 2))
    assert drawn({1: np.nan, 2: np.inf, None: 1}).count(b'id="value-') == 1
    with pytest.raises(ladders.InputError, match="82 for squares 0 to 100"):
        CLASSIC.plot("heatmap", values=CLASSIC.analyze().squares.visits)


def test_several_games_in_a_chart():
    assert b"Mean 39.60" in CLASSIC.plot("length", ladders.Game.hasbro()).to_bytes("svg")
    assert b"Mean 25.81" in CLASSIC.plot("cumulative", vary="dice=d6,d15").to_bytes("svg")


@pytest.mark.parametrize("copied", [again, copy.deepcopy])
def test_results_survive_whole(copied):
    for result in (
        SMALL.analyze(fractions=True, digits=3),
        SMALL.simulate(50),
        SMALL.play(),
        SMALL.play(rolls=[3, 1]),
        SMALL.race(games=20),
        SMALL.matrix(),
        SMALL.spectrum(),
        SMALL.sweep("finish"),
        ladders.Game(squares=30).design(15),
        RUIN.analyze("a", walk=9, each=True),
    ):
        other = copied(copied(result))
        assert type(other) is type(result) and other.keys() == result.keys()
        assert (repr(other), other.to_json()) == (repr(result), result.to_json())
        assert (other.to_csv(), other.to_text(4)) == (result.to_csv(), result.to_text(4))


def test_chains_and_pictures_survive(tmp_path):
    SMALL.matrix().export(tmp_path / "game.tra", "storm")
    weights = np.random.default_rng(1).random((30, 30)) ** 40
    np.savetxt(tmp_path / "dense.csv", weights, delimiter=",")
    dense = ladders.Chain.load(tmp_path / "dense.csv", normalize=True)
    for chain in (RUIN, dense, SMALL.chain(), ladders.Chain.load(tmp_path / "game.tra")):
        options = {"each": True, "walk": 30, "seed": 1}
        assert again(chain).analyze(**options).to_json() == chain.analyze(**options).to_json()
    for picture in (SMALL.plot("length", CLASSIC), SMALL.sweep("start").plot()):
        assert again(picture).to_bytes("png") == picture.to_bytes("png")
    assert again(SMALL.report(games=10)).html.startswith("<!")
