#include "present/report/phrases.h"

#include "model/battle/sides.h"
#include "present/battles.h"
#include "present/entries.h"
#include "present/wages.h"

#define DOT " · "

const char *phrase_anchor(const Teller *teller, Topic topic, Id id)
{
    const Chronicle *chronicle = teller->chronicle;
    if (chronicle->secrets)
        return arena_printf(teller->doc->arena, "%d", id);
    if (topic == TOPIC_BATTLE)
        return ((const Annal *)g_hash_table_lookup(chronicle->annal_by_number, GINT_TO_POINTER(id)))
            ->handle;
    return ((const Figure *)g_hash_table_lookup(chronicle->figure_by_id, GINT_TO_POINTER(id)))
        ->handle;
}

const char *phrase_name(const Teller *teller, const Figure *figure)
{
    return figure->id ? teller->link(teller, TOPIC_FIGURE, figure->id, figure->name) : figure->name;
}

const char *phrase_battle(const Teller *teller, Id number, const char *name)
{
    return g_hash_table_contains(teller->chronicle->annal_by_number, GINT_TO_POINTER(number))
               ? teller->link(teller, TOPIC_BATTLE, number, name)
               : name;
}

const char *phrase_names(const Teller *teller, const GPtrArray *figures, guint most)
{
    GPtrArray *names = arena_list(teller->doc->arena);
    FOR_EACH (const Figure, figure, figures)
        g_ptr_array_add(names, (char *)phrase_name(teller, figure));
    return text_join(teller->doc->arena, names, most);
}

const char *phrase_date(const Document *doc, Date date)
{
    const char *day = doc_day(doc, date);
    return strlen(day) < strlen("1372") ? arena_printf(doc->arena, "the year %s", day) : day;
}

static void add(GPtrArray *parts, gboolean wanted, const char *part)
{
    if (wanted)
        g_ptr_array_add(parts, (char *)part);
}

static const char *dotted(Arena *arena, GPtrArray *parts)
{
    g_ptr_array_add(parts, NULL);
    return arena_keep(arena, g_strjoinv(DOT, (char **)parts->pdata));
}

const char *phrase_dateline(const Teller *teller, const Annal *annal)
{
    const Secrets *secrets = teller->chronicle->secrets;
    GPtrArray *parts = arena_list(teller->doc->arena);
    add(parts, TRUE, phrase_date(teller->doc, annal->date));
    if (annal->place)
        add(parts, TRUE, teller->link(teller, TOPIC_PLACE, 0, annal->place));
    add(parts, annal->minor, "minor");
    add(parts, secrets && g_hash_table_contains(secrets->hidden, GINT_TO_POINTER(annal->number)),
        "secret");
    add(parts, annal->open, "still being fought");
    return dotted(teller->doc->arena, parts);
}

const char *phrase_result(const Annal *annal, const Front *front)
{
    if (!annal->open)
        return result_verb(front->result);
    if (front->stance == STANCE_ATTACKER || front->stance == STANCE_DEFENDER)
        return front->stance == STANCE_ATTACKER ? "attack" : "defend";
    return "fight";
}

/* "Red Pikes (17 dead, 4 wounded)", or "Hild (captured)". */
static const char *part_text(const Teller *teller, const Part *part)
{
    Arena *arena = teller->doc->arena;
    const char *name = phrase_name(teller, part->who);
    GPtrArray *losses = arena_list(arena);
    for (int fall = 0; fall < FALL_COUNT; fall++)
        if (part->losses[fall] > 0)
            add(losses, TRUE,
                part->who->id && !part->who->is_unit && part->losses[fall] == 1
                    ? FALLS[fall]
                    : arena_printf(arena, "%s %s", number_text(arena, part->losses[fall]),
                                   FALLS[fall]));
    return losses->len ? arena_printf(arena, "%s (%s)", name, text_join(arena, losses, 0)) : name;
}

const char *phrase_front(const Teller *teller, const Annal *annal, const Front *front)
{
    Arena *arena = teller->doc->arena;
    GPtrArray *parts = arena_list(arena);
    FOR_EACH (const Part, part, front->parts)
        add(parts, TRUE, part_text(teller, part));
    const char *names = text_join(arena, parts, 0);
    const Part *only = front->parts->len == 1 ? front->parts->pdata[0] : NULL;
    if (only && g_str_equal(only->who->name, front->name))
        return names;
    gboolean is_named = *front->name && !g_strv_contains(SIDES, front->name) &&
                        !g_str_equal(front->name, side_of_result(front->result)) &&
                        annal->fronts->len > 1;
    return is_named ? arena_printf(arena, "%s: %s", front->name, names) : names;
}

/* " (3 May 1372)", or "". */
static const char *when(const Document *doc, const Outcome *outcome)
{
    return outcome->date == UNDATED
               ? ""
               : arena_printf(doc->arena, " (%s)", phrase_date(doc, outcome->date));
}

const char *phrase_spell(const Teller *teller, const Spell *spell)
{
    Arena *arena = teller->doc->arena;
    GString *text = g_string_new(luck_title(spell->luck));
    FOR_EACH (const Outcome, outcome, spell->earned) {
        gboolean is_last = outcome_at + 1 == spell->earned->len;
        const char *joint = is_last ? " and " : ", ";
        g_string_append_printf(text, "%s%s%s", outcome_at ? joint : " after ",
                               phrase_battle(teller, outcome->battle, outcome->name),
                               is_last ? when(teller->doc, outcome) : "");
    }
    if (spell->until)
        g_string_append_printf(text, ", until %s",
                               phrase_battle(teller, spell->until->battle, spell->until->name));
    return arena_keep(arena, g_string_free(g_string_append_c(text, '.'), FALSE));
}

const char *phrase_badge(const Figure *figure)
{
    if (figure->dead)
        return STATUSES[STATUS_DEAD];
    return figure->luck == LUCK_NONE ? NULL : luck_title(figure->luck);
}

const char *phrase_holding(const Teller *teller, const Figure *figure)
{
    Arena *arena = teller->doc->arena;
    const Holding *holding = figure->holding;
    GPtrArray *parts = arena_list(arena);
    if (!holding)
        return "";
    add(parts, holding->status != STATUS_ACTIVE && !figure->dead, STATUSES[holding->status]);
    add(parts, figure->is_unit && holding->status != STATUS_DISBANDED,
        arena_printf(arena, "%s strong", number_text(arena, holding->size)));
    add(parts, holding->wounded > 0,
        arena_printf(arena, "%s of them wounded", number_text(arena, holding->wounded)));
    if (holding->superior && holding->status <= STATUS_CAPTURED)
        add(parts, TRUE,
            arena_printf(arena, "%s %s", holding->serves ? "serves" : "led by",
                         phrase_name(teller, holding->superior)));
    add(parts, holding->followers->len > 0,
        arena_printf(arena, "leads %s", phrase_names(teller, holding->followers, 0)));
    add(parts, holding->bill > 0,
        arena_printf(arena, "costs %s every %s", money_text(arena, holding->bill),
                     period_text(teller->doc)));
    add(parts, holding->owed > 0,
        arena_printf(arena, "%s unpaid", money_text(arena, holding->owed)));
    return dotted(arena, parts);
}

/* The words of an entry, from no more of it than the players have. */
static const char *tiding_text(const Document *doc, const Tiding *tiding)
{
    Entry entry = {.kind = tiding->kind,
                   .origin = tiding->origin,
                   .value = tiding->number,
                   .captured = tiding->captured,
                   .wounded = tiding->wounded,
                   .days = tiding->days,
                   .text = tiding->text,
                   .note = tiding->text};
    if (tiding->departs && tiding->kind == ENTRY_FACTION)
        return "left the faction, and changed sides";
    if (tiding->kind == ENTRY_LEVEL)
        return arena_printf(doc->arena, "is now of level %d", tiding->number);
    return entry_text(doc, &(Step){tiding->date, &entry, .liege = tiding->other,
                                   .other = tiding->other, .battle_name = tiding->battle});
}

static void add_line(const Teller *teller, GPtrArray *lines, Passage line)
{
    Arena *arena = teller->doc->arena;
    if (line.about->len)
        line.text = arena_printf(arena, "%s: %s", phrase_names(teller, line.about, 0), line.text);
    g_ptr_array_add(lines, arena_keep(arena, g_memdup2(&line, sizeof line)));
}

Excerpt phrase_journal(const Teller *teller)
{
    const Chronicle *chronicle = teller->chronicle;
    GPtrArray *lines = arena_list(teller->doc->arena);
    FOR_EACH (const Tiding, tiding, chronicle->tidings.items)
        add_line(teller, lines,
                 (Passage){tiding->date, tiding->about, tiding_text(teller->doc, tiding)});
    if (!chronicle->secrets)
        return (Excerpt){lines, chronicle->tidings.total};
    FOR_EACH (const Jotting, jotting, chronicle->secrets->journal.items)
        add_line(teller, lines,
                 (Passage){jotting->step->entry->date, jotting->about,
                           entry_with_note(teller->doc, jotting->step)});
    return (Excerpt){lines, chronicle->secrets->journal.total};
}
