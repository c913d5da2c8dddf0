#include "present/odds.h"

#include "present/morale.h"
#include "present/system_json.h"
#include "render/grid.h"
#include "render/list.h"

/* A cell is one face of the die. */
enum { BAR_CELLS = 20 };

static void add_bar(Out *out, Grid *grid, const char *label, double chance)
{
    GRID_ROW(grid, label, terminal_bar(out->arena, chance, BAR_CELLS),
             percent_text(out->arena, chance));
}

static void show_check(Out *out, const Odds *odds)
{
    const System *system = odds->morale->system;
    out_line(out, "A check right now, %s %s%s:", roll_text(out->arena, system->dice),
             system->test == TEST_UNDER ? "at or under " : "", total_text(out, odds->morale));
    Grid *grid = grid_new(out, 2, "lor", NULL);
    FOR_EACH (const Chance, chance, odds->check)
        if (chance->chance > 0 || system->test == TEST_UNDER)
            add_bar(out, grid, verdict_paint(out, chance->result), chance->chance);
    grid_end(grid);
    if (odds->morale->capped)
        out_line(out, "%s", odds->morale->capped);
}

static void show_rally(Out *out, const Odds *odds)
{
    Arena *arena = out->arena;
    out_gap(out);
    if (!odds->now)
        out_line(out, "A rally, through the leader's roll and then the check: %s.",
                 percent_text(arena, chance_of_passing(odds->rally)));
    else
        out_line(out, "A rally, against %s: better %s, the same %s, worse %s.",
                 verdict_paint(out, odds->now), percent_text(arena, odds->better),
                 percent_text(arena, odds->same), percent_text(arena, odds->worse));
}

static json_t *show_thresholds(Out *out, const Odds *odds)
{
    static Keyword labels[THRESHOLDS] = {"a quarter lost", "half lost", "three quarters lost"};
    static Keyword keys[THRESHOLDS] = {"25", "50", "75"};
    json_t *json = json_object();
    Grid *grid = grid_new(out, 2, "lor", NULL);
    for (int i = 0; i < THRESHOLDS; i++) {
        if (odds->ahead[i]) {
            add_bar(out, grid, labels[i], odds->broken_by[i]);
            json_object_set_new(json, keys[i], json_real(odds->broken_by[i]));
        }
    }
    if (json_object_size(json)) {
        out_gap(out);
        out_line(out, "Chance of having broken (%s), by casualties:", odds->broken);
    }
    grid_end(grid);
    return json;
}

void view_odds(Out *out, const Odds *odds)
{
    const Morale *morale = odds->morale;
    follower_heading(out, morale->follower, morale->system);
    out_gap(out);
    if (odds->no_check)
        out_line(out, "No check can come: %s.", odds->no_check);
    else
        show_check(out, odds);
    json_t *json = json_pack("{ss ss si so}", "name", morale->follower->sheet->name, "rules",
                             morale->system->id, "total", morale->total, "check",
                             system_json_check_odds(odds));
    if (odds->rally) {
        show_rally(out, odds);
        json_object_set_new(json, "rally", system_json_chances(morale->system, odds->rally));
    }
    if (odds->now)
        json_object_set_new(json, "rally_ends",
                            json_pack("{sf sf sf}", "better", odds->better, "same", odds->same,
                                      "worse", odds->worse));
    json_object_set_new(json, "broken_by", show_thresholds(out, odds));
    out_document(out, json);
}
