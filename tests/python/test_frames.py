"""Chains from what pandas makes, as data frames and as the files that it saves."""

import warnings
from collections import Counter
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import ladders

pytestmark = pytest.mark.filterwarnings("ignore::ladders.LaddersWarning")


def steps_from(chain, state):
    after = chain.analyze(state, steps=1, fractions=True).from_.after_steps
    return {label: chance for label, chance in after.items() if chance}


def labels_for(table):
    """What a table needs whose columns could also be in the order of its rows."""
    rows, columns = list(table.index), list(table.columns.get_level_values(-1))
    in_place = all(row == column or column not in rows for row, column in zip(rows, columns))
    return "name" if len(rows) == len(columns) and rows != columns and in_place else None


@pytest.mark.parametrize("seed", range(40))
def test_a_cross_table_of_any_path_is_its_chain(seed, tmp_path):
    random = np.random.default_rng(seed)
    names = random.permutation(["a", "b", "c", "d", "e", "f"] if seed % 2 else [2, 3, 5, 7, 11, 13])
    # The first state may have no column, and the last no row.
    path = [*names[: seed % 3], *random.choice(names[2:5], 40), *names[5 : 5 + seed // 2 % 2]]
    pairs = pd.DataFrame({"now": path[:-1], "later": path[1:]})
    counts = pd.crosstab(pairs.now, pairs.later)
    sizes = pairs.groupby(["now", "later"]).size()
    shuffled = counts.sample(frac=1, axis=1, random_state=seed)
    files = {
        "counts.csv": (counts.to_csv(), labels_for(counts)),
        "shuffled.tsv": (shuffled.to_csv(sep="\t"), labels_for(shuffled)),
        "blanks.csv": (sizes.unstack().to_csv(sep=";", decimal=","), labels_for(sizes.unstack())),
        "sizes.csv": (sizes.to_csv(), None),
        "edges.csv": (sizes.rename_axis(["from", "to"]).reset_index(name="times").to_csv(), None),
    }
    frames = (counts, sizes.unstack(), sizes.to_frame("n").unstack())
    chains = [ladders.Chain(frame, labels_for(frame) or (), normalize=True) for frame in frames]
    for name, (text, labels) in files.items():
        (tmp_path / name).write_text(text)
        chains.append(ladders.Chain.load(tmp_path / name, normalize=True, labels=labels))
    for state in set(path):
        seen = Counter(str(later) for now, later in zip(path, path[1:]) if now == state)
        expected = {later: Fraction(count, seen.total()) for later, count in seen.items()}
        for chain in chains:
            assert steps_from(chain, str(state)) == (expected or {str(state): 1})


def test_a_frames_columns_are_matched_by_label():
    frame = pd.DataFrame({"rain": [0.1, 0.5], "sun": [0.9, 0.5]}, index=["sun", "rain"])
    chain = ladders.Chain(frame)
    assert steps_from(chain, "sun")["sun"] == Fraction(9, 10)
    assert steps_from(chain, 0) == steps_from(chain, "sun")
    assert steps_from(ladders.Chain(frame, ["s", "r"]), "s")["s"] == Fraction(9, 10)
    assert steps_from(ladders.Chain(frame, "position"), "sun")["sun"] == Fraction(1, 10)
    assert ladders.Chain(pd.DataFrame(np.eye(2))).labels == ["0", "1"]


def test_a_frame_that_could_be_two_chains_is_refused():
    typo = pd.DataFrame({"sunny": [0.9, 0.5], "rain": [0.1, 0.5]}, index=["sun", "rain"])
    with pytest.raises(ladders.InputError, match='labels="position".*labels="name"'):
        ladders.Chain(typo)
    assert ladders.Chain(typo, "position").labels == ["sun", "rain"]
    assert ladders.Chain(typo, "name").labels == ["sun", "rain", "sunny"]

    backwards = pd.crosstab(pd.Series([*"abbaa"], name="to"), pd.Series([*"aaabb"], name="from"))
    with pytest.raises(ladders.InputError, match="by_columns=True"):
        ladders.Chain(backwards, normalize=True)
    assert steps_from(ladders.Chain(backwards, normalize=True, by_columns=True), "b") == {"a": 1}
    with pytest.raises(ladders.InputError, match="fillna"):
        ladders.Chain(pd.DataFrame([[0, 3], [None, 2]]), normalize=True)


def test_a_level_of_one_name_makes_no_difference():
    edges = pd.DataFrame({"now": [*"abb"], "later": [*"bbc"], "n": [1, 3, 1], "hours": 1})
    table = edges.pivot_table(index="now", columns="later", values=["n"])
    for chain in (
        ladders.Chain(table, normalize=True),
        ladders.Chain(table.T, normalize=True, by_columns=True),
    ):
        assert steps_from(chain, "a") == {"b": 1}
        assert steps_from(chain, "b") == {"b": Fraction(3, 4), "c": Fraction(1, 4)}
    with pytest.raises(ladders.InputError, match="several tables"):
        ladders.Chain(edges.pivot_table(index="now", columns="later"), normalize=True)


def test_a_series_stands_for_a_dict_in_every_setting():
    weights = {1: 10, 2: 12, 3: 9, 4: 11, 5: 8, 6: 10}
    game = ladders.Game.classic(dice=pd.Series(weights), finish="overshoot")
    assert round(game.analyze().length.mean, 2) == 36.41
    settings = {
        "jumps": {4: 15, 26: 7},
        "add_jumps": {9: 21},
        "effects": {5: "miss 1"},
        "captions": {6: "Inn"},
        "dice_on": {7: "2d6"},
    }
    series = {key: pd.Series(value) for key, value in settings.items()}
    assert ladders.Game(**series) == ladders.Game(**settings)
    assert ladders.Game(dice_on={7: pd.Series(weights)}) == ladders.Game(dice_on={7: weights})
    assert ladders.Game(pd.Series([(4, 15)]), roll_again=pd.Series([6])) == ladders.Game(
        {4: 15}, roll_again=6
    )


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda: ladders.Game(dice=pd.Series([1, 4, 6, 4, 1])), "tolist.*to_dict"),
        (lambda: ladders.Game(dice=pd.DataFrame({1: [3], 2: [1]})), "data frame"),
        (lambda: ladders.Game(pd.Series([15, 9], index=[4, 4])), "4 twice"),
        (lambda: ladders.Game().plot("heatmap", values=pd.Series(np.ones(82))), "not by square"),
    ],
)
def test_a_series_or_a_frame_that_could_mean_two_things_is_refused(call, words):
    with pytest.raises(ladders.InputError, match=words):
        call()


def test_margins_are_refused():
    table = pd.crosstab(pd.Series([*"aabba"]), pd.Series([*"abbaa"]), margins=True)
    with pytest.raises(ladders.InputError, match="'All' seems to hold the totals"):
        ladders.Chain(table, normalize=True)


def test_what_a_reader_assumes_is_a_warning_at_the_callers_line(tmp_path):
    (tmp_path / "ids.json").write_text('[{"id": 1, "from": 4, "to": 15}]')
    np.savetxt(tmp_path / "m.txt", np.eye(3), header="my transition matrix")
    for load, words in (
        (lambda: ladders.Game.load(tmp_path / "ids.json"), "'id'"),
        (lambda: ladders.Chain.load(tmp_path / "m.txt"), 'labels="none"'),
        (lambda: ladders.Chain([[1, 2], [0, 0]], normalize=True), "never to be left"),
    ):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            load()
        assert [(words in str(w.message), w.filename) for w in caught] == [(True, __file__)]
