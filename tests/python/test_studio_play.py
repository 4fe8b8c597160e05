"""Playing a game in the studio."""

import re

import pytest
from selenium.webdriver.common.keys import Keys

TABLE = """const {match, moments, errand} = studio.table();
return {...match, moment: moments[moments.length - 1], isBusy: Boolean(errand)}"""
# The same dice every time, and no waiting for pieces to glide.
REPEATABLE = """let state = 7;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
document.head.append(Object.assign(document.createElement("style"),
                                   {textContent: "* {transition: none !important}"}))"""


def table(page):
    """Once a person is to move, or nothing more happens."""
    return page.wait(lambda: not (found := page.run(TABLE))["isBusy"] and found)


def begin(page, board, **fields):
    page.new_board(board)
    page.run("document.querySelectorAll('#editor details').forEach((part) => (part.open = true))")
    for name, text in fields.items():
        page.type(name, text)
        page.rest()
    page["play"].click()
    page.wait(page["quick"].is_displayed)
    page["quick"].click()
    page.run(REPEATABLE)
    page["new-game"].click()
    return table(page)


def play_until(page, is_reached, option=-1):
    while not is_reached(now := table(page)):
        assert now["moment"]["next"] != "nothing"
        page.all("#actions button")[option].click()
    return now


def next_is(kind):
    return lambda now: now["moment"]["next"] == kind


def figure_in(text):
    return float(re.search(r"[+−]?[\d.]+", text)[0].replace("−", "-"))


@pytest.mark.main_job
def test_a_game_is_played_to_its_end_and_its_luck_and_skill_add_up(page, program):
    begin(page, "Pig", squares="15")
    win = program.json("race", "pig", "--squares=15")["win"][0]
    assert page.text("chance-1") == f"{100 * win:.1f}%" and "exact" in page.text("basis")
    # Stopping at once is a mistake.
    winner = play_until(page, next_is("nothing"), option=0)["moment"]["mover"]
    page.expect("prompt", f"Player {winner + 1} wins")
    assert "Player 1 stops on" in page.text("events")
    *parts, result = [figure_in(cell.text) for cell in page.all("#split td")]
    assert sum(parts) == pytest.approx(result) and result == 100
    split = page.run("return studio.splitOf(studio.table(), 0)")
    assert split["start"] + split["luck"] + sum(split["choices"]) == pytest.approx(split["end"])
    assert split["choices"][0] < -1 and split["choices"][1] == pytest.approx(0, abs=1e-6)
    assert re.match(
        r"In turn \d+, Player 1 chose “stop” .* best was “roll on”", page.text("mistakes")
    )
    page["story"].send_keys(Keys.HOME)
    page.expect("story-reading", f"At the start: Player 1, {100 * win:.1f}%")


@pytest.mark.main_job
def test_a_game_survives_a_reload_and_a_look_at_the_board(page):
    begin(page, "The Royal", pieces="2")
    before = play_until(page, lambda now: len(now["steps"]) > 8)
    events = page.text("events")
    page.reload()
    assert table(page) == before and page.text("events") == events
    page["leave"].click()
    page.type("name", "Renamed")
    page.rest()
    assert page.text("play") == "Go on playing"
    page["play"].click()
    page.wait(page["table"].is_displayed)
    assert table(page) == before


def test_a_piece_is_tapped_and_a_hint_gives_its_worth(page, program):
    begin(page, "The Royal", pieces="3")
    now = play_until(page, next_is("piece"))
    moment = now["moment"]
    page["show-hint"].click()
    at = ",".join("+".join(map(str, team)) for team in moment["pieces"])
    advice = program.json("strategy", "ur", "--pieces=3", "--at", at, "--rolled", *moment["thrown"])
    worths = [figure_in(worth.text) for worth in page.all("#actions strong")]
    assert worths == [round(100 * option["win"], 1) for option in advice["advice"]["options"]]
    page.resize(390, 700)
    page.run("scrollTo(0, 9999)")
    square = moment["options"][-1]["from"]
    assert 0 < page.centre(square)["y"] < 400
    page.touch("Start", square)
    page.touch("End")
    page.wait(lambda: len(table(page)["steps"]) > len(now["steps"]))
    assert table(page)["steps"][len(now["steps"])] == len(moment["options"]) - 1
    assert page.work()["game"]["jumps"] == {}


def test_the_keys_play_and_a_move_is_taken_back(page):
    begin(page, "Blank", dice="d6 or d3")
    page["actions"].send_keys(Keys.TAB, Keys.TAB)
    page.press(Keys.ENTER)
    page.expect("events", "Player 2 rolls")
    first = table(page)
    assert "Player 1 chooses the dice d3." in page.text("events")
    page.press(Keys.ENTER)
    page.wait(lambda: len(table(page)["steps"]) == 8)
    page["take-back"].click()
    assert table(page) == first


def test_computers_are_paused_and_stepped(page):
    begin(page, "The Game of the Goose")
    page["pause"].click()
    page.select("seat-1", "random")
    for steps in (1, 2, 3):
        table(page)
        page["step"].click()
        assert len(table(page)["steps"]) == steps
    page["take-back"].click()
    assert len(table(page)["steps"]) == 2
    page["pause"].click()
    page.wait(lambda: len(page.run(TABLE)["steps"]) > 4)


def test_a_piece_walks_and_climbs(page):
    page.run(
        """window.texts = new Set();
    new MutationObserver(() => texts.add(JSON.stringify(studio.table().scene.pieces[0])))
      .observe(document.getElementById("counters"), {attributes: true, subtree: true})"""
    )
    page.new_board("Blank")
    page.drag(3, 50)
    begin_with = "return studio.edit(({game}) => Object.assign(game, {dice: '3:1', squares: 98}))"
    page.run(begin_with)
    page.rest()
    page["play"].click()
    page.wait(lambda: page.count("#actions button"))
    page.click("Roll", "#actions")
    page.expect("status", "Player 1 rolls 3 and lands on 3. Up the ladder to 50.")
    assert page.run("return [...texts].filter(Boolean)") == ["[0]", "[1]", "[2]", "[3]", "[50]"]


def test_a_player_alone_is_told_the_turns(page, program):
    begin(page, "Blank", squares="8")
    page.select("table-players", "1")
    mean = program.json("analyze", "empty", "--squares=8")["length"]["mean"]
    page.expect("chance-1", f"{mean:.1f} turns")
    turns = play_until(page, next_is("nothing"))["moment"]["turns"]
    page.expect("split", f"The result{turns}.0 turns")
    assert "all luck" in page.text("split-note")


@pytest.mark.main_job
def test_a_game_that_is_too_large_is_sampled_and_offers_fewer_pieces(page):
    begin(page, "Ludo")
    assert "sampled, from" in page.text("basis") and "about" in page.text("chance-1")
    # Two players sit opposite each other.
    pieces = page.all("#counters circle")
    assert pieces[-1].get_attribute("fill") == page["path-3"].get_attribute("stroke")
    page.click("Begin again with 2 pieces", "#remedies")
    page.wait(lambda: page.count("#counters g") == 4)
    assert "exact" in page.text("basis")


@pytest.mark.served
def test_a_long_solve_shows_progress_and_can_be_stopped(page):
    page.new_board("The Royal")
    page["teams"].click()
    page.type("pieces", "6")
    page.rest()
    page["play"].click()
    page.wait(lambda: page["activity-progress"].get_dom_attribute("value"))
    page["activity-stop"].click()
    page.expect("basis", "sampled, from")
    assert "Solve the game" in page.text("remedies")


def test_a_draw_ends_play(page):
    begin(page, "Blank", squares="5", dice="2:1")
    page.expect("prompt", "A draw")


def test_the_large_view_has_a_chart_to_point_at_and_more_digits(page):
    width = page["chart"].size["width"]
    page["large"].click()
    page["digits"].click()
    page.expect("mean", "39.225122")
    assert page["chart"].size["width"] > 1.5 * width and not page["editor"].is_displayed()
    page["chart"].send_keys(Keys.HOME, *[Keys.RIGHT] * 6)
    page.expect("chart-reading", "0.15111% of games end in turn 7")
    page.mouse("Moved", "chart")
    page.wait(lambda: "turn 7," not in page.text("chart-reading"))


@pytest.mark.parametrize("board", ["The Royal", "Ludo", "Pig"])
def test_a_built_in_game_has_its_rules_in_the_form_and_is_saved_whole(page, program, board):
    page.new_board(board)
    name = page.work()["game"]["name"]
    fields = {"ur": ("guarded", "8"), "ludo": ("pieces", "4"), "pig": ("bust_on", "1")}
    assert page.value(fields[name][0]) == fields[name][1]
    page["save"].click()
    saved = page.saved_file(f"{name}.toml").decode()
    assert saved == program.run("show", name, "--format=toml").stdout


def test_an_undo_by_mistake_loses_no_game(page):
    begin(page, "Blank", squares="30")
    before = play_until(page, lambda now: len(now["steps"]) > 2)
    page["undo"].click()
    page.wait(lambda: not page["table"].is_displayed())
    page["redo"].click()
    page.wait(page["table"].is_displayed)
    assert table(page) == before


@pytest.mark.single_page
def test_the_single_page_offers_as_many_pieces_as_it_has_room_for(page):
    begin(page, "The Royal")
    assert "too large to solve here" in page.text("basis")
    assert re.search("with [56] pieces each", page.text("remedies"))
