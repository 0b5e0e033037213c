"""What may include what, as doc/architecture.md has it."""

import graphlib
import re
import unittest

from shell import ROOT

LIB = ROOT / "lib"
FOLDERS = [name for row in re.findall(r"^\| (`[a-z`, ]+`) \|", (ROOT / "doc/architecture.md").read_text().split("\n## ")[1], re.M)
           for name in re.findall(r"[a-z]+", row)]


def includes(path):
    return re.findall(r'^#include "(.*\.h)"', path.read_text(), re.M)


class Layout(unittest.TestCase):
    def test_commands_include_only_the_header_and_base(self):
        for path in (ROOT / "cmd").rglob("*.[ch]"):
            for name in includes(path) if path.name != "alchemy-replay.c" else []:
                own = ".." not in name and (ROOT / "cmd" / name).exists()
                self.assertTrue(own or name == "mancala.h" or name.startswith("base/"), f"{path.name} includes {name}")

    def test_each_folder_uses_only_those_before_it(self):
        self.assertEqual(sorted(FOLDERS), sorted(path.name for path in LIB.iterdir() if path.is_dir()))
        for path in LIB.glob("*/**/*.[ch]"):
            folder = path.relative_to(LIB).parts[0]
            allowed = FOLDERS[:3] + [folder] if folder == "alchemy" else FOLDERS[:FOLDERS.index(folder) + 1]
            for name in includes(path):
                self.assertIn(name.split("/")[0], allowed + ["mancala.h"] * (folder == "api"), str(path))

    def test_no_files_include_each_other(self):
        uses = {}
        for path in LIB.glob("*/**/*.[ch]"):
            module = str(path.relative_to(LIB))[:-2]
            uses.setdefault(module, set()).update(name[:-2] for name in includes(path) if name[:-2] != module)
        self.assertIn("base/buffer", graphlib.TopologicalSorter(uses).static_order())
