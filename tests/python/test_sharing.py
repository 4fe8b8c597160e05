"""A teacher hands a board to a class, by a link or in a copy of the single page."""

import base64
import threading
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from browsers import PLAIN_HOST
from selenium.webdriver.common.keys import Keys
from studio_page import SINGLE_PAGE

pytestmark = pytest.mark.single_page

MARKUP = '"></script><b>$&<!--é'


@pytest.fixture
def hosted():
    """The address of the page on a static host."""
    handler = partial(SimpleHTTPRequestHandler, directory=SINGLE_PAGE.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield f"http://127.0.0.1:{server.server_port}/ladders.html"
        server.shutdown()


def make_board(page):
    page.type("name", "Class 4")
    page.drag(2, 59)
    page.choose(7)
    page.type("captions", MARKUP)
    page.select("players", "4")
    return page.work()


def link_of(page):
    page["share"].click()
    page.wait(lambda: page.count("#sharing[open]"))
    return page.value("share-link")


def fragment_of(file):
    return "#players=2&game=" + base64.urlsafe_b64encode(zlib.compress(file)).decode().rstrip("=")


def assert_is_beside_own_board(page, shared, own):
    assert page.work()["game"] == {**shared["game"], "columns": 10}
    assert page.value("players") == "4"
    assert "shared with you" in page.text("notice-text")
    page.choose(7)
    page.expect("status", MARKUP)
    assert page.count("b") == 0
    page.reload()
    assert page.value("name") == "Class 4" and own in page.list_boards()


@pytest.mark.main_job
def test_a_link_opens_the_board_and_replaces_none(page, hosted):
    page.open(hosted + "?token=secret")
    shared = make_board(page)
    link = link_of(page)
    assert link.startswith(hosted + "#players=4&game=") and len(link) < 600
    page.press(Keys.ESCAPE)
    page.type("name", "Mine")
    page.rest()
    page.open(link + ").")
    assert_is_beside_own_board(page, shared, "Mine")


@pytest.mark.main_job
def test_a_file_saves_a_copy_with_the_board_inside(page, program):
    shared = make_board(page)
    page["share"].click()
    assert abs(len(page.saved_file("Class 4.html")) - SINGLE_PAGE.stat().st_size) < 2000
    copy = (program.folder / "Class 4.html").as_uri()
    page.open(copy)
    page.type("name", "Mine")
    page.rest()
    page.open(copy)
    assert_is_beside_own_board(page, shared, "Mine")
    # A copy of the copy holds only its own board.
    page.press(Keys.ESCAPE)
    page.new_board("The Game of the Goose")
    page["share"].click()
    page.saved_file("goose.html")
    page.open((program.folder / "goose.html").as_uri())
    assert page.value("name") == "goose"


def test_a_host_without_https_has_it_all(page, hosted):
    page.open(hosted.replace("127.0.0.1", PLAIN_HOST))
    assert page.run("return isSecureContext") is False
    shared = make_board(page)
    assert page.text("sign") == "✓ Saved"
    link = link_of(page)
    page.press(Keys.ENTER)
    page.expect("sharing", "The link is selected")
    page.click("Save it as a page")
    assert page.saved_file("Class 4.html").startswith(b"<!doctype html>")
    page.type("name", "Mine")
    page.rest()
    # As when it is pasted into the open page.
    page.run("location.href = arguments[0]", link)
    page.expect("notice-text", "shared with you")
    assert_is_beside_own_board(page, shared, "Mine")


def test_the_first_links_still_open(page, studio, root):
    page.open(studio.address + (root / "tests/data/shared-link.txt").read_text().strip())
    shared = page.work()
    page["file"].send_keys(str(root / "tests/data/format-2.toml"))
    page.wait(lambda: page.value("players") == "2")
    assert shared == {**page.work(), "players": 3}


SOUND = fragment_of(b"squares = 30\n[ladders]\n3 = 20\n")
BAD_LINKS = {
    "cut": (SOUND[:-3], "damaged or cut short"),
    "empty": ("#players=2&game=", "damaged or cut short"),
    "crowded": (SOUND.replace("players=2", "players=99"), "damaged or cut short"),
    "swelling": (fragment_of(b" " * 10_000_000), "larger than the 1 MB"),
    "huge": (fragment_of(b"squares = 40000000"), "boards of up to 1,600 squares"),
    "unsound": (fragment_of(b"squares = 9\n[snakes]\n3 = 8"), "goes up"),
    "markup": (fragment_of(b'"<b>" = 1'), "<b>"),
    "binary": (fragment_of(bytes(range(256))), "shared.toml"),
}


@pytest.mark.parametrize("name", BAD_LINKS)
def test_a_bad_link_is_explained_and_opens_the_usual_board(page, studio, name):
    fragment, words = BAD_LINKS[name]
    page.open(studio.address + fragment)
    assert page.text("notice-text").startswith("The shared board cannot be opened.")
    assert words in page.text("notice-text") and page.count("b") == 0
    assert page.list_boards() == ["classic"]
