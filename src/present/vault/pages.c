#include "present/vault/pages.h"

#include "present/battles.h"
#include "present/profile.h"

static const char *link_to(Arena *arena, const Subject *subject)
{
    return arena_printf(arena, TERMINAL_LINK "%s" TERMINAL_LINK, subject->link);
}

static const char *link_between(const Teller *vault, Topic topic, Id id, const char *name)
{
    const Subject *subject = subjects_find(vault->out->arena, vault->data, topic, id, name);
    return subject ? link_to(vault->out->arena, subject) : name;
}

static void write_record(const Teller *vault, const Figure *figure)
{
    Out *out = vault->out;
    if (!figure->run->len)
        return;
    out_section(out, "Battles");
    out_line(out, "Won %d, lost %d and drew %d.", figure->tally.count[RESULT_WIN],
             figure->tally.count[RESULT_LOSS], figure->tally.count[RESULT_DRAW]);
    FOR_EACH (const Mark, mark, figure->run)
        out_line(out, "  %s: %s %s%s", out_day(out, mark->annal->date), result_verb(mark->result),
                 phrase_battle(vault, mark->annal->number, mark->annal->name),
                 mark->annal->minor ? " (minor)" : "");
    if (figure->spells->len)
        out_section(out, "Fortune");
    FOR_EACH (const Spell, spell, figure->spells)
        out_line(out, "  %s", phrase_spell(vault, spell));
}

/* A value that reads as a number is one, so that it can be sorted and summed. */
static void add_own_field(Arena *arena, json_t *front, const OwnField *field)
{
    char *name =
        g_strstrip(g_strdelimit(arena_text(arena, field->name), ":#\"'[]{}&*!|>%@`,?-", ' '));
    json_t *value = json_loads(field->value, JSON_DECODE_ANY, NULL);
    if (!json_is_number(value)) {
        json_decref(value);
        value = json_text(field->value);
    }
    json_object_set_new(
        front,
        *name && !json_object_get(front, name) ? name : arena_printf(arena, "field %s", name),
        value);
}

static void write_sheet(const Teller *vault, const Figure *figure, json_t *front)
{
    const Secrets *secrets = vault->chronicle->secrets;
    const Card *card =
        secrets ? g_hash_table_lookup(secrets->card_by_id, GINT_TO_POINTER(figure->id)) : NULL;
    if (!card)
        return;
    Profile profile = *card->profile;
    profile.recent = NULL;
    out_section(vault->out, "Sheet");
    profile_show(vault->out, &profile);
    if (profile.follower)
        json_object_update_new(front, json_pack("{si so si}", "level", profile.follower->level,
                                                "wage", json_money(profile.sheet->wage), "morale",
                                                profile.morale->total));
    FOR_EACH (const OwnField, field, profile.own)
        add_own_field(vault->out->arena, front, field);
}

static json_t *write_figure(const Teller *vault, const Figure *figure)
{
    Out *out = vault->out;
    const Holding *holding = figure->holding ? figure->holding : &(Holding){.size = UNKNOWN};
    if (phrase_badge(figure))
        out_line(out, "  %s", phrase_badge(figure));
    if (*phrase_holding(vault, figure))
        out_line(out, "  %s", phrase_holding(vault, figure));
    if (holding->faction)
        out_line(out, "  of %s", link_between(vault, TOPIC_FACTION, 0, holding->faction));
    if (holding->place)
        out_line(out, "  at %s", link_between(vault, TOPIC_PLACE, 0, holding->place));
    write_record(vault, figure);
    const char *status = figure->holding ? STATUSES[holding->status] : NULL;
    json_t *front =
        json_pack("{ss ss ss? ss? ss?}", "type", figure->is_unit ? "unit" : "person", "name",
                  figure->name, "status", figure->dead ? STATUSES[STATUS_DEAD] : status, "faction",
                  holding->faction, "place", holding->place);
    json_object_update_new(front, tally_json(&figure->tally));
    if (figure->is_unit)
        json_object_set_new(front, "strength", json_known(holding->size));
    else
        json_object_set_new(front, "fortune",
                            json_text(figure->dead ? NULL : keyword_text(LUCKS, figure->luck)));
    write_sheet(vault, figure, front);
    return front;
}

static json_t *write_battle(const Teller *vault, const Annal *annal)
{
    Out *out = vault->out;
    const Secrets *secrets = vault->chronicle->secrets;
    void *number = GINT_TO_POINTER(annal->number);
    out_line(out, "%s", phrase_dateline(vault, annal));
    FOR_EACH (const Front, front, annal->fronts)
        out_line(out, "  %s %s", out_paint(out, STYLE_BOLD, phrase_result(annal, front)),
                 phrase_front(vault, annal, front));
    if (annal->foe)
        out_line(out, "  %s %s", out_paint(out, STYLE_BOLD, "foe"), annal->foe);
    const Engagement *engagement =
        secrets ? g_hash_table_lookup(secrets->engagement_by_number, number) : NULL;
    const char *notes = secrets ? g_hash_table_lookup(secrets->notes, number) : NULL;
    if (engagement)
        battle_show_story(out, &engagement->story);
    else if (notes)
        out_quote(out, notes);
    return json_pack("{ss ss so* so ss? sb}", "type", "battle", "name", annal->name, "number",
                     secrets ? json_integer(annal->number) : NULL, "date",
                     json_date(&(Out){out->arena, out->world, .format = FORMAT_JSON}, annal->date),
                     "place", annal->place, "minor", annal->minor);
}

static json_t *write_label(const Teller *vault, const Subject *subject)
{
    Out *out = vault->out;
    gboolean is_place = subject->drawer == DRAWER_PLACES;
    if (subject->members->len)
        out_section(out, is_place ? "Who is here" : "Members");
    FOR_EACH (const Figure, figure, subject->members) {
        const char *holding = phrase_holding(vault, figure);
        out_line(out, "  %s%s%s", phrase_name(vault, figure), *holding ? ": " : "", holding);
    }
    if (subject->annals->len)
        out_section(out, "Battles");
    FOR_EACH (const Annal, annal, subject->annals)
        out_line(out, "  %s: %s", out_day(out, annal->date),
                 phrase_battle(vault, annal->number, annal->name));
    return json_pack("{ss}", "type", is_place ? "place" : "faction");
}

static json_t *write_journal(const Teller *vault)
{
    const GPtrArray *passages = phrase_journal(vault).items;
    if (!passages->len)
        out_line(vault->out, "Nothing has been noted yet.");
    FOR_EACH (const Passage, passage, passages)
        out_line(vault->out, "  %s · %s", out_day(vault->out, passage->date), passage->text);
    return json_pack("{ss}", "type", "journal");
}

static json_t *write_index(const Teller *vault)
{
    static const Drawer order[] = {DRAWER_TOP,    DRAWER_FACTIONS, DRAWER_PLACES,
                                   DRAWER_PEOPLE, DRAWER_UNITS,    DRAWER_BATTLES};
    Out *out = vault->out;
    const Subjects *subjects = vault->data;
    out_line(out,
             "This is the %s edition of %s. muster keeps the part between its two markers in each "
             "note up to date. Write your own text above or below them.",
             vault->chronicle->secrets ? "game master's" : "players'",
             out->world->name ? out->world->name : "the campaign");
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        int count = 0;
        FOR_EACH (const Subject, subject, subjects->all) {
            if (subject->drawer != order[i] || !subject_at)
                continue;
            if (!count++ && order[i] != DRAWER_TOP)
                out_section(out, DRAWERS[order[i]]);
            out_line(out, "  %s", link_to(out->arena, subject));
        }
    }
    return json_pack("{ss}", "type", "index");
}

/* Returns the values of its properties. */
static json_t *write_body(const Teller *vault, const Subjects *subjects, const Subject *subject)
{
    if (subject->drawer == DRAWER_TOP)
        return subject == subjects->all->pdata[0] ? write_index(vault) : write_journal(vault);
    if (!subject->record)
        return write_label(vault, subject);
    return subject->drawer == DRAWER_BATTLES ? write_battle(vault, subject->record)
                                             : write_figure(vault, subject->record);
}

Note page_write(const Out *out, const Chronicle *chronicle, const Subjects *subjects,
                const Subject *subject)
{
    g_auto(Out) page = out_new(out->arena, NULL);
    page.world = out->world;
    page.format = FORMAT_MARKDOWN;
    out_title(&page, "%s", subject->name);
    json_t *front =
        write_body(&(Teller){&page, chronicle, link_between, subjects}, subjects, subject);
    json_object_set_new(front, "name", json_text(subject->name));
    return (Note){subject->key, front, arena_printf(out->arena, "%s", page.pending->str)};
}
