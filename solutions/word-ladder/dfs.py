"""Backtracking over every ladder, dropping any that cannot beat the best so far.

For n words of length L: O(n! * n * L) time at worst and O(n) space. The bound
cuts nothing until a first ladder is found.
"""

import sys


def one_letter_apart(a: str, b: str) -> bool:
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin: str, target: str, words: list[str]) -> int:
    # A ladder uses each word at most once, so none is this long.
    unreachable = len(words) + 1
    best = unreachable
    used: set[str] = set()
    expansions = 0

    def search(current: str, steps: int) -> None:
        nonlocal best, expansions
        if steps >= best:
            return
        if current == target:
            best = steps
            return
        expansions += 1
        for word in words:
            if word not in used and one_letter_apart(current, word):
                used.add(word)
                search(word, steps + 1)
                used.remove(word)

    search(begin, 0)
    print(f"judge:count expansions {expansions}", file=sys.stderr)
    return 0 if best == unreachable else best
