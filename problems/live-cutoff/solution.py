"""The Live Cutoff (直播获奖).

Idea: count the contestants with each score, and in each block of 25 scores. Walk down from the top,
by blocks and then by scores.
Cost: at most 50 steps for each score.
"""

from __future__ import annotations

import sys

TOP, BLOCK = 600, 25


def kth_highest(k: int, with_score: list[int], in_block: list[int]) -> int:
    block = TOP // BLOCK
    while in_block[block] < k:
        k -= in_block[block]
        block -= 1
    score = block * BLOCK + BLOCK - 1
    while with_score[score] < k:
        k -= with_score[score]
        score -= 1
    return score


def cutoffs(percent: int, scores: list[int]) -> list[int]:
    with_score, in_block = [0] * (TOP + BLOCK), [0] * (TOP // BLOCK + 1)
    found = []
    for known, score in enumerate(scores, 1):
        with_score[score] += 1
        in_block[score // BLOCK] += 1
        found.append(kth_highest(max(1, known * percent // 100), with_score, in_block))
    return found


if __name__ == "__main__":
    n, percent, *scores = map(int, sys.stdin.read().split())
    print(" ".join(map(str, cutoffs(percent, scores[:n]))))
