#include "present/words/tables.h"

const Wording WAGE_WORDS[] = {
    {"nothing_paid", "{1} 0 {2?gives nothing|pays nothing; leave it out to pay all that is owed}"},
    {"no_longer_due", "{1} is no longer due a check for neglect."},
    {"leader_earns_no_wage",
     "{1} is a leader, who earns no wage; to pay everyone whom they employ, use {2}"},
    {"more_than_owed",
     "{1} is owed {2?{3}|nothing}, and {4?cannot be paid more than that; --gift gives money that "
     "is not owed|no more than that can be forgiven}"},
    {"others_still_owed",
     "{1} also employs {2}, who follow others and are still owed; {3} pays them too."},
    {"no_wage_no_payday", "{1} has no wage, and so has no payday; give --wage too"},
    {"wage_needs_date",
     "the campaign needs a date before anyone can have a wage; set one with {1}"},
    {"next_payday_past", "the next payday of {1} would be past the year 99,999"},
    {"note_share", "a share of treasure"},
    {"paid_up_to_today", "{1} counts as paid up to today, and the first payday is {2}. If wages "
                         "are owed from before, give the first unpaid payday with --payday."},
    {"settled_later",
     "{1} is owed {2} on this day, but a later payment ({5}, {6}) already settles {4?all|{3}} of "
     "that; if it was really paid earlier, first remove that payment with {7}"},
    {"refused_because", "{1}"},
    {"told_because", "{1}."},
    {"share_comes_out",
     "the share of {1} comes out of a liege's part, so you must name {2?{2}|the liege} too"},
    {"none_share", "none of them has a share"},
    {"henchmen_over_part", "the henchmen of {1} have over 100% of that part between them"},
    {0},
};
