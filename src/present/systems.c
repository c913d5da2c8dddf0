#include "present/systems.h"

#include "model/battle/creature.h"
#include "present/morale.h"
#include "present/profile.h"
#include "present/roster.h"
#include "render/list.h"

static const char *source_of(const Out *out, const System *system)
{
    if (!system->book)
        return "built-in";
    const System *shipped = shelf_shipped(out->world->shelf, system->id);
    return shipped && g_str_equal(shipped->book->text, system->book->text) ? "shipped" : "own";
}

static json_t *system_json(const Out *out, const System *system)
{
    return json_pack("{ss ss ss ss ss sb}", "id", system->id, "name", system->name, "dice",
                     roll_text(out->arena, system->dice), "test",
                     system->test == TEST_ADD ? "add" : "under", "source", source_of(out, system),
                     "current", g_str_equal(system->id, out->world->system->id));
}

void view_systems(Out *out)
{
    static const Column columns[] = {{"id", "id", COLUMN_WORD},
                                     {"name", "what it is"},
                                     {"dice", "dice", COLUMN_WORD},
                                     {"test"},
                                     {"source"},
                                     {"current"},
                                     {"note", "note", COLUMN_TEXT, TRUE},
                                     {0}};
    List *list = list_new(out, columns, 0);
    const GPtrArray *ids = shelf_ids(out->arena, out->world->shelf);
    FOR_EACH (const char, id, ids) {
        const System *system = shelf_find(out->world->shelf, id, NULL);
        json_t *row = system_json(out, system);
        GPtrArray *notes = arena_list(out->arena);
        if (system == out->world->system)
            g_ptr_array_add(notes, (char *)out_paint(out, STYLE_BOLD, "in use"));
        if (g_str_equal(source_of(out, system), "own"))
            g_ptr_array_add(notes, "your own file");
        json_object_set_new(row, "note", json_cell(text_join(out->arena, notes, 0)));
        list_add(list, row);
    }
    list_end(list, NULL);
    out_line(out, "%s",
             out_paint(out, STYLE_DIM,
                       "Choose one with `muster system use ID`, or read its file with `muster "
                       "system show ID`."));
}

void view_system_file(Out *out, const System *system)
{
    g_autoptr(GString) text = g_string_new(system->book->text);
    g_string_replace(text, "\r\n", "\n", 0);
    out_verbatim(out, text->str);
    json_t *json = system_json(out, system);
    json_object_set_new(json, "text", json_text(text->str));
    out_document(out, json);
}

void view_system_change(Out *out, const System *system, const char *news)
{
    out_line(out, "%s (%s) %s", out_paint(out, STYLE_BOLD, system->id), system->name, news);
    if (system->book && system->book->description)
        out_line(out, "  %s", system->book->description);
    out_document(out, system_json(out, system));
}

void view_hiring(Out *out, const Hiring *hiring)
{
    out_line(out, "%s, offered work by %s: rolled %d %+d = %d, %s.",
             out_paint(out, STYLE_BOLD, hiring->name), hiring->liege, hiring->die, hiring->total,
             hiring->die + hiring->total, verdict_paint(out, &hiring->result));
    if (hiring->result.words)
        out_line(out, "  %s", hiring->result.words);
    if (hiring->modifiers->len)
        out_line(out, "  %s", out_paint(out, STYLE_DIM, modifiers_text(out, hiring->modifiers)));
    if (hiring->profile)
        view_profile_change(out, "Added", hiring->profile);
    else
        out_line(out, "Nobody was added.");
    out_document(
        out, json_pack("{ss ss ss si so si ss sb so}", "name", hiring->name, "liege", hiring->liege,
                       "rules", hiring->system->id, "die", hiring->die, "modifiers",
                       modifiers_json(hiring->modifiers), "total", hiring->total, "result",
                       hiring->result.id, "hired", hiring->profile != NULL, "henchman",
                       hiring->profile ? profile_json(out, hiring->profile) : json_null()));
}

void view_bestiary(Out *out, const GPtrArray *creatures, gboolean narrowed)
{
    static const Column columns[] = {{"name", "name"},
                                     {"morale", "morale", COLUMN_NUMBER},
                                     {"rules", "rules", COLUMN_WORD},
                                     {"played", "last played at", COLUMN_NUMBER},
                                     {0}};
    List *list = list_new(out, columns, 0);
    FOR_EACH (const Creature, creature, creatures)
        list_add(list, json_pack("{ss si ss so}", "name", creature->name, "morale",
                                 creature->morale, "rules", creature->rules, "played",
                                 creature->played == NO_SCORE ? json_null()
                                                              : json_integer(creature->played)));
    list_end(list, narrowed ? "No creature fits."
                            : "The bestiary is empty. Fill it with `muster import bestiary FILE`.");
}
