"""The main paths, in both browsers."""

import base64
import json
import struct

from app import DOWNLOADS, OWARE, App, InFirefox, Keys


class MainPaths:
    def test_a_first_visit_shows_an_example_that_can_be_played_on(self):
        self.says("#welcome", "Play the computer")
        self.says("#verdict", "The game is legal")
        before = len(self.convert("letters"))
        self.play(self.until(self.offered)[0])
        self.assertEqual(len(self.convert("letters")), before + 1)
        self.assertEqual(self.run_script("return performance.getEntriesByType('resource')"
                                         ".filter((entry) => !entry.name.startsWith('blob:'))"), [])

    def test_typing_is_refereed_and_the_board_follows(self):
        self.click("Paste games")
        self.expect(self.text, "")
        self.press("T4,T1,B5")
        self.says(".caption", "B5")
        self.press(",B5")
        self.says("#verdict", "1 fault")
        self.assertEqual(self.texts(".at-fault"), ["B5"])
        self.assertEqual(self.offered(), [])
        self.press(Keys.BACKSPACE, "1")
        self.says("#verdict", "The game is legal")
        self.assertEqual(self.texts(".at-fault"), [])

    def test_one_click_repairs_and_can_be_undone(self):
        good = "\n\n".join((self.folder / "testdata/club.pgn").read_text().split("\n\n")[:2]) + "\n"
        slipped = good.replace("77(12)", "77(13)")
        self.paste(slipped)
        self.expect(lambda: self.texts(".at-fault"), ["77(13)"])
        self.says(".caption", "76")
        self.find(".repair").click()
        self.says("#verdict", "The game is legal")
        self.assertEqual(self.text(), good.replace("77(12)", "77(12) {was 77(13)}"))
        self.find("#toasts button").click()
        self.says("#verdict", "1 fault")
        self.assertEqual(self.text(), slipped)

    def test_a_game_is_entered_with_all_its_parts(self):
        self.begin("oware")
        self.expect(self.offered, list("ABCDEF"))
        self.play("A", "f", "B")
        self.click("Take back")
        self.expect(lambda: self.texts(".sheet .turns .move"), ["A", "f"])
        self.press(Keys.LEFT)
        self.play("e", "C")
        self.fill("#comment", "a quiet line")
        self.expect_in("a quiet line", self.text)
        self.click("Good")
        self.fill("[name=bottom]", "Åsa O'Neil")
        self.fill("[name=top]", "Бек")
        self.pick("result", "0-1")
        self.expect_in("0-1", self.text)
        typed = '[South "Åsa O\'Neil"]\n[North "Бек"]\n' + OWARE + "1. A f (1... e 2. C! {a quiet line}) 0-1\n"
        self.assertEqual(json.loads(self.convert("json")), json.loads(self.out("mancala-convert -t json", typed)))

    def test_the_computer_answers(self):
        self.begin("oware", "2")
        self.play("C")
        self.expect(lambda: len(self.texts(".sheet .turns .move")), 2)
        self.says("#match", "Your move")
        self.click("Take back")
        self.expect(lambda: self.texts(".sheet .turns .move"), [])
        self.click("Resign")
        self.says("#match", "The computer wins")

    def test_analysis_finds_the_only_win(self):
        # B1 drops its stone in the store, and B2 then takes the nine opposite B1.
        self.paste("rules: kalah\nstart: B|14|00,00,00,00,00,09|00,00,00,00,01,01|10\n")
        self.find("#analyse").click()
        self.says("#analysis", "proven")
        self.assertEqual(self.texts(".lines b"), ["B1", "B2"])
        self.assertEqual(self.texts(".gauge b"), ["100%", "0%"])
        self.assertEqual(self.texts(".hole.strong .label"), ["B1"])

    def test_a_tournament_is_listed_ranked_and_taken_away(self):
        self.open("testdata/swiss.pgn")
        self.says("#tournament", "9 games")
        self.click("Standings")
        rows = [json.loads(row) for row in self.out("mancala-table -t json testdata/swiss.pgn").splitlines()]
        self.expect(lambda: self.texts("td[data-column=player]"), [row["player"] for row in rows])
        self.click("Save")
        self.assertEqual(self.download("Bulletin").decode(), self.out("mancala-table -t html testdata/swiss.pgn"))
        self.assertEqual(self.download("Page of games").decode(), self.out("mancala-render -t html testdata/swiss.pgn"))

    def test_the_board_is_a_picture(self):
        self.paste("T4,T1,B5,B1")
        self.find(".controls .last").click()
        self.find(".controls .back").click()
        self.click("Save")
        self.assertEqual(self.download("SVG").decode(), self.out("mancala-render -t svg", "T4,T1,B5"))
        png = self.download("PNG")
        width, height = struct.unpack(">II", png[16:24])
        self.assertEqual((png[1:4], width), (b"PNG", 1200))
        self.assertTrue(300 < height < 1200 and len(png) > 20000, (height, len(png)))

    def test_work_survives_a_reload(self):
        self.paste(OWARE + "1. A f 2. B *\n")
        self.find(".controls .last").click()
        self.play("a")
        self.press(Keys.LEFT)
        text = self.text()
        self.reload()
        self.assertEqual(self.text(), text)
        self.says(".caption", "2. B")
        self.assertEqual(self.all("#welcome"), [])

    def test_a_link_holds_the_game(self):
        game = '[South "Ñu <b>"]\n' + OWARE + "1. A f 2. B *\n"
        self.paste(game)
        self.find(".controls .last").click()
        self.click("Save")
        self.click("Copy a link")
        link = self.run_script("return arguments[0].value", self.find("#link"))
        self.press(Keys.ESCAPE)
        self.paste("T4,T1")
        self.visit(link)
        self.click("After the text")
        self.says(".player", "Ñu <b>")
        self.says(".caption", "2. B")
        self.assertEqual(self.text().strip(), "T4,T1\n\n" + game.strip())

    def printed(self):
        (DOWNLOADS / "page.pdf").write_bytes(base64.b64decode(self.driver.print_page()))
        return self.out(f"pdftotext -layout {DOWNLOADS}/page.pdf -")

    def test_print_has_the_whole_game_and_no_buttons(self):
        self.open("testdata/self-play.ogn")
        self.expect(lambda: self.all("#welcome"), [])
        last = self.texts(".sheet .pair > .number")[-1]
        self.assertGreater(int(last), 30)
        printed = self.printed()
        self.assertRegex(printed, rf"(?m)^\s*{last}\s+[A-F]")
        self.assertNotRegex(printed, "New game|Undo|Take back|Annotate")

    def test_print_has_the_standings(self):
        self.open("testdata/swiss.pgn")
        self.click("Standings")
        self.find("td[data-column=player]")
        self.assertRegex(self.printed(), r"Standings[^@]*1\s+Ann\s+3\s+2\s+1\s+0\s+2\.5")


class Chromium(MainPaths, App):
    pass


class Firefox(MainPaths, InFirefox):
    pass
