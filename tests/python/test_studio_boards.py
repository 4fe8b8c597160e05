"""The studio keeps work: through reloads, restarts, other tabs, full storage and upgrades."""

import json
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from selenium.webdriver.common.keys import Keys


@contextmanager
def second_tab(page, address):
    """Gives the function that changes to the other tab."""
    tabs = [page.browser.current_window_handle]
    page.browser.switch_to.new_window("tab")
    second = page.browser.current_window_handle
    tabs.append(second)
    page.open(address)

    def change():
        tabs.reverse()
        page.browser.switch_to.window(tabs[1])

    try:
        yield change
    finally:
        page.browser.switch_to.window(second)
        page.browser.close()
        page.browser.switch_to.window(next(tab for tab in tabs if tab != second))


def take(page, verb, name):
    page.list_boards()
    page.all(f'#board-list [aria-label="{verb} {name}"]')[0].click()


@pytest.mark.main_job
def test_a_board_comes_back_with_its_history_players_and_pins(page):
    page.drag(2, 59)
    page.choose(28)
    page["pin"].click()
    page.select("players", "3")
    mine = page.work()
    assert (mine["game"]["name"], mine["players"], mine["pins"]) == ("My board", 3, [28])
    page.reload()
    page["undo"].click()
    page.rest()
    page.reload()
    page["redo"].click()
    assert page.work() == mine
    for words in ("The Game of the Goose", "Blank", "The Game of the Goose"):
        page.new_board(words)
    page.reload()
    assert page.value("name") == "goose"
    assert sorted(page.list_boards()) == ["My board", "empty", "goose"]
    page.press(Keys.ESCAPE)
    take(page, "Open", "My board")
    assert page.work() == mine


def test_an_edit_after_undo_destroys_no_version(page):
    page.drag(2, 59)
    first = page.work()
    page["undo"].click()
    page.type("dice", "d8")
    page.list_boards()
    page.all("#board-list summary")[0].click()
    page.wait(lambda: page.count(".history li") == 3)
    page.click("Added a ladder from 2 to 59")
    assert page.work() == first


def test_two_tabs_each_keep_their_work(page, studio):
    with second_tab(page, studio.address) as change:
        page.drag(2, 59)
        second = page.work()
        change()
        page.type("dice", "d8")
        first = page.work()
        page.expect("notice-text", "Both are in My boards")
        for work in (first, second):
            page.reload()
            assert page.work() == work
            change()
        assert sorted(page.list_boards()) == ["My board", "My board 2"]


def test_a_board_is_deleted_only_when_meant_and_not_under_another_tab(page, studio):
    page.type("name", "Mine")
    take(page, "Copy", "Mine")
    page.rest()
    with second_tab(page, studio.address) as change:
        take(page, "Delete", "Mine")
        page.browser.switch_to.alert.dismiss()
        for name in ("Mine (copy)", "Mine"):
            row = page.all(f'[aria-label="Delete {name}"]')[0]
            listed = page.all("#board-list li")
            row.click()
            page.browser.switch_to.alert.accept()
            page.wait(lambda: listed[0] not in page.all("#board-list li"))
        change()
        page.expect("notice-text", "it has been saved again")
        names = page.list_boards()
        assert "Mine (copy)" in names and "Mine" not in names


def test_a_full_browser_is_not_said_to_have_saved(page):
    page.run(
        """window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () { this.transaction.abort(); }"""
    )
    page.drag(2, 59)
    mine = page.work()
    assert page.text("sign") == "Not saved" and "could not save “My board”" in page.text("trouble")
    page.new_board("Blank")
    take(page, "Open", "My board")
    assert page.work() == mine
    page.run("IDBObjectStore.prototype.put = window.put")
    page.select("players", "3")
    page.rest()
    assert page.text("sign") == "✓ Saved" and not page["trouble"].is_displayed()
    page.reload()
    assert page.work()["game"] == mine["game"]


@pytest.mark.served
def test_work_and_typing_survive_a_restart(page, studio, start_studio):
    page.new_board("Blank")
    page.drag(5, 50)
    page.expect_mean("--jumps=5:50")
    studio.kill()
    studio.wait()
    page.type("dice", "d8")
    page.expect("trouble", "The studio has stopped")
    again = start_studio(port=urlsplit(studio.address).port)
    page.type("dice", "d4")
    page.expect("trouble", "has been restarted")
    page.rest()
    page.open(again.address)
    page.expect_mean("--jumps=5:50", "--dice=d4")


@pytest.mark.served
def test_the_work_of_release_0_2_0_opens_whole(page, studio, start_studio, root):
    # All that release 0.2.0 left in Chromium's localStorage, after two runs with edits in each.
    entries = json.loads((root / "tests/data/studio-0.2.0.json").read_text())
    goose, classic = (json.loads(text) for text in entries.values())
    classic["game"]["effects"]["12"] = "miss 1"
    classic["game"]["dice_on"]["40"] = "1:1"
    page.run("Object.assign(localStorage, arguments[0], {'ladders {': '?'})", entries)
    page.open(studio.address)
    # The figures are those that release 0.2.0 showed.
    assert page.work() == classic and page.text("mean") == "31.65"
    page["undo"].click()
    page.expect_mean()
    studio.kill()
    studio.wait()
    page.open(start_studio("goose", port=urlsplit(studio.address).port).address)
    assert page.work() == goose and page.text("mean") == "72.5%"
    assert len(page.list_boards()) == 3
    assert page.run("return Object.keys(localStorage)") == ["ladders {"]
