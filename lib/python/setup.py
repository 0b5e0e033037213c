"""Has the toolkit's own Makefile build the library into the package."""

import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
# A source distribution has its own copy of the toolkit.
ROOT = HERE / "toolkit" if (HERE / "toolkit").exists() else HERE.parent.parent


class BuildWithLibrary(build_py):
    def run(self) -> None:
        with tempfile.TemporaryDirectory() as build:
            subprocess.run(["make", "-s", f"-j{os.cpu_count() or 1}", f"BUILD={build}", "python"], cwd=ROOT, check=True)
            shutil.copytree(Path(build, "python"), self.build_lib, dirs_exist_ok=True)


class SourcesWithToolkit(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        made = shutil.ignore_patterns("build", "dist", "__pycache__", "*.egg-info", Path(base_dir).name)
        for folder in ("cmd", "lib", "tests"):
            shutil.copytree(ROOT / folder, Path(base_dir, "toolkit", folder), ignore=made)
        for file in ("Makefile", "LICENSE"):
            shutil.copy(ROOT / file, Path(base_dir, "toolkit"))


setup(
    version=re.findall(r'MANCALA_VERSION "(.*)"', (ROOT / "lib/mancala.h").read_text("utf-8"))[0],
    cmdclass={"build_py": BuildWithLibrary, "sdist": SourcesWithToolkit},
    # The library is for one platform, and for any Python on it.
    options={"bdist_wheel": {"plat_name": sysconfig.get_platform()}},
)
