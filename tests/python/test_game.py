"""mancala.Game."""

import copy
import pickle
import random
import re
from collections import Counter
from xml.etree import ElementTree

import mancala
from mancala import Fault, Game
from shell import ROOT, Shell

RULES = [*mancala.rule_sets(), "kalah,pie=yes", "kalah,pits=16", "oware,pits=1"]


def played(rules, moves, position=None):
    game = Game(rules, position)
    for move in moves.split():
        game.play(move)
    return game


def some_positions(rules, plies=40):
    game, chance = Game(rules), random.Random(1)
    while not game.outcome and plies:
        yield game
        game.play(chance.choice(game.legal_moves()))
        plies -= 1


class Playing(Shell):
    def test_a_game_by_hand(self):
        game = played("kalah", "B4")
        self.assertEqual((game.turn, game.outcome, game.score("bottom")), ("bottom", None, 1))
        self.assertEqual(game.legal_moves(), ["B6", "B5", "B3", "B2", "B1"])
        twin = game.copy()
        game.play("B1")
        self.assertEqual((game.turn, game.position, game.moves), ("top", "T|00|04,04,05,05,05,05|04,04,00,05,05,00|02", ["B4", "B1"]))
        game.undo()
        self.assertEqual((game, twin.moves), (twin, ["B4"]))
        self.assertRaises(IndexError, Game("oware").undo)

    def test_the_end(self):
        game = played("kalah", "B1", "B|00|1,0|0,1|05")
        self.assertEqual((game.outcome, game.legal_moves(), game.legal_mask().any()), ("bottom", [], False))

    def test_any_notation(self):
        game = played("oware", "A c")
        self.assertEqual((game.moves, game.spell("B5"), game.spell("B", "digits")), (["B6", "T4"], "B", "2"))

    def test_faults_have_a_code_and_a_place(self):
        game = played("kalah", "B4")
        for move, code in [("B4", "empty-pit"), ("T1", "wrong-side"), ("B7", "no-such-pit"), ("what", "syntax")]:
            with self.assertRaises(Fault) as caught:
                game.play(move)
            self.assertEqual((caught.exception.code, caught.exception.ply, game.moves), (code, 2, ["B4"]))
        with self.assertRaisesRegex(Fault, "kalah"):
            Game("kalha")
        with self.assertRaises(Fault) as caught:
            Game("kalah", "B|0|1,x|1,1|0")
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).line, 1)

    def test_hashed_by_position(self):
        game = played("kalah", "B4 B1")
        self.assertEqual(len({game, Game("kalah", game.position), eval(repr(game))}), 1)
        self.assertEqual(len({game, Game("kalah"), Game("oware"), Game("kalah", "T" + Game("kalah").position[1:])}), 4)

    def test_every_rule_set_is_played_as_the_referee_has_it(self):
        games = [copy.copy(list(some_positions(rules))[-1]) for rules in RULES]
        for game in games:
            again = pickle.loads(pickle.dumps(game))
            self.assertEqual((again, again.moves, again.outcome), (game, game.moves, game.outcome))
            self.assertEqual([game.spell(move, "moves") for move in game.legal_moves()], game.legal_moves())
        lines = "".join(f"{game.rules} {','.join(game.moves)}\n\n" for game in games)
        self.assertEqual(self.out("mancala-replay | grep -o '[^ ]*|[^ ]*'", lines).split(), [game.position for game in games])

    def test_a_pickle_keeps_what_the_position_does_not_show(self):
        self.assertIn("swap", pickle.loads(pickle.dumps(played("kalah,pie=yes", "B6"))).legal_moves())

    def test_it_draws_itself(self):
        for rules in RULES:
            self.assertTrue(ElementTree.fromstring(Game(rules)._repr_svg_()).tag.endswith("svg"))
        self.assertIn("Bottom to move", str(Game("oware")))

    def test_playouts(self):
        games = [Game("kalah") for _ in range(3)]
        for game, seed in zip(games, [1, 1, 2]):
            self.assertEqual(game.playout(seed), game.outcome)
            self.assertEqual(game.score("bottom") + game.score("top"), 48)
        self.assertEqual([game.moves == games[0].moves for game in games], [True, True, False])

    def test_each_move_of_a_playout_is_as_likely(self):
        first = Counter()
        for seed in range(3000):
            game = Game("kalah", "B|0|1,1,1,1,1,1|1,0,0,1,1,0|0")
            game.playout(seed, max_moves=1)
            first.update(game.moves)
        self.assertEqual(set(first), {"B6", "B3", "B2"})
        self.assertLess(max(abs(count - 1000) for count in first.values()), 100)


class Numbers(Shell):
    def test_an_observation_is_from_the_mover_s_side(self):
        game = Game("kalah", "T|7|1,2,3|4,5,6|8")
        self.assertEqual(game.observation().tolist(), [3, 2, 1, 7, 4, 5, 6, 8])
        self.assertEqual(game.observation("bottom").tolist(), [4, 5, 6, 8, 3, 2, 1, 7])

    def test_what_the_counts_do_not_show(self):
        self.assertEqual([played("kalah,pie=yes", moves).observation()[-1] for moves in ("", "B6", "B6 T1")], [0, 1, 0])
        game = Game("weg", "T|0|1,2,3b|4,5,6|0")
        self.assertEqual(game.observation().reshape(3, 8)[1:].tolist(), [[0] * 8, [1] + [0] * 7])
        self.assertEqual(game.observation("bottom").reshape(3, 8)[1:].tolist(), [[0, 0, 0, 0, 1, 0, 0, 0], [0] * 8])

    def test_a_mask(self):
        self.assertEqual(played("kalah", "B4").legal_mask().tolist(), [1, 1, 0, 1, 1, 1])
        game = played("kalah,pie=yes", "B6")
        self.assertEqual([game.move_of(action) for action in (0, 5, 6)], ["T6", "T1", "swap"])
        self.assertRaises(IndexError, game.move_of, 7)
        self.assertRaises(Fault, played("kalah", "B4").move_of, 2)

    def test_masks_are_the_legal_moves_by_any_rules(self):
        unnumbered = []
        for rules in RULES:
            try:
                shapes = Game(rules).legal_mask().shape, Game(rules).observation().shape
            except ValueError:
                unnumbered.append(rules)
                continue
            for game in some_positions(rules, 150):
                actions = game.legal_mask().nonzero()[0].tolist()
                self.assertEqual((game.legal_mask().shape, game.observation().shape), shapes)
                self.assertEqual({game.move_of(action): action for action in actions},
                                 {move: game.action_of(move) for move in game.legal_moves()}, game)
        said = (ROOT / "doc/python.md").read_text().split("too many moves for a fixed mask")[1].split(".")[0]
        self.assertEqual(sorted(re.findall(r"`(.*?)`", said)), sorted(unnumbered))
