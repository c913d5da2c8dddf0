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


CORRECTIONS = [
    Correction("1.0.0", "more dead than the roster has", "unit|status",
               r'\.size: "?40"? is now "?0|\.status: "active" is now "disbanded"'
               r"|\.units: 1 is now 0|\.attention: 2 items",
               "Forty dead left a unit of 40 whole, if it had fought at a larger size."),
    Correction("1.0.0", "a misspelt column", "nmae", "^exit: 0 is now 1|is now null$",
               "A misspelt column in double quotes was taken for text, and is now refused."),
]
