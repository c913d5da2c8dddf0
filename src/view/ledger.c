#include "view/ledger.h"

#include "view/battles.h"
#include "view/morale.h"
#include "view/roster.h"

static const char *level_text(Arena *arena, int before, int level)
{
    if (before == 0 || before == level)
        return arena_printf(arena, "level %d", level);
    return arena_printf(arena, "%s to level %d", level > before ? "rose" : "drained", level);
}

static const char *entry_text(const Out *out, const Step *step)
{
    Arena *arena = out->arena;
    int value = (int)step->entry->value;
    switch (step->entry->kind) {
    case ENTRY_HIRED:
        return arena_printf(arena, "hired by %s at level %d", step->liege, value);
    case ENTRY_TRANSFER:
        return arena_printf(arena,
                            value == UNKNOWN ? "went to serve %s" : "went to serve %s at level %d",
                            step->liege, value);
    case ENTRY_LEVEL:
        return level_text(arena, step->level_before, value);
    case ENTRY_ADJUST:
        return arena_printf(arena, "loyalty %+d", value);
    case ENTRY_SERVICE:
        return arena_printf(arena, "earlier service %+d", value);
    case ENTRY_LEAVE:
        return "left service";
    case ENTRY_KEEP:
        return "kept on";
    case ENTRY_PAY:
        return arena_printf(arena, "paid %s", money_text(arena, step->entry->value));
    default:
        return arena_printf(arena, "%s check: %s, %s", ENTRY_KINDS[step->entry->kind],
                            step->check ? check_roll_text(out, step->check) : "rolled",
                            value ? "stays" : "quitting");
    }
}

const char *step_text(const Out *out, const Step *step)
{
    if (step->entry)
        return entry_text(out, step);
    if (step->battle)
        return arena_printf(out->arena, "%s %s", result_verb(step->battle->result),
                            step->battle->name);
    return arena_printf(out->arena, "check (%s): %s, %s",
                        reasons_text(out->arena, step->check->reasons),
                        check_roll_text(out, step->check), step->check->result.id);
}

static const char *step_note(const Step *step)
{
    if (step->entry)
        return step->entry->note;
    return step->check ? step->check->note : NULL;
}

static const char *step_with_note(const Out *out, const Step *step)
{
    const char *note = step_note(step);
    return note ? arena_printf(out->arena, "%s (%s)", step_text(out, step), note)
                : step_text(out, step);
}

static json_t *step_json(const Out *out, const Step *step)
{
    const Service *service = &step->service;
    const char *kind = step->battle ? "battle" : "check";
    return json_pack("{so so ss ss ss? ss? so si si so}", "entry",
                     json_known(step->entry ? step->entry->number : UNKNOWN), "date",
                     json_date(out, step->date), "kind",
                     step->entry ? ENTRY_KINDS[step->entry->kind] : kind, "text",
                     step_with_note(out, step), "note", step_note(step), "liege", step->liege,
                     "level", json_known(service->hired ? service->level : UNKNOWN), "service",
                     service->service, "loyalty", service->loyalty, "morale_number",
                     service->hired ? json_integer(step->morale_number) : json_null());
}

json_t *story_show(Out *out, const GPtrArray *story)
{
    static const Column columns[] = {{"entry", "entry", COLUMN_LABEL},
                                     {"date", "date", COLUMN_DATE},
                                     {"text", "what happened"},
                                     {"morale_number", "morale", COLUMN_NUMBER},
                                     {0}};
    json_t *rows = json_array();
    FOR_EACH (const Step, step, story)
        json_array_append_new(rows, step_json(out, step));
    list_show(out, columns, rows);
    return rows;
}

static void show_change(Out *out, const LedgerChange *change)
{
    const Profile *profile = change->profile;
    const Step *step = change->step;
    const char *when =
        step->date == out->world->today
            ? ""
            : arena_printf(out->arena, ", %s %s", date_place(step->date) ? "on" : "in",
                           out_day(out, step->date));
    out_line(out, "%s: %s%s%s.", out_paint(out, STYLE_BOLD, profile->sheet->name),
             change->struck ? arena_printf(out->arena, "struck out entry %d, ", step->entry->number)
                            : "",
             step_with_note(out, step), when);
    const Service *service = &profile->follower->service;
    int number = profile->morale->total;
    if (!service->liege)
        return;
    const char *was = change->before == number ? ", as before" : "";
    if (change->before != number && change->before != UNKNOWN)
        was = arena_printf(out->arena, ", from %d", change->before);
    out_line(out, "  Morale number %s%s (%s).",
             out_paint(out, STYLE_BOLD, number_text(out->arena, number)), was,
             modifiers_text(out, profile->morale->modifiers));
}

void view_ledger_changes(Out *out, const GPtrArray *changes, gboolean as_list)
{
    json_auto_t *rows = json_array();
    FOR_EACH (const LedgerChange, change, changes) {
        show_change(out, change);
        json_t *json = profile_json(out, change->profile);
        json_object_set_new(json, "entry", json_integer(change->step->entry->number));
        json_array_append_new(rows, json);
    }
    out_document(out, as_list ? json_pack("{sO}", "henchmen", rows)
                              : json_incref(json_array_get(rows, 0)));
}
