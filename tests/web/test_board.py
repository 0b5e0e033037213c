"""Playing and analysing on the board, by pointer, keyboard and on a phone."""

import json

from app import OWARE, PHONE, ActionChains, App, Keys
from shell import BUILD

# Bottom wins by B1 and then B2, but begins with B2.
BLUNDER = "rules: kalah\nstart: B|14|00,00,00,00,00,09|00,00,00,00,01,01|10\nmoves: [B2, T6]\n"


class Board(App):
    def moves(self):
        return json.loads(self.convert("json"))["moves"]

    def test_the_file_is_small_enough(self):
        self.assertLessEqual((BUILD / "mancala.html").stat().st_size, 3_000_000)

    def test_the_landing_is_shown_and_told(self):
        self.begin("oware")
        ActionChains(self.driver).move_to_element(self.pit("D")).perform()
        self.assertEqual(self.texts(".hole.aimed .label"), ["b"])
        self.assertIn("lands in b", self.pit("D").accessible_name)

    def test_every_game_can_be_begun_and_played(self):
        self.click("New game")
        names = [radio.get_attribute("value") for radio in self.all(".games input")]
        listed = self.out("mancala-convert --list").split("Rule sets:\n")[1].splitlines()
        self.assertCountEqual(names, [line.split()[0] for line in listed])
        self.assertLess(names.index("oware"), names.index("crause-ayo"))
        self.pick("opponent", "")
        self.press(Keys.ESCAPE)
        # The page is worked from within, as a click from outside takes a tenth of a second.
        self.driver.set_script_timeout(600)
        texts = self.driver.execute_async_script("""
            const [names, done] = arguments;
            const find = async (selector, words = "") => {
                for (;; await new Promise((wake) => setTimeout(wake, 2))) {
                    const found = [...document.querySelectorAll(selector)].find(
                        (e) => !e.disabled && e.textContent.startsWith(words));
                    if (found) return found;
                }
            };
            (async () => {
                const texts = [];
                for (const name of names) {
                    (await find("button", "New game")).click();
                    (await find(`dialog [value="${name}"]`)).click();
                    (await find("dialog button", "Start")).click();
                    if (texts.length > 0) (await find("dialog button", "In place")).click();
                    await find(".caption", "The start");
                    (await find(".hole.offered")).click();
                    for (let choice; (choice = document.querySelector("#choices .primary, #choices:not(:empty)"));)
                        (choice.querySelector(".primary") || document.querySelector(".hole.offered")).click();
                    await find(".turns .move");
                    texts.push(document.querySelector(".CodeMirror").CodeMirror.getValue());
                }
                done(texts);
            })();""", names)
        records = [json.loads(line) for line in self.sh("mancala-convert -t json", "\n".join(texts))[0].splitlines()]
        self.assertEqual([(record["rules"], len(record["moves"])) for record in records], [(name, 1) for name in names])

    def test_the_list_is_searched_and_the_rules_are_told(self):
        self.click("New game")
        self.fill("dialog [type=search]", "Awalé")
        self.assertIn("Oware", self.texts(".games b"))
        self.assertNotIn("Kalah", self.texts(".games b"))
        self.fill("dialog [type=search]", "togyzkumalak")
        self.says(".about", "becomes your tuzdyk")

    def test_house_rules_are_a_form(self):
        self.click("New game")
        self.pick("opponent", "")
        self.click("House rules")
        self.fill("[name=pits]", "99\t")
        self.says("dialog [role=alert]", "pits")
        self.assertEqual(self.all("dialog .primary:enabled"), [])
        self.fill("[name=pits]", "3\t")
        self.says(".about", "a row of 3 pits")
        self.pick("direction", "either")
        self.expect(lambda: self.texts(".changed code"), ["pits", "direction"])
        self.click("Start")
        self.expect(self.offered, ["B1", "B2", "B3"])
        self.pit("B2").click()
        self.press(Keys.ESCAPE)
        self.pit("B3").click()
        self.click("backwards")
        self.expect_in("B3r", self.text)
        self.assertEqual(json.loads(self.convert("json"))["rules"], "kalah,pits=3,direction=either")

    def test_a_bao_move_asks_its_way(self):
        # The stone from the hand makes three in A6, which reach A3 to the left, or go round the end to B8.
        self.begin("bao")
        self.expect(self.offered, ["A6", "A7"])
        self.pit("A6").click()
        self.expect(lambda: self.texts("#choices .primary"), ["left lands in A3", "right lands in B8"])
        self.click("left")
        self.says(".sheet", "6L*")
        self.expect(lambda: len(self.moves()), 1)

    def test_a_match_goes_on_into_its_next_round(self):
        self.paste("congkak-match T|38|00,00,00,00,00,00,00|00,00,00,00,00,00,01|59\n")
        self.play("B1")
        self.says(".sheet .round", "Round 1: Bottom wins 60-38")
        self.expect(self.offered, ["T1", "T2", "T3", "T4", "T5"])

    def test_the_swap_is_a_button(self):
        self.paste("kalah,pie=yes: B5,??.")
        self.find(".controls .last").click()
        self.click("swap")
        self.expect(self.moves, ["B5", "swap"])

    def test_the_computer_begins_and_goes_on_after_a_reload(self):
        self.click("Play the computer")
        self.fill("dialog [type=search]", "oware")
        self.pick("side", "1")
        self.click("Start")
        self.expect(self.offered, list("abcdef"))
        self.assertIn("You", self.texts(".player.lower")[0])
        self.reload()
        self.play("c")
        self.expect(lambda: len(self.moves()), 3)
        self.click("Undo")
        self.says("#match", "Let the computer move")
        self.assertEqual(len(self.moves()), 2)

    def test_sowing_is_animated_unless_motion_is_reduced(self):
        watch = """window.seen = new Set();
            new MutationObserver(() => seen.add([...document.querySelectorAll(".hole .count")].map((e) => e.textContent).join()))
                .observe(document.querySelector(".wood"), {childList: true, subtree: true});"""
        self.paste(OWARE + "*\n")
        for motion, pit, after, counts in [("reduce", "A", "a", [1]), ("no-preference", "f", "A", range(3, 9))]:
            self.emulate(prefers_reduced_motion=motion)
            self.pit(pit)
            self.run_script(watch)
            self.play(pit)
            self.pit(after)
            self.assertIn(self.run_script("return seen.size"), counts)

    def test_annotating_marks_the_blunder_and_can_be_undone(self):
        self.paste(BLUNDER)
        self.click("Annotate")
        self.says("#toasts", "Annotated")
        first = self.moves()[0]
        self.assertEqual((first["marks"], first["variations"][0][0]), ("??", "B1"))
        self.find(".graph .point").click()
        self.assertEqual(self.find("#comment").get_property("value"), "")
        self.fill("#comment", "x")
        self.expect(lambda: self.moves()[0]["comment"], "x " + first["comment"])
        self.click("Undo")
        self.click("Undo")
        self.expect(self.text, BLUNDER)

    def test_annotating_shows_progress_leaves_the_page_alive_and_stops(self):
        self.open("testdata/self-play.ogn")
        self.expect(lambda: self.all("#welcome"), [])
        text = self.text()
        self.click("Annotate")
        self.until(lambda: self.run_script("return document.querySelector('progress').position > 0"))
        self.find(".controls .forward").click()
        self.says(".caption", "1.")
        self.click("Stop")
        self.expect(lambda: self.all("progress"), [])
        self.assertEqual(self.text(), text)

    def test_a_puzzle_is_solved_and_the_text_stays(self):
        self.paste(BLUNDER)
        self.click("Puzzles")
        self.says("#puzzles", "Puzzle 1 of 1")
        self.assertEqual(self.all(".sheet, #analysis"), [])
        self.pit("B2").click()
        self.says(".caption", "not the move")
        self.pit("B1").click()
        self.says(".caption", "Right")
        self.click("Back to the game")
        self.says(".sheet", "T6")
        self.assertEqual(self.text(), BLUNDER)

    def tab_to(self, words):
        for _ in range(60):
            if words in self.driver.switch_to.active_element.accessible_name:
                return
            self.press(Keys.TAB)
        self.fail(f"Tab does not reach {words}")

    def test_the_keyboard_is_enough(self):
        self.tab_to("Enter a game")
        self.press(Keys.ENTER)
        self.find("dialog")
        self.press("oware")
        self.tab_to("Opponent")
        self.press(Keys.TAB, Keys.ENTER)
        self.expect(self.offered, list("ABCDEF"))
        self.tab_to("Bottom's A")
        self.press(Keys.RIGHT, Keys.ENTER)
        self.expect(self.offered, list("abcdef"))
        self.press(Keys.ENTER)
        self.expect(lambda: len(self.moves()), 2)
        self.tab_to("The text of the games")
        self.tab_to("How to read it")

    def test_every_control_has_a_name(self):
        def check():
            nodes = self.driver.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
            kinds = {"button", "textbox", "searchbox", "combobox", "radio", "checkbox", "switch", "dialog", "table"}
            named = [(node["role"]["value"], node.get("name", {}).get("value", "").strip()) for node in nodes
                     if not node["ignored"] and node["role"]["value"] in kinds]
            self.assertGreater(len(named), 5)
            self.assertEqual([role for role, name in named if not any(map(str.isalnum, name))], [])

        self.walk(check)

    def walk(self, check):
        """Through each view and dialog."""
        self.find("#analyse").click()
        self.find(".lines button")
        check()
        self.open("testdata/club.pgn")
        for words, shown in [("Games", "td"), ("Standings", "td"), ("Cross table", "td"), ("Openings", ".split"),
                             ("Board", ".wood"), ("Save", "dialog"), ("New game", ".keys *, dialog h4")]:
            self.click(words)
            self.find(shown)
            check()
            self.press(Keys.ESCAPE)

    def test_a_phone_has_the_repair_under_the_board(self):
        self.resize(*PHONE)
        self.paste((self.folder / "testdata/club.pgn").read_text().split("\n\n", 2)[2])
        self.find(".viewer .repair").click()
        self.says("#verdict", "All 2 games are legal")

    def test_nothing_is_wider_than_a_phone(self):
        self.resize(*PHONE)
        self.walk(lambda: self.assertEqual(self.run_script(
            "return [document.documentElement, ...document.querySelectorAll('dialog')]"
            ".filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.tagName)"), []))
