"""Usage: run.py FOLDER [PATTERN]...

Runs the tests in tests/FOLDER against the programs in $BUILD.
"""

import sys
import unittest
from pathlib import Path


def main() -> int:
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[2:]] or None
    suite = loader.discover(str(Path(__file__).parent / sys.argv[1]))
    result = unittest.TextTestRunner(stream=sys.stdout).run(suite)
    failed = {test.id().split()[0] for test, _ in result.failures + result.errors}
    passed = result.testsRun - len(failed) - len(result.skipped)
    print(f"{passed} passed, {len(failed)} failed, {len(result.skipped)} skipped")
    return 0 if result.wasSuccessful() and passed > 0 else 1


if __name__ == "__main__":
    sys.exit(main())
