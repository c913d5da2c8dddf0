#include "campaign/intake.h"

#include "campaign/lookup.h"
#include "campaign/roster.h"
#include "campaign/today.h"
#include "store/sheets.h"

enum { PROGRESS_EVERY = 1 << 10 };

/* The rows in the file's order, but that each comes after the row of its liege. */
static GPtrArray *lieges_first(Campaign *campaign, const GPtrArray *rows)
{
    Arena *arena = campaign->arena;
    g_autoptr(GHashTable) waiting = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (RosterRow, row, rows)
        g_hash_table_insert(waiting, name_key(arena, row->form.text[FIELD_NAME]), row);
    GPtrArray *ordered = arena_list(arena);
    g_autoptr(GPtrArray) chain = g_ptr_array_new();
    FOR_EACH (const RosterRow, row, rows) {
        void *next = NULL;
        for (const char *name = row->form.text[FIELD_NAME];
             name && g_hash_table_steal_extended(waiting, name_key(arena, name), NULL, &next);
             name = ((const RosterRow *)next)->form.text[FIELD_LIEGE])
            g_ptr_array_add(chain, next);
        while (chain->len)
            g_ptr_array_add(ordered, g_ptr_array_steal_index(chain, chain->len - 1));
    }
    return ordered;
}

/* Today moves once, and first: else one row's wage would run until the next row's hiring. A row
 * whose liege is nowhere is bad, and has no say. */
static void reach_latest_hiring(Campaign *campaign, const GPtrArray *ordered)
{
    g_autoptr(GHashTable) good = g_hash_table_new(g_str_hash, g_str_equal);
    Date latest = UNDATED;
    FOR_EACH (const RosterRow, row, ordered) {
        const char *liege = row->form.text[FIELD_LIEGE];
        if (!liege || (!g_hash_table_contains(good, name_key(campaign->arena, liege)) &&
                       !lookup_exact(campaign, liege)))
            continue;
        g_hash_table_add(good, name_key(campaign->arena, row->form.text[FIELD_NAME]));
        if (row->form.given[FIELD_DATE])
            latest = MAX(latest, row->form.value[FIELD_DATE]);
    }
    /* If this is refused, so is the row that has the date, with the cause. */
    today_reach(campaign, latest, NULL);
}

/* `field` is set to the one at fault, where that is known. */
static gboolean take_row(Campaign *campaign, Role role, const Form *form, gboolean *added,
                         FieldId *field, GError **error)
{
    const char *name = form->text[FIELD_NAME];
    const Listing *listing = lookup_exact(campaign, name);
    *added = !listing;
    *field = FIELD_NAME;
    if (listing && !(listing->sort & (role == ROLE_UNIT ? SORT_UNIT : SORT_PERSON)))
        return lookup_free(campaign, name, 0, error);
    *field = role == ROLE_UNIT ? FIELD_LEADER : FIELD_LIEGE;
    const char *above = form->text[*field];
    /* Exact, so that a long file of unknown names is not searched for the nearest of each. */
    if (above && !lookup_exact(campaign, above))
        return REFUSE(error, "nobody is called \"%s\"; add or import them first", above);
    *field = FIELD_COUNT;
    Sheet *sheet =
        listing ? sheets_load(campaign->store, listing->id) : roster_blank(campaign, role, name);
    return roster_write(campaign, role, sheet, form, TRUE, error);
}

static void attempt_row(Campaign *campaign, Role role, const RosterRow *row, ImportReport *report)
{
    g_autoptr(GError) fault = NULL;
    gboolean added = FALSE;
    FieldId field = FIELD_COUNT;
    Date today = campaign->world->today;
    guint news = campaign->news->len;
    guint warnings = campaign->warnings->len;
    guint mark = arena_mark(campaign->arena);
    store_attempt(campaign->store);
    gboolean taken = take_row(campaign, role, &row->form, &added, &field, &fault);
    store_attempt_end(campaign->store, taken);

    /* What each row has to tell would bury the summary; the first few warnings stay. */
    g_ptr_array_set_size(campaign->news, (int)news);
    if (!taken || warnings >= NAMES_LISTED)
        g_ptr_array_set_size(campaign->warnings, (int)warnings);
    if (campaign->warnings->len == warnings)
        arena_release(campaign->arena, mark);
    if (taken) {
        ++*(added ? &report->added : &report->updated);
        return;
    }
    campaign->world->today = today;
    report->bad++;
    import_report_bad(report, row->line,
                      field == FIELD_COUNT ? NULL
                                           : import_report_column(report, FIELDS[field].name),
                      fault->message);
}

gboolean campaign_take_roster(Campaign *campaign, Role role, const GPtrArray *rows,
                              ImportReport *report, GError **error)
{
    const GPtrArray *ordered = lieges_first(campaign, rows);
    reach_latest_hiring(campaign, ordered);
    for (guint i = 0; i < ordered->len && campaign_sound(campaign, NULL); i++) {
        if (i % PROGRESS_EVERY == 0)
            import_report_progress(report, "Saving", i, ordered->len);
        attempt_row(campaign, role, ordered->pdata[i], report);
    }
    return campaign_sound(campaign, error);
}
