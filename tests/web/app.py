"""Drives build/mancala.html, from disk, as a user would."""

import atexit
import functools
import shutil
import sys
import tempfile
import time
from pathlib import Path

from firefox import Marionette
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

sys.path[:0] = [str(Path(__file__).resolve().parent.parent / folder) for folder in ("browser", ".")]
from browser import Browser, chromium
from shell import BUILD, Shell

PAGE = (BUILD / "mancala.html").resolve().as_uri()
SCRATCH = Path(tempfile.mkdtemp())
DOWNLOADS = SCRATCH / "downloads"
DOWNLOADS.mkdir()
atexit.register(shutil.rmtree, SCRATCH)
DESKTOP = (1366, 850)
PHONE = (360, 740)
PATIENCE = 30
EDITOR = "document.querySelector('.CodeMirror').CodeMirror"
OWARE = '[Variant "oware"]\n\n'


@functools.cache
def firefox():
    (SCRATCH / "profile").mkdir()
    driver = webdriver.Remote(Marionette(SCRATCH / "profile", DOWNLOADS), options=webdriver.FirefoxOptions(),
                              file_detector=webdriver.remote.file_detector.UselessFileDetector())
    atexit.register(driver.quit)
    return driver


class App(Shell):
    """Each test begins with a first visit."""

    resize = Browser.resize
    emulate = Browser.emulate

    def start(self):
        self.driver = chromium()
        self.resize(*DESKTOP)
        self.emulate()
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(DOWNLOADS)})
        # A failed script is logged, and so is any request, since the page's policy refuses them all.
        self.addCleanup(lambda: self.assertEqual(self.driver.get_log("browser"), []))

    def setUp(self):
        super().setUp()
        self.start()
        blank = SCRATCH / "blank.html"
        blank.write_text("<!DOCTYPE html><title>Blank</title>")
        self.driver.get(blank.as_uri())
        self.forget()
        self.visit()

    def forget(self):
        self.run_script("localStorage.clear()")

    def visit(self, address=PAGE):
        self.driver.get(address)
        self.until(lambda: self.run_script("return performance.getEntriesByName('ready').length"))

    def reload(self):
        self.driver.refresh()
        self.until(lambda: self.run_script("return performance.getEntriesByName('ready').length"))

    def run_script(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, check=None):
        """The page does its work in workers, so whatever is looked for is waited for."""
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            if time.monotonic() > deadline:
                (check or self.fail)()
            time.sleep(0.02)
        return found

    def expect(self, look, wanted):
        self.until(lambda: look() == wanted, lambda: self.assertEqual(look(), wanted))

    def expect_in(self, wanted, look):
        self.until(lambda: wanted in look(), lambda: self.assertIn(wanted, look()))

    def all(self, selector):
        """Those that are shown."""
        return self.run_script("return [...document.querySelectorAll(arguments[0])].filter((e) => e.checkVisibility())",
                               selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), lambda: self.fail(f"no {selector}"))[0]

    def texts(self, selector):
        return self.run_script("return [...document.querySelectorAll(arguments[0])].filter((e) => e.checkVisibility())"
                               r".map((e) => e.innerText.trim().replace(/\s+/g, ' '))", selector)

    def says(self, selector, words):
        self.expect_in(words, lambda: " | ".join(self.texts(selector)))

    def click(self, words):
        """The button that begins with these words, in the dialog if there is one."""
        self.until(lambda: self.run_script("""
            return [...(document.querySelector("dialog[open]") || document).querySelectorAll("button, summary")].find(
                (e) => e.checkVisibility() && !e.disabled && (e.ariaLabel || e.innerText).startsWith(arguments[0]))
            """, words), lambda: self.fail(f"no button {words}")).click()

    def pick(self, name, value):
        self.find(f"select[name='{name}']").find_elements(By.CSS_SELECTOR, f"option[value='{value}']")[0].click()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def fill(self, selector, text):
        self.find(selector).send_keys(Keys.CONTROL, "a")
        self.press(text)

    def text(self):
        return self.run_script(f"return {EDITOR}.getValue()")

    def paste(self, text):
        """In place of all the text. The verdict is emptied first, to know when the new one has come."""
        self.run_script(f"document.querySelector('#verdict .status').textContent = ''; const editor = {EDITOR};"
                        "editor.execCommand('selectAll'); editor.replaceSelection(arguments[0], 'start', 'paste')", text)
        self.until(lambda: self.texts("#verdict .status") != [""])

    def open(self, *names):
        self.driver.find_element(By.ID, "picker").send_keys("\n".join(str(self.folder / name) for name in names))

    def pit(self, label):
        """A pit that can be played."""
        return self.until(lambda: self.run_script("""
            return [...document.querySelectorAll(".hole.offered")].find(
                (hole) => hole.querySelector(".label").textContent === arguments[0])""", label),
                          lambda: self.fail(f"{label} is not among {self.offered()}"))

    def play(self, *labels):
        for label in labels:
            before = self.texts(".caption")
            self.pit(label).click()
            self.until(lambda: self.texts(".caption") != before)

    def offered(self):
        return sorted(self.texts(".hole.offered .label"))

    def begin(self, rules, opponent=""):
        self.click("New game")
        self.fill("dialog [type=search]", rules)
        self.pick("opponent", opponent)
        self.click("Start")
        self.says(".caption", "The start")

    def convert(self, to):
        """What the commands make of the text."""
        return self.sh(f"mancala-convert -t {to}", self.text())[0]

    def download(self, words):
        for old in DOWNLOADS.iterdir():
            old.unlink()
        self.click(words)
        name = self.until(lambda: [text for text in self.texts(".outcome p") if "downloads" in text])[0].split()[0]
        self.until(lambda: [path.name for path in DOWNLOADS.iterdir()] == [name] and (DOWNLOADS / name).stat().st_size)
        return (DOWNLOADS / name).read_bytes()


class InFirefox(App):
    def start(self):
        self.driver = firefox()

    def forget(self):
        """Each file has a storage of its own here, and the page would write to it again as it is left."""
        self.visit()
        self.run_script("localStorage.clear()")
        self.driver.get("about:blank")
