"""Units with long ledgers."""

from campaigns import LEADER, Campaign
from timing import Failure

# Typing so many entries would take minutes, so the first is copied, and `doctor --fix` then works
# out all that follows from them.
COPY = """
WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < {copies})
INSERT INTO entry (id, who, date, position, kind, origin, value, captured, wounded, secret,
                   strength)
SELECT last_entry + n, who, {date}, last_entry + n, kind, origin, value, 0, 0, 0, 0
FROM copy, campaign, entry WHERE entry.id = last_entry
"""


def lengthen(campaign: Campaign, entries: int) -> None:
    """Gives the Blue Bows a wage, and that many recruitments."""
    campaign.muster("unit edit bows --wage 1").output()
    campaign.muster("unit recruit bows 1").output()
    campaign.sql(COPY.format(copies=entries - 1, date="date"))
    for line in ("doctor --fix", "date advance 2m"):
        campaign.muster(line).output()
    if f"{100000 + entries:,} strong" not in campaign.muster("show bows").output():
        raise Failure("the strength of the Blue Bows is not what their ledger comes to")


def spread(campaign: Campaign, entries: int) -> tuple[str, str]:
    """Adds the Old Guard, who are paid, and whose recruitments run through the whole history. The
    party Early plays halfway through it and Late at its end, and those two dates are returned."""
    first, half, end = (str(campaign.day_of(battle))
                        for battle in (0, campaign.battles // 2, campaign.battles - 1))
    campaign.play(["end --abandon", f"date set {first}",
                   f"unit add 'Old Guard' --size 100 --wage 1 --leader '{LEADER}'",
                   "unit recruit guard 1"])
    step = (campaign.battles - 1) // (entries - 1)
    campaign.sql(COPY.format(copies=entries - 1, date="coalesce((SELECT b.date FROM battle b "
                                                      f"WHERE b.id = n * {step}), date)"))
    campaign.play([f"date set {end}", "doctor --fix", "party set Early 'Leader 0011'",
                   "party set Late 'Leader 0012'", "switch Early", f"date set {half}",
                   "switch Late", f"date set {end}"])
    if f"{100 + entries:,} strong" not in campaign.muster("show guard").output():
        raise Failure("the strength of the Old Guard is not what their ledger comes to")
    return half, end
