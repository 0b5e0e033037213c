"""No misuse may crash the process. Each runs in a process of its own, whose freed memory is spoilt."""

import shlex
import sys

from shell import Shell

START = """
import copy, gc, inspect, io, itertools, os, pickle, signal, sys, threading, warnings
import mancala
from mancala import Engine, Game, Record
warnings.simplefilter("ignore")
def read(text): return mancala.read(io.StringIO(text))
def attempt(function, *arguments):
    try:
        result = function(*arguments)
        return list(result) if inspect.isgenerator(result) else result
    except Exception:
        pass
"""


class Misuse(Shell):
    def run_python(self, code):
        return self.out(f"MALLOC_PERTURB_=165 {shlex.quote(sys.executable)} -", START + code)

    def test_any_argument_to_anything(self):
        self.assertEqual(self.run_python("""
good, bad, junk = read("kalah(2,1) B1\\nkalah(2,1) B9\\n\\n???")
odd = [None, -1, 0, 2**32 + 1, 2**70, 1.5, "", "\\0", "\\ud800", "B1", "top", b"x", [None], Game("kalah(2,1)"), bad, Game.__new__(Game)]
owners = [mancala, Game("kalah(2,1)"), good, bad, junk, good.tags, Engine(depth=1, memory=1), *(kind.__new__(kind) for kind in (Game, Record, Engine))]
for owner in owners:
    for name in [name for name in dir(owner) if name[0] != "_" or name in ("__setitem__", "__getitem__", "__delitem__", "__eq__")]:
        function = attempt(getattr, owner, name)
        for count in range(3):
            for arguments in itertools.product(odd, repeat=count):
                attempt(function, *arguments)
    for function in (repr, str, hash, copy.copy, copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))):
        attempt(repr, attempt(function, owner))
print("done")
"""), "done\n")

    def test_objects_outlive_what_they_came_from(self):
        self.assertEqual(self.run_python("""
records = read('[White "Ann"]\\n\\n1. 76 98 *\\n\\n' * 999)
record = next(records)
tags, game = record.tags, record.game()
found = Engine(depth=2, memory=1).analyse(game)
del records, record
gc.collect()
game.__init__("oware")
print(tags["bottom"], game.turn, len(found.moves))
"""), "Ann bottom 9\n")

    def test_a_finalizer_that_comes_late(self):
        self.assertEqual(self.run_python("""
class Late:
    def __del__(self):
        attempt(self.game.playout)
        print("done")
game, late = Game("oware"), Late()
late.game, late.self = game, late
del game, late
gc.collect()
"""), "done\n")

    def test_threads_that_share_everything(self):
        self.assertEqual(self.run_python("""
sys.setswitchinterval(1e-5)
game, engine, records = Game("kalah"), Engine(depth=2, memory=1), read("oware AaBb\\n" * 3000)
record = Record(game)
jobs = [lambda: game.play(game.legal_moves()[0]), game.undo, game.undo, lambda: game.playout(max_moves=1), game.legal_mask, game.observation,
        lambda: engine.play(game), lambda: engine.annotate(record), lambda: next(records), record.write, lambda: dict(record.tags),
        lambda: record.tags.update({os.urandom(9).hex(): "x"}), lambda: pickle.dumps(game)]
threads = [threading.Thread(target=lambda: [attempt(job) for job in jobs * 40]) for _ in range(4)]
for step in (threading.Thread.start, threading.Thread.join):
    for thread in threads:
        step(thread)
print(pickle.loads(pickle.dumps(game)) == game)
"""), "True\n")

    def test_leaving_in_the_middle(self):
        self.assertEqual(self.run_python("""
records = read("oware AaBb\\n" * 9999)
next(records)
if os.fork() == 0:
    os._exit(attempt(list, records) is not None)
threading.Thread(target=Engine(time=1e6, threads=2, memory=4).analyse, args=[Game("oware")], daemon=True).start()
print(os.wait()[1])
"""), "0\n")

    def test_numpy_is_needed_only_for_arrays(self):
        self.assertEqual(self.run_python("""
game = Game("kalah")
Engine(1).play(game)
next(read(game.write())).moves
print("numpy" in sys.modules)
"""), "False\n")
