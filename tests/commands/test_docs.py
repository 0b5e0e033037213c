"""Runs every example in the manual: a line that starts with "$ ", and the output below it.

One must succeed, unless it shows an error or is marked "# exit 1".
"""

import os
import re
import shutil

from shell import BUILD, COMMANDS, ROOT, SANITIZED, Shell

MAN_PAGES = sorted((ROOT / "doc/man").iterdir())
PAGES = [ROOT / "README.md", *sorted((ROOT / "doc").glob("*.md")), *MAN_PAGES]


def blocks(page):
    text = page.read_text()
    if page.suffix == ".md":
        return re.findall(r"^```console\n(.*?)^```", text, re.M | re.S)
    found = re.findall(r"^\.Bd -literal.*?\n(.*?)^\.Ed", text, re.M | re.S)
    return [block.replace("\\&", "").replace("\\(aq", "'").replace("\\e", "\\") for block in found]


def examples(page):
    for block in blocks(page):
        for command, more, output in re.findall(r"^\$ (.*\n)((?:>.*\n)*)((?:(?!\$ ).*\n)*)", block, re.M):
            yield command + re.sub(r"(?m)^> ?", "", more), output


class Docs(Shell):
    def install_library(self):
        """Makes the library and the example programs usable from the scratch folder, as if installed."""
        shutil.copytree(ROOT / "doc/examples", self.folder / "doc/examples")
        flags = os.environ.get("BUILD_FLAGS", "")
        (self.folder / "mancala.pc").write_text(f"Name: m\nDescription: m\nVersion: 1\nCflags: -I{ROOT}/lib\n"
                                                f"Libs: -L{BUILD}/lib -l:libmancala.so.1 {flags}\n")
        (self.folder / "cc").symlink_to(shutil.which(os.environ.get("CC", "cc")))
        self.environment |= {"PKG_CONFIG_PATH": str(self.folder), "LD_LIBRARY_PATH": f"{BUILD}/lib", "PYTHONPATH": f"{BUILD}/python",
                             "PATH": f"{self.folder}:{self.environment['PATH']}"}

    def test_examples(self):
        for page in PAGES:
            self.setUp()
            self.install_library()
            for command, output in examples(page):
                if SANITIZED and "python3 " in command:
                    continue  # a sanitized library cannot be loaded into a plain Python
                with self.subTest(f"{page.name}: {command}"):
                    status = int(bool(re.search(r"\berror: |# exit 1$", command + output, re.M)))
                    self.assertEqual(self.sh("exec 2>&1\n" + command, status=status)[0].rstrip("\n"), output.rstrip("\n"))

    def test_every_page_for_users_has_examples(self):
        without = {page.name for page in PAGES if not list(examples(page))}
        self.assertEqual(without, {"architecture.md", "changelog.md", "performance.md", "web.md", "libmancala.3"})

    def test_the_examples_in_help(self):
        self.out("mancala-convert -t pgn testdata/self-play.txt > games.pgn; cp testdata/self-play.txt games.txt")
        for command in COMMANDS:
            self.sh(self.out(f"{command} --help").split("Example: ")[1])

    def test_the_c_example(self):
        program, games, output = blocks(ROOT / "doc/man/libmancala.3")[-3:]
        self.out(f"{os.environ.get('CC', 'cc')} {os.environ.get('BUILD_FLAGS', '')} -Wall -Wextra -Werror -I{ROOT}/lib -xc - -xnone"
                 f" {BUILD}/lib/libmancala.a $(pkg-config --libs yaml-0.1 libutf8proc) -lm -pthread -o referee", program)
        self.assertEqual(self.out("./referee", games), output)

    def test_the_libraries_export_what_the_header_names(self):
        names = set(re.findall(r"\b(mancala_\w+)\(", (ROOT / "lib/mancala.h").read_text()))
        for library in [f"-D {BUILD}/lib/libmancala.so.*", f"-g {BUILD}/lib/libmancala.a"]:
            self.assertEqual(set(re.findall(r" [TDBR] ([a-z]\w*)", self.out(f"nm --defined-only {library}"))), names)

    def test_every_fault_code_is_in_the_manual(self):
        codes = set(re.findall(r'\] = "([a-z-]+)"', (ROOT / "lib/base/fault.c").read_text())) - {"none", "illegal-move"}
        self.assertLessEqual(codes, set(re.findall(r"Cm ([a-z-]+)", (ROOT / "doc/man/mancala-validate.1").read_text())))

    def test_man_pages_are_clean(self):
        # From their own folder, where mandoc finds the pages that they refer to.
        self.assertEqual(self.out(f"cd {ROOT}/doc/man && mandoc -T lint *"), "")
