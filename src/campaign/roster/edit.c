#include "campaign/roster/edit.h"

#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "campaign/roster/ledger.h"
#include "campaign/roster/payroll.h"
#include "campaign/roster/profiles.h"
#include "rules/morale/classic.h"
#include "store/fights.h"
#include "store/ledgers.h"
#include "store/sheets.h"

int role_sorts(Role role)
{
    if (role == ROLE_LEADER)
        return SORT_PERSON;
    return role == ROLE_UNIT ? SORT_UNIT : SORT_HENCHMAN | SORT_DEPARTED;
}

Sheet *roster_blank(Campaign *campaign, Role role, const char *name)
{
    Sheet *sheet = sheet_new(campaign->arena, role == ROLE_UNIT ? KIND_UNIT : KIND_PERSON, name);
    if (role == ROLE_UNIT)
        sheet->rules = campaign->world->rules;
    return sheet;
}

Id roster_superior(Campaign *campaign, const char *name, gboolean exact, GError **error)
{
    const Sheet *sheet =
        lookup_sheet(campaign, name, SORT_PERSON, exact ? MATCH_EXACT : MATCH_ACTIVE_FIRST, error);
    if (sheet && !exact && sheet->status != STATUS_ACTIVE)
        campaign_warn(campaign, "%s is %s, and gives no modifiers", sheet->name,
                      STATUSES[sheet->status]);
    return sheet ? sheet->id : 0;
}

void roster_give_base(Campaign *campaign, Sheet *sheet, const Form *form)
{
    const char *dice = classic_dice(campaign->arena, sheet->morale_class);
    if (classic_roll_base(sheet, campaign->dice))
        campaign_tell(campaign, "Rolled a base of %d for %s (%s class, %s).", sheet->base,
                      sheet->name, CLASSES[sheet->morale_class], dice);
    else if (form && form->given[FIELD_BASE] && !classic_base_fits(sheet))
        campaign_warn(campaign, "the %s of %s class cannot roll %d; %s keeps that base", dice,
                      CLASSES[sheet->morale_class], sheet->base, sheet->name);
}

static gboolean check_standing(const Sheet *sheet, GError **error)
{
    gboolean unit = sheet->kind == KIND_UNIT;
    if (sheet->status != STATUS_ACTIVE && unit != (sheet->status == STATUS_DISBANDED))
        return REFUSE(error, "%s cannot be %s: a %s", sheet->name, STATUSES[sheet->status],
                      unit ? "unit is active or disbanded"
                           : "person is active, captured, dead or retired");
    return !unit || sheet->size > 0 || sheet->status != STATUS_ACTIVE ||
           REFUSE(error, "%s needs a size of at least 1, or else the status disbanded",
                  sheet->name);
}

gboolean roster_write(Campaign *campaign, Role role, Sheet *sheet, const Form *form, gboolean exact,
                      GError **error)
{
    const char *above = form->text[role == ROLE_UNIT ? FIELD_LEADER : FIELD_LIEGE];
    Id superior = above ? roster_superior(campaign, above, exact, error) : 0;
    if ((above && !superior) || !form_apply(form, sheet, error) || !check_standing(sheet, error))
        return FALSE;
    if (form->given[FIELD_LEADER])
        sheet->leader = superior;
    /* A henchman's level is in his ledger. */
    if (sheet->kind == KIND_PERSON)
        sheet->level = 0;
    if (role == ROLE_HENCHMAN || (role == ROLE_UNIT && sheet->rules == SYSTEM_CLASSIC))
        roster_give_base(campaign, sheet, form);
    sheets_save(campaign->store, sheet);
    return (role != ROLE_HENCHMAN || ledger_follow(campaign, sheet, form, superior, error)) &&
           payroll_follow(campaign, sheet,
                          form->given[FIELD_PAYDAY] ? form->value[FIELD_PAYDAY] : UNDATED, error);
}

Profile *campaign_add(Campaign *campaign, Role role, const Form *form, GError **error)
{
    const char *name = form->text[FIELD_NAME];
    const Listing *holder = lookup_exact(campaign, name);
    if (holder && role == ROLE_HENCHMAN && (holder->sort & (SORT_LEADER | SORT_DEPARTED)))
        return REFUSE_NULL(error,
                           "%s is already on the roster; `muster henchman transfer %s --liege "
                           "NAME` takes them into service",
                           holder->name, campaign_quote(campaign, holder->name));
    Sheet *sheet = roster_blank(campaign, role, name);
    if (!lookup_free(campaign, name, 0, error) ||
        !roster_write(campaign, role, sheet, form, FALSE, error))
        return NULL;
    return profile_load(campaign, sheet, role, DATE_END);
}

void roster_tell_leaderless(Campaign *campaign, const Sheet *person)
{
    GPtrArray *names = arena_list(campaign->arena);
    const GPtrArray *units = sheets_led_by(campaign->store, person->id);
    FOR_EACH (const Sheet, unit, units)
        if (unit->status == STATUS_ACTIVE)
            g_ptr_array_add(names, (char *)unit->name);
    const GPtrArray *henchmen = ledgers_ever_served(campaign->store, person->id);
    FOR_EACH (const Sheet, henchman, henchmen)
        if (henchman->status == STATUS_ACTIVE &&
            load_service(campaign, henchman->id, DATE_END).liege == person->id)
            g_ptr_array_add(names, (char *)henchman->name);
    if (names->len)
        campaign_tell(campaign, "With %s %s, nobody leads %s.", person->name,
                      STATUSES[person->status], arena_join(campaign->arena, names, NAMES_LISTED));
}

/* A force fights on a copy of its sheet, which an edit does not reach. */
static void tell_of_copy(Campaign *campaign, const Sheet *sheet, const Form *form)
{
    gboolean copied = FALSE;
    for (int id = 0; id < FIELD_COUNT; id++)
        copied |= form->given[id] && (FIELDS[id].roles & ROLE_FORCE);
    const Fight *fight = copied ? fights_load(campaign->store) : NULL;
    const Combatant *combatant = fight ? fight_find(fight, sheet->id) : NULL;
    if (combatant && combatant->force)
        campaign_tell(campaign,
                      "The open battle has its own copy of %s; `muster set` changes that.",
                      sheet->name);
}

Profile *campaign_edit(Campaign *campaign, Role role, const char *name, const Form *form,
                       GError **error)
{
    Sheet *sheet = lookup_sheet(campaign, name, role_sorts(role), MATCH_ANY, error);
    if (!sheet)
        return NULL;
    const char *quoted = campaign_quote(campaign, sheet->name);
    if (role == ROLE_HENCHMAN && form->given[FIELD_LEVEL])
        return REFUSE_NULL(
            error, "a henchman's level is an entry in his ledger: `muster henchman level %s %d`",
            quoted, form_number(form, FIELD_LEVEL, 0));
    if (form->given[FIELD_LIEGE])
        return REFUSE_NULL(error,
                           "a henchman's liege is an entry in his ledger: `muster henchman "
                           "transfer %s --liege NAME`, or `muster henchman leave %s`",
                           quoted, quoted);
    if (form->given[FIELD_NAME])
        sheet->name = form->text[FIELD_NAME];
    gboolean was_active = sheet->status == STATUS_ACTIVE;
    if (!lookup_free(campaign, sheet->name, sheet->id, error) ||
        !roster_write(campaign, role, sheet, form, FALSE, error))
        return NULL;
    if (was_active && sheet->status != STATUS_ACTIVE)
        roster_tell_leaderless(campaign, sheet);
    tell_of_copy(campaign, sheet, form);
    return profile_load(campaign, sheet, role, DATE_END);
}

Sheet *campaign_remove(Campaign *campaign, int sorts, const char *name, GError **error)
{
    Sheet *sheet = lookup_sheet(campaign, name, sorts, MATCH_EXACT, error);
    if (!sheet)
        return NULL;
    const char *tie = sheets_tie(campaign->store, sheet->id);
    if (!tie && load_wages(campaign, sheet).owed > 0)
        tie = "is owed wages";
    gboolean unit = sheet->kind == KIND_UNIT;
    if (tie)
        return REFUSE_NULL(
            error,
            "%s %s, and so cannot be removed; `muster %s edit %s --status %s` keeps the history",
            sheet->name, tie, unit ? "unit" : "leader", campaign_quote(campaign, sheet->name),
            STATUSES[unit ? STATUS_DISBANDED : STATUS_RETIRED]);
    sheets_remove(campaign->store, sheet->id);
    return sheet;
}
