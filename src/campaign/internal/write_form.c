#include "campaign/internal/write_form.h"

#include "campaign/internal/entries.h"
#include "campaign/internal/sheets.h"
#include "campaign/internal/wage_terms.h"
#include "store/sheets.h"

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
    if (role != ROLE_LEADER)
        roster_give_base(campaign, sheet, form);
    sheets_save(campaign->store, sheet);
    return (role != ROLE_HENCHMAN || ledger_follow(campaign, sheet, form, superior, error)) &&
           wage_terms_follow(campaign, sheet,
                             form->given[FIELD_PAYDAY] ? form->value[FIELD_PAYDAY] : UNDATED,
                             error);
}
