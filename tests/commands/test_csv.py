"""Spreadsheets, held against Python's csv."""

import csv
import io
import json

from shell import Shell

TEXTS = ["=1+1", "+x", "-x", "@x", "'=x", "'", " =x", "\tx", "a,b", "a;b", '"', 'a"b', "a\n> b", " x ", "", "Айдар", "#1", "> x", "`x`",
         "Т4 – x", "a\u00a0b", '\\"\u00a0', "\x1b[31m", "a\rb", "Moves", "White", "event", "Event", "T4", "?", "{", "k" * 1100]
TABLE = "Top,Bottom,Moves,Result\nAnn,Bo,\"T4,T1\",0-1\nCy,Di,T3 B1,\n"


class Csv(Shell):
    def records(self, text, status=0):
        return [json.loads(line) for line in self.sh("mancala-convert -t json", text, status)[0].splitlines()]

    def moves(self, text, status=0):
        return self.sh("mancala-convert -t moves", text, status)[0].replace(",??.", "").splitlines()

    def faults(self, text):
        lines = self.sh("mancala-validate --report json", text, 1)[0].splitlines()
        return [(fault["code"], fault["line"], fault["column"]) for fault in map(json.loads, lines)]

    def test_a_table_as_any_program_saves_it(self):
        rows = [["#", "NOTATION", "south", "North", "Result", "Variant", "Moves", "Club; town", "FEN"],
                ["1", "1. A f\n2. B", 'Ann "A" Lee', "Бо", "1-0", "Oware Abapa", "3", "a, b", ""],
                [""] * 9,
                ["2", "T1", "Cy", "", "", "", "", "", "T|0|1,2|2,2|0"]]
        for delimiter in ",;\t":
            for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL):
                for title in ([], [["Club games"] + [""] * 8, [""] * 9], [["Club games"]]):
                    file = io.StringIO()
                    first_name = "No" if (delimiter, quoting) == ("\t", csv.QUOTE_MINIMAL) else "#"
                    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows(title + [[first_name] + rows[0][1:]] + rows[1:])
                    with self.subTest(file.getvalue()):
                        first, second = self.records(file.getvalue())
                        self.assertEqual(first, {
                            "rules": "oware", "moves": ["B6", "T1", "B5"], "result": "bottom",
                            "tags": {first_name: "1", "bottom": 'Ann "A" Lee', "top": "Бо", "Moves": "3", "Club; town": "a, b",
                                     **({"title": "Club games"} if title else {})}})
                        self.assertEqual((second["tags"], second["start"]["top"]["pits"]), ({first_name: "2", "bottom": "Cy"}, [1, 2]))

    def test_what_we_write_is_one_table_of_text_and_reads_back(self):
        records = [{"tags": {text: text, "top": text, "event": "x"}, "moves": ["T4"]} for text in TEXTS]
        records += [{"rules": "kalah,stones=3", "comment": "=a\nb", "start": "B|0|3,3|3,3|0", "result": {"top": 3, "bottom": 9}},
                    {"moves": [{"move": "T4", "marks": "!", "comment": "{a}\n", "variations": [["T3"]]}], "end-comment": "-"},
                    {"moves": ["T4"], "final": "T|01|05,05,05,00,04,04|04,04,04,04,04,04|00", "result": "0-0"}]
        for start in range(len(records)):
            text = "".join(json.dumps(record) + "\n" for record in records[start:] + records[:start])
            with self.subTest(start):
                written = self.out("mancala-convert -t csv", text)
                rows = list(csv.reader(io.StringIO(written[1:])))
                self.assertEqual((written[0], len(rows), len({len(row) for row in rows})), ("\ufeff", len(records) + 1, 1))
                self.assertEqual([cell for row in rows for cell in row if cell.lstrip(" ")[:1] in set("=+-@\t\r")], [])
                self.assertEqual(self.out("mancala-convert -t json", written), self.out("mancala-convert -t json", text))

    def test_any_line_break_in_a_comment_stays_one(self):
        written = self.out("mancala-convert -t csv", json.dumps({"comment": "\r=a\r\nb\fc", "moves": ["T4"]}))
        self.assertIn('"\'\n=a\nb\nc"', written)
        self.assertEqual(self.records(written)[0]["comment"], "\n=a\nb\nc")

    def test_the_columns_that_we_write(self):
        self.assertEqual(self.out("mancala-convert -t csv", "tags: {top: Ann, Elo: '9'}\nmoves: T4,T1\nresult: top"),
                         "\ufeffEvent,Site,Date,Round,Bottom,Top,Elo,Rules,Start,Moves,Final position,Result,"
                         'Opening comment,Closing comment,More tags\n,,,,,Ann,9,sauyet,,"T4,T1",,top,,,\n')

    def test_a_bad_row_costs_only_itself(self):
        for row, fault in [('Ed,Flo,"T4,T1,\n', ("syntax", 4, 8)), ("Lee, Ed,Flo,T4 T1,0-1\n", ("syntax", 4, 19)),
                           ('Ed,Flo,"T4\nT9",\n', ("no-such-pit", 5, 1)), ("Ed,Flo,T4 T1,01-Jan\n", ("syntax", 4, 14)),
                           ("Ed,Flo\n", ("syntax", 4, 1)), ("Ed,T4 T1,,\n", ("syntax", 4, 4)),
                           ("Ed,Flo,T4 x9,\n", ("syntax", 4, 11))]:
            with self.subTest(row):
                text = TABLE + row + 'Gus,Hal,"T2,B1",\n'
                self.assertEqual(self.faults(text), [fault])
                self.assertEqual(self.moves(text, 1), ["T4,T1 top", "T3,B1", "T2,B1"])

    def test_a_table_that_was_typed(self):
        text = "Name, Moves, Result, Note\nAnn,T4,T1,B5,White,x\nBo, T3, B1\nCy,T2,B1,??.,,\n"
        self.assertEqual([(record["tags"], record["moves"], record["result"]) for record in self.records(text)], [
            ({"Name": "Ann", "Note": "x"}, ["T4", "T1", "B5"], "bottom"), ({"Name": "Bo"}, ["T3", "B1"], "unfinished"),
            ({"Name": "Cy"}, ["T2", "B1"], "unfinished")])

    def test_a_row_of_words_is_left_out_with_a_note(self):
        for row in ["Round 2,,,\n", "Total,,,\n"]:
            out, err = self.sh("mancala-convert -t moves", TABLE + row + "Gus,Hal,T2 B1,\n")
            self.assertEqual((out.count("\n"), err.count("note")), (3, 1))

    def test_a_table_ends_where_something_else_starts(self):
        others = [self.sh(f"mancala-convert -t {name}", "kalah(3,3) B3,B1")[0] for name in
                  "moves position fen letters kgp yaml json pgn ogn board shorthand csv".split()]
        others += ["T4,T1,B5,B1\n", "T4,T1,B5,??.\n", "kalah,stones=3 B3,B1,T1\n", '{"moves":["T4","T1","B5","B1"]}\n', "1;76;98\n",
                   "Moves,Result,Top,Bottom\nT2 B1,,,\n", "Round 2\n\n1. 76 *\n", "moves: [T4, T1, B5, B1]\n"]
        for other in others:
            with self.subTest(other):
                self.assertEqual(self.records(TABLE + other), self.records(TABLE) + self.records(other))
                if other[:6] != "moves:":
                    self.assertEqual(self.records(other + "\n" + TABLE), self.records(other) + self.records(TABLE))

    def test_the_separator_is_the_one_that_gives_known_names(self):
        self.assertEqual(self.records('Top,"a;6;Moves;b",Moves\nAnn,x,T4\n')[0]["tags"], {"top": "Ann", "a;6;Moves;b": "x"})
        self.assertEqual(self.records("Cup,2026,Hall\nTop,Bottom,Moves\nAnn,Bo,T4\n")[0]["tags"]["title"], "Cup,2026,Hall")

    def test_only_dashes_are_the_rule_below_a_header(self):
        self.assertEqual(self.moves("No | Moves\n# 1 | T4\n# 2 | T3\n"), ["T4", "T3"])
        self.assertEqual(self.moves("No | Moves\n:-- | --\n1 | T4\n"), ["T4"])

    def test_a_name_in_the_header_may_have_line_breaks(self):
        names = ["White", "Moves", "Result", "Rules"]
        for delimiter in ",;\t":
            for at in range(5):
                with self.subTest(delimiter=delimiter, at=at):
                    cells = ["Ann", "B4 B1", "1-0", "kalah"]
                    text = io.StringIO()
                    csv.writer(text, delimiter=delimiter).writerows([names[:at] + ["Club\nor\ntown"] + names[at:], cells[:at] + ["Aral"] + cells[at:]])
                    (record,) = self.records(text.getvalue())
                    self.assertEqual(record["tags"], {"bottom": "Ann", "Club\nor\ntown": "Aral"})
                    self.assertEqual((record["rules"], record["moves"], record["result"]), ("kalah", ["B4", "B1"], "bottom"))
        self.assertEqual(self.moves('Moves,"' + "a\n" * 32 + 'b"\nT4,x\n'), ["T4"])
        self.assertEqual(self.faults('Moves,"' + "a\n" * 33 + 'b"\nT4,x\n')[0], ("syntax", 1, 7))

    def test_the_quote_that_is_left_open_is_the_one_blamed(self):
        text = 'White,Moves,Club,Note\nAnn,T4,"a\nb","c\nBo,T3,,\n'
        self.assertEqual(self.faults(text)[0], ("syntax", 3, 4))
        self.assertEqual(self.moves(text, 1), ["T3"])
        self.assertEqual(self.faults('No;Ann;"Bo\n1;76;76"s\n')[0], ("syntax", 1, 8))

    def test_words_in_another_format_are_no_header(self):
        self.assertEqual(self.records("comment: Opening,Moves,Result\nmoves: T4\n")[0]["comment"], "Opening,Moves,Result")
        self.assertEqual(self.records("; Moves\n1. 76 98\n")[0]["comment"], "Moves")

    def test_rows_pass_through_under_their_header(self):
        self.assertEqual(self.out("cat > a; mancala-select a a", TABLE), TABLE + TABLE.split("\n", 1)[1])
        self.assertEqual(self.out("mancala-select --max-moves 1", "Moves;Top;Site\n76\n76 98;Ann;x\n"), "Moves;Top;Site\n76\n")
        text = "Top;Moves\nAnn;B4 B1\nBo;B4\nB4,B1\nRules,Moves\n,B4 B1\noware,B1 T1\n1;C;F\n"
        passed = self.out("mancala-select -r kalah,stones=4", text)
        self.assertEqual(self.moves(passed), ["kalah B4,B1", "kalah B4", "kalah B4,B1", "kalah B4,B1", "oware B1,T1", "kalah B4,B1"])

    def test_score_sheets(self):
        for text in ["1;76;98\n2;66;\n", "1,76,98\n2,66\n", '"1.";"76";"98"\n;;\n"2.";"66";""\n3;;\n', "Move\tWhite\tBlack\n1\t76\t98\n2\t66\t\n",
                     "#,White,Black\n1,76,98\n2,66,??\n", "Moves;South;North\n1;76;98\n2;66;\n", "Black,White,No\n98.0,76,1\n,66,2\n", "sep=;\n1;76;98;;\n2;66;;;\n"]:
            with self.subTest(text):
                self.assertEqual(self.out("mancala-convert -t moves", text), "togyzkumalak B3,T1,B4,??.\n")
        self.assertEqual(self.moves("1;F;f\nResult;1-0;\n1;B4;\n1;...;76\n2;76;0-1\n"),
                         ["oware B1,T1 bottom", "B4", "togyzkumalak T3,B3 top"])
        self.assertEqual(self.moves("1;76;98\n;Result;0-1\n"), ["togyzkumalak B3,T1 top"])
        self.assertEqual(self.records("1;76;98;too slow\n")[0]["moves"][1], {"move": "T1", "comment": "too slow"})

    def test_a_score_sheet_with_something_missing(self):
        for text, fault in [("1;76;98\n3;66;87\n", ("wrong-number", 2, 1)), ("1;76;98\n2;;\n3;66;87\n", ("wrong-number", 3, 1)),
                            ("1;76;\n2;66;87\n", ("unknown-move", 1, 6)), ("1;76;98\n2;??;87\n", ("unknown-move", 2, 3)),
                            ("1;76;98;;21;66;87\n", ("syntax", 1, 10)), ("1;766;98\n2;66;87\n", ("syntax", 1, 3)),
                            ("No,White,Black\n1,NaN,98\n2,66,87\n", ("syntax", 2, 3))]:
            with self.subTest(text):
                self.assertEqual(self.faults(text), [fault])
