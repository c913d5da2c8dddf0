#include "present/words/tables.h"

const Wording NAME_WORDS[] = {
    {"label_ambiguous", "\"{1}\" could be {2}; type more of the name"},
    {"no_such_label", "no {1} is called \"{2}\"{3?; did you mean {3}?}"},
    {"label_ambiguous_or_new",
     "\"{1}\" could be {2}; type more of the name, or {3:quoted} for a new {4}"},
    {"label_completed", "\"{1}\" is taken to mean {2}; {3:quoted} would name a new {4}."},
    {"label_is_new", "{1} is a new {2}; if you meant {3:quoted}, type {4}"},
    {"sort_name", "{1=leader|henchman who has left|henchman|henchman|unit|party|person|{2?person "
                  "or unit|unit or henchman}}"},
    {"could_be_several",
     "\"{1}\" could be {2}{3? and others}; {4?give its number|type more of the name}"},
    {"nobody_so_called", "no {1} is called \"{2}\"{3?; {4?this command needs the whole name, as in "
                         "{3}|{3} is no longer active}|{5?; did you mean {5}?}}"},
    {"take_into_service", "{1} shows the sheet, and {2} takes them into service"},
    {"wrong_sort", "{1} is a {2}, but this command needs a {3}{4?; {4}}"},
    {"battle_label", "{1} (#{2:d}, {3})"},
    {"not_active", "{1} is {2}; to change that, use {3}"},
    {"someone_open_battle", "someone in the open battle is called {1}; choose another name"},
    {"already_called", "there is already a {1} called {2}; choose another name"},
    {"not_in_battle", "{1} is not in the battle; bring them in with {2}"},
    {"leader_no_morale",
     "{1} is a leader, and has no morale of his own; if he is killed or wounded, use {2}"},
    {"not_one_person", "{1} is not one person; to record losses among troops, use {2}"},
    {"nobody_battle_called",
     "nobody in the battle is called \"{1}\"{2?{2?; did you mean {2}?}|; {3} shows who is there}"},
    {"no_such_side", "the sides are {1}; {2}"},
    {"no_battle_number", "there is no battle number {1}; {2} lists them"},
    {"no_battle_called", "no battle is called {1?exactly }\"{2}\"{3?; did you mean {3}?}"},
    {0},
};
