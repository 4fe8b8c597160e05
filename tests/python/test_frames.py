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


@pytest.mark.parametrize("seed", range(40))
def test_a_cross_table_of_any_path_is_its_chain(seed, tmp_path):
    random = np.random.default_rng(seed)
    names = random.permutation(["a", "b", "c", "d", "e", "f"] if seed % 2 else [2, 3, 5, 7, 11, 13])
    # The first state may have no column, and the last no row.
    path = [*names[: seed % 3], *random.choice(names[2:5], 40), *names[5 : 5 + seed // 2 % 2]]
    pairs = pd.DataFrame({"now": path[:-1], "later": path[1:]})
    counts = pd.crosstab(pairs.now, pairs.later)
    sizes = pairs.groupby(["now", "later"]).size()
    files = {
        "counts.csv": counts.to_csv(),
        "shuffled.tsv": counts.sample(frac=1, axis=1, random_state=seed).to_csv(sep="\t"),
        "blanks.csv": sizes.unstack().to_csv(sep=";", decimal=","),
        "edges.csv": sizes.rename_axis(["from", "to"]).reset_index(name="times").to_csv(),
    }
    chains = [ladders.Chain(counts, normalize=True), ladders.Chain(sizes.unstack(), normalize=True)]
    for name, text in files.items():
        (tmp_path / name).write_text(text)
        chains.append(ladders.Chain.load(tmp_path / name, normalize=True))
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


def test_margins_are_refused():
    table = pd.crosstab(pd.Series([*"aabba"]), pd.Series([*"abbaa"]), margins=True)
    with pytest.raises(ladders.InputError, match="'All' seems to hold the totals"):
        ladders.Chain(table, normalize=True)


def test_what_a_reader_assumes_is_a_warning_at_the_callers_line(tmp_path):
    (tmp_path / "empty.toml").write_text("")
    np.savetxt(tmp_path / "m.txt", np.eye(3), header="my transition matrix")
    for load, words in (
        (lambda: ladders.Game.load(tmp_path / "empty.toml"), "the empty board"),
        (lambda: ladders.Game.parse(""), "the empty board"),
        (lambda: ladders.Chain.load(tmp_path / "m.txt"), 'labels="none"'),
        (lambda: ladders.Chain([[1, 2], [0, 0]], normalize=True), "never to be left"),
    ):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            load()
        assert [(words in str(w.message), w.filename) for w in caught] == [(True, __file__)]
