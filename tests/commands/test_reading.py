"""Messy text is read as its author meant it, and no game is lost."""

import itertools
import json
import random

from shell import Shell

TK = "togyzkumalak "
OPENING = "T4,T1,B5,B1,T6,??."
ROWS = " | 12- 1- 1- 0- 4- 5- 6     |\n |     5- 3- 0- 6- 0- 1- 8  |"
DRAWN = "T|12|01,01,00,04,05,06|05,03,00,06,00,01|08"


class Reading(Shell):
    def read(self, text, status=0, options=""):
        """The games as moves, and the messages."""
        out, err = self.sh(f"mancala-convert -t moves {options}", text + "\n", status)
        return out.splitlines(), err

    def faults(self, text, options=""):
        out = self.sh(f"mancala-validate --report json {options}", text + "\n", 1)[0]
        return [(fault["code"], fault["line"], fault["column"]) for fault in map(json.loads, out.splitlines())]

    def same(self, table):
        """Each text gives these games, in silence."""
        for text, *games in table:
            with self.subTest(text):
                self.assertEqual(self.read(text), (games, ""))

    def noted(self, words, table):
        for text, *games in table:
            with self.subTest(text):
                found, err = self.read(text)
                self.assertEqual(found, games)
                self.assertIn(words, err)

    def test_a_game_behind_a_label(self):
        for label, (game, moves) in itertools.product(
                ["Game 1: ", "Oware #1: ", "Ann v Bo ", "Game 2. ", "Партия 3: ", "* "],
                [("1. 87 87", TK + "B2,T2,??."), ("T4,T1", "T4,T1,??."), ("oware AcB", "oware B6,T4,B5,??."), ('{"moves":"T4"}', "T4,??.")]):
            self.same([(f"{label}{game}\n{label}{game}", moves, moves)])
        self.same([("1: AcBd\n2: AfBc", "oware B6,T4,B5,T3,??.", "oware B6,T1,B5,T4,??.")])
        self.assertEqual(self.faults("Ann v Bo 1. 87 99\n\n1. 87 87"), [("wrong-landing", 1, 16)])

    def test_moves_in_a_comment_on_rules_are_no_game(self):
        self.same([("kalah(2,1) # try B1,B2", "kalah,pits=2,stones=1 B|00|01,01|01,01|00")])

    def test_a_game_after_the_end_of_a_yaml_document(self):
        self.same([("moves: [T4]\n... B1,T2\n", "T4,??.", "B1,T2,??."), ("moves: [T4]\n... # end\nmoves: [T3]\n...", "T4,??.", "T3,??.")])

    def test_a_word_for_a_move_makes_no_title_or_label_of_its_row(self):
        for text, line, column in [("1. oo f 2. B e", 1, 4), ("1. oo T1 2. B5 B1", 1, 4), ("1. 76 oo\n2. 66 87", 1, 7), ("1\too\tf\n2\tB\te", 1, 3),
                                   ("1. T4 T1\n2. oo B1\n\n1. T3", 2, 4), ("1) T4 T1\n2) oo B1\n3) T6", 2, 4)]:
            with self.subTest(text):
                self.assertEqual(self.faults(text), [("syntax", line, column)])

    def test_a_remark_holds_with_json_joined_to_its_line(self):
        self.same([(' | 0- 1- 2    |\n |    3- 4- 0 |   Bottom to move{"moves":["T4"]}', "B|00|01,02|03,04|00", "T4,??.")])

    def test_numbered_letters_read_alike_after_any_record(self):
        self.same([("T4\n\n1. F f 2. B e (2... d) 3. C", "T4,??.", "oware B1,T1,B5,T2,B4,??."), ("T4\n\n1. F f\n2. B e", "T4,??.", "oware B1,T1,B5,T2,??.")])
        self.assertEqual(self.faults("T4\n\n1. F f 2. B # 3. C"), [("syntax", 3, 13)])

    def test_a_move_and_its_comment_on_a_line_stay_in_the_game(self):
        self.same([("1. 76; good\n\n98; reply", TK + "B3,T1,??."), ("1. 76,\n98,\n\n1. 87", TK + "B3,T1,??.", TK + "B2,??."),
                   ('[Event "x"]\n7; good\n\n9; reply', TK + "B3,T1,??."), ("1. F;good\nf;reply", "oware B1,T1,??."), ("1. F; good\nf; reply\n1. A", "oware B1,T1,??.", "oware B6,??.")])

    def test_words_above_a_broken_tag_are_no_moves_of_the_game_before(self):
        for gap in ["", "\n"]:
            self.same([(f"1. 87 87\n{gap}Round two\n[Event Open]\n\n1. 76 98", TK + "B2,T2,??.", TK + "B3,T1,??.")])
            self.assertEqual(self.faults(f'1. 87 87\n{gap}Round two\n[Event "Open\n\n1. 76 98'), [("syntax", 3 + len(gap), 1)])

    def test_a_named_format_holds_after_an_empty_game(self):
        self.assertIn("'T4' is not letters", self.sh("mancala-validate -f letters", "??.\nT4,T1,??.\n", 1)[1])

    def test_a_damaged_game_is_no_heading(self):
        for bad in ["Kalha B4 B1", "Owrae AcB", "kalha", "Togyzkumalk 1. 87", "AxBdCe", "Ac1Bd", "XcBd", "X4,T1", "4,T1,B5",
                    "l. 87 87 2. 22", "3 6 12 4", "he played T4 and then T1", "1-0", 'Event "x"]']:
            with self.subTest(bad):
                self.assertEqual(self.read(bad + "\nT3,B1", 1)[0], ["T3,B1,??."])

    def test_headings(self):
        for heading, (game, moves) in itertools.product(
                ["Event: club night\nDate: 2026\n\n", "From: a@example.org\nDate: Tue, 22 Nov 2022 10:30\n\nHi all,\n",
                 "22.11.2022  Town hall\n1.\tAnn A. (KGZ)\n2.\tBo B.\n", "Club night\n==========\n"],
                [("T4,T1", "T4,T1,??."), ("1.\t43\t43", TK + "B6,T6,??."), ('[Event "x"]\n\n1. A', "oware B6,??."), ('{"moves":"T4"}', "T4,??.")]):
            self.same([(f"{heading}{game}\n" * 2, moves, moves)])

    def test_rules_in_a_heading_hold_for_their_own_kind_of_record(self):
        self.noted("rules", [("Event: x\nRules: kalah\n\nB4,B1", "kalah B4,B1,??.")])
        self.noted("rules", [("Club night\nKalah\n\nB4,B1\n1. 87 87\n\noware\nB1,T2",
                              "kalah B4,B1,??.", TK + "B2,T2,??.", "oware B1,T2,??.")])

    def test_a_run_of_junk_is_one_fault(self):
        self.assertEqual(self.faults("T4,T1\n" + "nothing to see\n\n" * 2000 + "T3,B1"), [("syntax", 2, 1)])
        book = "We met at eight; after the First round, Ann had been Dealt a bad Draw. \n".split(" ") * 2000
        random.Random(1).shuffle(book)
        self.assertLess(len(self.faults(" ".join(book))), 100)
        self.assertEqual(self.read("1. 87 87\n\nThanks,\nAnn", 1)[0], [TK + "B2,T2,??."])

    def test_an_open_bracket_costs_one_game(self):
        for opening, gap in itertools.product(["(", "(1. 11", "{oops", "["], ["\n", "\n\n"]):
            with self.subTest(opening + gap):
                games, err = self.read(gap.join(["1. 76 " + opening, "1. 87 87 *", "T4,T1", "1. 76 76 *"]), 1)
                self.assertEqual((games, err.count("error")), ([TK + "B2,T2,??.", "T4,T1,??.", TK + "B3,T3,??."], 1))
        self.same([("1. 76 (\n1. 87 87) 98 *", TK + "B3,T1,??.")])

    def test_numbers_that_skip_or_repeat(self):
        for text, line in [("1. 76 98\n3. 66 87", 2), ("1. 76 98\n2. 66 87\n2. 66 87", 3), ("2. 76 98", 1), ("1. A b\n3. C d", 2),
                           ("1. T4 T1\n3. B5 B1", 2), ("1. c1f2 b2c1\n3. a1f1", 2), ("1\t76\t98\n3\t66\t87", 2), ("1. 76 98\n2.\n3. 66", 3)]:
            with self.subTest(text):
                self.assertEqual(self.faults(text), [("wrong-number", line, 1)])
        self.noted("out of step", [("1. 76 2. 98 66", TK + "B3,T1,B4,??."), ("1. F f B 2. e", "oware B1,T1,B5,T2,??.")])
        self.same([("1. 76 {a} 1... 98 2. 66 2. ... 87 3. 4.", TK + "B3,T1,B4,T2,??."), ("1. 76 {a} 1. ... 98", TK + "B3,T1,??."),
                   ('[FEN "1-1-1-1-0-0-S"]\n30. A', "oware B|00|01,01|01,01|00 B2,??.")])

    def test_unknown_moves(self):
        for gap in ["??", "--", ".."]:
            for text, column in [("1. 76 98 2. % 87", 13), ("1. 76 % 2. 66", 7), ("1. A %\n2. C", 6), ("T4,%,B5", 4), ("T4 % B5", 4), ("Ac%d", 3)]:
                with self.subTest(text + gap):
                    self.assertEqual(self.faults(text.replace("%", gap)), [("unknown-move", 1, column)])
        self.same([("1. 76 ?? 98 2. 66?? 87 ?? *", TK + "B3,T1,B4,T2,??."), ("T4??,T1,??", "T4,T1,??."), ("1. T4 T1 2. ??.", "T4,T1,??.")])

    def test_a_game_that_is_cut_off(self):
        for text in ["1. 76 98 2. 6", "1. 76 98 2. 66(1", "1. A b 2. C+", "1. c1f2 b2", "1. 76 8? 2. 11"]:
            with self.subTest(text):
                self.assertEqual(self.faults(text)[0][0], "syntax")
        self.noted("cut off", [('[Result "1-0"]\n1. 76 98', TK + "B3,T1,??. bottom")])
        self.same([("1. 7 9 2. 6", TK + "B3,T1,B4,??.")])

    def test_lists_as_people_type_them(self):
        self.same((text, OPENING) for text in [
            "1. T4 T1 2. B5 B1 3. T6", "1.T4,T1\n2.B5,B1\n\n3.T6", "1) T4 T1\n2) B5 B1\n3) T6", "1. T4\n2. T1\n3. B5\n4. B1\n5. T6",
            "1. T4 T1 2. B5\nB1 3. T6", "t4, t1; b5, b1; t6", "T4! T1 $2 B5 +- {good} B1?! T6", '"T4,T1,B5,B1,T6".', "(T4 T1 B5 B1 T6)",
            '[White "Ann"]\n\n1. T4 T1 2. B5 B1 3. T6', "T4,T1,B5,B1,T6,,,\n,,,,,,,", "T4;T1;B5;B1;T6;;\n;;;;;;",
            "T4-T1 / B5 - B1 → T6", "[T4, T1, B5, B1, T6]"])
        self.same((text, TK + "B3,T1,B4,??.") for text in ["1 76 98\n2  66", '[Event "x"]\n1\t1. 76 98 2. 66', "1) 76 98 2) 66", "1) 76 (87 87) 98 2) 66", "1.\n76\n98\n2.\n66"])
        self.same((text, "oware B1,T1,B5,??.") for text in ["1.\nF\nf\n2.\nB", "1.\n\nF f 2. B", "1. F\n\nf 2. B"])
        self.same([('[Event "x"]\n1. F\n, f 2. B e', "oware B1,T1,B5,T2,??."), ("1. F\n\nA c", "oware B1,??.", "oware B6,T4,??.")])
        self.same([("oware 1. F f 2. B", "oware B1,T1,B5,??."), ("Kalah: B4,B1", "kalah B4,B1,??."), ("76 98\n66", TK + "B3,T1,B4,??."),
                   ("position startpos moves AcB", "oware B6,T4,B5,??."), ("1-1-1-1-0-0-S moves A", "oware B|00|01,01|01,01|00 B2,??."),
                   (f"“{DRAWN}”,\nT4,T1", DRAWN, "T4,T1,??.")])

    def test_a_standard_start_is_kept_only_as_the_writers_spell_it(self):
        fen = "4-" * 12 + "0-0-S"
        for text, kept in [(f"{fen} Ac", True), (f"position fen {fen} moves Ac", False), (fen.replace("-", "–") + " Ac", False),
                           (f"{fen[:-1]}N moves cA", True), (f"3{fen[1:]} moves Ac", True)]:
            self.assertEqual("start" in json.loads(self.out("mancala-convert -t json", text)), kept, text)

    def test_marks_and_comments_are_kept(self):
        for text, moves in [("T4!, T1?! {a  b}", [{"move": "T4", "marks": "!"}, {"move": "T1", "marks": "?!", "comment": "a b"}]),
                            ("1. 76 ± 98 = *", [{"move": "B3", "marks": "$16"}, {"move": "T1", "marks": "$10"}])]:
            self.assertEqual(json.loads(self.out("mancala-convert -t json", text))["moves"], moves)
        games = self.out("mancala-convert -t json", "{One} 1. 87 *\n{Two} 1. 76\n\n{Three}\n1. A").splitlines()
        self.assertEqual([json.loads(game)["comment"] for game in games], ["One", "Two", "Three"])

    def test_results_in_words(self):
        for words, result in [("Top wins", "top"), ("(bottom won 25-23)", "bottom"), ("Black resigns", "bottom"), ("Result: 0-1", "top"),
                              ("and Top wins on time", "top"), ("drawn", "draw"), ("Draw agreed", "draw"), ("0-0", "0-0")]:
            self.same([("T4,T1. " + words, "T4,T1,??. " + result), ("1. 76 98 " + words, f"{TK}B3,T1,??. {result}")])

    def test_a_clock_or_a_running_score_in_brackets_ends_no_game(self):
        self.same((f"1. 76 98 ({figures})\n2. 66 ({figures})", TK + "B3,T1,B4,??.") for figures in ["0:15", "1:00", "10-10"])

    def test_what_may_be_meant_otherwise_has_a_note(self):
        self.noted("one game", [("F f\nB e", "oware B1,T1,??.", "oware B5,T2,??."), ("T4,T1\nB4,B1", "T4,T1,??.", "B4,B1,??.")])
        self.noted("empty cell", [("T4,T1,B5\nT3,B1,\nT2,B1,T1", "T4,T1,B5,??.", "T3,B1,??.", "T2,B1,T1,??.")])
        self.assertIn("no diagram", self.read("We played all night.", options="-f text")[1])

    def test_moves_below_a_diagram(self):
        for between in ["\n", "\n\n", "   Top to move\n"]:
            with self.subTest(between):
                self.assertEqual(self.read(ROWS + between + "T1, T4, T1, T2")[0], [DRAWN, DRAWN + " T1,T4,T1,T2,??."])
        self.same([(ROWS + "   Top to move\nT4,T1,??.", DRAWN, "T4,T1,??.")])
        self.assertEqual(self.read(ROWS + "   Top to move\nT1,T4", 1)[0], [DRAWN])

    def test_a_page_of_html_is_one_fault_unless_it_is_read_as_prose(self):
        self.assertEqual(self.faults(self.out("mancala-render -t html", "T4")), [("unknown-format", 1, 1)])
        self.assertEqual(self.read("<html><p>T4,T1</p>", options="-f text")[0], ["T4,T1,??."])

    def test_prose_keeps_the_rules(self):
        self.assertEqual(self.faults("oware B|0|1,1|1,1|0 B1,T2", "-f text")[0][1:], (1, 24))
        self.assertEqual(self.read("We tried oware B1,T2 once.", options="-f text")[0], ["oware B1,T2,??."])

    def test_blank_lines_among_tags(self):
        out = self.out("mancala-convert -t json", '[Event "a"]\n[Site "b"]\n\n[White "c"]\n\n1. 76 *\n[Site "d"]\n[White "e"]\n\n[White "f"]\n1. 87')
        self.assertEqual([json.loads(game)["tags"] for game in out.splitlines()],
                         [{"event": "a", "site": "b", "bottom": "c"}, {"site": "d", "bottom": "e"}, {"bottom": "f"}])

    def test_json_joined_to_a_last_line_without_its_newline(self):
        for name in ["pgn", "board", "shorthand"]:
            text = self.out(f"mancala-convert -t {name}", "kalah B4,B1").rstrip("\n") + '{"moves":"T4"}'
            self.assertEqual(self.read(text)[0][1:], ["T4,??."], name)

    def test_a_comment_that_looks_like_a_record_stays_a_comment(self):
        self.same([('[Event "x"]\n\n{"moves": "T4"} 1. 76 *', TK + "B3,??.")])
        for comment in ['"moves": "T4"', "moves: T4"]:
            text = json.dumps({"comment": comment + " " + "x" * 80, "moves": "T4"})
            back = self.out("mancala-convert -t pgn | mancala-convert -t json", text)
            self.assertEqual(json.loads(back)["comment"], json.loads(text)["comment"])

    def test_passing_through(self):
        self.assertEqual(self.sh("mancala-validate --keep valid", '[Event "x"]\n[Result "1-0"]\n\n[Event "y"]\n\n1. 11 *\n\n1. 87 87\n', 1)[0],
                         '[Event "x"]\n[Result "1-0"]\n\n1-0\n\n1. 87 87\n\n')
        self.assertEqual(self.out("mancala-select -r togyzkumalak,majority=no", '[Event "a"]\n\n1. 76 *\n'),
                         '[Event "a"]\n[Variant "togyzkumalak,majority=no"]\n\n1. 76 *\n\n')

    def test_no_line_of_a_comment_starts_with_a_per_cent_sign(self):
        for width in range(55, 75):
            out = self.out("mancala-convert -t pgn", f"1. 76 {{{'x' * width} %clk %eval rest}}")
            self.assertNotIn("\n%", out)

    def record(self, text, options=""):
        record, = map(json.loads, self.out(f"mancala-convert -t json {options}", text + "\n").splitlines())
        return record

    def test_a_heading_becomes_tags(self):
        players = {"bottom": "Ann Lee", "top": "Bo"}
        for heading, tags, result in [
                ("Ann Lee v Bo\n", players, "unfinished"), ("Ann Lee vs. Bo (0-1)\n\n", players, "top"), ("Ann Lee – Bo ½–½\n", players, "draw"),
                ("Ann Lee v Bo: ", players, "unfinished"), ("Final: Ann Lee - Bo 1-0\n", {**players, "title": "Final"}, "bottom"),
                ("**White:** Ann Lee\nPlayer 2: Bo\nResult: 0-1\n", players, "top"), ("Round: 12\nDate: 2026\n", {"round": "12", "date": "2026"}, "unfinished"),
                ("Cup - day two\n=====\nHall B.\n", {"title": "Cup - day two / Hall B."}, "unfinished"), ("Game 1: ", {"title": "Game 1"}, "unfinished"),
                ("White: Ann Lee, Black: Bo  Result: 1-0\n", players, "bottom"), ("3) Ann Lee v Bo\n", {**players, "title": "3)"}, "unfinished"),
                ("Round 2, Board 3 Ann Lee v Bo\n", {**players, "title": "Round 2, Board 3"}, "unfinished"),
                ("2026-03-01 Ann Lee v Bo, round 2\n", {**players, "title": "2026-03-01 / round 2"}, "unfinished"),
                ("Game 1 (Ann Lee vs Bo): ", {**players, "title": "Game 1"}, "unfinished"),
                ("Ann (1950) v Bo (2010) 1-0\n", {"bottom": "Ann (1950)", "top": "Bo (2010)"}, "bottom"),
                ("Ann Lee - Bo 1-0 - Round 2\n", {**players, "title": "Round 2"}, "bottom"),
                ("Ann Lee VS Bo\n", players, "unfinished"), ("- White: Ann Lee\n- Black: Bo\n", players, "unfinished")]:
            with self.subTest(heading):
                record = self.record(heading + "1. 76 98")
                self.assertEqual((record["tags"], record["result"]), (tags, result))
                self.assertEqual(self.record(self.out("mancala-select", heading + "1. 76 98\n")), record)
        self.assertEqual(self.record("Ann v Bo 1-0\nNo;Ann;Bo\n1;76;98")["result"], "bottom")
        self.assertEqual(self.faults("Ann - Bo 1-0\n1. 76 98 0-1")[0][0], "wrong-result")

    def test_added_rules_leave_a_record_as_it_was(self):
        for text in ["Bo: 1. C F", "{moves: [B4], comment: two words}", "Cup\nTop,Moves\nAnn,B4", "Ann: B4\nBo: B1", "Ed: B4\nAl: B1"]:
            passed = self.sh("mancala-select -r kalah | mancala-convert", text + "\n")[0]
            self.assertEqual(passed, self.sh("mancala-convert -r kalah", text + "\n")[0])

    def test_the_user_says_what_the_columns_and_figures_are(self):
        table = "id;W;B;Moves;Game\n7;Ann;Bo;2;3 6"
        record = self.record(table, "-r kalah --columns bottom=W,top=B,moves=Game --moves-as numbers")
        self.assertEqual((record["tags"], record["moves"]), ({"id": "7", "bottom": "Ann", "top": "Bo", "Moves": "2"}, ["B4", "B1"]))
        self.assertIn("--moves-as", self.read(table, 1, "--columns moves=Game")[1])
        self.assertIn("'Blak'", self.read(table, 1, "--columns top=Blak")[1])
        self.assertEqual(self.read("White,Black,Result,Game\n" + "Ann,Bo,1-0,1. 76 76\n" * 9, 1)[1].count("--columns"), 1)
        self.assertEqual(self.faults("Name,Game\n" + 'Ann,"T4,T1"\n' * 9), [("unknown-format", 1, 1)])
        self.assertEqual(self.record("Almaty,Astana\nGame 1: T4,T1")["moves"], ["T4", "T1"])
        for option in ["--columns moves", "--columns colour=W", "--moves-as yaml"]:
            self.read(table, 2, option)

    def test_no_move_hides_in_a_heading_or_a_comment(self):
        for text in ["Ann plays 43\nBo plays 43", "Ann plays qT5\nBo plays B5", "I played 76 then 98", "Game 1: 54-87", "Round 2 - F oo", "Moves: [oo, e]",
                     "Round 2 - Tl B5", "Ann: oo\nc\nE", "Ann: ?\nBo: b", "Game 1: Tq\nT6", "White: oo\nBlack: b", "**White**: F\n**Black**: lb", "T6\nBc",
                     "T2; B1; Bq", "T4,T1,1.", "76 98\n2.", "1 B6 T3", "1: 7L* 5R;\n2: #R* 6R*;", '{"moves" "T4"}',
                     "sauyet {T4,T4", "Game 1: kalah {B4,B4", "Rules: kalah {B4,B4", "White: Ann {T4,T4",
                     "Game 3 Aa Aa", "Game 3 Aa", "Opening: T4,T4", "Opening: 1. 76 98; 2. 76 76", "Event: T4;T4;T1"]:
            with self.subTest(text):
                self.assertEqual(self.read(text + "\n\nT3,B1", 1)[0][-1], "T3,B1,??.")
        self.noted("one game", [("Dd\nc\nA", "oware B3,T3,??.", "oware T4,B6,??."), ("`T4`\nB4", "T4,??.", "B4,??.")])
        self.noted("out of step", [('[Event "x"]\n\n1. F a\nB, d', "oware B1,T6,B5,T3,??.")])

    def test_a_heading_may_look_a_little_like_play(self):
        for heading, tags in [("Ed vs Al", {"bottom": "Ed", "top": "Al"}), ("Round of 16", {"title": "Round of 16"}), ("To: Bo", {"title": "To: Bo"}),
                              ("Round: 3", {"round": "3"}), ("white: ann\nblack: bo", {"bottom": "ann", "top": "bo"})]:
            with self.subTest(heading):
                self.assertEqual(self.record(heading + "\nT4,T1"), {"rules": "sauyet", "tags": tags, "moves": ["T4", "T1"], "result": "unfinished"})
        self.assertEqual(self.record("white: Ann\nresult: 0-1\n1. 76 98")["result"], "top")

    def test_pairs_between_any_signs(self):
        self.same((text, TK + "B3,T1,B4,??.") for text in ["76 - 98 - 66", "76; 98; 66", "76,98,66", "No | White | Black\n--- | --- | ---\n1 | 76 | 98\n2 | 66 |"])

    def test_a_text_that_cannot_take_rules_is_written_anew(self):
        self.assertEqual(self.out("mancala-select -r kalah", "[B4, B1]\n[\nB4,\nB1]\n"), "kalah [B4, B1]\nkalah B4,B1,??.\n")
        for text in ["1\tB4\tB1", "Ann v Bo\n1\tB4\tB1 {again}", "| Top | Moves |\n|-|-|\n| Ann | B4 B1 |\n| Bo | B4 |"]:
            with self.subTest(text):
                self.assertEqual(self.sh("mancala-select -r kalah | mancala-convert", text + "\n")[0], self.sh("mancala-convert -r kalah", text + "\n")[0])

    def test_a_comment_beside_rules_is_kept(self):
        for text in ["kalah {a fine game}\n", "kalah {a fine\ngame}\n"]:
            first = json.loads(self.sh("mancala-convert -t json", text + "B4,B1\n")[0].splitlines()[0])
            self.assertEqual((first["rules"], first["comment"]), ("kalah", "a fine game"))

    def test_letters_name_no_more_than_sixteen_pits(self):
        for text in ["mefuvha L", "mefuvha a1b1"]:
            self.assertEqual(self.faults(text), [("bad-position", 1, 9)])
        self.assertRegex(self.out("mancala-analyse --depth 1 | head -n 1", '[Variant "mefuvha"]\n\n*\n'), r" B\d+(x\d+)*$")

    def test_bao_among_marks_and_variations(self):
        moves = self.record("1: 7L*!? (7R* 6R*) 5R {forced};")["moves"]
        self.assertEqual(moves, [{"move": "B15", "marks": "!?", "variations": [["B15r", "T14r"]]}, {"move": "T13", "comment": "forced"}])

    def test_bao_in_both_spellings(self):
        self.same((text, "bao B15,T13,B14r,T14r,??.") for text in [
            "1: 7L* 5R;\n2: 6R* 6R*;", "1: A7<* a5>; 2: A6>* a6>*;", "1.A7L* a5R 2.A6R* a6R*", "1:7L* 5R;\n2 : 6R* 6R*;", "% a game\nSouth: Ann\n1: 7L* 5R; (or 5L)\n% so far\n2: 6R* 6R*",
            "No;South;North\n1;7L*;5R\n2;6R*;6R*", '{"moves": ["A7<*", "a5>", "A6>*", "a6>*"]}'])
        for text, code in [("1: 7L* 5R*;", "wrong-capture"), ("1: 7L* 5R#;", "wrong-result"), ("1: 7L* 5R;\n3: 6R*", "wrong-number"), ("1: 7L* 5R; 2: oo", "syntax")]:
            self.assertEqual(self.faults(text)[0][0], code, text)

    def test_bao_keeps_tags_comments_and_house_rules(self):
        record = {"rules": "bao,namua=10", "tags": {"bottom": "T4; A", "site": "Zanzibar", "date": "1994-10-11", "Elo": "76 98"},
                  "comment": "1: a start", "moves": ["B15", {"move": "T13", "comment": "5L was better"}], "result": "top"}
        written = self.out("mancala-convert -t bao", json.dumps(record))
        self.assertIn("place: Zanzibar;\ndate: 11-10-94;\n", written)
        self.assertEqual(self.record(written), record)
