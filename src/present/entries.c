#include "present/entries.h"

#include "model/roster/entry_kinds.h"
#include "model/time/reminder.h"
#include "present/fight/moves.h"
#include "present/morale.h"
#include "present/roster.h"

static const char *level_text(Arena *arena, int before, int level)
{
    if (before == 0 || before == level)
        return arena_printf(arena, "level %d", level);
    return arena_printf(arena, "%s to level %d", level > before ? "rose" : "drained", level);
}

static const char *check_text(const Document *doc, const Step *step)
{
    const Check *check = step->check;
    const char *outcome = step->entry->value ? "stays" : "quitting";
    return arena_printf(doc->arena, "%s check: %s, %s", ENTRY_KINDS[step->entry->kind],
                        check ? check_roll_text(doc, check) : "rolled",
                        check && check->system->loyalty ? check->result.id : outcome);
}

static const char *service_text(const Document *doc, const Step *step)
{
    Arena *arena = doc->arena;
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
        return step->entry->text
                   ? arena_printf(arena, "loyalty %+d for %s\"%s\"", value,
                                  step->entry->check ? "the result " : "", step->entry->text)
                   : arena_printf(arena, "loyalty %+d", value);
    case ENTRY_GRUDGE:
        return value ? arena_printf(arena, "next loyalty check at %+d", value) : "gave up a grudge";
    case ENTRY_FEUD:
        return "swore never to serve this liege again";
    case ENTRY_SERVICE:
        return arena_printf(arena, "earlier service %+d", value);
    case ENTRY_LEAVE:
        return "left service";
    case ENTRY_KEEP:
        return "kept on";
    case ENTRY_PAY:
        return arena_printf(arena, "paid %s", money_text(arena, step->entry->value));
    default:
        return check_text(doc, step);
    }
}

/* " for 14 days" */
static const char *recovery_text(Arena *arena, const Entry *entry)
{
    if (entry->days == UNTIL_HEALED)
        return " until healed";
    return entry->days
               ? arena_printf(arena, " for %s", count_text(arena, entry->days, "day", "days"))
               : "";
}

static const char *losses_text(Arena *arena, const Entry *entry, const char *at)
{
    const int counts[FALL_COUNT] = {[FALL_DEAD] = (int)-entry->value - entry->captured,
                                    [FALL_WOUNDED] = entry->wounded,
                                    [FALL_CAPTURED] = entry->captured};
    GPtrArray *parts = arena_list(arena);
    for (int fall = 0; fall < FALL_COUNT; fall++)
        if (counts[fall])
            g_ptr_array_add(
                parts, arena_printf(arena, "%s %s%s", number_text(arena, counts[fall]), FALLS[fall],
                                    fall == FALL_WOUNDED ? recovery_text(arena, entry) : ""));
    if (parts->len == 0)
        return arena_printf(arena, "had losses%s, which its strength already allows for", at);
    return arena_printf(arena, "lost %s%s", text_join(arena, parts, 0), at);
}

static const char *strength_text(Arena *arena, const Step *step, const char *at)
{
    const Entry *entry = step->entry;
    const char *men = number_text(arena, ABS(entry->value));
    switch (entry->kind) {
    case ENTRY_COUNT:
        if (entry->origin != ORIGIN_ADD && step->expected != UNKNOWN &&
            step->expected != entry->value)
            return arena_printf(arena, "counted at %s, %s %s than the ledger had", men,
                                number_text(arena, ABS(entry->value - step->expected)),
                                entry->value > step->expected ? "more" : "fewer");
        return arena_printf(
            arena, entry->origin == ORIGIN_ADD ? "added with a strength of %s" : "counted at %s",
            men);
    case ENTRY_RECRUIT:
        return arena_printf(arena, entry->battle ? "reinforced by %s%s" : "recruited %s%s", men,
                            at);
    case ENTRY_DISCHARGE:
        return arena_printf(arena, "discharged %s", men);
    case ENTRY_SPLIT:
        return arena_printf(arena, "split off %s as %s", men, step->other);
    case ENTRY_FORMED:
        return arena_printf(arena, "formed from %s of %s", men, step->other);
    case ENTRY_MERGED:
        return arena_printf(arena, "merged its %s into %s", men, step->other);
    case ENTRY_ABSORBED:
        return arena_printf(arena, "took in %s from %s", men, step->other);
    default:
        return losses_text(arena, entry, at);
    }
}

static const char *status_text(Arena *arena, const Step *step, const char *at)
{
    const Entry *entry = step->entry;
    const char *captor = step->other ? step->other : entry->text;
    if (entry->kind == ENTRY_WOUNDED)
        return arena_printf(arena, "wounded%s%s", at, recovery_text(arena, entry));
    if (entry->kind == ENTRY_ACTIVE && !entry_is_opening(entry))
        return "active again";
    if (entry->kind == ENTRY_CAPTURED && captor)
        return arena_printf(arena, "captured by %s%s", captor, at);
    return arena_printf(arena, "%s%s",
                        entry->kind == ENTRY_DEAD ? "died" : ENTRY_KINDS[entry->kind], at);
}

/* Whom they follow, for whom and where. */
static const char *posting_text(Arena *arena, const Step *step)
{
    const Entry *entry = step->entry;
    gboolean first = entry_is_opening(entry);
    if (entry->kind == ENTRY_LEADER)
        return step->other ? arena_printf(arena, first ? "led by %s" : "now led by %s", step->other)
                           : "left with no leader";
    if (entry->kind == ENTRY_FACTION)
        return entry->text
                   ? arena_printf(arena, first ? "of the faction %s" : "joined the faction %s",
                                  entry->text)
                   : "left the faction";
    return entry->text ? arena_printf(arena, first ? "at %s" : "moved to %s", entry->text)
                       : "no longer at a known place";
}

const char *entry_text(const Document *doc, const Step *step)
{
    Arena *arena = doc->arena;
    const Entry *entry = step->entry;
    const char *at = step->battle_name ? arena_printf(arena, " at %s", step->battle_name) : "";
    if (entry_is(entry, IN_SERVICE))
        return service_text(doc, step);
    if (entry_matter(entry) == MATTER_STRENGTH)
        return strength_text(arena, step, at);
    if (entry_matter(entry) == MATTER_STATUS || entry->kind == ENTRY_WOUNDED)
        return status_text(arena, step, at);
    switch (entry->kind) {
    case ENTRY_WOUNDS:
        return arena_printf(arena, "%s wounded%s", number_text(arena, entry->wounded),
                            recovery_text(arena, entry));
    case ENTRY_HEAL:
        return entry->value == UNKNOWN
                   ? "all of the wounded healed"
                   : arena_printf(arena, "%s healed", number_text(arena, entry->value));
    case ENTRY_BROKEN:
        return arena_printf(arena, "left %s%s", entry->text ? entry->text : "broken", at);
    case ENTRY_GIFT:
        return arena_printf(arena, "given %s", money_text(arena, entry->value));
    case ENTRY_FORGIVE:
        return arena_printf(arena, "a debt of %s was cancelled", money_text(arena, entry->value));
    case ENTRY_DEBT:
        return arena_printf(arena,
                            entry->value > 0 ? "took over a debt of %s from %s"
                                             : "handed a debt of %s over to %s",
                            money_text(arena, ABS(entry->value)), step->other);
    case ENTRY_WAGE:
        return arena_printf(arena, "the wage became %s", money_text(arena, entry->value));
    case ENTRY_DONE:
        return "the reminder is done";
    case ENTRY_NOTE:
        return entry->note ? entry->note : "";
    default:
        return posting_text(arena, step);
    }
}

static const char *with_note(const Document *doc, const Step *step)
{
    const Entry *entry = step->entry;
    return entry->note ? arena_printf(doc->arena, "%s (%s)", entry_text(doc, step), entry->note)
                       : entry_text(doc, step);
}

/* "note", or "reminder for every 2 weeks" */
static const char *note_noun(const Document *doc, const Entry *entry)
{
    static Keyword spans[] = {"day", "week", "month", "year"};
    if (!entry_is_reminder(entry))
        return "note";
    Duration every = reminder_schedule(&doc->world->calendar, entry).every;
    if (every.count <= 1)
        return every.count ? arena_printf(doc->arena, "reminder for every %s", spans[every.span])
                           : "reminder";
    return arena_printf(doc->arena, "reminder for every %d %ss", every.count, spans[every.span]);
}

const char *entry_with_note(const Document *doc, const Step *step)
{
    gboolean withheld = entry_is_withheld(step->entry);
    if (step->entry->kind == ENTRY_NOTE)
        return arena_printf(doc->arena, "%s%s: %s", withheld ? "" : "public ",
                            note_noun(doc, step->entry), entry_text(doc, step));
    return arena_printf(doc->arena, "%s%s", withheld ? "in secret, " : "", with_note(doc, step));
}

const char *entry_when(const Document *doc, const Step *step)
{
    if (step->date == doc->world->today || step->date == UNDATED)
        return "";
    return arena_printf(doc->arena, ", %s %s", date_place(step->date) ? "on" : "in",
                        doc_day(doc, step->date));
}

const char *entry_ahead(const Document *doc, const Step *step)
{
    return doc_is_ahead(doc, step->date) ? " (ahead of today)" : "";
}

/* How far a head count is from what the ledger had. */
static int count_difference(const Step *step)
{
    return step->entry->kind == ENTRY_COUNT && step->expected != UNKNOWN
               ? (int)step->entry->value - step->expected
               : 0;
}

json_t *entry_json(const Document *doc, const Step *step)
{
    const Entry *entry = step->entry;
    gboolean of_strength = entry_matter(entry) == MATTER_STRENGTH;
    gboolean of_money =
        ENTRY_TYPES[entry->kind].measure >= MEASURE_MONEY && entry->kind != ENTRY_WAGE;
    return json_pack(
        "{ss ss? so ss ss ss? so so so ss? sb sb sb so}", "id", entry_id(doc->arena, entry), "name",
        step->name, "date", json_date(doc, step->date), "kind", ENTRY_KINDS[entry->kind], "text",
        entry->kind == ENTRY_NOTE ? entry_text(doc, step) : entry_with_note(doc, step), "note",
        entry->note, "change",
        of_strength && entry->kind != ENTRY_COUNT ? json_integer(entry->value) : json_null(),
        "strength", of_strength ? json_integer(entry->strength) : json_null(), "amount",
        of_money ? json_money(ABS(entry->value)) : json_null(), "battle", step->battle_name,
        "secret", entry->secret, "public", !entry_is_withheld(entry), "ahead",
        doc_is_ahead(doc, step->date), "difference",
        entry->kind == ENTRY_COUNT && step->expected != UNKNOWN
            ? json_integer(count_difference(step))
            : json_null());
}

static void show_note(Document *doc, const Entered *entered)
{
    const Step *first = entered->steps->pdata[0];
    GPtrArray *names = arena_list(doc->arena);
    FOR_EACH (const Step, step, entered->steps)
        if (step->name)
            g_ptr_array_add(names, (char *)step->name);
    doc_line(doc, "%s %s %s%s%s%s%s [%s].", entered->struck ? "Struck out the" : "Made a",
             entry_is_withheld(first->entry) ? "private" : "public", note_noun(doc, first->entry),
             names->len ? " about " : "", text_join(doc->arena, names, 0),
             first->battle_name
                 ? arena_printf(doc->arena, ", in the story of %s", first->battle_name)
                 : "",
             entry_when(doc, first), entry_id(doc->arena, first->entry));
    if (entered->struck)
        doc_line(doc, "  %s", entry_text(doc, first));
}

void entry_show(Document *doc, const Step *step, gboolean struck)
{
    const Entry *entry = step->entry;
    doc_line(doc, "%s%s: %s%s [%s].", struck ? "Struck out for " : "",
             doc_paint(doc, STYLE_BOLD, step->name),
             entry_is_echo(entry) && !entry_is_withheld(entry) ? entry_text(doc, step)
                                                               : entry_with_note(doc, step),
             entry_when(doc, step), entry_id(doc->arena, entry));
}

void view_entered(Document *doc, const Entered *entered, const Played *played)
{
    json_t *rows = json_array();
    FOR_EACH (const Step, step, entered->steps) {
        json_array_append_new(rows, entry_json(doc, step));
        if (step->entry->kind == ENTRY_DONE && step_at == 0)
            doc_line(doc, "The reminder for %s is no longer done: %s", doc_day(doc, step->date),
                     step->entry->note);
        else if (step->entry->kind != ENTRY_NOTE && step->entry->kind != ENTRY_DONE)
            entry_show(doc, step, entered->struck);
        else if (step_at == 0)
            show_note(doc, entered);
    }
    json_t *json = entered->profile ? profile_json(doc, entered->profile) : json_object();
    json_object_set(json, "id", json_object_get(json_array_get(rows, 0), "id"));
    json_object_set_new(json, entered->struck ? "struck" : "entries", rows);
    if (played) {
        view_played(doc, played, TRUE);
        json_object_update_missing(json, doc->data);
    }
    doc_data(doc, json);
}

void view_disclosed(Document *doc, const Entered *entered, gboolean secret)
{
    json_t *rows = json_array();
    doc_line(doc, secret ? "This is now kept from the players:"
                         : "This is no longer kept from the players:");
    FOR_EACH (const Step, step, entered->steps) {
        json_array_append_new(rows, entry_json(doc, step));
        if ((step->entry->kind != ENTRY_NOTE && step->entry->kind != ENTRY_DONE) || step_at == 0)
            doc_line(doc, "  %s%s%s%s [%s]", step->name ? step->name : "", step->name ? ": " : "",
                     entry_text(doc, step), entry_when(doc, step),
                     entry_id(doc->arena, step->entry));
    }
    doc_data(doc, json_pack("{sO sb so}", "id", json_object_get(json_array_get(rows, 0), "id"),
                            "secret", secret, "entries", rows));
}

List *view_export_entries(Document *doc)
{
    static const Column columns[] = {{"id"},     {"name"},     {"date", NULL, COLUMN_DATE},
                                     {"kind"},   {"text"},     {"note"},
                                     {"change"}, {"strength"}, {"amount"},
                                     {"battle"}, {"secret"},   {0}};
    return list_new(doc, columns, 0);
}

gboolean view_export_entry(const Step *step, void *list)
{
    return list_add(list, entry_json(list_doc(list), step));
}
