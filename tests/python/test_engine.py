"""mancala.Engine, and the Gymnasium environment where that library is installed."""

import importlib.util
import io
import os
import signal
import threading
import unittest
import warnings

import mancala
from mancala import Engine, Fault, Game


class Searching(unittest.TestCase):
    def test_a_proof(self):
        # B1 goes again and B2 then takes all; B2 first gives the capture up.
        found = Engine(exact=True, memory=4).analyse(Game("kalah", "B|0|0,9|1,1|0"))
        self.assertEqual((found.best, found.value, found.exact, found.chances), ("B1", 11, True, 1))
        self.assertEqual((found.moves[0].line, found.moves[1].move), (("B1", "B2"), "B2"))

    def test_a_game_that_is_over(self):
        game = Game("kalah", "B|0|1,0|0,0|5")
        self.assertEqual((Engine(depth=1).analyse(game).best, Engine(depth=1).analyse(game).moves), (None, ()))
        self.assertRaises(Fault, Engine(1).choose, game)

    def game_of(self, bottom, top, rules="kalah", most=200):
        game = Game(rules)
        while not game.outcome and (most := most - 1):
            (bottom if game.turn == "bottom" else top).play(game)
        return game

    def test_levels_and_seeds(self):
        games = [self.game_of(Engine(1, seed=seed), Engine(6, seed=seed)) for seed in (1, 1, 2)]
        self.assertEqual([(game.outcome, game.moves == games[0].moves) for game in games], [("top", True), ("top", True), ("top", False)])
        self.assertRaisesRegex(Fault, "level", Engine, 10)

    def test_every_board(self):
        engine = Engine(1, seed=1)
        for rules in mancala.rule_sets():
            self.assertEqual(len(self.game_of(engine, engine, rules, 2).moves), 1)

    def test_annotate(self):
        # Only the capture, after B1, overtakes the ten that Top has.
        (record,) = mancala.read(io.StringIO("kalah B|10|0,9|1,1|0 B2"))
        self.assertEqual((Engine(depth=6, memory=4).annotate(record).marks(1)[0], record.marks(1)), ("?", ""))

    def test_other_threads_run_and_ctrl_c_stops_it(self):
        # A shell starts a job in the background with this signal ignored.
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        engine = Engine(time=1e6, memory=4)
        threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        self.assertRaises(KeyboardInterrupt, engine.analyse, Game("togyzkumalak"))
        self.assertEqual(engine.choose(Game("kalah", "B|0|1,0|0,1|5")), "B1")


@unittest.skipUnless(importlib.util.find_spec("gymnasium"), "make test-gym has gymnasium")
class Environment(unittest.TestCase):
    def make(self, **options):
        import gymnasium

        return gymnasium.make("mancala.gym:mancala/Mancala-v0", **options)

    def episode(self, env, seed, choose):
        _, info = env.reset(seed=seed)
        env.action_space.seed(seed)
        while True:
            _, reward, over, cut, info = env.step(choose(info))
            if over or cut:
                return reward, cut

    def test_the_library_s_own_checker(self):
        from gymnasium.utils.env_checker import check_env

        cases = [{"level": level, "rules": "kalah(4,3)", "render_mode": "ansi"} for level in range(9)]
        for options in [*cases, {"level": Engine(nodes=100)}, *({"rules": rules, "level": 1} for rules in ("oware", "bao", "o-an-quan", "congkak-match"))]:
            with self.subTest(options), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(self.make(**options).unwrapped)

    def test_rewards(self):
        strong, weak, adviser = self.make(level=6), self.make(level=0), Engine(6, seed=1)
        game = lambda: weak.unwrapped.game
        for seed in range(4):
            self.assertEqual(self.episode(strong, seed, lambda info: strong.action_space.sample(info["action_mask"])), (-1, False))
            self.assertEqual(self.episode(weak, seed, lambda _: game().action_of(adviser.choose(game()))), (1, False))
        self.assertEqual(self.episode(self.make(max_moves=3), 0, lambda info: info["action_mask"].argmax()), (0, True))

    def test_an_illegal_action_loses(self):
        env = self.make(side="bottom")
        env.reset()
        self.assertEqual([env.step(2)[1:3] for _ in range(2)], [(0, False), (-1, True)])

    def test_rules_with_too_many_moves(self):
        self.assertRaisesRegex(ValueError, "too many moves", self.make, rules="omweso")
