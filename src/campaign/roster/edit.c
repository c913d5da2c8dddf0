#include "campaign/roster/edit.h"

#include "campaign/names/lookup.h"
#include "campaign/roster/load.h"
#include "campaign/roster/profile.h"
#include "campaign/roster/sheets.h"
#include "campaign/roster/write_form.h"
#include "campaign/service/loyalty.h"
#include "store/sheets.h"

Profile *campaign_add(Campaign *campaign, Role role, const Form *form, GError **error)
{
    const char *name = form->text[FIELD_NAME];
    const Listing *holder = lookup_exact(campaign, name);
    if (holder && role == ROLE_HENCHMAN && (holder->sort & (SORT_LEADER | SORT_DEPARTED)))
        return REFUSE_NULL(error,
                           "%s is already on the roster; to take them into service, use `muster "
                           "henchman transfer %s --liege NAME`",
                           holder->name, campaign_quote(campaign, holder->name));
    Sheet *sheet = roster_blank(campaign, role, name);
    if (!lookup_free(campaign, name, 0, error) ||
        !roster_write(campaign, role, sheet, form, FALSE, error))
        return NULL;
    if (role == ROLE_HENCHMAN)
        loyalty_warn_of_service(campaign, sheet);
    return profile_load(campaign, sheet, role, DATE_END);
}

/* A force fights on a copy of its sheet, which an edit does not reach. */
static void tell_of_copy(Campaign *campaign, const Sheet *sheet, const Form *form)
{
    gboolean copied = FALSE;
    for (int id = 0; id < FIELD_COUNT; id++)
        copied |= form->given[id] && (FIELDS[id].roles & ROLE_FORCE);
    const Combatant *combatant = copied ? roster_in_battle(campaign, sheet) : NULL;
    if (combatant && combatant->force)
        campaign_tell(campaign,
                      "This does not change %s in the open battle; use `muster set` for that.",
                      sheet->name);
}

/* --date is the hiring's, though beside --status it may look like the day of a death. */
static void tell_of_hiring(Campaign *campaign, const Sheet *sheet, const Form *form, Date hired)
{
    if (!form->given[FIELD_DATE])
        return;
    if (form->value[FIELD_DATE] != hired)
        campaign_tell(campaign, "That moved the hiring of %s from %s to %s.", sheet->name,
                      campaign_day(campaign, hired),
                      campaign_day(campaign, form->value[FIELD_DATE]));
    if (form->given[FIELD_STATUS])
        campaign_warn(campaign,
                      "--date is the date of hiring, so %s is %s only from today; for an earlier "
                      "day, type `muster undo` and then `muster fate %s %s --date DATE`",
                      sheet->name, STATUSES[sheet->status], campaign_quote(campaign, sheet->name),
                      STATUSES[sheet->status]);
}

Profile *campaign_edit(Campaign *campaign, Role role, const char *name, const Form *form,
                       GError **error)
{
    Sheet *sheet = lookup_sheet(campaign, name, role_sorts(role), MATCH_ANY, error);
    if (!sheet)
        return NULL;
    const char *quoted = campaign_quote(campaign, sheet->name);
    if (role == ROLE_HENCHMAN && form->given[FIELD_LEVEL])
        return REFUSE_NULL(error,
                           "a henchman's levels are kept in his ledger; enter this one with "
                           "`muster henchman level %s %d`",
                           quoted, form_number(form, FIELD_LEVEL, 0));
    if (form->given[FIELD_LIEGE])
        return REFUSE_NULL(error,
                           "a henchman's lieges are kept in his ledger; use `muster henchman "
                           "transfer %s --liege NAME` or `muster henchman leave %s`",
                           quoted, quoted);
    if (form->given[FIELD_NAME])
        sheet->name = form->text[FIELD_NAME];
    gboolean was_active = sheet->status == STATUS_ACTIVE;
    Date hired =
        role == ROLE_HENCHMAN ? load_service(campaign, sheet->id, DATE_END).hired_on : UNDATED;
    if (sheet->notes && form->text[FIELD_NOTES] &&
        !g_str_equal(sheet->notes, form->text[FIELD_NOTES]))
        roster_tell_replaced(campaign, sheet->notes);
    if (!lookup_free(campaign, sheet->name, sheet->id, error) ||
        !roster_write(campaign, role, sheet, form, FALSE, error))
        return NULL;
    if (was_active && sheet->status != STATUS_ACTIVE)
        roster_tell_leaderless(campaign, sheet);
    tell_of_hiring(campaign, sheet, form, hired);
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
        return REFUSE_NULL(error,
                           "%s %s, and so cannot be removed; to put them aside and keep the "
                           "history, use `muster %s edit %s --status %s`",
                           sheet->name, tie, unit ? "unit" : "leader",
                           campaign_quote(campaign, sheet->name),
                           STATUSES[unit ? STATUS_DISBANDED : STATUS_RETIRED]);
    sheets_remove(campaign->store, sheet->id);
    return sheet;
}
