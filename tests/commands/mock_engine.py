"""Usage: mock_engine.py HOW

A UCI engine for oware that plays the first legal move, or misbehaves as HOW says. It logs what it
hears in heard.txt, and the number of each process that it makes in pids.txt.
"""

import os
import signal
import subprocess
import sys
import time

HOW = sys.argv[1]


def log(name, text):
    with open(name, "a") as file:
        print(text, file=file)


def say(text):
    print(text, end="\r\n" if HOW == "crlf" else "\n", flush=True)


def first_legal(position):
    start, _, moves = position.removeprefix("position ").partition(" moves ")
    start = start.removeprefix("startpos").removeprefix("fen ")
    records = "".join(f"oware {start} {moves}{letter}\n" for letter in "ABCDEFabcdef")
    done = subprocess.run(["mancala-convert", "-f", "letters", "-t", "letters"], input=records, capture_output=True, text=True)
    return next(word for word in done.stdout.split() if word.isalpha() and word != "oware")[-1]


def search(position):
    if HOW == "dies" or (HOW == "dies-once" and not os.path.exists("died")):
        log("died", "")
        sys.exit(3)
    if HOW in ("hangs", "breeds"):
        time.sleep(600)
    while HOW.startswith("floods"):
        sys.stdout.write("x" * 65536 if HOW == "floods-one-line" else "info depth 1\n" * 5000)
    if HOW.startswith("says="):
        sys.stdout.buffer.write(b"bestmove " + os.fsencode(HOW[5:]) + b"\n")
        sys.stdout.flush()
    else:
        say(f"info depth 1 score cp 0\n\nbestmove {first_legal(position)} ponder a")
    if HOW == "twice":
        say("bestmove 0000")


log("pids.txt", os.getpid())
if HOW == "breeds":
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_IGN)
    for leaves_group in {False, sys.platform == "linux"}:
        log("pids.txt", subprocess.Popen(["sleep", "600"], start_new_session=leaves_group).pid)
for line in map(str.strip, sys.stdin):
    log("heard.txt", line)
    if line == "uci" and HOW != "mute":
        say("A banner\nid name Mock: \x1b[1m#1 \noption name OwnBook type check default true\nuciok")
    elif line == "isready":
        say("readyok")
    elif line.startswith("position"):
        position = line
    elif line.split()[0] == ("stop" if HOW == "waits" else "go"):
        search(position)
    elif line == "quit":
        break
