"""Annotated games and puzzles."""

import json

from browser import PHONE, Browser
from selenium.webdriver import Keys

LONG = "Look at the whole row first. " * 30
ANNOTATED = json.dumps({"rules": "kalah", "tags": {"bottom": "Ann", "top": "Bo", "chances": "50 40 75 25 100"}, "moves": [
    {"move": "B6", "marks": "?!"}, {"move": "T6", "marks": "$2", "comment": f"{LONG}[engine ?: It gives B6 away.]"},
    {"move": "B2", "marks": "??"}, {"move": "T1", "marks": "?"}]})
# Five stones from E reach c, and make a chain back to a.
PUZZLES = "".join(json.dumps({
    "rules": "oware", "tags": {"puzzle": "Bottom to move and win", "source": source}, "start": "B|10|1,2,2,2,1,1|0,0,1,0,5,1|22",
    "moves": [{"move": "B2", "comment": f"[engine: The secret of {source}.]", "variations": [["B1"]]}]}) + "\n"
    for source in ("Ann", "Bo"))


class Annotated(Browser):
    def test_the_graph_shows_chances_and_mistakes(self):
        self.open("", ANNOTATED)
        self.assertEqual(self.find(".line").get_dom_attribute("d"), "M0 0.5 1 0.6 2 0.25 3 0.75 4 0")
        self.assertEqual(self.text(".summary"), "B Ann 1 inaccuracy 0 mistakes 1 blunder T Bo 0 inaccuracies 2 mistakes 0 blunders")
        self.assertNotIn("50 40", self.text(".tags"))
        self.find(".point.grade3").click()
        self.assertEqual([self.address(), self.text(".reading")], ["game=1&move=3", "Bo 75%"])
        for move in (4, 2):
            self.find(".summary .grade2").click()
            self.assertEqual(self.address(), f"game=1&move={move}")

    def test_chances_of_another_game_are_not_drawn(self):
        for tag in ("50 50 50 50 50 50", "slim"):
            self.open("", ANNOTATED.replace("50 40 75 25 100", tag))
            self.assertEqual(self.find(".graph svg").accessible_name, "The two scores, move by move")

    def test_a_phone_shows_a_long_comment_whole(self):
        self.resize(*PHONE)
        self.open("--at 2", ANNOTATED)
        self.assertEqual(self.texts(".caption bdi"), [LONG.strip(), "It gives B6 away."])
        caption = self.find(".caption")
        self.assertEqual(caption.get_property("scrollHeight"), caption.get_property("clientHeight"))


class Puzzles(Browser):
    def test_the_answer_is_hidden_until_it_is_found_or_asked_for(self):
        self.open("", PUZZLES)
        self.assertEqual(self.texts("td.of-source"), ["Ann", "Bo"])
        self.assertEqual(self.driver.title, "2 mancala puzzles")
        self.find("td.of-source").click()
        self.until(lambda: "Bottom to move and win" in self.text(".caption"))
        self.press(Keys.RIGHT, Keys.END)
        self.assertEqual(self.texts(".offered .label"), ["C", "E", "F"])
        self.find('[aria-label^="Bottom\'s F"]').click()
        self.assertIn("F is not the move", self.text(".caption"))
        self.assertNotIn("secret", self.text("body"))
        self.find('[aria-label^="Bottom\'s E"]').click()
        self.assertRegex(self.text(".caption"), "^Right! 1. E .* The secret of Ann.$")
        self.find("#later").click()
        self.until(lambda: self.texts(".reveal"))
        self.assertNotIn("secret", self.text("body"))
        self.find(".reveal").click()
        self.assertIn("The secret of Bo", self.text(".caption"))

    def test_the_pit_is_not_enough_where_it_has_several_moves(self):
        # Bao's first move is from A6 or A7, either way.
        self.open("", '{"rules": "bao", "tags": {"puzzle": "South to move"}, "moves": ["B14"]}\n')
        for place, words in [(1, "6R* is not the move"), (0, "Right!")]:
            self.find('[aria-label^="South\'s A6"]').click()
            ways = sorted(self.driver.find_elements("css selector", ".ways button"), key=lambda way: way.text)
            self.assertEqual([way.text for way in ways], ["6L*", "6R*"])
            ways[place].click()
            self.assertIn(words, self.text(".caption"))

    def test_the_keyboard_chooses_a_pit(self):
        self.open("", PUZZLES, "#game=1")
        self.find("#later").send_keys(Keys.TAB)
        self.assertEqual(self.driver.switch_to.active_element.accessible_name, "Bottom's C: 1 stone")
        self.press(Keys.RIGHT)
        self.press(Keys.ENTER)
        self.assertIn("Right!", self.text(".caption"))

    def test_a_worksheet_has_the_answers_last(self):
        self.open("", PUZZLES)
        self.driver.print_page()
        self.emulate("print")
        self.assertNotIn("secret", self.text("#articles"))
        self.assertEqual(self.text("#answers"), "Answers Puzzle 1 1. E The secret of Ann. (1. F) Puzzle 2 1. E The secret of Bo. (1. F)")
        self.assertEqual(self.find("#answers").value_of_css_property("break-before"), "page")

    def test_without_scripts_an_answer_is_folded_away(self):
        self.allow_scripts(False)
        self.open("", PUZZLES)
        self.assertNotIn("secret", self.text("body"))
        self.find("summary").click()
        self.assertIn("secret of Ann", self.text("body"))
