import copy
import json
import math
import os
import pickle
import signal
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import scipy.io
import scipy.sparse

import ladders

CLASSIC = ladders.Game.classic()


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda: CLASSIC.show(), "show"),
        (lambda: CLASSIC.play(rolls=[1, 2], at=3), "play --rolls 1,2 --at 3"),
        (lambda: CLASSIC.simulate(games=1e4, seed=1), "simulate --games 1e4 --seed 1"),
        (lambda: CLASSIC.analyze(only=["moments", "jumps"]), "analyze --only moments,jumps"),
        (lambda: CLASSIC.distribution(range(5, 9)), "distribution --turns 5..8"),
        (lambda: CLASSIC.position(7, fractions=True), "position --turn 7 --fractions"),
        (lambda: CLASSIC.matrix(2, rows=[52]), "matrix --power 2 --rows 52"),
        (lambda: CLASSIC.spectrum(digits=5, vectors=1), "spectrum --digits 5 --vectors 1"),
        (lambda: CLASSIC.race(at=np.array([81, 53])), "race --at 81,53"),
        (
            lambda: CLASSIC.race(3, games=900, seed=1, leads=True),
            "race --players 3 --games 900 --seed 1 --leads",
        ),
        (lambda: CLASSIC.play(rolls=[1, 2, 3], players=2), "play --rolls 1,2,3 --players 2"),
        (lambda: CLASSIC.replace(pick=2).strategy(at=90), "strategy --pick 2 --at 90"),
        (
            lambda: CLASSIC.replace(pick=2).race(strategy=["first", "best"]),
            "race --pick 2 --strategy first,best",
        ),
        (lambda: CLASSIC.sweep("finish"), "sweep --vary finish"),
        (lambda: CLASSIC.sweep("players=2,5"), "sweep --vary players=2,5"),
        (lambda: CLASSIC.design(30, seed=1), "design --mean 30 --seed 1"),
    ],
)
def test_each_method_gives_what_its_command_gives(program, call, words):
    result = call()
    expected = program.json(*words.split())
    assert json.loads(result.to_json()) == expected
    assert result.keys() == expected.keys()
    text = program.run(*words.split()).stdout
    text = text.replace("--format json", "to_json()").replace("-o board.toml", "game.save()")
    assert repr(result).split() == text.replace("--details", "to_text(details=True)").split()
    assert result.game.squares == 100


def test_games_take_python_values(tmp_path):
    game = ladders.Game(ladders={1: 38, 4: 14}, snakes=[(16, 6)], finish="overshoot")
    assert (game.ladders, game.snakes) == ({1: 38, 4: 14}, {16: 6})
    assert game.rules.finish == "overshoot"
    weighted = game.replace(dice={1: Fraction(1, 3), 2: 0.5}, roll_again=2, remove_jumps=[4])
    assert weighted.position(0).game.rules.dice == "1:1/3,2:0.5"
    weighted.save(tmp_path / "game.toml")
    assert ladders.Game.load(tmp_path / "game.toml") == weighted != game
    assert pickle.loads(pickle.dumps(weighted)) == weighted
    assert ladders.Game(dice=[2]).analyze().length.mean == 50
    with pytest.raises(TypeError, match="dise"):
        game.replace(dise="d4")


def test_vectors_are_arrays_and_tables_go_into_pandas():
    analysis = CLASSIC.analyze()
    assert analysis.jumps[0].from_ == 1
    assert analysis.squares.visits.sum() == pytest.approx(analysis.length.mean)
    frame = pd.DataFrame(analysis.jumps)
    assert list(frame.columns) == ["from", "to", "kind", "uses", "probability"]
    assert frame["uses"].dtype == float
    assert CLASSIC.race(3).win.sum() == pytest.approx(1)
    assert CLASSIC.simulate(100).jumps.count.dtype == int
    assert CLASSIC.sweep("remove").rows.mean.shape == (19,)
    assert pickle.loads(pickle.dumps(analysis)).jumps[3] == copy.deepcopy(analysis).jumps[3]


def test_matrices_are_sparse_and_eigenvectors_are_complex_arrays():
    matrix = CLASSIC.matrix().matrix
    assert scipy.sparse.issparse(matrix) and matrix.shape == (82, 82)
    value = CLASSIC.spectrum(vectors=6).eigenvalues[5]
    assert np.allclose(value.left[0] @ matrix, value.value * value.left[0], atol=1e-14)
    assert np.allclose(matrix @ value.right[0], value.value * value.right[0], atol=1e-14)
    assert set(CLASSIC.matrix(fractions=True).toarray().sum(axis=1)) == {1}


def test_fractions_of_any_length():
    assert CLASSIC.position(7, fractions=True).squares.probability[6] == Fraction(307, 15552)
    coin = ladders.Game(squares=1, dice=[0, 1])
    assert coin.distribution(20_000, fractions=True).rows[0].probability == Fraction(1, 2**20_000)
    tiny = Fraction(1, 3**20_000)
    chain = ladders.Chain([[1 - tiny, tiny], [0, 1]])
    assert chain.analyze(0, fractions=True).from_.mean_steps_to_absorption == 1 / tiny


def test_infinite_and_absent_values():
    analysis = ladders.Game.classic(dice="2d6").analyze(only="moments")
    assert analysis.length.mean == math.inf
    assert not hasattr(analysis, "jumps")


@pytest.mark.parametrize("form", [list, np.array, scipy.sparse.csr_array, pd.DataFrame])
def test_chain_takes_any_matrix(form):
    chain = ladders.Chain(form([[0.9, 0.1], [0.5, 0.5]]), ["sun", "rain"])
    result = chain.analyze("sun", target="rain", fractions=True)
    assert result.classes[0].stationary["sun"] == Fraction(5, 6)
    assert result.from_.target.mean_steps == 10
    assert result.from_.absorption[0].class_ == 0
    assert chain.spectrum().eigenvalues[1].exact == Fraction(2, 5)


def test_scipy_and_ladders_read_each_others_matrix_market(tmp_path):
    CLASSIC.matrix().export(tmp_path / "game.mtx", "mtx")
    assert (scipy.io.mmread(tmp_path / "game.mtx").toarray() == CLASSIC.matrix().toarray()).all()
    scipy.io.mmwrite(tmp_path / "theirs.mtx", np.array([[0.25, 0.75], [0.75, 0.25]]))
    after = ladders.Chain.load(tmp_path / "theirs.mtx").analyze(steps=1).from_.after_steps
    assert after == {"1": 0.25, "2": 0.75}


def test_bad_input_raises_value_error():
    with pytest.raises(ValueError, match="^ladders=: the ladder from 9 to 3 goes down"):
        ladders.Game(ladders={9: 3})
    for matrix in (
        [[0.5, 0.4], [0, 1]],
        [[1, 0]],
        [[math.nan]],
        [["x"]],
        [[None]],
        [[2, -1], [0, 1]],
    ):
        with pytest.raises(ValueError):
            ladders.Chain(matrix)


def test_warnings_point_at_the_caller():
    with pytest.warns(ladders.LaddersWarning, match="chain_jumps=False") as caught:
        ladders.Game({3: 11, 11: 17}).analyze()
    assert [warning.filename for warning in caught] == [__file__]


def test_a_long_call_says_so_before_it_ends():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        with pytest.raises(ladders.LaddersWarning, match="will take about"):
            CLASSIC.simulate(games=10**13)


def test_calls_from_several_threads_agree():
    def mean(_):
        return CLASSIC.analyze(only="moments", fractions=True).length.mean

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(mean, range(16))) == {mean(0)}


def test_capped_simulation_has_capped_figures():
    coin = ladders.Game(squares=1, dice=[0, 1])
    sample = coin.simulate(100, max_turns=2, fractions=True)
    assert sample.exact_capped.length.mean == Fraction(4, 3)
    assert sample.exact.length.mean == 2


def test_a_states_number_is_not_taken_for_a_square(tmp_path):
    CLASSIC.matrix().export(tmp_path / "game.tra", "prism")
    with pytest.warns(ladders.LaddersWarning, match="which is square 61"):
        ladders.Chain.load(tmp_path / "game.tra").analyze(target=50)


@pytest.mark.filterwarnings("ignore:playing")
def test_long_call_releases_the_gil_and_stops_on_ctrl_c():
    # The timer is a Python thread, so it can only fire while the call is without the GIL.
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        CLASSIC.simulate(games=10**13)


def test_things_show_themselves_in_jupyter(tmp_path):
    assert CLASSIC._repr_svg_().startswith("<svg")
    assert "image/gif" in CLASSIC.plot("heatmap", turn=range(3))._repr_html_()
    assert "Player 3" in CLASSIC.plot("race", players=3)._repr_svg_()
    assert "<iframe" in CLASSIC.report(games=100)._repr_html_()
    CLASSIC.sweep("finish").plot().save(tmp_path / "sweep.pdf")
    assert (tmp_path / "sweep.pdf").read_bytes().startswith(b"%PDF")


def test_several_pieces(tmp_path):
    ur = ladders.Game.ur(pieces=2)
    assert (ur.columns, ur.guarded, ur.safe, len(ur.paths)) == (3, [8], [], 2)
    assert ladders.Game.parse(ur.to_toml()) == ur != ur.replace(stacking=ladders.UNSET)
    assert ladders.Game.ludo().rules.pieces == 4

    told = ur.strategy(at=[[4, 8], [5, 6]], rolled=2, table=tmp_path / "kept")
    assert [option.option for option in told.advice.options] == ["8", "4"]
    assert (tmp_path / "kept").exists()
    assert told.to_json() == ur.strategy(at="4+8,5+6", rolled=2).to_json()
    # A position belongs to its question, and not to the game that comes back with the answer.
    assert round(told.game.race().win[0], 10) == 0.5185729075
    assert ur.race(at=[[], [4, 8]]).win[0] < 0.5
    assert ur.play(players=2, seed=1).finished


def test_text_has_its_details_on_request():
    analysis = ladders.Game.classic().analyze()
    assert str(analysis).endswith("to_text(details=True).") and "Variance" not in str(analysis)
    assert "Variance" in analysis.to_text(details=True)
