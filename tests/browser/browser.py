"""Drives Chromium through pages that the commands have written to disk."""

import atexit
import functools
import os
import re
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
STORELESS = "kujifunza omweso igisoro hus hus-bao isolo nsumbi".split()

# The board as the eye finds it: by where each count stands, and not by its place in the document.
# The two halves are read row by row, and a mark is spelt as in a position.
READ_BOARD = """function readBoard() {
    const letters = {"now ": "o", "claimed by Bottom": "b", "claimed by Top": "t", closed: "c", mandarin: "m", house: "h", takasia: "x"};
    const all = (selector) => [...document.querySelectorAll(selector)].map((hole) => ({hole, box: hole.getBoundingClientRect()}));
    const text = ({hole}) => hole.querySelector(".count").innerText.replace("–", "0").replace("−", "-")
        + Object.keys(letters).filter((words) => hole.ariaLabel.includes(words)).map((words) => letters[words]).join("");
    const pits = all(".pit").sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x).map(text);
    const mover = [...document.querySelectorAll(".player")].find((bar) => bar.innerText.includes("to move"));
    return {upper: pits.slice(0, pits.length / 2), lower: pits.slice(pits.length / 2),
            stores: all(".store, .square").sort((a, b) => a.box.x - b.box.x).map(text), turn: mover ? "BT"[Number(mover.firstChild.classList.contains("side1"))] : null};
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
    """How a position that mancala-replay wrote should look. Squares count among the stores."""
    top_store, *rows, bottom_store = ([re.sub(r"^(-?)0+(?=\d)", r"\1", cell.replace("XX", "X")) for cell in part.split()[0].split(",")]
                                      for part in position.split("|")[1:])
    stores = top_store + [rows[0].pop(0), rows[1].pop()] + bottom_store if "o-an-quan" in position else top_store + bottom_store
    if mirrored != flipped:
        rows, stores = [row[::-1] for row in rows], stores[::-1]
    pits = [cell for row in (rows[::-1] if flipped else rows) for cell in row]
    return {"upper": pits[:len(pits) // 2], "lower": pits[len(pits) // 2:],
            "stores": [] if position.split()[0] in STORELESS else stores}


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
