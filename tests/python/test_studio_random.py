"""After any actions, the studio's page is what a fresh load of the same board shows."""

import random

import pytest
from selenium.webdriver.common.keys import Keys

# All that can be read, and what is drawn. Ids in the board's picture stand for its shapes.
SNAPSHOT = """
const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
return {
  text: document.body.innerText.split("\\n"),
  fields: all("input:not(#minutes), select", (box) => [box.id, box.value, box.checked, box.max]),
  buttons: all("button:not(dialog *)", (button) => [button.textContent, button.disabled]),
  drawn: all("#board > g, #chart", (part) => part.innerHTML),
}"""
ENTRIES = {
    "name": ["Farm", ""],
    "squares": ["20", "30", "36", "none"],
    "dice": ["d4", "2d3", "d6 or d3", "d6", "six"],
    "roll_again": ["3", "", "9"],
    "enter_on": ["2", ""],
    "streak_limit": ["2", ""],
    "pick": ["2", ""],
}
CHOICES = {
    "players": ["1", "2", "3"],
    "finish": ["exact", "overshoot", "bounce"],
    "occupied": ["", "bump", "back"],
    "optional_ladders": ["", "true"],
}
LAYERS = ["board", "position", "visits", "remaining", "choice"]


class User:
    def __init__(self, page, seed):
        self.page = page
        self.pick = random.Random(seed).choice

    def square(self):
        """One that every board has."""
        return self.pick(range(1, 20))

    def drag(self):
        self.page.drag(self.square(), self.pick([self.square(), self.square(), None]))

    def enter(self):
        name = self.pick(list(ENTRIES))
        self.page.type(name, self.pick(ENTRIES[name]), then=self.pick([Keys.TAB, Keys.ENTER, ""]))

    def select(self):
        name = self.pick(list(CHOICES))
        self.page.select(name, self.pick(CHOICES[name]))

    def change_square(self):
        self.page.choose(self.square())
        self.page.select("effects", self.pick(["", "miss", "again", "back", "go", "hold"]))
        self.page.type("captions", self.pick(["Mud", ""]), then="")

    def look(self):
        self.page.show_layer(self.pick(LAYERS))

    def undo(self):
        self.page[self.pick(["undo", "undo", "redo"])].click()

    def take_board(self):
        self.page.list_boards()
        self.pick(self.page.all("#board-list .row button:not(:last-child)")).click()

    def begin_something(self):
        """That puts passing words on the page."""
        name = self.pick(["watch", "play-many", "design", "copy"])
        # A search that reached its aim would change the board at an unknown time.
        self.page.type("minutes", "1000000000")
        self.page.download("Copy the command") if name == "copy" else self.page[name].click()

    def act(self):
        edits = [self.drag, self.enter, self.enter, self.select, self.change_square]
        self.pick([*edits, self.look, self.undo, self.take_board, self.begin_something])()
        self.page.rest()


def snapshot(page, layer):
    page.run("document.getElementById('rules').open = true")
    page.show_layer(layer)
    page.rest()
    page.choose(3)
    page.rest()
    with_square = page.run(SNAPSHOT)
    page["square-close"].click()
    page.rest()
    return {
        **page.run(SNAPSHOT),
        **{f"{key} with a square": with_square[key] for key in with_square},
    }


@pytest.mark.parametrize("seed", [1, 2])
def test_no_sentence_goes_stale(page, seed):
    user = User(page, seed)
    page["rules"].click()
    page.type("squares", "30")
    for _ in range(4):
        for _ in range(8):
            user.act()
        # One last change, which ends whatever was passing, and leaves the layer as it is.
        page.select("players", "1" if page.value("players") == "2" else "2")
        layer = page.all("#layers :checked")[0].get_attribute("value")
        used = snapshot(page, layer)
        page.reload()
        for key, fresh in snapshot(page, layer).items():
            assert used[key] == fresh, key
