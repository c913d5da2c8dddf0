#include "view/odds.h"

#include "view/morale.h"
#include "view/output/grid.h"
#include "view/output/list.h"

/* A cell is one face of the die. */
enum { BAR_CELLS = 20 };

static void add_bar(Out *out, Grid *grid, const char *label, double chance)
{
    GRID_ROW(grid, label, terminal_bar(out->arena, chance, BAR_CELLS),
             percent_text(out->arena, chance));
}

static json_t *chances_json(System rules, const Chances *chances)
{
    if (!chances->possible)
        return json_null();
    if (rules == SYSTEM_CLASSIC)
        return json_pack("{sf}", "pass", chances->pass);
    json_t *json = json_object();
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        json_object_set_new(json, CONDITIONS[condition], json_real(chances->condition[condition]));
    return json;
}

static void show_check(Out *out, const Odds *odds)
{
    const Morale *morale = odds->morale;
    out_line(out,
             morale->rules == SYSTEM_D20 ? "A check right now, d20 %+d:"
                                         : "A check right now, d20 at or under %d:",
             morale->total);
    Grid *grid = grid_new(out, 2, "llr", NULL);
    if (morale->rules == SYSTEM_CLASSIC) {
        add_bar(out, grid, "pass", odds->check.pass);
        add_bar(out, grid, "fail", 1 - odds->check.pass);
    }
    for (int condition = 0; morale->rules == SYSTEM_D20 && condition < CONDITION_COUNT; condition++)
        if (odds->check.condition[condition] > 0)
            add_bar(out, grid, mood_paint(out, CONDITIONS[condition]),
                    odds->check.condition[condition]);
    grid_end(grid);
}

static void show_rally(Out *out, const Odds *odds)
{
    Arena *arena = out->arena;
    out_gap(out);
    if (odds->morale->rules == SYSTEM_CLASSIC)
        out_line(out, "A rally, through the leader's roll and then the check: %s.",
                 percent_text(arena, odds->rally.pass));
    else
        out_line(out, "A rally, against %s: better %s, the same %s, worse %s.",
                 mood_paint(out, CONDITIONS[odds->now]), percent_text(arena, odds->better),
                 percent_text(arena, odds->same), percent_text(arena, odds->worse));
}

static json_t *show_thresholds(Out *out, const Odds *odds)
{
    static Keyword labels[THRESHOLDS] = {"a quarter lost", "half lost", "three quarters lost"};
    static Keyword keys[THRESHOLDS] = {"25", "50", "75"};
    json_t *json = json_object();
    Grid *grid = grid_new(out, 2, "llr", NULL);
    for (int i = 0; i < THRESHOLDS; i++) {
        if (odds->ahead[i]) {
            add_bar(out, grid, labels[i], odds->broken_by[i]);
            json_object_set_new(json, keys[i], json_real(odds->broken_by[i]));
        }
    }
    if (json_object_size(json)) {
        out_gap(out);
        out_line(out, "Broken (%s) by, if nothing else changes:",
                 odds->morale->rules == SYSTEM_D20 ? "frightened or worse" : "fleeing");
    }
    grid_end(grid);
    return json;
}

void view_odds(Out *out, const Odds *odds)
{
    const Morale *morale = odds->morale;
    follower_heading(out, morale->follower, morale->rules);
    out_gap(out);
    if (odds->no_check)
        out_line(out, "No check can come: %s.", odds->no_check);
    else
        show_check(out, odds);
    json_t *json = json_pack("{ss ss si so}", "name", morale->follower->sheet->name, "rules",
                             SYSTEMS[morale->rules], "total", morale->total, "check",
                             chances_json(morale->rules, &odds->check));
    if (odds->rally.possible) {
        show_rally(out, odds);
        json_object_set_new(json, "rally", chances_json(morale->rules, &odds->rally));
    }
    if (odds->rally.possible && morale->rules == SYSTEM_D20)
        json_object_set_new(json, "rally_ends",
                            json_pack("{sf sf sf}", "better", odds->better, "same", odds->same,
                                      "worse", odds->worse));
    json_object_set_new(json, "broken_by", show_thresholds(out, odds));
    out_document(out, json);
}
