"""What is typed into the studio goes where it was typed, or stays in sight."""

import re

import pytest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select


def go_by_keys(page, square):
    page["board"].send_keys(Keys.UP, Keys.LEFT, Keys.LEFT)
    page.expect("square-title", f"Square {square}")


WAYS = {
    "mouse": lambda page, square: page.choose(square),
    "touch": lambda page, square: page.tap(square),
    "keys": go_by_keys,
}


@pytest.mark.parametrize("way", WAYS)
def test_typing_stays_on_its_square(page, way):
    page.choose(16)
    page.type("captions", "Sixteen")
    page.choose(7)
    page.type("captions", "Seven", then="")
    WAYS[way](page, 16)
    assert page.work()["game"]["captions"] == {"7": "Seven", "16": "Sixteen"}
    assert page.value("captions") == "Sixteen"


def test_a_file_has_what_was_typed_just_before(page):
    page.choose(7)
    page.select("effects", "back")
    page.rest()
    page.type("effects-box", "5", then="")
    assert page.text("sign") == "Typing…"
    # As by touch, where a button need not take the focus from a field.
    page.run("document.getElementById('save').click()")
    assert b'7 = "back 5"' in page.saved_file("My board.toml")


def test_a_refused_entry_stays_until_it_is_mended_or_discarded(page):
    page.choose(7)
    page.type("dice_on", "six", then="")
    page.choose(12)
    page.expect("strays", "“Dice from here” of square 7: “six”.")
    assert page.value("dice_on") == ""
    page.type("squares", "5000")
    page.type("dice", "d8")
    page.expect_mean("--dice=d8")
    page.reload()
    assert page.text("sign") == "2 entries not used" and page.value("squares") == "5000"
    assert page.text("squares-fault") == "Type a whole number from 1 to 1,600."
    page["save"].click()
    page.expect("notice-text", "First mend or discard what you typed in “Dice from here”")
    assert list(page.program.folder.iterdir()) == []
    page["squares"].send_keys(Keys.ESCAPE)
    page.click("Mend it")
    page.wait(lambda: page.browser.switch_to.active_element == page["dice_on"])
    page.type("dice_on", "d6")
    page.expect_mean("--dice=d8", "--dice-on=7: d6")
    assert page.text("sign") == "✓ Saved" and page.value("squares") == "100"


def test_a_refusal_does_not_move_a_button_from_under_a_click(page):
    page.type("dice", "six", then="")
    point = page.run("return document.querySelector('summary').getBoundingClientRect()")
    for kind in ("Pressed", "Released"):
        page.mouse(kind, None, x=point["x"] + 20, y=point["y"] + 10)
        page.rest()
    assert page["pick"].is_displayed() and "six" in page.text("dice-fault")


def test_an_entry_that_needs_another_is_taken_with_it(page):
    page["rules"].click()
    page.type("streak_limit", "3")
    page.expect("streak_limit-fault", "“Roll again on")
    page.type("roll_again", "5 or 6")
    page.expect_mean("--roll-again=5,6", "--streak-limit=3")
    assert page.text("streak_limit-fault") == ""
    page.type("streak_limit", "")
    page.expect_mean("--roll-again=5,6")


def test_a_field_that_was_typed_in_follows_the_square_and_the_board(page):
    page.choose(7)
    page["captions"].send_keys("x", Keys.BACKSPACE)
    page["name"].send_keys("x", Keys.BACKSPACE)
    assert page["undo"].get_attribute("disabled")
    page.type("dice", "six")
    page.new_board("The Game of the Goose")
    page.choose(31)
    assert [page.value(name) for name in ("name", "dice", "captions")] == ["goose", "2d6", "Well"]
    assert Select(page["effects"]).first_selected_option.text == "Wait until another piece arrives"


def test_effects_come_from_a_menu_or_from_the_words_of_a_board(page):
    page.choose(12)
    for verb, effect in (("miss", "miss 1"), ("again", "again"), ("forward", "forward 3")):
        page.select("effects", verb)
        assert page.work()["game"]["effects"] == {"12": effect}
    page.select("effects", "go")
    page.type("effects-box", "40")
    page.expect_mean("--effects=12: go 40")
    page.select("effects", "words")
    assert page.work()["game"]["effects"] == {"12": "go 40"}
    for example in re.findall("“(.*?)”", page.all("[for=effects-box]")[0].text)[1:]:
        page.type("effects-box", example, then=Keys.ENTER)
        page.expect("effects-meaning", "By chance: go back 2 (1/2) or roll again (1/2).")
    page.type("effects-box", "Go back 3", then=Keys.ENTER)
    page.expect_mean("--effects=12: back 3")
    assert (page.value("effects"), page.value("effects-box")) == ("back", "3")
    page.type("captions", "<b>&x")
    page.expect("art", "<b>&x")
    page.type("name", "<b>&y")
    assert page.list_boards() == ["<b>&y"] and page.count("b") == 0


def test_refusals_are_not_in_the_words_of_a_terminal(page):
    page["rules"].click()
    page.choose(14)
    for name, text, words in (
        ("jumps", "x", "Type a whole number from 0 to 100."),
        ("jumps", "14", "A ladder or a snake must lead to another square."),
        ("jumps", "4", "The jumps from 4 and 14 form a loop"),
        ("captions", "ü" * 101, "That is too long."),
        ("columns", "0", "Type a whole number from 1 to 120."),
        ("start", "1e6", "Type a whole number from 0 to 100."),
        ("enter_on", "six", "Type the rolls as numbers"),
        ("enter_on", "7", "“Start only on” has the value 7"),
    ):
        page.type(name, text, then=Keys.ENTER)
        page.wait(lambda: page.text(f"{name}-fault").startswith(words))
        page.press(Keys.ESCAPE)
    assert page["undo"].get_attribute("disabled")
