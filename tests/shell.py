"""Runs command lines as a user would, in a scratch folder that holds a copy of testdata."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("BUILD", ROOT / "build"))
SANITIZED = "-fsanitize" in os.environ.get("BUILD_FLAGS", "")
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "MAKEFLAGS")},
    "PATH": f"{BUILD}/bin:{BUILD}/tests:{os.environ['PATH']}",
    "LC_ALL": "C",
    "TERM": "xterm",
    # So that a sanitizer's report is never taken for a bad record.
    "ASAN_OPTIONS": "exitcode=99",
    "UBSAN_OPTIONS": "exitcode=99",
}
COMMANDS = sorted(path.stem for path in (ROOT / "cmd").glob("*.c"))
OPENING = "T4,T1,B5,B1,T6,??.\n"
AFTER_OPENING = "B|07|01,06,07,02,06,00|00,00,06,06,05,00|02\n"


class Shell(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copytree(ROOT / "testdata", self.folder / "testdata")
        self.environment = {**ENVIRONMENT, "HOME": str(self.folder)}

    def sh(self, command, text=b"", status=0):
        """Returns what the command wrote to its two streams, and checks its status unless that is None."""
        data = text.encode() if isinstance(text, str) else text
        done = subprocess.run(["bash", "-o", "pipefail", "-c", command], input=data, capture_output=True,
                              cwd=self.folder, env=self.environment, timeout=600)
        out, err = done.stdout.decode(), done.stderr.decode()
        if status is not None:
            self.assertEqual(done.returncode, status, f"{command}\n{err[:2000]}")
        return out, err

    def out(self, command, text=b""):
        """The output of a command that must succeed in silence."""
        out, err = self.sh(command, text)
        self.assertEqual(err, "", command)
        return out

    def summary(self, command, text=b"", status=0):
        lines = self.sh(f"{command} --summary", text, status)[0].splitlines()
        return {name: int(number) for name, number in (line.split(": ") for line in lines)}
