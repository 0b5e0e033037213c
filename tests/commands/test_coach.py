"""mancala-analyse as a coach: chances, marks and their reasons, the book, and puzzles."""

import json
import re
from itertools import product

import yaml
from shell import Shell

# F makes Top's first pit three, and so wins 25-18. A gives Top the move.
WINNING_CAPTURE = "1-0-0-0-0-1-2-1-0-0-0-3-22-18-S"


class Coach(Shell):
    def rows(self, command, text=""):
        return [json.loads(line) for line in self.out(command, text).splitlines()]

    def annotated(self, options, text):
        return self.rows(f"mancala-analyse --annotate --memory 4 -t json {options}", text)[0]

    def moves(self, options, moves):
        return self.annotated(options, f"rules: kalah(2,1)\nmoves: {moves}")["moves"]

    def played(self, rules, seed=1):
        return self.sh(f"mancala-play -r {rules} --bottom random --top random --max-moves 50 --seed {seed} -t json")[0]


class Chances(Coach):
    def test_a_proven_result_is_exact(self):
        for record, chances in [("kalah(2,1)", 1), ("kalah(2,1) B2", 1), ("kalah(2,1) B1,B2", 0), ("kalah(1,1)", 0.5)]:
            self.assertEqual(self.rows("mancala-analyse -t json", record)[0]["chances"], chances, record)

    def test_an_estimate_follows_the_value(self):
        for rules in "oware", "togyzkumalak", "kalah", "sungka", "waurie", "o-an-quan", "congkak-match", "bao", "hawalis":
            analysis = self.rows("mancala-analyse --depth 2 -t json", rules)[0]
            chances = [move["chances"] for move in analysis["moves"]]
            self.assertEqual((chances, analysis["chances"]), (sorted(chances, reverse=True), chances[0]), rules)
            for move in analysis["moves"]:
                self.assertTrue(0 < move["chances"] < 1 and move["value"] * (move["chances"] - 0.5) >= 0, rules)

    def test_a_lead_counts_for_more_when_less_is_left(self):
        early, late = (self.rows("mancala-analyse --depth 1 -t json", f"togyzkumalak B|{top}|{row}|{row}|{top + 12}")[0]
                       for top, row in [(3, ",".join("8" * 9)), (57, ",".join("4" * 4 + "2" + "0" * 4))])
        self.assertGreater((late["chances"] - 0.5) / late["value"], (early["chances"] - 0.5) / early["value"])

    def test_a_won_round_is_no_won_match(self):
        position = "B|45|0,0,0,0,0,0,0|0,0,0,0,0,0,1|52"
        one, match = (self.rows("mancala-analyse -t json", f"{rules} {position}")[0] for rules in ("congkak", "congkak-match"))
        self.assertEqual((one["value"], one["chances"], match["value"], match["exact"]), (8, 1, 8, True))
        self.assertTrue(0.5 < match["chances"] < 1)

    def test_the_tag_has_bottoms_after_each_move(self):
        self.assertEqual(self.annotated("", "kalah(2,1) B2,T1")["tags"], {"chances": "100 0 0"})


class Marks(Coach):
    def test_a_lost_win(self):
        move, = self.moves("", "[B2]")
        self.assertEqual(move["marks"], "??")
        self.assertEqual(move["comment"], "[engine ??: It lets Top win, 3-1, as Bottom runs out of moves. Better is B1, which wins, 3-1. "
                                          "Chances fall from 100% to 0% (-2 instead of +2, exact).]")
        self.assertEqual(move["variations"], [["B1", {"move": "B2", "comment": "[engine: 100% for Bottom]"}]])

    def test_a_win_that_is_kept_gets_none(self):
        smaller = "kalah B|00|01,01|01,01|10 B2"
        self.assertEqual(self.annotated("", smaller)["moves"], ["B2"])
        self.assertEqual(self.annotated("--threshold 4", smaller)["moves"][0]["marks"], "?")

    def test_threshold(self):
        self.assertEqual(self.moves("--threshold 4", "[B2]")[0]["marks"], "??")
        self.assertEqual(self.moves("--threshold 5", "[B2]"), ["B2"])

    def test_they_go_by_the_chances_lost(self):
        seen = set()
        for move in [move for rules in ("togyzkumalak", "kalah", "oware") for move in self.annotated("--depth 4", self.played(rules))["moves"]]:
            if "marks" in move:
                before, after = map(int, re.search(r"fall from (\d+)% to (\d+)%", move["comment"]).groups())
                self.assertIn(before - after, {"?!": range(12, 20), "?": range(20, 30), "??": range(30, 101)}[move["marks"]])
                seen.add(move["marks"])
        self.assertEqual(seen, {"?!", "?", "??"})

    def test_the_users_words_stay(self):
        move, = self.moves("", "[{move: B2, comment: Hm., marks: '!', variations: [[B1]]}]")
        self.assertEqual((move["marks"], move["variations"]), ("!", [["B1"]]))
        self.assertRegex(move["comment"], r"^Hm\. \[engine: [^][]*\]$")
        again = self.annotated("--threshold 5", json.dumps({"rules": "kalah(2,1)", "moves": [move]}))
        self.assertEqual(again["moves"], [{"move": "B2", "marks": "!", "comment": "Hm.", "variations": [["B1"]]}])

    def test_its_own_go_with_their_variations(self):
        once = self.annotated("", "kalah(2,1) B2")
        self.assertEqual(self.annotated("--threshold 5", json.dumps(once))["moves"], ["B2"])
        once["moves"][0]["variations"][0][0] = {"move": "B1", "comment": "Mine."}
        self.assertEqual(self.annotated("--threshold 5", json.dumps(once))["moves"],
                         [{"move": "B2", "variations": [[{"move": "B1", "comment": "Mine."}, "B2"]]}])

    def test_the_notes_of_release_1_1_are_replaced(self):
        old = "[{move: B1, marks: '??', comment: 'Before. Loses 9: -9 instead of +0 (depth=1). After.'}]"
        self.assertEqual(self.moves("", old), [{"move": "B1", "comment": "Before. After."}])
        self.assertEqual(self.moves("--each", old)[0]["comment"], "Before. After. [engine: Chances 100% (+2, exact).]")

    def test_twice_is_once(self):
        for options, name in [("--depth 4", "self-play.txt"), ("--depth 3 --exact --each", "self-play.txt"),
                              ("--depth 4 --each", "self-play.ogn"), ("--depth 3 -t pgn", "self-play.txt")]:
            command = f"mancala-analyse --annotate --threshold 1 {options}"
            once = self.out(f"{command} testdata/{name}")
            self.assertIn("Better", once)
            self.assertEqual(self.out(command, once), once)
            self.assertEqual(self.out("mancala-convert -t moves", once), self.out(f"mancala-convert -t moves testdata/{name}"))

    def test_every_kind_of_game(self):
        for rules in "bao", "omweso", "kiarabu", "o-an-quan", "songo-ewondo", "ba-awa-match", "kalah,pie=yes", "waurie":
            with self.subTest(rules):
                command = "mancala-analyse --annotate --nodes 1000 --threshold 1 --memory 1"
                once = self.out(command, self.played(rules))
                self.assertIn("Better is", once)
                self.assertEqual(self.out(command, once), once)


class Reasons(Coach):
    def test_a_missed_win(self):
        comment = self.annotated("--depth 1 --threshold 1", f"{WINNING_CAPTURE} A")["moves"][0]["comment"]
        self.assertIn("Better is F, which wins at once, 25-18.", comment)

    def test_the_end_of_a_round(self):
        # As in kalah(2,1): B1 goes again, and B2 then takes Top's one. The other stone is Top's.
        record = "kalah(2,4),rounds=close B|06|01,01|01,01|06 B2"
        self.assertIn("Better is B1, which ends the round with 9 stones for Bottom, against 7.",
                      self.annotated("--threshold 1", record)["moves"][0]["comment"])

    def test_a_tuzdyk_is_told_in_the_players_notation_and_names(self):
        game = '[White "Aigul [KZ]"]\n[Black "Bolat"]\n\n1. 76 98 2. 66 87 3. 12 76 4. 25 35 5. 13'
        self.out("mancala-validate", f"{game} 47X")
        for form in "pgn", "yaml":
            record = self.annotated("--depth 6", self.out(f"mancala-convert -t {form}", game))
            self.assertIn("It allows 47, which makes a tuzdyk of Aigul (KZ)'s pit 7.", record["moves"][-1]["comment"])

    def test_the_captures_that_it_tells_of_happen(self):
        record = self.annotated("--depth 5 --threshold 1", self.played("oware"))
        letters = self.out("mancala-convert --strip comments,marks,variations,tags -t letters", json.dumps(record)).split()[-1].rstrip(".")
        told = 0
        for ply, move in enumerate(record["moves"]):
            claims = re.findall(r"(It allows|Better is) ([A-Fa-f ]+), (?:which|where [^.]*) captures (\d+)", str(move))
            for kind, line, stones in claims:
                moves = letters[:ply + (kind == "It allows")] + line.replace(" ", "")
                stores = [sum(map(int, re.findall(r"\|(\d+)(?:\||$)", self.out("mancala-replay -t position", f"oware {each}").strip())))
                          for each in (moves[:-1], moves)]
                self.assertEqual(stores[1] - stores[0], int(stones), moves)
                told += 1
        self.assertGreater(told, 3)

    def test_bao_has_its_own_words(self):
        words = " ".join(move["comment"] for seed in range(1, 5) for move in self.annotated("--depth 3 --threshold 1", self.played("bao", seed))["moves"]
                         if "comment" in move)
        self.assertRegex(words, r"Better is [1-8][LR]\*")
        self.assertIn("must play takata", words)
        self.assertNotRegex(words, r"\bT\d|Bottom|Top")


class Book(Coach):
    def comments(self, book, text, options=""):
        (self.folder / "book").write_text(book)
        return [move.get("comment") if isinstance(move, dict) else None for move in self.annotated(f"--book book {options}", text)["moves"]]

    def test_where_the_game_leaves_it(self):
        book = "".join(f"---\nrules: kalah\nmoves: [B4, {move}]\nresult: {result}\n"
                       for move, result in [("B1", "bottom"), ("B1", "draw"), ("B2", "top")]) + "\noware B4\n"
        quiet = "--depth 1 --threshold 99"
        self.assertEqual(self.comments(book, "kalah B4,B3,T1", quiet),
                         [None, "[engine: Leaves the book, which has B1 (2 games, Bottom scores 75%) and B2 (1 game, 0%).]", None])
        self.assertEqual(self.comments(book, "kalah B4", quiet), ["[engine: Still in the book (3 games, Bottom scores 50%).]"])
        self.assertEqual(self.comments(book, "kalah B4,B2,T1", quiet)[2], "[engine: The book ends before this move.]")
        self.assertEqual(self.comments(book, "sungka B4", quiet), ["[engine: The book has no game from this position.]"])

    def test_a_move_that_it_often_plays_is_not_marked(self):
        self.assertIn("Better", self.comments("kalah(2,1) B2\n" * 2, "kalah(2,1) B2")[0])
        self.assertNotIn("Better", self.comments("kalah(2,1) B2\n" * 3, "kalah(2,1) B2")[0])
        self.assertEqual(self.out("mancala-analyse --puzzles --book book", "kalah(2,1) B2"), "")

    def test_a_bad_game_in_it_costs_only_itself(self):
        (self.folder / "book").write_text("kalah(2,1) B2,B2\nkalah(2,1) B1\n")
        out, err = self.sh("mancala-analyse --annotate --book book", "kalah(2,1) B1", 1)
        self.assertRegex(err, "^book:1:")
        self.assertIn("Still in the book (1 game)", out)
        self.assertIn("missing", self.sh("mancala-analyse --annotate --book missing", "kalah", 2)[1])

    def test_an_engine_plays_from_it(self):
        (self.folder / "book").write_text("kalah(2,1) B2\n")
        out = self.out("mancala-analyse --uci -r 'kalah(2,1)' --book book", "go\nsetoption name OwnBook value false\ngo\n")
        self.assertEqual(re.findall(r"bestmove (\w)", out), ["A", "B"])


class Puzzles(Coach):
    def test_a_missed_win(self):
        game = "rules: kalah(2,1)\ntags: {bottom: Ama, top: Kofi, event: Club}\nmoves: [B2, T1]\n"
        puzzle, = yaml.safe_load_all(self.out("mancala-analyse --puzzles", game))
        self.assertEqual(puzzle["tags"], {"puzzle": "Bottom to move and win", "source": "Ama - Kofi, Club, ply 1"})
        self.assertEqual([puzzle["moves"][0]["move"], puzzle["moves"][0]["variations"][0][0]], ["B1", "B2"])
        self.assertIn('class="task"', self.out("mancala-analyse --puzzles | mancala-render -t html", game))

    def test_a_move_that_was_found_or_is_one_of_two_makes_none(self):
        self.assertEqual(self.out("mancala-analyse --puzzles", "kalah(2,1) B1,B2\nkalah B|00|01,01|01,01|10 B2\n"), "")

    def test_each_starts_where_its_game_was_and_has_one_answer(self):
        seen = set()
        for rules, seed in product(["togyzkumalak", "omweso"], range(1, 5)):
            game = self.played(rules, seed)
            positions = [row["position"] for row in self.rows("mancala-table --of moves -t json", game)]
            for puzzle in self.rows("mancala-analyse --puzzles --depth 2 -t json", game):
                start = self.rows("mancala-analyse --depth 5 -t json", json.dumps({"rules": rules, "start": puzzle.get("start", positions[0])}))[0]
                self.assertEqual(start["position"], positions[int(puzzle["tags"]["source"].split()[-1]) - 1])
                self.assertEqual(start["best"], puzzle["moves"][0]["move"])
                self.assertGreater(start["moves"][0]["chances"] - start["moves"][1]["chances"], 0.14)
                seen.add(rules)
        self.assertEqual(len(seen), 2)
