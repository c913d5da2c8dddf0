#include "present/ledger.h"

#include "present/battles.h"
#include "present/entries.h"
#include "present/morale.h"
#include "present/roster.h"

const char *step_text(const Document *doc, const Step *step)
{
    if (step->entry)
        return entry_text(doc, step);
    if (step->battle)
        return arena_printf(doc->arena, "%s %s", result_verb(step->battle->result),
                            step->battle->name);
    return arena_printf(doc->arena, "check (%s): %s, %s",
                        reasons_text(doc->arena, step->check->reasons),
                        check_roll_text(doc, step->check), step->check->result.id);
}

static const char *step_note(const Step *step)
{
    if (step->entry)
        return step->entry->note;
    return step->check ? step->check->note : NULL;
}

static const char *step_with_note(const Document *doc, const Step *step)
{
    if (step->entry)
        return entry_with_note(doc, step);
    const char *note = step_note(step);
    return note ? arena_printf(doc->arena, "%s (%s)", step_text(doc, step), note)
                : step_text(doc, step);
}

static json_t *step_json(const Document *doc, const Step *step)
{
    const Service *service = &step->service;
    const char *kind = step->battle ? "battle" : "check";
    return json_pack("{so so ss ss ss? ss? so si si so}", "entry",
                     json_known(step->entry ? step->entry->number : UNKNOWN), "date",
                     json_date(doc, step->date), "kind",
                     step->entry ? ENTRY_KINDS[step->entry->kind] : kind, "text",
                     step_with_note(doc, step), "note", step_note(step), "liege", step->liege,
                     "level", json_known(service->hired ? service->level : UNKNOWN), "service",
                     service->service, "loyalty", service->loyalty, "morale_number",
                     service->hired ? json_integer(step->morale_number) : json_null());
}

json_t *service_json(const Document *doc, const GPtrArray *story)
{
    json_t *rows = json_array();
    FOR_EACH (const Step, step, story)
        if (!step->entry || entry_is_numbered(step->entry))
            json_array_append_new(rows, step_json(doc, step));
    return rows;
}

json_t *story_json(const Document *doc, const Profile *profile)
{
    json_t *rows = json_array();
    FOR_EACH (const Step, step, profile->entries)
        json_array_append_new(rows, entry_json(doc, step));
    return rows;
}

/* A henchman's has his battles, his checks and his morale number too. */
static json_t *story_row(const Document *doc, const Profile *profile, const Step *step)
{
    const Entry *entry = step->entry;
    gboolean counts = entry && entry_matter(entry) == MATTER_STRENGTH;
    return json_pack(
        "{ss? so so so so so}", "id", entry ? entry_id(doc->arena, entry) : NULL, "entry",
        json_known(profile->story && entry && entry->number ? entry->number : UNKNOWN), "date",
        json_date(doc, step->date), "text", json_cell(step_with_note(doc, step)), "strength",
        json_known(counts ? entry->strength : UNKNOWN), "morale",
        profile->story && step->service.liege ? json_integer(step->morale_number) : json_null());
}

void story_show(Document *doc, const Profile *profile)
{
    static const Column columns[] = {{"id", "id", COLUMN_WORD},
                                     {"entry", "entry", COLUMN_LABEL},
                                     {"date", "date", COLUMN_DATE},
                                     {"text", "what happened"},
                                     {"strength", "strength", COLUMN_NUMBER},
                                     {"morale", "morale", COLUMN_NUMBER},
                                     {0}};
    const GPtrArray *steps = profile->story ? profile->story : profile->entries;
    const Entry *first =
        profile->earlier ? ((const Step *)profile->entries->pdata[0])->entry : NULL;
    List *list = list_within(doc, columns, NULL);
    FOR_EACH (const Step, step, steps) {
        if (first && step->entry && step->entry->id == first->id)
            first = NULL;
        if (!first)
            list_add(list, story_row(doc, profile, step));
    }
    list_end(list, NULL);
    if (profile->earlier)
        doc_line(doc, "  %s",
                 doc_paint(doc, STYLE_DIM, "There are earlier entries; --all shows them."));
}

static void show_change(Document *doc, const LedgerChange *change)
{
    const Profile *profile = change->profile;
    const Step *step = change->step;

    doc_line(doc, "%s: %s%s%s.", doc_paint(doc, STYLE_BOLD, profile->sheet->name),
             change->struck ? arena_printf(doc->arena, "struck out entry %d, ", step->entry->number)
                            : "",
             step_with_note(doc, step), entry_when(doc, step));
    const Service *service = &profile->follower->service;
    int number = profile->morale->total;
    if (!service->liege)
        return;
    const char *was = change->before == number ? ", as before" : "";
    if (change->before != number && change->before != UNKNOWN)
        was = arena_printf(doc->arena, ", from %d", change->before);
    doc_line(doc, "  Morale number %s%s (%s).",
             doc_paint(doc, STYLE_BOLD, number_text(doc->arena, number)), was,
             modifiers_text(doc, profile->morale->modifiers));
}

void view_ledger_changes(Document *doc, const GPtrArray *changes, gboolean as_list)
{
    json_auto_t *rows = json_array();
    FOR_EACH (const LedgerChange, change, changes) {
        show_change(doc, change);
        json_t *json = profile_json(doc, change->profile);
        json_object_set_new(json, "entry", json_integer(change->step->entry->number));
        json_object_set_new(json, "id", json_text(entry_id(doc->arena, change->step->entry)));
        json_array_append_new(rows, json);
    }
    doc_data(doc,
             as_list ? json_pack("{sO}", "henchmen", rows) : json_incref(json_array_get(rows, 0)));
}
