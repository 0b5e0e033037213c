"""Drives Chromium through pages that the commands have written to disk."""

import atexit
import functools
import os
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from shell import Shell

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync"]
DESKTOP = (1200, 800)
PHONE = (360, 740)

# The board as the eye finds it: by where each count stands, and not by its place in the document.
READ_BOARD = """function readBoard() {
    const box = (hole) => hole.getBoundingClientRect();
    const fromLeft = (selector) => [...document.querySelectorAll(selector)].sort((a, b) => box(a).x - box(b).x);
    const text = (hole) => hole.querySelector(".count").innerText
        + ({Bottom: "b", Top: "t"}[(hole.ariaLabel.match(/claimed by (\\w+)/) || [])[1]] || "");
    const pits = fromLeft(".pits .hole");
    const top = Math.min(...pits.map((pit) => box(pit).y));
    const mover = [...document.querySelectorAll(".player")].find((bar) => bar.innerText.includes("to move"));
    return {upper: pits.filter((pit) => box(pit).y === top).map(text), lower: pits.filter((pit) => box(pit).y > top).map(text),
            stores: fromLeft(".wood .store").map(text), turn: mover ? mover.innerText[0] : null};
}"""


@functools.cache
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or "chromium"
    for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    driver = webdriver.Chrome(service=Service(shutil.which("chromedriver") or "chromedriver"), options=options)
    atexit.register(driver.quit)
    return driver


def board_of(position, mirrored=False, flipped=False):
    """How a position that mancala-replay wrote should look."""
    _, top_store, top, bottom, bottom_store = (part.split()[0] for part in position.split("|"))
    upper, lower, stores = ([cell.replace("XX", "X").lstrip("0").rjust(1 + (cell[-1] in "bt"), "0") for cell in row]
                            for row in (top.split(","), bottom.split(","), [top_store, bottom_store]))
    if mirrored != flipped:
        upper, lower, stores = upper[::-1], lower[::-1], stores[::-1]
    return {"upper": lower if flipped else upper, "lower": upper if flipped else lower, "stores": stores}


class Browser(Shell):
    def setUp(self):
        super().setUp()
        self.driver = chromium()
        self.resize(*DESKTOP)
        self.emulate()
        self.allow_scripts(True)

    def tearDown(self):
        """A failed script is logged, and so is any request, since the page's policy refuses them all."""
        self.assertEqual(self.driver.get_log("browser"), [])

    def resize(self, width, height):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def emulate(self, media="", prefers_color_scheme="light", prefers_reduced_motion="reduce"):
        """Motion is off unless it is asked for, as drawing it would take most of the time."""
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": media, "features": [
            {"name": "prefers-color-scheme", "value": prefers_color_scheme},
            {"name": "prefers-reduced-motion", "value": prefers_reduced_motion}]})

    def allow_scripts(self, allowed):
        self.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": not allowed})

    def open(self, arguments="", text="", address="", status=0):
        page = self.folder / f"{len(list(self.folder.iterdir()))}.html"
        self.sh(f"mancala-render -t html {arguments} > {page}", text, status)
        self.driver.get(page.as_uri() + address)
        return page

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return " ".join(self.find(selector).text.split())

    def texts(self, selector):
        """Of the elements that are shown."""
        return self.driver.execute_script("return [...document.querySelectorAll(arguments[0])]"
                                          ".filter((e) => e.checkVisibility()).map((e) => e.innerText)", selector)

    def press(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)

    def click_move(self, name):
        self.find(f'.sheet [aria-label$=" {name}"]').click()

    def until(self, condition):
        """The page may replace an element between its being found and being read."""
        WebDriverWait(self.driver, 20, 0.02, [StaleElementReferenceException]).until(lambda _: condition())

    def address(self):
        return self.driver.current_url.partition("#")[2]

    def board(self):
        board = self.driver.execute_script(READ_BOARD + "return readBoard();")
        del board["turn"]
        return board

    def boards(self):
        """The board now, and after each press of Forward."""
        return self.driver.execute_script(READ_BOARD + """
            const forward = document.querySelector(".forward");
            const boards = [readBoard()];
            while (forward.ariaDisabled === "false") {
                forward.click();
                boards.push(readBoard());
            }
            return boards;""")

    def positions(self, arguments="", text="", status=0):
        return self.sh(f"mancala-replay --each -t position {arguments}", text, status)[0].splitlines()
