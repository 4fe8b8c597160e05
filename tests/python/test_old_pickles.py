"""What release 0.2.0 pickled opens whole.

The file holds a dict of that release's `GAME` and `RUIN`, and of what each of `CALLS` gave."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import ladders

GAME = ladders.Game({2: 5, 7: 3}, squares=8, dice="d3", bump=True)
RUIN = ladders.Chain([[1, 0, 0, 0], [0.5, 0, 0.5, 0], [0, 0.5, 0, 0.5], [0, 0, 0, 1]], "0ab3")
CALLS = {
    "analysis": lambda: GAME.analyze(fractions=True),
    "play": lambda: GAME.play(seed=1, players=2),
    "simulation": lambda: GAME.simulate(games=20, seed=1, fractions=True),
    "race": lambda: GAME.race(fractions=True),
    "spectrum": lambda: GAME.spectrum(),
    "matrix": lambda: GAME.matrix(fractions=True),
    "visits": lambda: GAME.matrix(fundamental=True, fractions=True),
    "chain_visits": lambda: RUIN.analyze(fundamental=True, fractions=True),
    "picture": lambda: GAME.plot(),
}


@pytest.fixture(scope="module")
def stored():
    return pickle.loads((Path(__file__).parents[1] / "data" / "python-0.2.0.pickle").read_bytes())


def test_a_game_and_a_chain_are_as_they_were(stored):
    assert stored["game"] == GAME and stored["game"].rules.occupied == "bump"
    assert stored["chain"].analyze("a").to_json() == RUIN.analyze("a").to_json()


@pytest.mark.parametrize("name", [name for name in CALLS if name != "picture"])
def test_a_result_has_its_keys_and_can_be_written_in_another_form(stored, name):
    now = CALLS[name]()
    assert stored[name].keys() == now.keys()
    assert stored[name].get("game") == now.get("game")
    assert stored[name].to_csv() == now.to_csv()


@pytest.mark.parametrize("name", ["matrix", "visits", "chain_visits"])
def test_a_matrix_is_still_an_array(stored, name):
    assert np.array_equal(stored[name].toarray(), CALLS[name]().toarray())


def test_a_picture_can_be_saved_in_any_format(stored, tmp_path):
    stored["picture"].save(tmp_path / "board.png")
    assert (tmp_path / "board.png").read_bytes() == CALLS["picture"]().to_bytes("png")


@pytest.mark.parametrize("command", ["race", "play"])
def test_a_race_with_choices_is_still_played_for_speed(command):
    call = getattr(GAME.replace(squares=12, dice="d2 or d5"), command)
    asked = {"players": 2, "seed": 3} if command == "play" else {}
    for_speed = call(strategy="fastest", **asked)
    assert for_speed.to_csv() != call(**asked).to_csv()
    # That release kept these figures for a call that named no strategy.
    then = pickle.loads(pickle.dumps(for_speed))
    kept = json.loads(then.to_json()) | {"strategy": "best"}
    del kept["plays_for"], then._answer._options["strategy"]
    then._answer._kept["json"] = json.dumps(kept)
    assert then.to_csv() == for_speed.to_csv()
