"""The studio's page in a headless browser, as a user works it."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

SINGLE_PAGE = Path(__file__).resolve().parents[2] / "build" / "web" / "ladders.html"
CENTRE = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
return {x: box.x + box.width / 2, y: box.y + box.height / 2}"""
IS_AT_REST = """return !document.querySelector('[inert], [aria-busy=true], [data-working=true]')"""


class Page:
    def __init__(self, browser, program):
        self.browser = browser
        self.program = program
        self.run = browser.execute_script
        self.events = []

    def send(self, command, parameters):
        return self.browser.execute_cdp_cmd(command, parameters)

    def forget(self, address):
        """Clears what the browser keeps for a site, or for all files."""
        origin = "{0.scheme}://{0.netloc}".format(urlsplit(address))
        self.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})

    def requests(self):
        """The addresses of all that has been asked for, but not of what the page made itself."""
        log = self.browser.get_log("performance")
        self.events += [json.loads(line["message"])["message"] for line in log]
        sent = [e["params"] for e in self.events if e["method"].endswith("WillBeSent")]
        urls = [each["request"]["url"] for each in sent]
        return [url for url in urls if not url.startswith(("data:", "blob:"))]

    def resize(self, width, height):
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.send("Emulation.setDeviceMetricsOverride", screen)

    def open(self, address, width=1400, height=900):
        self.resize(width, height)
        self.browser.get("about:blank")
        self.browser.get(address)
        self.rest()

    def reload(self):
        self.browser.refresh()
        self.rest()

    def wait(self, condition):
        return WebDriverWait(self.browser, 60, 0.02).until(lambda _: condition())

    def rest(self):
        self.wait(lambda: self.run(IS_AT_REST))

    def __getitem__(self, name):
        return self.browser.find_element(By.ID, name)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def count(self, selector):
        return len(self.all(selector))

    def text(self, name):
        return self.run("return document.getElementById(arguments[0]).textContent", name)

    def value(self, name):
        return self.run("return document.getElementById(arguments[0]).value", name)

    def work(self):
        self.rest()
        return self.run("return studio.current()")

    def expect(self, name, words):
        self.wait(lambda: words in self.text(name))

    def expect_mean(self, *options, then_rest=True):
        mean = self.program.json("analyze", "--only=moments", *options)["length"]["mean"]
        self.wait(lambda: self.text("mean") == f"{mean:.2f}")
        if then_rest:
            self.rest()

    def shade(self, square):
        script = "return (document.querySelector(arguments[0]) || {}).textContent"
        return self.run(script, f'#shades text[data-square="{square}"]')

    def type(self, name, text, then=Keys.TAB):
        # Firefox lets go of Control only at the end of a call.
        self[name].send_keys(Keys.CONTROL, "a")
        self[name].send_keys(Keys.BACKSPACE, text, then)

    def select(self, name, value):
        Select(self[name]).select_by_value(value)

    def click(self, words, within="body"):
        part = self.all(within)[0]
        part.find_element(By.XPATH, f'.//button[starts-with(., "{words}")]').click()

    def new_board(self, words):
        """Of another game than the one that is open."""
        before = self.browser.current_url
        self["new-board"].click()
        self.click(words, "#new-board-menu")
        self.wait(lambda: self.browser.current_url != before)
        self.rest()

    def download(self, words):
        self["download"].click()
        self.click(words, "#download-menu")

    def list_boards(self):
        self["my-boards"].click()
        self.wait(self["boards"].is_displayed)
        return [name.text for name in self.all("#board-list h3")]

    def centre(self, place):
        """Of a square, or of the element with an id; `None` is off the board."""
        if place is None:
            return {"x": 5, "y": 5}
        return self.run(CENTRE, f"#square-{place}" if isinstance(place, int) else f"#{place}")

    def mouse(self, kind, place, **point):
        event = {"type": "mouse" + kind, "button": "left", "buttons": 1, "clickCount": 1}
        self.send("Input.dispatchMouseEvent", {**event, **self.centre(place), **point})

    def drag(self, first, last):
        for kind, square in (("Pressed", first), ("Moved", last), ("Released", last)):
            self.mouse(kind, square)

    def choose(self, square):
        self.drag(square, square)

    def touch(self, kind, *places):
        points = [self.centre(place) for place in places]
        self.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points})

    def tap(self, place):
        self.touch("Start", place)
        self.touch("End")

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def show_layer(self, name):
        self.all(f"#layers [value={name}]")[0].click()

    def saved_file(self, name):
        file = self.program.folder / name
        self.wait(lambda: file.exists() and file.stat().st_size > 0)
        return file.read_bytes()


class FirefoxPage(Page):
    """Each test has a new profile. There is no touch."""

    def forget(self, address):
        pass

    def resize(self, width, height):
        self.browser.set_window_size(width, height + 100)

    def mouse(self, kind, place):
        actions = ActionChains(self.browser, duration=0)
        pointer = actions.w3c_actions.pointer_action
        pointer.move_to_location(*map(round, map(self.centre(place).get, "xy")))
        if kind != "Moved":
            pointer.pointer_down() if kind == "Pressed" else pointer.pointer_up()
        actions.perform()
