#include "present/profile.h"

#include "present/battles.h"
#include "present/ledger.h"
#include "present/morale.h"
#include "present/roster.h"
#include "present/wages.h"
#include "render/grid.h"

/* One field in words; NULL where it is blank, or is told elsewhere. */
static const char *field_text(const Out *out, const Sheet *sheet, FieldId id)
{
    const Field *field = &FIELDS[id];
    if (!field->offset || id <= FIELD_LEVEL || id == FIELD_WAGE || id == FIELD_WOUNDED ||
        field->type == TYPE_PERSON)
        return NULL;
    int value = sheet_get(sheet, field);
    if (value == field->blank)
        return NULL;
    if (field->type == TYPE_ALIGNMENT)
        return ALIGNMENTS[value];
    if (field->type == TYPE_YES_NO)
        return field->name;
    if (field->type == TYPE_TRAITS)
        return arena_printf(out->arena, "%s %s", id == FIELD_TRAIT ? "declared" : "denied",
                            text_join(out->arena, keyword_list(out->arena, TRAITS, value), 0));
    const char *name =
        id <= FIELD_CHA ? arena_keep(out->arena, g_ascii_strup(field->name, -1)) : field->name;
    return arena_printf(out->arena, "%s" TERMINAL_TIE "%s", name,
                        field->words ? field->words[value] : number_text(out->arena, value));
}

static const char *sheet_text(const Out *out, const Profile *profile)
{
    GPtrArray *parts = arena_list(out->arena);
    if (profile->role == ROLE_UNIT && profile->sheet->level)
        g_ptr_array_add(parts, arena_printf(out->arena, "level %d", profile->sheet->level));
    for (int id = 0; id < FIELD_COUNT; id++) {
        const char *text = field_text(out, profile->sheet, id);
        if (text && (FIELDS[id].roles & profile->role))
            g_ptr_array_add(parts, (char *)text);
    }
    if (profile->sheet->share)
        g_ptr_array_add(parts,
                        arena_printf(out->arena, "share" TERMINAL_TIE "%s", profile->sheet->share));
    return parts->len ? text_join(out->arena, parts, 0) : NULL;
}

static const char *wage_text(const Out *out, const Profile *profile)
{
    Arena *arena = out->arena;
    const Wages *wages = &profile->follower->wages;
    GPtrArray *parts = arena_list(arena);

    if (profile->sheet->wage != UNKNOWN)
        g_ptr_array_add(
            parts, arena_printf(arena, "%s%s every %s", money_text(arena, profile->sheet->wage),
                                profile->role == ROLE_UNIT ? " a head" : "", period_text(out)));
    if (parts->len && profile->employer)
        g_ptr_array_add(parts, arena_printf(arena, "paid by %s", profile->employer));
    if (wages->next_sum)
        g_ptr_array_add(parts,
                        arena_printf(arena, "next %s on %s", money_text(arena, wages->next_sum),
                                     out_day(out, wages->next_payday)));
    if (wages->owed)
        g_ptr_array_add(parts, arena_printf(arena, "owed %s", money_text(arena, wages->owed)));
    if (wages->credit)
        g_ptr_array_add(parts,
                        arena_printf(arena, "paid %s ahead", money_text(arena, wages->credit)));
    if (wages->overdue)
        g_ptr_array_add(parts,
                        arena_printf(arena, "%s of it overdue", money_text(arena, wages->overdue)));
    return parts->len ? text_join(arena, parts, 0) : NULL;
}

static const char *record_text(const Out *out, const Profile *profile)
{
    const char *fortune = fortune_text(out, &profile->fortune);
    if (tally_battles(&profile->tally) == 0)
        return NULL;
    return arena_printf(out->arena, "%s (won-lost-drawn), lately %s%s%s",
                        tally_text(out, &profile->tally), tally_form(out, &profile->tally),
                        fortune ? "; " : "", fortune ? fortune : "");
}

static void add_fact(GPtrArray *facts, const Out *out, const char *label, const char *text)
{
    if (!text || !*text)
        return;
    Fact *fact = ARENA_NEW(out->arena, Fact);
    *fact = (Fact){label, text};
    g_ptr_array_add(facts, fact);
}

/* A henchman who fights under another system still has a morale number, and that is the one shown.
 */
static gboolean is_for_loyalty(const Profile *profile)
{
    return !g_str_equal(profile->morale->system->id, profile->sheet->system->id);
}

static void show_heading(Out *out, const Profile *profile)
{
    const Follower *follower = profile->follower;
    if (profile->role != ROLE_LEADER)
        follower_heading(out, follower, profile->sheet->system);
    else if (follower && follower->liege)
        out_title(out, "%s, henchman of %s", out_paint(out, STYLE_BOLD, profile->sheet->name),
                  follower->liege);
    else
        out_title(out, "%s", out_paint(out, STYLE_BOLD, profile->sheet->name));
}

GPtrArray *profile_facts(const Out *out, const Profile *profile, gboolean in_full)
{
    GPtrArray *facts = arena_list(out->arena);
    Date year = date_make(date_year(profile->on), 0, 0);
    const char *day = profile->on == date_upper(year)
                          ? arena_printf(out->arena, "the end of %s", out_day(out, year))
                          : NULL;
    if (profile->on != DATE_END)
        add_fact(facts, out, "as on",
                 arena_printf(out->arena, "%s%s", day ? day : out_day(out, profile->on),
                              profile->role != ROLE_LEADER && profile->follower->wages.overdue
                                  ? ", but with today's debts"
                                  : ""));
    add_fact(facts, out, "note", text_join(out->arena, profile_alerts(out, profile), 0));
    add_fact(facts, out, "sheet", sheet_text(out, profile));
    add_fact(facts, out, "faction", profile->faction);
    add_fact(facts, out, "at", profile->sheet->place);
    FOR_EACH (const OwnField, own, profile->own)
        add_fact(facts, out, own->name, own->value);
    if (profile->role != ROLE_LEADER && profile->on == DATE_END)
        add_fact(facts, out, "wage", wage_text(out, profile));
    if (in_full)
        add_fact(facts, out, "record", record_text(out, profile));
    else if (profile->role != ROLE_LEADER)
        add_fact(facts, out, is_for_loyalty(profile) ? profile->morale->system->id : "morale",
                 arena_printf(out->arena, "%s (%s)", total_text(out, profile->morale),
                              modifiers_text(out, profile->morale->modifiers)));
    else if (profile->reputation->len)
        add_fact(facts, out, "reputation", modifiers_text(out, profile->reputation));
    return facts;
}

static void show_facts(Out *out, const Profile *profile, gboolean in_full)
{
    Grid *grid = grid_new(out, 2, "lw", NULL);
    const GPtrArray *facts = profile_facts(out, profile, in_full);
    FOR_EACH (const Fact, fact, facts)
        GRID_ROW(grid, out_paint(out, STYLE_DIM, fact->label), fact->text);
    grid_end(grid);
}

void view_profile_change(Out *out, const char *done, const Profile *profile)
{
    out_verbatim(out, arena_printf(out->arena, "%s ", done));
    show_heading(out, profile);
    show_facts(out, profile, FALSE);
    out_document(out, profile_json(out, profile));
}

static void show_followers(Out *out, const char *title, Role role, const GPtrArray *profiles)
{
    if (profiles->len)
        out_section(out, title);
    profiles_show(out, role, profiles);
}

static void show_recent(Out *out, const GPtrArray *recent)
{
    out_section(out, "Latest battles");
    Grid *grid = grid_new(out, 2, "llw", NULL);
    for (guint i = recent->len; i > 0; i--) {
        const Outcome *battle = recent->pdata[i - 1];
        GRID_ROW(grid, battle->date ? out_day(out, battle->date) : NULL,
                 mood_paint(out, result_verb(battle->result)),
                 arena_printf(out->arena, "%s%s", battle->name, battle->minor ? " (minor)" : ""));
    }
    grid_end(grid);
}

void profile_show(Out *out, const Profile *profile)
{
    show_facts(out, profile, TRUE);
    if (profile->role != ROLE_LEADER) {
        out_section(out, is_for_loyalty(profile)
                             ? arena_printf(out->arena, "Morale for abuse and neglect (%s)",
                                            profile->morale->system->id)
                             : "Morale");
        modifiers_show(out, profile->morale->modifiers, profile->morale);
    }
    if (profile->reputation && profile->reputation->len &&
        (profile->role == ROLE_LEADER || profile->units->len || profile->retinue->len)) {
        out_section(out, "Reputation");
        modifiers_show(out, profile->reputation, NULL);
    }
    if (profile->units) {
        show_followers(out, "Units", ROLE_UNIT, profile->units);
        show_followers(out, "Retinue", ROLE_HENCHMAN, profile->retinue);
    }
    if (profile->entries->len) {
        out_section(out, "Story");
        story_show(out, profile);
    }
    if (profile->recent && profile->recent->len)
        show_recent(out, profile->recent);
    if (profile->sheet->notes) {
        out_section(out, "Notes");
        out_quote(out, profile->sheet->notes);
    }
}

void view_profile(Out *out, const Profile *profile)
{
    show_heading(out, profile);
    profile_show(out, profile);
    json_t *json = profile_json(out, profile);
    json_object_set_new(json, "story", story_json(out, profile));
    if (profile->story)
        json_object_set_new(json, "ledger", service_json(out, profile->story));
    out_document(out, json);
}
