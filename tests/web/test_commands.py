"""The page's verdicts, conversions and tables are the commands', byte for byte."""

import json

from app import App
from shell import ROOT

FILES = sorted(f"testdata/{path.name}" for path in (ROOT / "testdata").iterdir())

# What each format downloads, caught on its way to the disk: a browser refuses so many files at once.
EACH_FORMAT = """
    const done = arguments[0];
    const menu = document.querySelector("[name=format]");
    const outcome = document.querySelector("dialog .outcome");
    const button = [...document.querySelectorAll("dialog button")].find((e) => e.innerText === "Download");
    let file;
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => String(file = blob);
    (async () => {
        const files = {};
        for (const { value } of menu.options) {
            menu.value = value;
            file = new Blob();
            button.click();
            while (outcome.innerText.startsWith("Working")) await new Promise((wake) => setTimeout(wake));
            files[value] = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await file.arrayBuffer());
        }
        done(files);
    })();
"""


class Commands(App):
    def each_file(self):
        for name in FILES:
            self.reload()
            self.run_script("document.querySelector('#verdict .status').textContent = ''")
            self.open(name)
            self.until(lambda: self.texts("#verdict .status") != [""])
            yield name

    def test_verdicts(self):
        for name in self.each_file():
            faults = map(json.loads, self.sh(f"mancala-validate --report json {name}", status=None)[0].splitlines())
            shown = self.run_script("return [...document.querySelectorAll('li.bad > .message')].map((e) => e.textContent)")
            self.assertEqual(shown, ["Line {line}:{column} {message}".format(**fault) for fault in faults], name)
            counts = self.summary(f"mancala-validate {name}", status=None)
            if counts["records"] > 1:
                self.says("#verdict .status", f" {counts['records']} ")

    def test_conversions(self):
        listed = self.out("mancala-convert --list").split("\n\n")[0].splitlines()
        formats = [line.split()[0] for line in listed if " write " in line]
        for name in self.each_file():
            self.click("Save")
            files = self.driver.execute_async_script(EACH_FORMAT)
            self.assertCountEqual(files, formats)
            for to in formats:
                with self.subTest(file=name, to=to):
                    self.assertEqual(files[to], self.sh(f"mancala-convert -t {to} {name}", status=None)[0])

    def test_a_page_too_long_to_be_held_at_once(self):
        self.sh("for i in $(seq 400); do cat testdata/self-play.ogn; echo; done > many.ogn")
        self.open("many.ogn")
        self.says("#tournament", "400 games")
        self.click("Save")
        page = self.download("Page of games")
        self.assertGreater(len(page), 1 << 20)
        self.assertTrue(page.decode() == self.out("mancala-render -t html many.ogn"))

    def rows(self, options):
        return [json.loads(row) for row in self.out(f"mancala-table {options} -t json testdata/swiss.pgn").splitlines()]

    def cells(self):
        return self.run_script("""return [...document.querySelectorAll(".grid tbody tr")].map((row) => Object.fromEntries(
            [...row.cells].filter((cell) => cell.innerText).map((cell) => [cell.dataset.column, cell.innerText])))""")

    def expect_table(self, options):
        self.expect(self.cells, [{key: str(value) for key, value in row.items()} for row in self.rows(options)])

    def test_tables(self):
        self.open("testdata/swiss.pgn")
        self.click("Cross table")
        self.expect_table("--of cross")
        self.click("Standings")
        self.expect_table("")
        self.click("Points, tie-breaks")
        self.fill("[name=points]", "3, 1, 0\n")
        self.fill("[name=tiebreaks]", "wins,median\n")
        self.expect_table("--points 3,1,0 --tiebreaks wins,median")
        self.click("Openings")
        self.expect_table("--of openings")
        self.click("21")
        self.expect_table("--of openings --after 21")
        self.find("#tournament nav button").click()
        self.expect_table("--of openings")
