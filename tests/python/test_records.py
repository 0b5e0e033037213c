"""Reading, writing and mending records, and an archive as arrays."""

import gzip
import io
import itertools
import json
import pickle
import threading

import mancala
import numpy as np
from mancala import Fault, Game, Record
from shell import Shell

PGN = '[White "Әсел"]\n[Black "Bo"]\n\n1. 76! {Usual} 98 2. 66 87 1-0\n\n'
SLIP = "1. 76 98 2. 66 88 3. 12 76 4. 25 78\n"


def read(text, **options):
    return list(mancala.read(io.StringIO(text), **options))


class Endless(io.RawIOBase):
    given = 0

    def read(self, size):
        self.given += 1
        return b"oware AaBb\n" * 10


class Reading(Shell):
    def test_a_table_with_its_own_names(self):
        (record,) = mancala.read(io.StringIO("Host,Play\nAnn,1 3\n"), rules="oware", columns="bottom=Host,moves=Play", moves_as="digits")
        self.assertEqual((record.tags["bottom"], record.moves), ("Ann", ["B6", "T4"]))

    def test_a_record(self):
        (record,) = read(PGN)
        self.assertEqual((record.rules, record.tags, record.result, record.fault), ("togyzkumalak", {"bottom": "Әсел", "top": "Bo"}, "bottom", None))
        self.assertEqual((record.moves, record.marks(1), record.comment(1)), (["B3", "T1", "B4", "T2"], "!", "Usual"))
        self.assertEqual((record.game(0), record.game().moves), (Game("togyzkumalak"), record.moves))
        self.assertRaises(IndexError, record.game, 5)

    def test_a_bad_record_costs_only_itself(self):
        (self.folder / "games").write_text("oware Aa\nkalah B4,B4\n???\n\noware B\n")
        records = list(mancala.read(self.folder / "games"))
        self.assertEqual([(record.moves, bool(record.fault)) for record in records], [(["B6", "T6"], 0), (["B4"], 1), ([], 1), (["B5"], 0)])
        fault = records[1].fault
        self.assertEqual((fault.code, fault.line, fault.column, fault.ply), ("empty-pit", 2, 10, 2))
        self.assertTrue(str(fault).startswith(f"{self.folder}/games:2:10: "))
        self.assertRaises(Fault, records[1].write)
        for record in records:
            again = pickle.loads(pickle.dumps(record))
            self.assertEqual((again.moves, str(again.fault)), (record.moves, str(record.fault)))

    def test_any_kind_of_file(self):
        text = PGN * 1000
        (self.folder / "games.gz").write_bytes(gzip.compress(text.encode()))
        for file in [io.BytesIO(text.encode("utf-16")), gzip.open(self.folder / "games.gz"), gzip.open(self.folder / "games.gz", "rt", encoding="utf-8")]:
            with file:
                self.assertEqual([record.tags["bottom"] for record in mancala.read(file)], ["Әсел"] * 1000)
        self.assertEqual(next(mancala.read(io.BytesIO(PGN.encode("kz1048")), encoding="RK1048")).tags["bottom"], "Әсел")
        self.assertEqual(read("1 2", format="digits", rules="oware")[0].moves, ["B6", "T5"])

    def test_it_is_lazy_and_leaves_no_thread(self):
        file = Endless()
        self.assertEqual(len(list(itertools.islice(mancala.read(file), 25))), 25)
        self.assertLess(file.given, 100)
        for thread in threading.enumerate():
            if thread.name == "mancala":
                thread.join(60)
                self.assertFalse(thread.is_alive())

    def test_failures_are_never_a_shorter_answer(self):
        class Broken(Endless):
            def read(self, size):
                return super().read(size) if self.given < 3 else 1 / 0

        self.assertRaises(ZeroDivisionError, list, mancala.read(Broken()))
        self.assertRaises(FileNotFoundError, list, mancala.read(self.folder / "none"))
        self.assertRaisesRegex(Fault, "pgn", mancala.read, "any", format="pgm")


class Writing(Shell):
    def test_every_format_as_the_command_writes_it(self):
        for name in mancala.formats():
            with self.subTest(name):
                wanted, complaint = self.sh(f"mancala-convert -t {name}", PGN * 2, status=None)
                out = io.StringIO()
                if not complaint:
                    mancala.write(read(PGN * 2), out, name)
                    self.assertEqual(out.getvalue(), wanted)

    def test_a_record_of_one_s_own(self):
        game = Game("oware")
        game.play("A")
        record = Record(game, {"top": "Bo", "event": "x"}, result="top")
        record.tags["bottom"] = "Ann"
        del record.tags["event"]
        written = json.loads(pickle.loads(pickle.dumps(record)).write("json"))
        self.assertEqual((written["tags"], written["moves"], written["result"]), ({"top": "Bo", "bottom": "Ann"}, ["B6"], "top"))
        self.assertNotIn("Usual", read(PGN)[0].write("pgn", strip="comments"))

    def test_a_file_is_replaced_only_when_all_is_written(self):
        path = self.folder / "games"
        path.write_text("oware Aa\n" * 5000)
        mancala.write(mancala.read(path), path, "moves")
        self.assertEqual(path.read_text(), "oware B6,T6,??.\n" * 5000)
        self.assertRaises(Fault, mancala.write, read("oware A\noware AA\n"), path)
        self.assertEqual(len(path.read_text().splitlines()), 5000)

    def test_notes_are_warnings(self):
        with self.assertWarns(mancala.Note):
            Record(Game("kalah")).write("ogn")


class Mending(Shell):
    def test_a_slip_is_mended_after_the_reader_has_moved_on(self):
        for text in [SLIP + "\n" + PGN, f"White,Black,Moves\nAnn,Bo,{SLIP}Cy,Di,1. 76 98\n"]:
            damaged, good = read(text)
            self.assertEqual(damaged.mend().moves[:4], ["B3", "T1", "B4", "T2"])
            self.assertEqual((damaged.mend().tags, good.mend(), good.repairs()), (damaged.tags, good, []))

    def test_one_that_is_not_sure_gives_its_candidates(self):
        (record,) = read("1. 76 98 2. 66 87 3. 12 76 4. 25 78 5. 48 36x 6. 95 1-0\n")
        self.assertIsNone(record.mend())
        first = record.repairs()[0]
        self.assertEqual([(change.ply, change.was, change.now) for change in first.changes], [(11, "95", "94")])
        self.assertEqual((first.record.fault, first.record.moves[10]), (None, "B1"))


class Arrays(Shell):
    def test_by_hand(self):
        found = mancala.arrays(io.StringIO("kalah(2,1) B1,B2\nkalah(2,1) B9\nkalah(2,1) B2\n"), skip_faulty=True)
        self.assertEqual(found.observations.tolist(), [[1, 1, 0, 1, 1, 0], [1, 0, 1, 1, 1, 0], [1, 1, 0, 1, 1, 0]])
        self.assertEqual([each.tolist() for each in (found.actions, found.sides, found.records, found.plies)], [[1, 0, 0], [0, 0, 0], [1, 1, 3], [1, 2, 1]])
        np.testing.assert_equal(found.scores, [1, 1, np.nan])

    def test_they_are_what_each_game_shows(self):
        for rules in mancala.rule_sets():
            with self.subTest(rules):
                games = [Game(rules), Game(rules)]
                for seed, game in enumerate(games):
                    game.playout(seed, 150)
                found = mancala.arrays(io.StringIO("".join(game.write("json") for game in games)))
                rows = zip(found.observations.tolist(), found.actions, found.sides, found.scores)
                for whole in games:
                    game = Game(rules)
                    for move in whole.moves:
                        seen, action, side, score = next(rows)
                        self.assertEqual((seen, ("bottom", "top")[side]), (game.observation().tolist(), game.turn))
                        self.assertTrue(action < 0 or game.move_of(action) == move)
                        np.testing.assert_equal(score, {None: np.nan, "draw": 0.5, game.turn: 1}.get(whole.outcome, 0))
                        game.play(move)

    def test_what_is_refused(self):
        self.assertRaisesRegex(Fault, ":2:", mancala.arrays, io.StringIO("oware A\noware AA\n"))
        self.assertRaisesRegex(ValueError, "kalah.*oware", mancala.arrays, io.StringIO("oware A\nkalah B1\n"))
        self.assertEqual(len(mancala.arrays(io.StringIO("")).actions), 0)
