"""The single page beside the served studio, in headless Chromium: opening, editing and playing.

Given a picture's name in place of the page's, it takes the manual's screenshots instead."""

import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from timing import run

EDITS = 60
ROUNDS = 5
GAMES = 200_000_000
MEAN = 39.22512
# The browser's own traffic would compete with the page.
BROWSER_FLAGS = (
    "headless",
    "window-size=1400,1000",
    "no-first-run",
    "disable-background-networking",
    "disable-component-update",
    "disable-quic",
    "disable-sync",
)
PLAY_UNTIL_A_CHOICE = """
const done = arguments[0];
const press = (words) =>
  [...document.querySelectorAll("button")].find((one) => one.textContent.includes(words)).click();
const pause = (time = 500) => new Promise((resolve) => setTimeout(resolve, time));
let state = 5;
(async () => {
  press("Royal Game of Ur");
  await pause();
  await studio.edit(({ game }) => Object.assign(game, { pieces: 4, name: "Ur" }));
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  for (const id of ["play", "new-game", "quick", "show-hint"]) {
    document.getElementById(id).click();
    await pause();
  }
  for (;;) {
    const options = document.querySelectorAll("#actions button");
    if (options.length > 1 && studio.table().match.steps.length > 25) break;
    if (options.length > 0) options[studio.table().moments.at(-1).best].click();
    await pause(20);
  }
  pause().then(done);
})();
"""
# From the edit until the frame after its board, figures and chart has been painted.
TIME_AN_EDIT = """
const [last, done] = arguments;
const begun = performance.now();
// Each edit is of a page at rest, as a user's is.
const rest = () => setTimeout(done, 200, performance.now() - begun);
studio.edit((work) => (work.game.jumps[2] = last)).then(() => {
  new MutationObserver((_, observer) => {
    if (!studio.picture() || !studio.length()) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(rest));
  }).observe(document.body, { subtree: true, childList: true });
});
"""
# From the start of loading until the board and its mean have been painted.
NOTE_THE_OPENING = """
new MutationObserver((_, observer) => {
  const mean = document.getElementById("mean");
  if (!mean || mean.textContent !== "39.23" || !document.getElementById("square-1")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.opened = performance.now())));
}).observe(document, { subtree: true, childList: true });
"""
TIME_GAMES = """
const [games, done] = arguments;
const begun = performance.now();
const options = { games, max_turns: 100000 };
studio.host.send("ask", { command: "simulate", built_in: "classic", options })
  .then(({ content }) => content.json())
  .then(({ result }) => done([(performance.now() - begun) / 1000, result.length.mean]));
"""


def start_browser() -> Any:
    options: Any = webdriver.ChromeOptions()
    for flag in BROWSER_FLAGS:
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(service=Service(shutil.which("chromedriver") or ""), options=options)


@contextmanager
def opened(address: str) -> Iterator[Any]:
    """In a new browser, which has nothing in its caches."""
    with start_browser() as browser:
        source = {"source": NOTE_THE_OPENING}
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", source)
        # The browser is still starting.
        browser.execute_async_script("setTimeout(arguments[0], 1000)")
        browser.get(address)
        while not browser.execute_async_script(
            "setTimeout(() => arguments[0](window.opened), 200)"
        ):
            pass
        yield browser


def time_opening(addresses: list[str]) -> None:
    def once(address: str) -> Any:
        with opened(address) as browser:
            return browser.execute_script("return window.opened")

    served, single = zip(*([once(address) for address in addresses] for _ in range(ROUNDS)))
    print(
        f"Opening: median {statistics.median(single):.0f} ms, slowest {max(single):.0f} ms; "
        f"served, median {statistics.median(served):.0f} ms"
    )


def time_edits(*browsers: Any) -> None:
    edits = [
        [each.execute_async_script(TIME_AN_EDIT, 20 + i) for each in browsers] for i in range(EDITS)
    ]
    medians = []
    for name, times in zip(("served", "in the single page"), zip(*edits)):
        medians.append(statistics.median(times))
        print(
            f"{EDITS} edits, {name}: median {medians[-1]:.0f} ms, "
            f"nine in ten within {statistics.quantiles(times, n=10)[-1]:.0f} ms"
        )
    print(f"An edit takes {medians[1] / medians[0]:.2f} times as long in the single page")


def time_games(program: str, browser: Any) -> None:
    native, single = [], []
    for _ in range(ROUNDS):
        played = run(program, ["simulate", f"--games={GAMES}", "--threads=1"], rounds=1)
        seconds, mean = browser.execute_async_script(TIME_GAMES, GAMES)
        # That is over five standard errors.
        assert abs(mean - MEAN) < 0.01 and abs(played.result["length"]["mean"] - MEAN) < 0.01
        native.append(played.seconds)
        single.append(seconds)
    print(
        f"Million games a second: {GAMES / min(single) / 1e6:.1f} in the single page, "
        f"{GAMES / min(native) / 1e6:.1f} on one native thread; "
        f"{min(single) / min(native):.2f} times as long"
    )


def take_screenshot(address: str, file: Path) -> None:
    with opened(address) as browser:
        browser.find_element("id", "play-many").click()
        while "1,000" not in browser.find_element("id", "experiment").text:
            pass
        browser.save_screenshot(str(file))
        browser.execute_async_script(PLAY_UNTIL_A_CHOICE)
        browser.save_screenshot(str(file.with_name("playing.png")))


def compare(program: str, address: str, page: Path) -> None:
    print(f"The single page has {page.stat().st_size / 1e6:.2f} MB")
    time_opening([address, page.as_uri()])
    with opened(address) as served, opened(page.as_uri()) as single:
        time_edits(served, single)
        time_games(program, single)


def main(program: str, file: Path) -> None:
    command = [program, "studio", "--no-open", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        try:
            assert studio.stdout is not None
            address = studio.stdout.readline()
            if file.suffix == ".png":
                take_screenshot(address, file)
            else:
                compare(program, address, file)
        finally:
            studio.kill()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]).resolve())
