"""The examples of doc/python.md."""

import doctest
import os
import re

import mancala
from shell import ROOT, Shell

MANUAL = (ROOT / "doc/python.md").read_text()


class Manual(Shell):
    def test_the_examples(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        text = "\n".join(re.findall(r"^```pycon\n(.*?)^```", MANUAL, re.M | re.S))
        failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0))
        self.assertEqual((failed, tried > 10), (0, True))
        self.assertEqual(doctest.testmod(mancala).failed, 0)

    def test_every_public_name_is_there(self):
        members = [name for kind in (mancala.Game, mancala.Record, mancala.Engine) for name in dir(kind) if name[0] != "_"]
        self.assertEqual([name for name in mancala.__all__ + members if not re.search(rf"[`.]{name}\b", MANUAL)], [])
