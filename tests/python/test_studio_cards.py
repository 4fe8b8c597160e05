"""Shapes, colours and cards in the studio."""

import pytest
from selenium.webdriver.common.keys import Keys


@pytest.mark.main_job
def test_a_game_of_colour_cards_is_made_in_the_form(page):
    page["looks"].click()
    page.select("shape", "winding")
    page.type("colours", "red, green, blue")
    page.type("cards", "red, green, blue, red 2")
    page.expect("notice-text", "now wins")
    colours = ["--colours=red,green,blue", "--finish=overshoot"]
    page.expect_mean(*colours, "--cards=red, green, blue, red 2")
    assert not page["dice"].is_displayed()
    page["watch"].click()
    page.expect("page", "draws “next ")
    page["watch"].click()
    page.type("cards", "")
    page.expect_mean(*colours)
    assert page.value("dice") == "d6" and page.value("shape") == "winding"


@pytest.mark.parametrize("shape", ["spiral", "ring", "winding"])
def test_a_board_of_any_shape_is_edited(page, shape):
    page["looks"].click()
    page.select("shape", shape)
    page.wait(lambda: page.count("#square-0") == 1)
    page.drag(2, 70)
    page.expect_mean("--add-jumps=2:70")
    page["board"].send_keys(Keys.ESCAPE)
    page.type("colours", "red, gren")
    page.expect("colours-fault", "green")


@pytest.mark.main_job
def test_a_second_design_of_effects_replaces_the_first(page):
    page.new_board("Blank")
    page.type("squares", "40")
    page.rest()
    page.choose(5)
    page.type("captions", "Carrot")
    page.select("place", "effects")
    counts = []
    for minutes in ("4", "4.5"):
        page.type("minutes", minutes)
        before = page.work()
        page["design"].click()
        page.wait(lambda: page.work() != before)
        page.expect("design-status", "This board takes")
        game = page.work()["game"]
        assert game["jumps"] == {} and game["captions"] == {"5": "Carrot"}
        counts.append(len(game["effects"]))
    assert min(counts) >= 6 and max(counts) <= 12
