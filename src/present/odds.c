#include "present/odds.h"

#include "present/morale.h"
#include "present/system_json.h"
#include "present/words/words.h"
#include "render/grid.h"
#include "render/list.h"

/* A cell is one face of the die. */
enum { BAR_CELLS = 20 };

static void add_bar(Document *doc, Grid *grid, const char *label, double chance)
{
    GRID_ROW(grid, label, terminal_bar(doc->arena, chance, BAR_CELLS),
             percent_text(doc->arena, chance));
}

static void show_check(Document *doc, const Odds *odds)
{
    const System *system = odds->morale->system;
    doc_line(doc, "A check right now, %s %s%s:", roll_text(doc->arena, system->dice),
             system->test == TEST_UNDER ? "at or under " : "",
             system->test == TEST_UNDER ? number_text(doc->arena, odds->morale->total)
                                        : total_text(doc, odds->morale));
    Grid *grid = grid_new(doc, 2, "lor", NULL);
    FOR_EACH (const Chance, chance, odds->check)
        if (chance->chance > 0 || system->test == TEST_UNDER)
            add_bar(doc, grid, verdict_paint(doc, chance->result), chance->chance);
    grid_end(grid);
    if (odds->morale->capped)
        doc_line(doc, "%s", notice_text(doc->arena, odds->morale->capped));
}

static void show_rally(Document *doc, const Odds *odds)
{
    Arena *arena = doc->arena;
    doc_gap(doc);
    if (!odds->now)
        doc_line(doc, "A rally, through the leader's roll and then the check: %s.",
                 percent_text(arena, chance_of_passing(odds->rally)));
    else
        doc_line(doc, "A rally, against %s: better %s, the same %s, worse %s.",
                 verdict_paint(doc, odds->now), percent_text(arena, odds->better),
                 percent_text(arena, odds->same), percent_text(arena, odds->worse));
}

static json_t *show_thresholds(Document *doc, const Odds *odds)
{
    static Keyword labels[THRESHOLDS] = {"a quarter lost", "half lost", "three quarters lost"};
    static Keyword keys[THRESHOLDS] = {"25", "50", "75"};
    json_t *json = json_object();
    Grid *grid = grid_new(doc, 2, "lor", NULL);
    for (int i = 0; i < THRESHOLDS; i++) {
        if (odds->ahead[i]) {
            add_bar(doc, grid, labels[i], odds->broken_by[i]);
            json_object_set_new(json, keys[i], json_real(odds->broken_by[i]));
        }
    }
    if (json_object_size(json)) {
        doc_gap(doc);
        doc_line(doc, "Chance of having broken (%s), by casualties:",
                 notice_text(doc->arena, odds->broken));
    }
    grid_end(grid);
    return json;
}

void view_odds(Document *doc, const Odds *odds)
{
    const Morale *morale = odds->morale;
    follower_heading(doc, morale->follower, morale->system);
    doc_gap(doc);
    if (odds->no_check)
        doc_line(doc, "No check can come: %s.", notice_text(doc->arena, odds->no_check));
    else
        show_check(doc, odds);
    json_t *json = json_pack("{ss ss si so}", "name", morale->follower->sheet->name, "rules",
                             morale->system->id, "total", morale->total, "check",
                             system_json_check_odds(odds));
    if (odds->rally) {
        show_rally(doc, odds);
        json_object_set_new(json, "rally", system_json_chances(morale->system, odds->rally));
    }
    if (odds->now)
        json_object_set_new(json, "rally_ends",
                            json_pack("{sf sf sf}", "better", odds->better, "same", odds->same,
                                      "worse", odds->worse));
    json_object_set_new(json, "broken_by", show_thresholds(doc, odds));
    doc_data(doc, json);
}
