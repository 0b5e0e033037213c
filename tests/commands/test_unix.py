"""Options, exit codes, pipes and terminals."""

import contextlib
import os
import pty
import re
import select
import subprocess
import time

from shell import AFTER_OPENING, COMMANDS, OPENING, ROOT, Shell


class Unix(Shell):
    def start(self, command, **streams):
        process = subprocess.Popen(command, shell=True, cwd=self.folder, env=self.environment, stdin=subprocess.PIPE, bufsize=0, **streams)
        self.addCleanup(process.communicate)
        return process

    def on_terminal(self, command, feed=lambda stdin: None):
        """What the command shows on a terminal that is its standard output and error."""
        master, slave = pty.openpty()
        process = subprocess.Popen(command, shell=True, cwd=self.folder, env=self.environment, stdin=subprocess.PIPE,
                                   stdout=slave, stderr=slave, bufsize=0)
        os.close(slave)
        feed(process.stdin)
        process.communicate()
        shown = b""
        with open(master, "rb", buffering=0) as screen, contextlib.suppress(OSError):
            while chunk := screen.read(4096):
                shown += chunk
        return shown.decode()

    def test_help_and_version(self):
        for command in COMMANDS:
            lines = self.out(f"{command} --help").splitlines()
            self.assertTrue(len(lines) <= 40 and max(map(len, lines)) <= 80 and lines[-1].startswith("Example: "), command)
            self.assertRegex(self.out(f"{command} --version"), rf"^{command} \d+\.\d+\.\d+\n$")
            page = (ROOT / f"doc/man/{command}.1").read_text()
            for option in re.findall(r"^ +(?:-., )?--([a-z-]+)", "\n".join(lines), re.M):
                self.assertIn(f"Fl -{option}", page, command)

    def test_bad_usage(self):
        for command, says in [
            ("mancala-validate --sumary", "did you mean '--summary'?"),
            ("mancala-validate -summary", "did you mean '--summary'?"),
            ("mancala-convert -t ymal", "did you mean 'yaml'?"),
            ("mancala-convert -t text", "can only be read"),
            ("mancala-convert -r owari", "did you mean 'oware'?"),
            ("mancala-convert -f", "needs a value"),
            ("mancala-replay --at x", "whole number"),
            ("mancala-replay --at 1 --each", "cannot be used together"),
            ("mancala-render -t yaml", "board|shorthand|unicode|svg|html"),
            ("mancala-render --flip", "unicode, svg or html"),
            ("mancala-render --at 1,,2", "10,20,end"),
            ("mancala-convert --strip notes", "comments, variations, marks and tags"),
            ("mancala-convert -f numbers:1", "as in numbers:0,6"),
            ("mancala-convert --encoding klingon", "unknown encoding"),
            ("mancala-select --winner white", "bottom|top|draw"),
            ("mancala-select --reaches 'B|1'", "--reaches: expected"),
            ("mancala-analyse --time 0", "above 0"),
            ("alchemy-replay --lgal", "did you mean '--legal'?"),
        ]:
            self.assertIn(says, self.sh(command, status=2)[1])

    def test_only_a_near_name_is_suggested(self):
        for command in ["mancala-validate --quickly", "mancala-convert -t spreadsheet", "mancala-convert -r chess", "mancala-convert -r kalah,colour=red"]:
            self.assertNotIn("did you mean", self.sh(command, status=2)[1])

    def test_unreadable_files_do_not_stop_the_rest(self):
        out, err = self.sh("mancala-replay missing testdata/opening.txt testdata -", "T9\n\n" + OPENING, 2)
        self.assertEqual(out, AFTER_OPENING * 2)
        self.assertRegex(err, "missing: No such file.*\n.*testdata: Is a directory\n<stdin>:1:1: error")

    def test_a_full_disk(self):
        for command in ["mancala-replay", "mancala-render -t svg", "mancala-validate --summary", "mancala-select --help"]:
            self.assertIn("No space left", self.sh(f"{command} > /dev/full", OPENING, 2)[1])

    def test_a_closed_pipe_is_quiet(self):
        for signals in ["", "trap '' PIPE; "]:
            self.assertEqual(self.sh(signals + "mancala-replay | head -1", OPENING * 50000, None), (AFTER_OPENING, ""))

    def test_output_appears_when_input_pauses(self):
        for text in [OPENING, '{"moves":"T4"}\n', "moves: T4\n---\n", '[Event "x"]\n\n1. A 1-0\n\n', self.out("mancala-render", OPENING) + "\n"]:
            process = self.start("mancala-replay", stdout=subprocess.PIPE)
            process.stdin.write(text.encode())
            self.assertTrue(select.select([process.stdout], [], [], 60)[0], text)
            self.assertIn(b"|", process.stdout.readline())

    def test_colour_is_for_terminals(self):
        command = "mancala-render -t unicode testdata/opening.txt"
        self.assertIn("\x1b[", self.on_terminal(command))
        self.assertNotIn("\x1b", self.on_terminal("NO_COLOR=1 " + command))
        self.assertNotIn("\x1b", self.on_terminal(command + " --color never"))

    def test_passing_through_sends_no_controls_to_a_terminal(self):
        shown = self.on_terminal("mancala-select", lambda stdin: stdin.write(b'[Event "\x1b[2J"]\n1. A\n'))
        self.assertIn('[Event "\ufffd[2J"]', shown)

    def test_progress_needs_a_terminal_of_its_own(self):
        def slowly(stdin):
            for _ in range(25):
                stdin.write(OPENING.encode())
                time.sleep(0.1)
        self.assertRegex(self.on_terminal("mancala-validate", slowly), r"(?s)<stdin>: \d+ records.*\r\x1b\[K$")
        self.assertNotIn("records", self.on_terminal("mancala-replay", slowly))
        self.assertNotIn("records", self.on_terminal("mancala-replay | cat", slowly))
        self.assertIn("positions searched", self.on_terminal("echo oware | mancala-analyse --time 2 > out"))

    def test_completion(self):
        def complete(*words):
            return self.out(f"source {ROOT}/cmd/completion.bash; COMP_WORDS=({' '.join(words)}); COMP_CWORD={len(words) - 1};"
                            ' _mancala; echo "${COMPREPLY[*]}"').split()
        self.assertEqual(complete("mancala-validate", "--su"), ["--summary"])
        self.assertEqual(complete("mancala-convert", "-t", "s"), ["shorthand", "svg"])
        self.assertEqual(complete("mancala-convert", "--from", "=", "s"), ["shorthand"])
        self.assertEqual(complete("mancala-replay", "-r", "crause-a"), ["crause-awari", "crause-ayo"])
        self.assertEqual(complete("mancala-render", "--color", "a"), ["auto", "always"])
        self.assertEqual(complete("mancala-render", "-t", "h"), ["html"])
        self.assertEqual(complete("mancala-convert", "--describe", "sun"), ["sungka", "sungka-match"])
        self.assertEqual(complete("mancala-table", "--of", "o"), ["openings"])
        self.assertEqual(self.out(f"source {ROOT}/cmd/completion.bash; complete -p | sed 's/.* //' | sort").split(), COMMANDS)
        self.assertEqual(complete("alchemy-replay", "-t", "p"), ["position"])


class InputThatIsOutput(Shell):
    def setUp(self):
        super().setUp()
        (self.folder / "a").write_text(OPENING)

    def refuses(self, command, file="a"):
        before = (self.folder / file).read_text()
        self.assertIn("is also the output", self.sh(f"ulimit -f 100; {command}", status=2)[1])
        self.assertEqual((self.folder / file).read_text(), before)

    def test_every_command_by_any_name_of_the_file(self):
        self.out("ln a hard; ln -s a soft")
        for command in COMMANDS:
            for redirection in ["a >> a", "< a >> a", "soft >> hard", "a 1<> a"]:
                with self.subTest(command, redirection=redirection):
                    self.refuses(f"{command} {redirection}")

    def test_the_other_files_are_still_read(self):
        self.out("cp a a.txt; cp a z.txt; mancala-select *.txt > all.txt")
        self.sh("ulimit -f 100; mancala-select *.txt > all.txt", status=2)
        self.assertEqual((self.folder / "all.txt").read_text(), OPENING * 2)

    def test_messages_are_output_too(self):
        self.sh("ulimit -f 100; mancala-validate a log 2> log", status=2)
        self.assertEqual((self.folder / "log").read_text(), "mancala-validate: cannot read log: this input is also the output\n")

    def test_what_options_players_and_engines_read(self):
        (self.folder / "house.yaml").write_text("base: oware\n")
        self.refuses("mancala-convert -r house.yaml a >> house.yaml", "house.yaml")
        self.refuses("mancala-analyse --uci < a >> a")
        self.refuses("mancala-play testdata/opening.txt < a >> a")

    def test_what_only_looks_like_it(self):
        self.out("mancala-convert -r sauyet a > sauyet; mancala-convert < /dev/null > /dev/null")
        self.assertEqual(self.out("mancala-select a 2>&-"), OPENING)
