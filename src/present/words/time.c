#include "present/words/tables.h"

const Wording TIME_WORDS[] = {
    {"today_cannot_go", "today cannot go back to {1}, because {2} is dated {3}; correct that date "
                        "first, or take it back with {4}"},
    {"campaign_no_date", "the campaign has no date yet; set one with {1}"},
    {"past_last_year", "that is past the year 99,999, where muster's calendar ends"},
    {"fit_again", "Fit again: {1:10}."},
    {"far_in_future", "{1} is more than a year after today ({2}), and wages would be owed for "
                      "all that time; if the date is right, first type {3}"},
    {"payday_come", "Payday has come for {1}. {2} shows what is owed."},
    {"recovered", "{2?{2} of }{1}"},
    {0},
};
