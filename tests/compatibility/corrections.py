"""The wrong results of a release that have since been corrected, each with its reason.

These are the only differences that replay.py lets by, and it fails if one of them is not met.
"""

from typing import NamedTuple


class Correction(NamedTuple):
    release: str
    script: str  # these three are regular expressions
    line: str
    difference: str  # reads like `.0.size: 40 is now 0`
    reason: str


CORRECTIONS = []
