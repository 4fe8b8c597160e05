"""How soon the studio answers an edit of the classic board, in headless Chromium.

Given the name of a picture too, it takes the manual's screenshot instead."""

import os
import shutil
import statistics
import subprocess
import sys
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

EDITS = 60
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
# From the edit until the frame after its board, figures and chart has been painted.
TIME_AN_EDIT = """
const [last, done] = arguments;
const modules = ["./drafts.js", "./board.js", "./length.js"].map((name) => import(name));
Promise.all(modules).then(async ([{ edit }, { picture }, { length }]) => {
  const begun = performance.now();
  // Each edit is of a page at rest, as a user's is.
  const rest = () => setTimeout(done, 200, performance.now() - begun);
  await edit((work) => (work.game.jumps[2] = last));
  new MutationObserver((_, observer) => {
    if (!picture() || !length()) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(rest));
  }).observe(document.body, { subtree: true, childList: true });
});
"""


def start_browser() -> Any:
    options: Any = webdriver.ChromeOptions()
    for flag in BROWSER_FLAGS:
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(service=Service(shutil.which("chromedriver") or ""), options=options)


def time_edits(browser: Any) -> None:
    times = [browser.execute_async_script(TIME_AN_EDIT, 20 + i) for i in range(EDITS)]
    print(
        f"{EDITS} edits: median {statistics.median(times):.0f} ms, "
        f"nine in ten within {statistics.quantiles(times, n=10)[-1]:.0f} ms"
    )


def take_screenshot(browser: Any, file: str) -> None:
    browser.find_element("id", "play-many").click()
    while "1,000" not in browser.find_element("id", "experiment").text:
        pass
    browser.save_screenshot(file)


def main(program: str, picture: str | None = None) -> None:
    command = [program, "studio", "--no-open", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        try:
            with start_browser() as browser:
                assert studio.stdout is not None
                browser.get(studio.stdout.readline())
                while not browser.find_element("id", "seats").text:
                    pass
                if picture:
                    take_screenshot(browser, picture)
                else:
                    time_edits(browser)
        finally:
            studio.kill()


if __name__ == "__main__":
    main(*sys.argv[1:3])
