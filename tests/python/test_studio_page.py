"""Drives the studio in a headless browser."""

import shlex

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys


@pytest.mark.main_job
def test_it_opens_on_the_classic_board_with_its_answers(page):
    assert page.text("mean") == "39.23"
    assert page.count("#art [id^=ladder-], #art [id^=snake-]") == 19
    page.expect("seats", "Player 150.8%Player 249.2%")
    assert page.text("race-title") == "A game of 2 players" and page.text("race-mean") == "52.2"
    page.select("players", "1")
    page.wait(lambda: not page["race"].is_displayed())


@pytest.mark.main_job
def test_a_drag_foretells_draws_moves_and_deletes(page):
    page.mouse("Pressed", 79)
    page.mouse("Moved", 81)
    page.expect("status", "41.95 turns for one player. A paradox")
    assert page.shade(81) == "+2.7" and "★ 81 ★" in page.text("shades")
    page.mouse("Released", 81)
    page.expect_mean("--add-jumps=79:81")
    assert page.text("change") == "2.72 more than before"
    assert page["key-before"].is_displayed() and page.shade(81) is None
    page.drag(81, 70)
    page.expect_mean("--add-jumps=79:70")
    page.mouse("Pressed", 79)
    page.mouse("Moved", 76)
    mean = page.program.json("analyze", "--add-jumps=76:70")["length"]["mean"]
    page.expect("status", f"A snake from 76 to 70: {mean:.2f} turns")
    page.mouse("Released", 76)
    page.expect_mean("--add-jumps=76:70")
    page.drag(76, None)
    page.expect_mean()
    page["undo"].click()
    page.expect_mean("--add-jumps=76:70")
    page["redo"].click()
    page.expect_mean()


def test_a_finger_draws_once_it_has_rested_and_otherwise_scrolls(page, studio):
    page.open(studio.address, 390, 844)
    page.touch("Start", 2)
    page.expect("status", "Now move")
    page.touch("Move", 59)
    page.touch("End")
    page.expect_mean("--add-jumps=2:59")
    before = page.work()
    assert page.run("return scrollY") == 0
    # The finger never rests, however slow this machine is.
    page.run("window.setTimeout = () => {}")
    page.touch("Start", 5)
    for square in (25, 45, 65):
        page.touch("Move", square)
    page.touch("End")
    page.wait(lambda: page.run("return scrollY") > 0)
    assert page.work() == before


def test_a_click_that_slips_onto_the_next_square_draws_nothing(page):
    before = page.work()
    edge = (page.centre(2)["x"] + page.centre(3)["x"]) / 2
    for kind, x in (("Pressed", edge - 2), ("Moved", edge + 2), ("Released", edge + 2)):
        page.mouse(kind, 2, x=x)
    assert page.work() == before and page.text("square-title") == "Square 2"


def test_arrow_keys_move_in_a_menu_and_only_enter_acts(page):
    before = page.work()
    for name in ("download", "new-board"):
        page[name].send_keys(Keys.DOWN)
        page.press(Keys.DOWN, Keys.UP, Keys.UP)
        assert page[name + "-menu"].is_displayed()
        page.press(Keys.ESCAPE)
        assert page.browser.switch_to.active_element == page[name]
        assert not page[name + "-menu"].is_displayed()
    assert page.work() == before and list(page.program.folder.iterdir()) == []
    page.press(Keys.ENTER, Keys.END, Keys.ENTER)
    page.wait(lambda: page.value("name") == "monopoly")


def test_the_keys_draw_delete_and_undo(page):
    page.choose(2)
    page.press(Keys.ENTER, Keys.UP, Keys.UP, Keys.RIGHT, Keys.ENTER)
    page.expect_mean("--add-jumps=2:23")
    page.press(Keys.DELETE)
    page.expect_mean()
    page["board"].send_keys(Keys.CONTROL, "z")
    page.expect_mean("--add-jumps=2:23")


def test_a_warning_is_given_once_in_the_words_of_the_form(page):
    page.drag(5, 62)
    page.expect("warnings", "“A jump that ends on another: stops there”")
    page.rest()
    assert "jump" not in page.text("race")
    page["rules"].click()
    page.select("chain_jumps", "true")
    page.wait(lambda: page.text("warnings") == "")


def test_a_smaller_board_keeps_what_fits_and_says_so(page):
    page.type("squares", "30")
    page.expect_mean("--squares=30", "--jumps=4:14,16:6")
    page.expect("notice-text", "17 squares did not fit")
    page["undo"].click()
    page.expect_mean()


@pytest.mark.main_job
def test_a_race_says_what_it_assumes(page):
    page.type("dice", "d6 or d3")
    page.expect("race-assumptions", "watches the other, and plays to win")
    assert "Player 151.3%" in page.text("seats")
    page.select("players", "3")
    page.expect("race-assumptions", "chooses what is best alone, and ignores the others")
    page.select("players", "2")
    assert page.text("mean") == "27.02" and "always makes the best choice" in page.text("facts")
    page.new_board("The Game of the Goose")
    assert page.text("race-mean") == "39.2" and "that are won" in page.text("race-unit")
    assert "22.6% of games are draws" in page.text("race-facts")
    assert "A draw22.6%" in page.text("seats") and "±" not in page.text("race")
    page.select("players", "6")
    page.expect("race-assumptions", "This is from 100,000 played games")
    assert page.text("seats").count("% ± 0.3") == 6 and "±" in page.text("race-unit")


def test_a_draw_without_a_trap_is_not_blamed_on_one(page):
    page.new_board("Blank")
    page.type("dice", "d1")
    page.run("document.getElementById('occupied').closest('details').open = true")
    page.select("occupied", "bump")
    page.expect("race-facts", "100.0% of games are draws")
    assert "kept back by the others" in page.text("race-facts")


def test_a_trap_is_shown(page):
    page.type("dice", "2d6")
    page.expect("mean", "63.9%")
    page.wait(lambda: page.count(".trap") == 1)
    assert page.browser.find_element(By.CLASS_NAME, "trap").get_attribute("x") == page[
        "square-99"
    ].get_attribute("x")


def test_a_player_may_press_their_luck(page):
    page.new_board("Blank")
    page["rules"].find_element("tag name", "summary").click()
    page.select("finish", "overshoot")
    page.type("bust_on", "1")
    page.expect("mean", "12.55")
    page.expect("seats", "Player 153.1%")
    page.show_layer("choice")
    page.wait(lambda: page.shade(1) == "18+")
    assert (page.shade(25), page.shade(71)) == ("*", "never")


@pytest.mark.main_job
def test_layers(page):
    for layer, square, text in (
        ("position", 26, "5.1%"),
        ("visits", 2, "0.17"),
        ("remaining", 52, "29.4"),
    ):
        page.show_layer(layer)
        page.wait(lambda: page.shade(square) == text)
    page.show_layer("choice")
    page.expect("legend", "nothing to choose")
    page.type("dice", "d6 or d3")
    page.wait(lambda: page.shade(99) == "d3")
    assert "First move: roll d3." in page.text("legend")
    page.type("dice", "d6")
    page["rules"].click()
    page.type("pick", "2")
    page.wait(lambda: page.shade(99) == "1")
    runs = page.program.json("strategy", "--pick=2")["runs"]
    assert f"First move: pick {runs[0]['choice'].replace(' >', ', else')}." in page.text("legend")
    assert "pick 6" in page.text("legend-key")


def test_where_am_i_loses_no_piece_and_no_turn(page):
    page.show_layer("position")
    page["rules"].click()
    page.type("enter_on", "6")
    page.expect("legend", f"Waiting to enter: {100 * (5 / 6) ** 7:.1f}%.")
    page["turn"].send_keys(Keys.END)
    page.type("squares", "5")
    page.rest()
    last = page["turn"].get_attribute("max")
    assert page.value("turn") == page.text("turn-number") == last
    assert f"after turn {last}." in page.text("legend")


def hold_back(page, pattern):
    """Keeps the answer to a matching request from the page; the result delivers it."""
    page.run(
        """const [{ send }, pattern] = [studio.host, new RegExp(arguments[0])];
        studio.host.send = async (name, request) => {
          const reply = await send(name, request);
          if (!pattern.test(JSON.stringify(request))) return reply;
          const body = await reply.content.text();
          await new Promise((resolve) => (window.deliver = resolve));
          const text = async () => (setTimeout(() => (window.isRead = true)), body);
          return { ...reply, content: { text, json: () => text().then(JSON.parse) } };
        }""",
        pattern,
    )

    def deliver():
        page.run("window.deliver()")
        page.wait(lambda: page.run("return window.isRead"))

    return deliver


def test_a_late_answer_never_overwrites_a_newer_one(page):
    deliver = hold_back(page, '"analyze".*"d8"')
    page.type("dice", "d8")
    page.wait(lambda: page.run("return Boolean(window.deliver)"))
    page.type("dice", "d4")
    page.expect_mean("--dice=d4", then_rest=False)
    deliver()
    page.expect("seats", "Player 1")
    assert page.text("mean") == "54.49"


def test_a_late_picture_never_overwrites_a_newer_one(page):
    deliver = hold_back(page, '"plot".*"2":59')
    page.drag(2, 59)
    page.wait(lambda: page.run("return Boolean(window.deliver)"))
    page.expect_mean("--add-jumps=2:59", then_rest=False)
    page.drag(2, 3)
    page.wait(lambda: page.count("#art [id^=ladder-3]") == 2)
    deliver()
    assert page.count("#art [id^=ladder-3]") == 2


def story(page, *options):
    """What the page tells of a game that the command plays."""
    played = page.program.json("play", *options)
    script = """const [played, { gameFrom, scenesOf, wordsFor }] = [arguments[0], studio];
        return wordsFor(gameFrom(played.game)).then((words) => scenesOf(played, words))"""
    scenes = page.run(script, played)
    assert scenes[-1]["pieces"] == played.get("pieces", played["path"][-1:])
    return [scene["text"] for scene in scenes]


def test_a_watched_game_is_told_in_full(page):
    assert story(page, "goose", "--rolls=26,5")[-1].endswith(
        "lands on 31 (Well). It must wait there until another piece arrives. "
        "No other piece can come, so this game never ends."
    )
    assert "rolls 9, which counts as 26 here," in story(page, "goose", "--rolls=26")[1]
    assert "Turn 3: the player misses this turn on 19 (Inn)." in story(
        page, "goose", "--rolls=10,9,2"
    )
    assert story(page, "--rolls=4,6,6,2,6,6,4")[-1] == (
        "Turn 7: the player rolls 4 and lands on 100. Finished in 7 turns."
    )
    assert story(page, "pig", "--strategy=first", "--rolls=5,1")[2:4] == [
        "Turn 1: the player rolls 5 and lands on 5. The player stops there.",
        "Turn 2: the player rolls 1 and busts, which ends the turn back on 5.",
    ]
    rules = ["--roll-again=6", "--streak-limit=2", "--enter-on=1", "--pick=2", "--finish=bounce"]
    for options in (["goose"], ["--bump", *rules], ["--occupied=swap", "--optional-ladders"]):
        told = " ".join(story(page, *options, "--players=4", "--seed=1"))
        assert " wins, after " in told and "undefined" not in told and "null" not in told


def test_the_command_tells_the_first_throw_of_the_goose_too(program):
    assert "rolls 9, which counts as 53" in program.run("play", "goose", "--rolls=53").stdout


@pytest.mark.main_job
def test_a_game_is_watched_until_the_board_changes(page):
    page["watch"].click()
    page.expect("status", "Turn ")
    assert page.count("#counters circle") == 2 and page.text("watch") == "Stop watching"
    page.type("dice", "d8")
    page.expect("status", "Last change: you changed “Dice”.")
    assert page.count("#counters circle") == 0 and page.text("watch") == "Watch a game"


@pytest.mark.main_job
def test_the_experiment_grows_into_the_curve(page):
    page["play-millions"].click()
    page.expect("experiment", "10,000,000 games played: 39.")
    assert page.count("#chart .played") == 1


@pytest.mark.main_job
def test_a_design_keeps_the_pinned_jump(page):
    page.choose(28)
    page["pin"].click()
    page.wait(lambda: page.count(".pin") == 1)
    page["design"].click()
    page.expect("design-status", "minutes for 2 players")
    minutes = page.text("design-status").removeprefix("This board takes ").split()[0]
    assert 9.8 <= float(minutes) <= 10.2
    page.expect("race-facts", f"That is {minutes} minutes")
    assert page.value("jumps") == "84"
    page["undo"].click()
    page.expect("design-status", "Pinned jumps stay")


@pytest.mark.main_job
def test_a_search_that_misses_leaves_the_board_unless_asked(page):
    before = page.work()
    page.type("minutes", "1000000000")
    page["design"].click()
    page.wait(lambda: page["design-progress"].get_dom_attribute("value"))
    page["design-stop"].click()
    page.expect("design-status", "yours is unchanged. The nearest takes")
    assert page.work() == before
    page["design-use"].click()
    page.expect("design-status", "This board takes")
    assert page.work()["game"]["jumps"] != before["game"]["jumps"]


@pytest.mark.main_job
def test_files_go_in_and_out_and_the_command_agrees(page, program):
    folder = program.folder
    (folder / "bad.csv").write_text("4,x\n")
    page["file"].send_keys(str(folder / "bad.csv"))
    page.expect("notice-text", "bad.csv, line 1")
    rules = ["--effects=12: miss 1; 40: back 3:1, go 2:2", "--roll-again=5,6", "--bump"]
    program.run("show", "hasbro", "--name=Mine", *rules, "-o", "in.toml")
    page["file"].send_keys(str(folder / "in.toml"))
    page.expect_mean("in.toml")
    page["save"].click()
    assert page.saved_file("Mine.toml") == (folder / "in.toml").read_bytes()
    for words, name, start in (
        ("Picture of the board", "Mine-board.png", b"\x89PNG"),
        ("Full report", "Mine-report.html", b"<!"),
    ):
        page.download(words)
        assert page.saved_file(name).startswith(start)
    page.download("Copy the command")
    page.expect("notice-text", "ladders analyze")
    copied = program.json(*shlex.split(page.text("notice-text").split("ladders ")[1]))
    assert copied["length"] == program.json("analyze", "in.toml")["length"]


@pytest.mark.served
def test_the_sheet_to_print_is_a_pdf(page):
    page.download("Board to print (A4)")
    assert page.saved_file("classic-a4.pdf").startswith(b"%PDF")


@pytest.mark.served
def test_sharing_gives_a_game_file_and_never_the_address(page, studio):
    page["share"].click()
    page.expect("notice-text", "Send the game file")
    assert (
        page.saved_file("classic.toml").decode() == page.program.run("show", "--format=toml").stdout
    )
    assert studio.address.split("/")[-2] not in page.browser.page_source


def begin_slow_work(page):
    """Games that nearly all run to their cap, so that millions of them would take minutes."""
    page.type("dice", "1:1, 0:100000")
    page.rest()
    page["play-millions"].click()
    page.wait(page["activity"].is_displayed)


@pytest.mark.main_job
def test_slow_work_shows_its_progress_and_stops_for_stop_or_for_an_edit(page):
    begin_slow_work(page)
    page.wait(lambda: page["activity-progress"].get_dom_attribute("value"))
    page["activity-stop"].click()
    page.expect("experiment", "This was stopped.")
    assert not page["activity"].is_displayed()
    begin_slow_work(page)
    page.type("dice", "d8")
    page.expect_mean("--dice=d8")
    assert not page["activity"].is_displayed() and "Real games wander" in page.text("experiment")


@pytest.mark.served
def test_a_file_that_lacks_letters_says_so(page):
    page.run("arguments[0].focus()", page["name"])
    page.send("Input.insertText", {"text": "\U0010fffd"})
    page.download("Picture of the board")
    page.expect("notice-text", "No installed font has some letters")


@pytest.mark.served
def test_a_page_that_is_left_stops_its_work(page, studio):
    page.type("minutes", "1000000000")
    page.run(
        """const send = fetch;
        window.fetch = (name, request) => {
          if (request.body.includes('"design"')) window.channel = JSON.parse(request.body).channel;
          return send(name, request);
        }"""
    )
    page["design"].click()
    page.wait(lambda: page["design-progress"].get_dom_attribute("value"))
    channel = page.run("return channel")
    progress = """return studio.host.send("progress", { channel: arguments[0] })
        .then(async ({ content }) => (await content.json()).done)"""
    page.open(studio.address)
    shares = []
    page.wait(lambda: shares.append(page.run(progress, channel)) or shares[-1] is None)
    # A search that ran on would be seen to come to the end of its time.
    assert max(share or 0 for share in shares) < 0.9


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768), (768, 1024), (390, 844)])
def test_the_board_fits_the_screen_and_nothing_covers_it(page, studio, size):
    page.open(studio.address, *size)
    if size[0] > 600:
        assert page.centre("name")["y"] < size[1]
    page.choose(95)
    assert page.run("return document.documentElement.scrollWidth") <= size[0]
    assert 0 < page.centre("effects")["y"] < size[1]
    on_top = "return Boolean(document.elementFromPoint(...arguments).closest('#board'))"
    for square in (1, 7, 10, 91, 100):
        assert page.run(on_top, page.centre(square)["x"], page.centre(square)["y"])
