#include "view/battles.h"

#include "view/morale.h"
#include "view/output/grid.h"

const char *result_verb(Result result)
{
    static Keyword verbs[RESULT_COUNT] = {"won", "lost", "drew"};
    return verbs[result];
}

const char *tally_text(const Out *out, const Tally *tally)
{
    return arena_printf(out->arena, "%d-%d-%d", tally->count[RESULT_WIN], tally->count[RESULT_LOSS],
                        tally->count[RESULT_DRAW]);
}

const char *tally_form(const Out *out, const Tally *tally)
{
    GString *form = g_string_new(NULL);
    for (const char *letter = tally->form; *letter; letter++)
        g_string_append_printf(form, "%s%c", form->len ? " " : "", *letter);
    return arena_keep(out->arena, g_string_free(form, FALSE));
}

json_t *tally_json(const Tally *tally)
{
    return json_pack("{si si si}", "wins", tally->count[RESULT_WIN], "losses",
                     tally->count[RESULT_LOSS], "draws", tally->count[RESULT_DRAW]);
}

const char *fortune_text(const Out *out, const Fortune *fortune)
{
    if (fortune->luck == LUCK_NONE)
        return NULL;
    return arena_printf(out->arena, "%s (%s)", mood_paint(out, luck_title(fortune->luck)),
                        fortune_battles(out->arena, fortune));
}

json_t *battle_json(const Out *out, const Battle *battle)
{
    json_t *participants = json_array();
    FOR_EACH (const Participant, participant, battle->participants)
        json_array_append_new(participants,
                              json_pack("{ss ss ss?}", "name", participant->name, "result",
                                        RESULTS[participant->result], "side",
                                        keyword_text(SIDES, participant->side)));
    return json_pack("{si ss so ss? ss? ss? sb so}", "number", battle->number, "name", battle->name,
                     "date", json_date(out, battle->date), "place", battle->place, "foe",
                     battle->foe, "notes", battle->notes, "minor", battle->minor, "participants",
                     participants);
}

const char *battle_title(const Out *out, const Battle *battle)
{
    return arena_printf(out->arena, "%s (#%d%s%s%s)", out_paint(out, STYLE_BOLD, battle->name),
                        battle->number, battle->date ? ", " : "",
                        battle->date ? out_day(out, battle->date) : "",
                        battle->minor ? ", minor" : "");
}

GPtrArray *battle_names(Arena *arena, const Battle *battle, Result result)
{
    GPtrArray *names = arena_list(arena);
    FOR_EACH (const Participant, participant, battle->participants)
        if (participant->result == result)
            g_ptr_array_add(names, (char *)participant->name);
    return names;
}

void battle_show_results(Out *out, const Battle *battle)
{
    Grid *grid = grid_new(out, 2, "lw", NULL);
    for (Result result = 0; result < RESULT_COUNT; result++) {
        const GPtrArray *names = battle_names(out->arena, battle, result);
        int sides = 0;
        FOR_EACH (const Participant, participant, battle->participants)
            sides |= participant->result == result ? BIT(participant->side + 1) : 0;
        const char *stance = sides == BIT(SIDE_ATTACKER + 1) ? " (attacking)" : "";
        if (sides == BIT(SIDE_DEFENDER + 1))
            stance = " (defending)";
        if (names->len)
            GRID_ROW(grid, mood_paint(out, result_verb(result)),
                     arena_printf(out->arena, "%s%s", text_join(out->arena, names, 0), stance));
    }
    if (battle->foe)
        GRID_ROW(grid, "foe", battle->foe);
    if (battle->place)
        GRID_ROW(grid, "at", battle->place);
    grid_end(grid);
}

void view_battle_change(Out *out, const char *done, const Battle *battle)
{
    out_line(out, "%s %s.", done, battle_title(out, battle));
    battle_show_results(out, battle);
    out_document(out, battle_json(out, battle));
}

void view_battle_story(Out *out, const BattleStory *story)
{
    const Battle *battle = story->battle;
    out_line(out, "%s%s", battle_title(out, battle), story->open ? ", still being fought" : "");
    battle_show_results(out, battle);
    if (battle->notes) {
        out_gap(out);
        out_line(out, "  %s", battle->notes);
    }
    json_t *checks = json_array();
    json_t *events = json_array();
    int round = 0;
    FOR_EACH (const Event, event, story->events) {
        if (event->round != round) {
            round = event->round;
            out_gap(out);
            out_line(out, "%s",
                     out_paint(out, STYLE_BOLD, arena_printf(out->arena, "Round %d", round)));
        }
        const char *text = event->text;
        if (event->check) {
            check_show(out, event, 2, FALSE);
            json_array_append_new(checks, check_json(out, event->check));
            text = arena_printf(out->arena, "%s: rolled %s, %s.", event->check->name,
                                check_roll_text(out, event->check), event->outcome.id);
        } else {
            out_line(out, "  %s", text);
        }
        json_array_append_new(
            events, json_pack("{si ss? ss}", "round", round, "name", event->name, "text", text));
    }
    json_t *json = battle_json(out, battle);
    json_object_update_new(
        json, json_pack("{sb so so}", "open", story->open, "checks", checks, "events", events));
    out_document(out, json);
}
