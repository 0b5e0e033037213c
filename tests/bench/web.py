"""Usage: web.py BUILD SHARED

Times BUILD/mancala.html in Chromium, from disk, and prints a Markdown table. Each figure is a median,
by the page's own clock. Every round has a new browser, so that nothing is compiled or cached.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROUNDS = 5
CHECKS = 9
FLAGS = ["--headless", "--disable-gpu", "--disable-background-networking", "--window-size=1366,850"]
BUILD, SHARED = (Path(name).resolve() for name in sys.argv[1:3])
ARCHIVE = SHARED / "records/playok-togyzkumalak.pgn"

# Milliseconds from opening to a board that can be played, from a drop to the painted list of games,
# and from asking the worker for a verdict to having it, after each of some keystrokes.
MEASURE = """
    const [text, checks, done] = arguments;
    const frame = () => new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
    const until = async (condition) => { while (!condition()) await frame(); await frame(); };
    const entries = (name) => performance.getEntriesByName(name);
    (async () => {
        await until(() => entries("ready").length > 0);
        const files = new DataTransfer();
        files.items.add(new File([text], "games.pgn"));
        const dropped = performance.now();
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: files, bubbles: true, cancelable: true}));
        await until(() => document.querySelector(".grid td"));
        const listed = performance.now() - dropped;
        performance.clearMeasures();
        const editor = document.querySelector(".CodeMirror").CodeMirror;
        for (let i = 1; i <= checks; i++) {
            await new Promise((wake) => setTimeout(wake, 500));
            editor.replaceRange("\\n", {line: editor.lineCount(), ch: 0}, undefined, "+input");
            await until(() => entries("check").length === i);
        }
        done([entries("ready")[0].startTime, listed, entries("check").map(({duration}) => duration),
              document.querySelector("#verdict .status").textContent]);
    })();
"""


def visit() -> tuple[float, float, float]:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or "chromium"
    options.arguments.extend(FLAGS + ["--no-sandbox"] * (os.geteuid() == 0))
    with webdriver.Chrome(service=Service(shutil.which("chromedriver") or "chromedriver"), options=options) as driver:
        driver.get((BUILD / "mancala.html").as_uri())
        ready, listed, checks, verdict = driver.execute_async_script(MEASURE, ARCHIVE.read_text(), CHECKS)
    if verdict != "All 1200 games are legal":
        sys.exit(f"the page says: {verdict}")
    return ready, listed, median(checks)


def native() -> float:
    with tempfile.NamedTemporaryFile() as results:
        command = shlex.join([str(BUILD / "bin/mancala-validate"), str(ARCHIVE)])
        subprocess.run(["hyperfine", "-N", "--warmup=3", "--style=none", f"--export-json={results.name}", command],
                       check=True, capture_output=True)
        return 1000 * float(json.load(results)["results"][0]["median"])


def main() -> None:
    ready, listed, check = (median(times) for times in zip(*(visit() for _ in range(ROUNDS))))
    baseline = native()
    print("| the app | measured | target |\n|---|---|---|")
    print(f"| size | {(BUILD / 'mancala.html').stat().st_size / 1e6:.2f} MB | 3 MB |")
    print(f"| from opening to ready | {ready / 1000:.2f} s | 1 s |")
    print(f"| from dropping the 1,200 PlayOK games to their list | {listed / 1000:.2f} s | 1 s |")
    print(f"| checking them, against `mancala-validate` | {check / baseline:.1f} × ({check:.1f} ms, {baseline:.1f} ms) | 4 × |")


if __name__ == "__main__":
    main()
