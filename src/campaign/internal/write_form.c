#include "campaign/internal/write_form.h"

#include "campaign/internal/entries.h"
#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "campaign/internal/loyalty.h"
#include "campaign/internal/sheets.h"
#include "campaign/internal/standing.h"
#include "campaign/internal/wage_terms.h"
#include "rules/morale/defaults.h"
#include "store/fields.h"
#include "store/sheets.h"

/* A file's column of employers may be about something else, so a stranger there is passed over. */
static gboolean find_employer(Campaign *campaign, Sheet *sheet, const Form *form, gboolean exact,
                              GError **error)
{
    const char *name = form->text[FIELD_EMPLOYER];
    if (!form->given[FIELD_EMPLOYER])
        return TRUE;
    const Listing *known = name && exact ? lookup_exact(campaign, name) : NULL;
    if (name && exact && !(known && (known->sort & SORT_PERSON))) {
        campaign_warn(campaign,
                      "the employer of %s is left as it is, since no person is called \"%s\"",
                      sheet->name, name);
        return TRUE;
    }
    const Listing *employer =
        name ? lookup_listing(campaign, name, SORT_PERSON, MATCH_ACTIVE_FIRST, error) : NULL;
    sheet->employer = employer ? employer->id : 0;
    return employer || !name;
}

/* Paydays that have been counted stand, so one that is named among them may change nothing. */
static gboolean check_payday(Campaign *campaign, const Sheet *sheet, const Form *form,
                             const Wages *before, GError **error)
{
    Wages now = load_wages(campaign, sheet);
    Date named = form->value[FIELD_PAYDAY];
    if (named > campaign->world->today || now.earned != before->earned ||
        now.next_payday != before->next_payday)
        return TRUE;
    const char *why = arena_printf(
        campaign->arena,
        "a payday%s changes nothing for %s: the wages up to %s have been counted, and the next "
        "payday is %s either way",
        campaign_when(campaign, named), sheet->name,
        campaign_day(campaign, now.last_payday ? now.last_payday : campaign->world->today),
        campaign_day(campaign, now.next_payday));
    int given = 0;
    for (int id = 0; id < FIELD_COUNT; id++)
        given += form->given[id];
    if (given > 1)
        campaign_warn(campaign, "%s", why);
    return given > 1 || REFUSE(error, "%s", why);
}

static gboolean follow_wage(Campaign *campaign, const Sheet *sheet, const Form *form,
                            gboolean exact, GError **error)
{
    if (!form->given[FIELD_PAYDAY])
        return wage_terms_follow(campaign, sheet, UNDATED, error);
    Wages before = load_wages(campaign, sheet);
    return wage_terms_follow(campaign, sheet, form->value[FIELD_PAYDAY], error) &&
           (exact || check_payday(campaign, sheet, form, &before, error));
}

gboolean roster_write(Campaign *campaign, Role role, Sheet *sheet, const Form *form, gboolean exact,
                      GError **error)
{
    const char *above = form->text[role == ROLE_UNIT ? FIELD_LEADER : FIELD_LIEGE];
    Id superior = above ? roster_superior(campaign, above, exact, error) : 0;
    Service was = role == ROLE_HENCHMAN && sheet->id ? load_service(campaign, sheet->id, DATE_END)
                                                     : (Service){0};
    gboolean raised = was.liege && form_number(form, FIELD_WAGE, UNKNOWN) > sheet->wage;
    if (role == ROLE_HENCHMAN && !was.hired)
        sheet->system = henchman_system(campaign->world->system);
    if ((above && !superior) || !find_employer(campaign, sheet, form, exact, error) ||
        !form_apply(form, sheet, error))
        return FALSE;
    Writing writing = {sheet, form, sheet->id ? ORIGIN_EDIT : ORIGIN_ADD, exact, superior};
    /* A henchman's level is in his ledger. */
    if (sheet->kind == KIND_PERSON)
        sheet->level = 0;
    if (role != ROLE_LEADER) {
        roster_give_base(campaign, sheet, form);
        roster_warn_of_idle_fields(campaign, sheet, form);
    }
    sheets_save(campaign->store, sheet);
    if (form->own)
        FOR_EACH (const OwnField, own, form->own)
            fields_put(campaign->store, sheet->id, own);
    if (raised)
        loyalty_soothe(campaign, sheet, NULL);
    gboolean rises =
        was.hired && !form->given[FIELD_WAGE] && form_number(form, FIELD_LEVEL, 0) > was.level;
    return (role != ROLE_HENCHMAN || ledger_follow(campaign, sheet, form, superior, error)) &&
           (!rises || loyalty_follow_wage(campaign, sheet, was.level, error)) &&
           standing_follow(campaign, &writing, error) &&
           follow_wage(campaign, sheet, form, exact, error);
}
