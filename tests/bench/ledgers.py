"""A unit with a long ledger, in a campaign that is otherwise small."""

from campaigns import Campaign, program
from timing import Failure, Job

# Typing so many entries would take minutes, so the first is copied, and `doctor --fix` then works
# out all that follows from them.
COPY = """
WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < {copies})
INSERT INTO entry (id, who, date, position, kind, origin, value, captured, wounded, secret,
                   strength)
SELECT last_entry + n, who, date, last_entry + n, kind, origin, value, 0, 0, 0, 0
FROM copy, campaign, entry WHERE entry.id = last_entry
"""


def lengthen(campaign: Campaign, entries: int) -> None:
    """Gives the Blue Bows a wage, and that many recruitments."""
    campaign.muster("unit edit bows --wage 1").output()
    campaign.muster("unit recruit bows 1").output()
    Job(campaign.folder, (program("sqlite3"), "-init", "/dev/null", "campaign.db",
                          COPY.format(copies=entries - 1))).output()
    for line in ("doctor --fix", "date advance 2m"):
        campaign.muster(line).output()
    if f"{100000 + entries:,} strong" not in campaign.muster("show bows").output():
        raise Failure("the strength of the Blue Bows is not what their ledger comes to")
