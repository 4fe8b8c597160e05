"""Drives the studio in headless Chromium, through the real server."""

import json
import shlex
from urllib.parse import urlsplit

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

CENTRE = """const box = document.getElementById(`square-${arguments[0]}`).getBoundingClientRect();
return {x: box.x + box.width / 2, y: box.y + box.height / 2}"""


class Page:
    def __init__(self, browser, program):
        self.browser = browser
        self.program = program

    def open(self, address, width=1400, height=900):
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.browser.get(address)
        self.wait(lambda: self.count("#square-1") and self.text("mean"))

    def wait(self, condition):
        return WebDriverWait(self.browser, 60, 0.02).until(lambda _: condition())

    def __getitem__(self, name):
        return self.browser.find_element(By.ID, name)

    def text(self, name):
        return self[name].get_attribute("textContent")

    def count(self, selector):
        return len(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def expect(self, name, words):
        self.wait(lambda: words in self.text(name))

    def expect_mean(self, *options):
        mean = self.program.json("analyze", "--only=moments", *options)["length"]["mean"]
        self.wait(lambda: self.text("mean") == f"{mean:.2f}")

    def shade(self, square):
        script = "return (document.querySelector(arguments[0]) || {}).textContent"
        return self.browser.execute_script(script, f'#shades text[data-square="{square}"]')

    def type(self, name, text):
        self[name].send_keys(Keys.CONTROL, "a")
        self[name].send_keys(Keys.BACKSPACE, text, Keys.TAB)

    def centre(self, square):
        return self.browser.execute_script(CENTRE, square) if square else {"x": 5, "y": 5}

    def mouse(self, kind, square):
        event = {"type": "mouse" + kind, "button": "left", "buttons": 1, "clickCount": 1}
        self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {**event, **self.centre(square)})

    def drag(self, first, last):
        for kind, square in (("Pressed", first), ("Moved", last), ("Released", last)):
            self.mouse(kind, square)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def show_layer(self, name):
        self.browser.find_element(By.CSS_SELECTOR, f"#layers [value={name}]").click()


@pytest.fixture
def studio(start_studio):
    return start_studio()


@pytest.fixture
def page(browser, program, studio):
    origin = "http://" + urlsplit(studio.address).netloc
    browser.execute_cdp_cmd("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    browser.get("about:blank")
    for log in ("browser", "performance"):
        browser.get_log(log)
    page = Page(browser, program)
    page.open(studio.address)
    yield page
    assert [line for line in browser.get_log("browser") if line["source"] != "network"] == []
    events = [json.loads(line["message"])["message"] for line in browser.get_log("performance")]
    sent = [e["params"]["request"]["url"] for e in events if e["method"].endswith("WillBeSent")]
    assert sent and [url for url in sent if not url.startswith("http://127.0.0.1:")] == []


def test_it_opens_on_the_classic_board_with_its_answers(page):
    assert page.text("mean") == "39.23"
    assert page.count("#art [id^=ladder-], #art [id^=snake-]") == 19
    page.expect("seats", "Player 150.8%Player 249.2%")


def test_a_drag_foretells_draws_moves_and_deletes(page):
    page.mouse("Pressed", 79)
    page.mouse("Moved", 81)
    page.expect("status", "41.95 turns. A paradox")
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


def test_a_finger_draws(page):
    for kind, points in (("Start", [2]), ("Move", [59]), ("End", [])):
        touch = {"type": "touch" + kind, "touchPoints": [page.centre(square) for square in points]}
        page.browser.execute_cdp_cmd("Input.dispatchTouchEvent", touch)
    page.expect_mean("--add-jumps=2:59")


def test_the_keys_draw_delete_and_undo(page):
    page.drag(2, 2)
    page.press(Keys.ENTER, Keys.UP, Keys.UP, Keys.RIGHT, Keys.ENTER)
    page.expect_mean("--add-jumps=2:23")
    page.press(Keys.DELETE)
    page.expect_mean()
    page["board"].send_keys(Keys.CONTROL, "z")
    page.expect_mean("--add-jumps=2:23")


def test_a_bad_entry_is_explained_and_the_board_stays(page):
    page.type("dice", "six")
    page.expect("dice-fault", "six")
    page.type("squares", "5000")
    page.expect("squares-fault", "1,600")
    assert page.text("mean") == "39.23"
    page.type("dice", "d8")
    page.expect_mean("--dice=d8")
    assert page.text("dice-fault") == ""


def test_a_warning_is_given_once_in_the_words_of_the_form(page):
    page.drag(5, 62)
    page.expect("warnings", "“A jump that ends on another: stops there”")
    page.wait(lambda: page.count("[aria-busy=true]") == 0)
    assert "jump" not in page.text("race-facts")
    page.browser.find_element(By.TAG_NAME, "summary").click()
    Select(page["chain_jumps"]).select_by_value("true")
    page.wait(lambda: page.text("warnings") == "")


def test_a_smaller_board_keeps_what_fits_and_says_so(page):
    page.type("squares", "30")
    page.expect_mean("--squares=30", "--jumps=4:14,16:6")
    page.expect("notice-text", "17 squares did not fit")
    page["undo"].click()
    page.expect_mean()


def test_squares_take_effects_and_captions_that_stay_text(page):
    page.drag(12, 12)
    page.type("effect", "miss 2")
    page.expect_mean("--effects=12: miss 2")
    page.type("caption", "<b>&x")
    page.expect("art", "<b>&x")
    assert page.count("#art b") == 0


def test_a_large_race_is_played_and_says_so(page):
    Select(page["start-from"]).select_by_value("goose")
    Select(page["players"]).select_by_value("6")
    page.expect("race-facts", "This is from 100,000 played races.")
    page.expect("seats", "Player 6")


def test_a_trap_is_shown(page):
    page.type("dice", "2d6")
    page.expect("mean", "63.9%")
    page.wait(lambda: page.count(".trap") == 1)
    assert page.browser.find_element(By.CLASS_NAME, "trap").get_attribute("x") == page[
        "square-99"
    ].get_attribute("x")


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


def hold_back(page, pattern):
    """Keeps the answer to a matching request from the page; the result delivers it."""
    page.browser.execute_script(
        """const [send, pattern] = [window.fetch, new RegExp(arguments[0])];
        window.fetch = async (name, request) => {
          const response = await send(name, request);
          if (!pattern.test(request.body)) return response;
          const body = await response.text();
          await new Promise((resolve) => (window.deliver = resolve));
          const text = async () => (setTimeout(() => (window.isRead = true)), body);
          return { ok: true, status: 200, text, json: () => text().then(JSON.parse) };
        }""",
        pattern,
    )

    def deliver():
        page.browser.execute_script("window.deliver()")
        page.wait(lambda: page.browser.execute_script("return window.isRead"))

    return deliver


def test_a_late_answer_never_overwrites_a_newer_one(page):
    deliver = hold_back(page, '"analyze".*"d8"')
    page.type("dice", "d8")
    page.wait(lambda: page.browser.execute_script("return Boolean(window.deliver)"))
    page.type("dice", "d4")
    page.expect_mean("--dice=d4")
    deliver()
    page.expect("seats", "Player 1")
    assert page.text("mean") == "54.49"


def test_a_late_picture_never_overwrites_a_newer_one(page):
    deliver = hold_back(page, '"plot".*"2":59')
    page.drag(2, 59)
    page.wait(lambda: page.browser.execute_script("return Boolean(window.deliver)"))
    page.expect_mean("--add-jumps=2:59")
    page.drag(2, 3)
    page.wait(lambda: page.count("#art [id^=ladder-3]") == 2)
    deliver()
    assert page.count("#art [id^=ladder-3]") == 2


def test_the_experiment_grows_into_the_curve(page):
    page["play-one"].click()
    page.expect("experiment", "Turn ")
    page["play-millions"].click()
    page.expect("experiment", "10,000,000 games played: 39.")
    assert page.count("#chart .played") == 1


def test_a_design_keeps_the_pinned_jump(page):
    page.drag(28, 28)
    page["pin"].click()
    page.wait(lambda: page.count(".pin") == 1)
    page["design"].click()
    page.expect("design-status", "This board takes 10.0 minutes for 2 players")
    page.expect("race-facts", "60.0 turns")
    assert page["leads-to"].get_attribute("value") == "84"


def test_a_search_can_be_stopped(page):
    page.type("minutes", "1e9")
    page["design"].click()
    page.wait(lambda: page["design-progress"].get_dom_attribute("value"))
    page["design-stop"].click()
    page.expect("design-status", "The nearest that was found")


def test_files_go_in_and_out_and_the_command_agrees(page, program):
    folder = program.folder
    behaviour = {"behavior": "allow", "downloadPath": str(folder)}
    page.browser.execute_cdp_cmd("Browser.setDownloadBehavior", behaviour)
    (folder / "bad.csv").write_text("4,x\n")
    page["file"].send_keys(str(folder / "bad.csv"))
    page.expect("notice-text", "bad.csv, line 1")
    rules = ["--effects=12: miss 1; 40: back 3:1, go 2:2", "--roll-again=5,6", "--bump"]
    program.run("show", "hasbro", "--name=Mine", *rules, "-o", "in.toml")
    page["file"].send_keys(str(folder / "in.toml"))
    page.expect_mean("in.toml")
    page["save"].click()
    for index in ("0", "8"):
        Select(page["download"]).select_by_value(index)
        page.wait(lambda: page["download"].get_attribute("value") == "")
    for name, start in (
        ("Mine.toml", b"format"),
        ("Mine-a4.pdf", b"%PDF"),
        ("Mine-report.html", b"<!"),
    ):
        page.wait(
            lambda: (folder / name).exists() and (folder / name).read_bytes().startswith(start)
        )
    assert (folder / "Mine.toml").read_text() == (folder / "in.toml").read_text()
    page["copy"].click()
    page.expect("notice-text", "ladders analyze")
    copied = program.json(*shlex.split(page.text("notice-text").split("ladders ")[1]))
    assert copied["length"] == program.json("analyze", "in.toml")["length"]


def test_work_survives_a_reload_and_a_restart(page, studio, start_studio):
    Select(page["start-from"]).select_by_value("empty")
    page.expect_mean("empty")
    page.drag(5, 50)
    page.expect_mean("--jumps=5:50")
    page.open(studio.address)
    page.expect_mean("--jumps=5:50")
    studio.kill()
    studio.wait()
    page.type("dice", "d8")
    page.expect("notice-text", "The studio has stopped")
    again = start_studio(port=urlsplit(studio.address).port)
    page.type("dice", "d4")
    page.expect("notice-text", "has been restarted")
    page.open(again.address)
    page.expect_mean("--jumps=5:50")


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768), (768, 1024), (390, 800)])
def test_the_whole_board_fits_the_screen(page, studio, size):
    page.open(studio.address, *size)
    assert page.browser.execute_script("return document.documentElement.scrollWidth") <= size[0]
    for square in (1, 10, 91, 100):
        centre = page.centre(square)
        assert 0 < centre["x"] < size[0] and 0 < centre["y"] < size[1]
    page.drag(95, 95)
    form = page["square-card"].rect
    assert 0 < form["y"] < form["y"] + form["height"] < size[1]
