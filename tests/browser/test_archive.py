"""The list of games, and the page on a phone, on paper and without scripts."""

import json

from browser import PHONE, Browser, board_of
from selenium.webdriver import Keys

CLUB = "--partial testdata/club.pgn"
OVERFLOW = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"


class Archive(Browser):
    def test_search_and_sort(self):
        self.open(CLUB, status=1)
        self.assertEqual(self.texts("td.of-result"), ["1-0", "0-1 fault", "1/2-1/2"])
        self.find("th.of-moves button").click()
        self.assertEqual(self.texts("td.of-moves"), ["9", "10", "12"])
        self.find("th.of-moves button").click()
        self.find("#search").send_keys("night ÁNN")
        for _ in range(2):
            self.assertEqual(self.texts("td.of-number"), ["1", "3"])
            self.assertEqual(self.text("#found"), "2 of 3 games")
            self.driver.refresh()

    def open_tags(self, *games, address=""):
        self.open("", "".join(json.dumps({"rules": "kalah", "moves": ["B6"], "result": tags.pop("result", "bottom"), "tags": tags})
                              + "\n" for tags in games), address)

    def test_what_a_search_finds(self):
        self.open_tags({"bottom": "Søren Łęcki", "round": "12", "date": "2025.02.03"},
                       {"top": "Әлия Қайратқызы", "round": "1", "result": "draw"},
                       {"top": "Nguyễn Đức", "round": "2.1"}, {"round": "2", "result": "draw"})
        for query, numbers in [("draw", "24"), ("round 2", "34"), ("Round 2.1", "3"), ("round 2 draw", "4"), ("#2", "2"),
                               ("game 3", "3"), ("4", "4"), ("3", "31"), ("soren lecki", "1"), ("алия кайрат", "2"),
                               ("nguyen duc", "3"), ("1-0", "13"), ("2025.02", "1"), ("round 3", "")]:
            self.driver.execute_script("search.value = arguments[0]; search.dispatchEvent(new Event('input'))", query)
            self.assertEqual(self.texts("td.of-number"), list(numbers), query)

    def test_dates_sort_as_dates(self):
        for dates in (["11-10-94", "2025.??.??", "30.12.2025", "2026-1-9", "Jan 10, 2026", "2026.01.11", "3 February 2026", ""],
                      ["12/31/2025", "1/2/2026", "2/1/2026"]):
            self.open_tags(*({"date": date} for date in dates[::-1]), address="#sort=date")
            self.assertEqual(self.texts("td.of-date"), dates)

    def test_the_search_outlives_a_reload_in_a_game(self):
        self.open(CLUB, address="#search=ann&sort=-number", status=1)
        self.find("td.of-top").click()
        self.until(lambda: self.text("#heading") == "Cy – Ann 1/2-1/2")
        self.press(Keys.RIGHT)
        self.driver.refresh()
        self.find("#all").click()
        self.until(lambda: self.texts("td.of-number") == ["3", "1"])

    def test_from_the_list_to_a_game_and_back(self):
        self.open(CLUB, address="#search=ann", status=1)
        self.find("td.of-top").click()
        self.until(lambda: self.text("#heading") == "Ann – Bo 1-0")
        self.find("#later").click()
        self.until(lambda: self.text("#heading") == "Cy – Ann 1/2-1/2")
        self.press(Keys.END)
        self.driver.refresh()
        self.assertEqual(self.board(), board_of(self.positions("testdata/club.pgn", status=1)[-1]))
        self.driver.back()
        self.driver.back()
        self.until(lambda: self.texts("td.of-number") == ["1", "3"])

    def test_keyboard_alone(self):
        self.open(CLUB, status=1)
        self.press(Keys.TAB)
        self.press("1/2")
        while not self.driver.switch_to.active_element.accessible_name.startswith("Game 3"):
            self.assertIn(self.driver.switch_to.active_element.tag_name, ("input", "button"))
            self.press(Keys.TAB)
        self.press(Keys.ENTER)
        self.until(lambda: self.text("#heading") == "Cy – Ann 1/2-1/2")
        self.press(Keys.RIGHT)
        stops = []
        for _ in range(7):
            self.press(Keys.TAB)
            stops.append(self.driver.switch_to.active_element.accessible_name)
        self.assertEqual(stops, ["All games", "Start", "Back", "Forward", "End", "Turn the board", "1. Bottom 21"])

    def test_a_long_list_grows_as_it_is_scrolled(self):
        self.open("", "kalah B6\n" * 450)
        self.assertLess(len(self.texts("td.of-number")), 450)
        self.until(lambda: self.driver.execute_script("scrollTo(0, 1e6)") or len(self.texts("td.of-number")) == 450)

    def test_a_long_list_grows_while_its_end_stays_in_view(self):
        self.resize(400, 20000)
        self.open("", "kalah B6\n" * 450)
        self.until(lambda: len(self.texts("td.of-number")) == 450)

    def test_no_games(self):
        self.open("/dev/null")
        self.assertEqual(self.text("#list h1"), "0 mancala games")


class Everywhere(Browser):
    def test_a_phone_shows_the_whole_board(self):
        self.resize(*PHONE)
        for rules in ["kalah(1,4)", "kalah", "togyzkumalak", "bao", "mefuvha", "kalah(16,20)"]:
            game = self.out(f"generate '{rules}' yaml 1 1 9").replace("engine", "W" * 80)
            self.open("--at end", game)
            self.assertEqual(self.board(), board_of(self.positions("", game)[-1]))
            self.assertEqual(self.driver.execute_script(OVERFLOW), 0)
            self.assertTrue(self.driver.execute_script("""return [...document.querySelectorAll(".count, .label")]
                .every((text) => text.offsetWidth <= text.parentElement.offsetWidth)"""), rules)
        self.open("", game * 2)
        self.assertEqual(self.driver.execute_script(OVERFLOW), 0)

    def test_dark_and_reduced_motion(self):
        def style(selector, name):
            return self.find(selector).value_of_css_property(name)

        self.emulate(prefers_reduced_motion="no-preference")
        self.open("testdata/beach.yaml")
        self.press(Keys.RIGHT)
        light = style("body", "background-color")
        self.assertEqual(style(".fresh", "animation-name"), "drop")
        self.emulate(prefers_color_scheme="dark", prefers_reduced_motion="reduce")
        self.assertEqual(style(".fresh", "animation-name"), "none")
        self.assertNotEqual(style("body", "background-color"), light)

    def test_without_scripts_every_game_is_written_out(self):
        self.allow_scripts(False)
        self.open("testdata/beach.yaml testdata/opening.txt")
        self.assertEqual(self.texts("button, input"), [])
        self.assertEqual(self.texts("h2"), ["Bo – Ann *", "Bottom – Top *"])
        self.assertIn("1. T4, T1 ends the turn (1. T2 B3) 1… B5, B1? leaves B6 open 2. T6", self.text("article"))
        self.assertEqual(self.texts("article:last-child td"), list("71672602006650"))

    def test_what_is_on_the_screen_is_printed(self):
        for address, headings in [("", ["Ann – Bo 1-0", "Bo – Cy 0-1", "Cy – Ann 1/2-1/2"]), ("#game=2", ["Bo – Cy 0-1"]),
                                  ("#search=ann&sort=-round", ["Cy – Ann 1/2-1/2", "Ann – Bo 1-0"])]:
            self.emulate()
            self.open(CLUB, address=address, status=1)
            self.assertEqual(self.texts("h2"), [])
            self.driver.print_page()
            self.emulate("print")
            self.assertEqual(self.texts("h2"), headings)
            self.assertEqual(self.texts("button, input"), [])
