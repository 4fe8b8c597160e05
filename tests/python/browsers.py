"""Starts headless browsers that make no traffic of their own."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromeService
from selenium.webdriver.firefox.service import Service as FirefoxService

# In Chromium it leads to the loopback, but is trusted no more than any host without HTTPS.
PLAIN_HOST = "school.test"


def on_path(name):
    path = shutil.which(name)
    assert path, f"{name} is not on the path"
    return path


def start_chromium():
    options = webdriver.ChromeOptions()
    for flag in (
        "headless",
        "disable-gpu",
        "disable-quic",
        "no-first-run",
        "disable-sync",
        "disable-background-networking",
        "disable-component-update",
        "disable-dev-shm-usage",
        "disable-smooth-scrolling",
        "no-proxy-server",
        f"host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
    ):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(service=ChromeService(on_path("chromedriver")), options=options)


def start_firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = on_path("firefox-esr")
    options.add_argument("-headless")
    # geckodriver would let files reach each other, as no user's Firefox does.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    service = FirefoxService(on_path("geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)
