"""One game in the page: its boards, buttons, keys and address."""

import json
import re

from browser import Browser, board_of
from selenium.webdriver import ActionChains, Keys

BEACH = "testdata/beach.yaml"
CLOCKWISE = """congkak songo sungka chongka chungcajon mawkar-katiya nsa-isong ot-tjin vai-lung-thlan songo-ewondo congkak-match
    dakon-match sungka-match layli-goobalay songo-douala""".split()
# A's one stone makes two in B, which are sown on to C and D.
RELAY = "crause-oware 1-1-0-0-1-1-5-5-5-5-5-5-0-0-S A"
BRANCHES = """rules: kalah
moves:
  - B6
  - {move: T6, comment: main, variations: [[T5, {move: B5, comment: deep, variations: [[B2]]}], [T1]]}
  - B3
"""


class Game(Browser):
    def test_every_rule_set_shows_the_boards_of_mancala_replay(self):
        names = re.findall(r"^  (\S+)", self.out("mancala-convert --list").partition("Rule sets:")[2], re.M)
        self.assertGreaterEqual(len(names), 107)
        names += ["kalah(1,3)", "kalah(16,2)", "kalah,direction=either", "kalah,pie=yes"]
        games = [self.out(f"generate '{name}' json 1 1 6") for name in names]
        self.open("", "".join(games))
        for number, (name, game) in enumerate(zip(names, games), 1):
            with self.subTest(name):
                self.driver.execute_async_script("""const [address, done] = arguments;
                    addEventListener("hashchange", () => done(), {once: true});
                    location.hash = address;""", f"game={number}")
                positions = self.positions("", game)
                boards = self.boards()
                turns = [board.pop("turn") for board in boards]
                self.assertEqual(boards, [board_of(position, name in CLOCKWISE) for position in positions])
                self.assertEqual(turns[:-1], [position.partition("|")[0].split()[-1][0] for position in positions[:-1]])

    def test_whole_games_with_claims_tuzdyks_and_sweeps(self):
        for rules, mark in [("weg", "b"), ("qelat", "t"), ("togyzkumalak", "X"), ("oware", "0"), ("o-an-quan", "0"), ("bao", "h")]:
            with self.subTest(rules):
                game = self.out(f"generate {rules} json 1 3")
                self.open("", game)
                expected = [board_of(position) for position in self.positions("", game)]
                self.assertIn(mark, "".join("".join(board["upper"] + board["lower"]) for board in expected))
                self.assertEqual([{part: board[part] for part in expected[0]} for board in self.boards()], expected)
                self.assertIn("The game is over", self.text(".caption"))

    def test_keys_and_buttons(self):
        boards = [board_of(position) for position in self.positions(BEACH)]
        self.open(BEACH)
        steps = [(Keys.LEFT, ".back", 0), (Keys.RIGHT, ".forward", 1), (Keys.RIGHT, ".forward", 2), (Keys.END, ".last", 5),
                 (Keys.RIGHT, ".forward", 5), (Keys.LEFT, ".back", 4), (Keys.HOME, ".first", 0)]
        for key, _, ply in steps:
            self.press(key)
            self.assertEqual(self.board(), boards[ply])
        for _, button, ply in steps:
            self.find(button).click()
            self.assertEqual(self.board(), boards[ply])

    def test_the_last_move_is_marked_and_told(self):
        self.open(BEACH)
        self.click_move("T6")
        self.assertEqual([self.texts(f".{role} .label") for role in ("played", "landed", "captured")], [["T6"], ["T1"], ["B6"]])
        self.assertEqual(self.text(".captured .loss"), "−5")
        self.assertEqual(self.find(".captured").accessible_name, "Bottom's B6: 0 stones, 5 captured")
        self.assertIn("T6 lands in the empty T1 and takes 5 from B6", self.text(".caption"))
        self.assertEqual([self.text(".player.upper"), self.text(".player.lower")], ["T Ann 7", "B Bo to move 2"])

    def test_turning_the_board(self):
        for game, mirrored in [("kalah B4,B1,T2", False), ("kalah,clockwise=yes B4,B1,T2", True)]:
            final = self.positions("", game)[-1]
            for flipped in (False, True):
                self.open("--at end" + " --flip" * flipped, game)
                self.assertEqual(self.board(), board_of(final, mirrored, flipped))
                self.find(".flip").click()
                self.driver.refresh()
                self.assertEqual(self.board(), board_of(final, mirrored, not flipped))
                self.assertEqual(self.text(".player.upper .name"), "Top" if flipped else "Bottom")
                self.press("f")
                self.assertEqual(self.board(), board_of(final, mirrored, flipped))

    def test_variations(self):
        def assert_after(moves):
            self.assertEqual(self.board(), board_of(self.positions("", f"kalah {moves}")[-1]))

        self.open("", BRANCHES)
        self.assertEqual(self.texts(".sheet .comment"), ["main", "deep"])
        self.click_move("B2")
        assert_after("B6,T5,B2")
        self.driver.refresh()
        assert_after("B6,T5,B2")
        for key, moves in [(Keys.RIGHT, "B6,T5,B2"), (Keys.UP, "B6,T5,B5"), (Keys.LEFT, "B6,T5"), (Keys.DOWN, "B6,T1"),
                           (Keys.DOWN, "B6,T6"), (Keys.RIGHT, "B6,T6,B3")]:
            self.press(key)
            assert_after(moves)

    def test_the_graph_takes_clicks(self):
        self.open(BEACH)
        graph = self.find(".graph svg")
        ActionChains(self.driver, duration=0).move_to_element_with_offset(graph, graph.size["width"] // 10, 0).click().perform()
        self.assertEqual(self.address(), "game=1&move=3")
        self.assertEqual(self.find(".line.side1").get_dom_attribute("d"), "M0 1 1 0.857 2 0.714 3 0.714 4 0.714 5 0")

    def test_the_address_holds_the_move(self):
        boards = [board_of(position) for position in self.positions(BEACH)]
        for address, ply in [("#game=1&move=3", 3), ("#move=99", 5), ("#move=-1&game=x&line=7&handful=2&%", 0)]:
            self.open(BEACH, address=address)
            self.assertEqual(self.board(), boards[ply])
        self.open(f"--at 4,end {BEACH}")
        self.assertEqual(self.board(), boards[4])

    def test_the_address_catches_up_with_a_key_held_down(self):
        self.open(BEACH)
        self.driver.execute_script("""for (let i = 0; i < 300; i++)
            document.dispatchEvent(new KeyboardEvent("keydown", {key: i % 2 ? "ArrowLeft" : "ArrowRight"}))""")
        self.press(Keys.END)
        self.until(lambda: self.address() == "game=1&move=5")

    def test_a_relay_handful_by_handful(self):
        self.open("", RELAY)
        self.find(".handfuls").click()
        for key, row, words in [(Keys.RIGHT, "020011", "handful 1 of 2: 1 stone from A to B"),
                                (Keys.RIGHT, "001111", "handful 2 of 2: 2 stones from B to D"),
                                (Keys.RIGHT, "001111", "is relayed once"), (Keys.LEFT, "001111", "handful 2 of 2"),
                                (Keys.LEFT, "020011", "handful 1 of 2"), (Keys.LEFT, "110011", "The start")]:
            self.press(key)
            if "1 of 2" in words:
                self.driver.refresh()
            self.assertEqual(self.board()["lower"], list(row))
            self.assertIn(words, self.text(".caption"))

    def test_the_last_handful_shows_its_capture(self):
        # B4's stone makes two in B3, which end in the empty B1, opposite T4.
        self.open("", "kalah,relay=last B|0|5,6,7,8|1,1,0,0|0 B4", "#move=1&handful=1")
        self.assertEqual(self.texts(".loss"), [])
        self.press(Keys.RIGHT)
        self.assertIn("handful 2 of 2", self.text(".caption"))
        self.assertEqual([self.texts(".captured .label"), self.texts(".loss")], [["T4", "B1"], ["−8", "−1"]])

    def test_the_end_of_a_round(self):
        self.open("--at end", "congkak-match T|38|00,00,00,00,00,00,00|00,00,00,00,00,00,01|59 B1")
        self.assertEqual(self.texts(".closed .label"), ["T7", "T6"])
        for place in (".sheet .round", ".caption"):
            self.assertIn("Round 1: Bottom wins 60-38", self.text(place))
        self.assertEqual(self.texts(".landed"), [])
        self.press("h")
        self.assertEqual(self.board(), {"upper": ["0"] * 7, "lower": ["0"] * 7, "stores": ["60", "38"]})

    def test_the_marks_of_the_new_boards(self):
        for position, marks in [
            ("ba-awa-match B|00|4,4,4,4,4,4o|4,4,4,4,4,4|00", {".won": "Top's T6: 4 stones, now Bottom's"}),
            ("o-an-quan B|-3|2m,5,0,12,5,5|1,1,1,1,1,17|20",
             {".debt": "Top's store: a debt of 3 stones", ".mandarin": "Square T0: 2 stones, with its mandarin"}),
            ("bao T|0|2,0,3,0,0,1,0,0|0,2,2x,0,4,0,0,0|0,0,3,0,6h,2,2,0|0,0,1,0,0,0,12,0|0",
             {".house": "South's A5: 6 stones, the house (nyumba)", ".takasia": "North's a6: 2 stones, under takasia",
              ".store.upper": "North's hand: 0 stones"}),
        ]:
            self.open("", position)
            self.assertEqual(self.board(), board_of(position))
            self.assertEqual({mark: self.find(mark).accessible_name for mark in marks}, marks)

    def test_a_swap_marks_no_pit(self):
        self.open("--at end", "kalah,pie=yes B6,swap")
        self.assertEqual(self.board(), {"upper": list("455550"), "lower": list("444444"), "stores": ["0", "0"]})
        self.assertEqual(self.texts(".played, .landed"), [])

    def test_a_bad_game_opens_at_its_fault(self):
        self.open("--partial", "kalah B6,T6,B6,T1", status=1)
        self.assertEqual(self.board(), board_of(self.positions("", "kalah B6,T6")[-1]))
        self.assertRegex(self.text(".stage .fault"), "move 3.*B6.* empty")
        self.assertEqual(self.texts(".turns button"), ["B6", "T6"])

    def test_text_stays_text(self):
        text = "</script><!--<script></title><img src=x>&amp;\"'\\ @TITLE@ <!-- games --> Әлия"
        game = json.dumps({"tags": {"top": text, "event": text, text: text}, "comment": text,
                           "moves": [{"move": "T4", "comment": text, "variations": [[{"move": "T1", "comment": text}]]}]})
        self.open("", game)
        self.assertEqual(self.driver.title, f"{text}: Bottom – {text}")
        self.assertEqual(self.texts(".player.upper .name, .tags dd:last-child, .sheet .comment"), [text] * 5)
        self.open("", game * 2)
        self.assertEqual(self.texts("td.of-top"), [text] * 2)
        self.assertEqual(self.driver.execute_script("return [document.images.length, document.scripts.length]"), [0, 3])

    def test_a_bad_game_lists_its_wrong_move_and_what_follows(self):
        self.open("--partial", "{rules: kalah, moves: [B6, T6, B6, {move: T1, comment: late}, B2], result: top}", status=1)
        self.assertEqual([self.texts(".sheet .wrong"), self.texts(".sheet .unchecked")], [["B6"], ["T1", "B2"]])
        self.assertEqual(self.texts(".pair > .number"), ["1", "2", "3"])
        self.assertEqual(self.texts(".sheet .comment"), ["late"])
        self.assertEqual(self.text(".sheet .end"), "The record claims 0-1: Top wins.")

    def test_a_fault_in_a_variation_blames_no_move_of_the_game(self):
        self.open("--partial", "{rules: kalah, moves: [B6, {move: T6, variations: [[T9]]}]}", status=1)
        self.assertEqual([self.texts(".wrong, .unchecked"), self.texts(".turns button")], [[], ["B6", "T6"]])

    def test_escape_leaves_a_variation(self):
        self.open("", BRANCHES)
        self.click_move("B2")
        for banner, address in [("Variation on 2. B5", "move=3&line=1"), ("Variation on 1… T6", "move=2")]:
            self.assertEqual(self.texts(".banner span"), [banner])
            self.press(Keys.ESCAPE)
            self.assertEqual(self.address(), f"game=1&{address}")
        self.assertEqual(self.texts(".banner"), [])
