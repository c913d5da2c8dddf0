#include "present/words/tables.h"

const Wording MORALE_WORDS[] = {
    {"charisma_of", "{2?the CHA of {1} is unknown, and taken as {3}|{1} has CHA {3}}"},
    {"system_has_no_bestiary", "{1} does not use morale scores, so it cannot use a bestiary; say which "
                       "game the file is for with --rules ID ({2} shows the games)"},
    {"campaign_plays_group", "The campaign plays {1}, so a group takes these scores only if it "
                             "names the system, as in \"6 orcs:{2}\"."},
    {"say_who_checks",
     "say who checks, as in `muster check NAME`: without a name, `check` {1?only rolls the checks "
     "that are due|rolls the checks that are due in a battle, and no battle is open}"},
    {"served_nobody_date", "{1} served nobody on that date; {2} shows whom he served and when"},
    {"henchman_casualties_people",
     "a henchman's casualties are the people who have fallen on his side, so they count only in a "
     "battle; outside one, give a penalty with --bonus"},
    {"strong_cannot_casualties", "{1} is {2} strong, and cannot have {3} casualties"},
    {"flag_of_other_system", "{1} plays {2}, where --{3} does not count; use --bonus instead"},
    {"open_battle_supplies",
     "{1} is in the open battle, which supplies the situation, so --{2} cannot be used; change the "
     "situation with {3} or {4}, or add to one roll with --bonus"},
    {"before_roll_calamity",
     "Before the roll, the calamity changed the loyalty of {1} permanently by {2:+}."},
    {"check_cannot_be_secret", "the players watch {1}, and would see what comes of the check; leave out "
                          "--secret, or hide the force with {2}"},
    {"open_battle_supplies_situation",
     "the open battle supplies the situation, so --{1} cannot be used"},
    {"nobody_can_make", "nobody in \"{1}\" can make that check now"},
    {"one_die_for_several", "one die can be for only one force, and \"{1}\" means several; name each "
                         "force, or give the dice with --roll"},
    {"scores_out_of_range", "{1} {1#follower has|followers have} a score outside {2:d} to "
                                 "{3:d}, which stays until --morale changes it"},
    {"roster_keeps_system",
     "Those who are already on the roster keep their present system. To change one, use {1}."},
    {0},
};
