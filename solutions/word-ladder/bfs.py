"""Breadth-first search.

Words leave the queue in order of distance from `begin`, so the first ladder to
reach `target` is a shortest one.

For n words of length L: O(n^2 * L) time and O(n) space.
"""

import sys
from collections import deque


def one_letter_apart(a: str, b: str) -> bool:
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin: str, target: str, words: list[str]) -> int:
    seen = {begin}
    queue = deque([(begin, 0)])
    answer = 0
    expansions = 0
    while queue:
        current, steps = queue.popleft()
        if current == target:
            answer = steps
            break
        expansions += 1
        for word in words:
            if word not in seen and one_letter_apart(current, word):
                seen.add(word)
                queue.append((word, steps + 1))
    print(f"judge:count expansions {expansions}", file=sys.stderr)
    return answer
