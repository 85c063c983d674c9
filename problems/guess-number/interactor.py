"""The judge's side, in testlib's protocol: exit code 0 accepts, and 1 rejects with a reason."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

MOST, GUESSES = 10**9, 50


def fault(hidden: int, words: Iterator[bytes]) -> str | None:
    for turn in range(1, GUESSES + 1):
        word = next(words, None)
        if word is None:
            return f"the program stopped without naming the number, {hidden}"
        if not re.fullmatch(rb"[1-9][0-9]{0,9}", word) or int(word) > MOST:
            return f"guess {turn} is not an integer from 1 to {MOST}"
        guess = int(word)
        print(-1 if guess < hidden else 1 if guess > hidden else 0, flush=True)
        if guess == hidden:
            return "the program went on after the reply 0" if next(words, None) else None
    return f"{GUESSES} guesses did not find the number, {hidden}"


if __name__ == "__main__":
    said = (word for line in sys.stdin.buffer for word in line.split())
    sys.exit(fault(int(Path(sys.argv[1]).read_bytes()), said))
