#include "present/words/tables.h"

const Wording SERVICE_WORDS[] = {
    {"plays_no_check", "{1} plays {2}, which has no check after an adventure."},
    {"quitting_already", "{1} is quitting already."},
    {"not_risen_level", "{1} has not risen a level since his last such check."},
    {"adventure_calls_no_loyalty", "The adventure calls for no loyalty check."},
    {"cannot_hire_anyone", "{1} cannot hire anyone else, because the limit under {2} is {3} "
                           "{3#henchman|henchmen} ({4}); to go over the limit, use {5}"},
    {"usual_wage_none",
     "The usual wage is {1}, but none is set, because the campaign has no date."},
    {"no_roll_hiring", "{1} has no roll for hiring; add the henchman with {2}"},
    {"say_offers_work", "say who offers the work, with --liege"},
    {"loyalty_changes_permanently", "The loyalty of {1} changes permanently by {2:+}."},
    {"next_loyalty_check",
     "The next loyalty check of {1} is at {2:+}, unless a gift or a raise comes first."},
    {"is_quitting", "{1} is quitting. Settle it with {2}, `transfer` or `leave`."},
    {"no_longer_holds", "{1} no longer holds a grudge."},
    {"wage_now_gives", "The wage of {1} is now {2}, which {3} gives for level {4:d}."},
    {"swore_never_serve", "{1} swore never to serve {2} again; {3} takes this back"},
    {"retinue_over_limit",
     "{1} now has {2} {2#henchman|henchmen}, and the limit under {3} is {4:d} ({5})"},
    {"paid_more_earned",
     "{1} has been paid {2} more than he has earned, which counts against later wages."},
    {"not_active_warning", "{1} is {2}"},
    {"note_after_raise", "after a raise"},
    {0},
};
