"""Rings, jail and doubles in the studio."""

import pytest
from selenium.webdriver.common.keys import Keys


def share_on(page, square, *options):
    rows = page.program.json("analyze", "monopoly", *options)["long_run"]
    return next(f"{row['turns']:.2%}" for row in rows if row["square"] == square)


@pytest.mark.main_job
def test_a_ring_tells_of_the_long_run_alone(page):
    page.show_layer("remaining")
    page.new_board("Monopoly")
    assert page.text("ring-unit") == "of turns end on Jail (10)"
    assert f"Illinois Avenue (24){share_on(page, 24)}" in page.text("shares")
    assert page["plain-layer"].is_selected() and page.text("legend") == ""
    for name in ("race", "alone", "design", "columns"):
        assert not page[name].is_displayed()
    page.show_layer("visits")
    page.wait(lambda: page.shade(0) == share_on(page, 0))
    page.show_layer("position")
    page.expect("legend", "Square 10 includes the ")
    page["play-ring"].click()
    page.expect("ring-experiment", "1,000,000 turns")
    page["download"].click()
    page.press(*[Keys.ARROW_DOWN] * 5)
    assert page.browser.switch_to.active_element.text == "Picture of the visits"


def test_a_ring_is_edited_as_any_board_is(page):
    page.new_board("Monopoly")
    page["rules"].click()
    assert page.value("groups") == "railway: 5, 15, 25, 35; utility: 12, 28"
    assert (page.value("roll_again"), page.value("streak_jail")) == ("doubles", "10")
    page.type("jail_turns", "3")
    page.drag(0, 20)
    page.choose(4)
    page.select("effects", "jail")
    page.type("effects-box", "10")
    page.type("groups", "railway: 5; utility: 12")
    options = ["--jail-turns=3", "--jumps=0:20", "--effects=4: jail 10"]
    page.expect("shares", share_on(page, 20, *options, "--groups=railway: 5; utility: 12"))


def test_a_line_becomes_a_ring_and_back(page):
    page.select("finish", "wrap")
    page.expect("notice-text", "What was on one square did not fit")
    page.wait(lambda: page["ring"].is_displayed() and page.count("#square-0") == 1)
    assert page.count("#square-100") == 0
    page["undo"].click()
    page.expect_mean()
    assert page["alone"].is_displayed() and not page["ring"].is_displayed()


def test_a_streak_of_doubles_can_end_in_jail(page):
    page["rules"].click()
    assert not page["streak_jail"].is_displayed()
    page.type("dice", "2d6")
    page.select("finish", "bounce")
    page.type("roll_again", "Doubles")
    page.type("streak_limit", "2")
    page.select("streak_penalty", "jail")
    page.wait(page["streak_jail"].is_displayed)
    page.type("streak_jail", "7")
    rules = ["--dice=2d6", "--finish=bounce", "--roll-again=doubles", "--streak-limit=2"]
    page.expect_mean(*rules, "--streak-penalty=jail 7")
