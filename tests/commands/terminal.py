"""A command on a pseudo-terminal of its own, which sends it signals as a real one does."""

import fcntl
import os
import pty
import select
import signal
import subprocess
import termios
import time

PATIENCE = 60


def wait_until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.01)


def take_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(self, test, command):
        master, slave = pty.openpty()
        self.screen = open(master, "r+b", buffering=0)
        self.unread = b""
        self.process = subprocess.Popen(f"exec {command}", shell=True, cwd=test.folder, env=test.environment, stdin=slave,
                                        stdout=slave, stderr=slave, start_new_session=True, preexec_fn=take_terminal)
        os.close(slave)
        for cleanup in (self.screen.close, self.process.wait, self.process.kill):
            test.addCleanup(cleanup)

    def type(self, text):
        self.screen.write(text.encode())

    def read(self):
        if not select.select([self.screen], [], [], PATIENCE)[0]:
            raise TimeoutError(self.unread.decode())
        try:
            return self.screen.read(4096)
        except OSError:
            return b""

    def until(self, text, or_end=False):
        """What is shown from now on, up to and with the text."""
        while text.encode() not in self.unread and (more := self.read()):
            self.unread += more
        before, found, self.unread = self.unread.partition(text.encode())
        assert found or or_end, f"no {text!r} in:\n{before.decode()}"
        return (before + found).decode()

    def hang_up(self):
        self.screen.close()

    def wait(self):
        return self.process.wait(PATIENCE)
