#include "campaign/import/import.h"

#include "campaign/battles/fortune_changes.h"
#include "campaign/import/newcomers.h"
#include "campaign/internal/lookup.h"
#include "campaign/internal/sheets.h"
#include "campaign/internal/today.h"
#include "store/battles.h"
#include "store/import.h"
#include "store/sheets.h"

enum { PROGRESS_EVERY = 1 << 14 };

/* What the campaign makes of a name in the file. */
typedef struct {
    Id id;
    Sort sort; /* 0 for one that it does not have */
    gboolean used;
} Known;

typedef struct {
    Campaign *campaign;
    BattleBatch *batch;
    ImportReport *report;
    Known *known;     /* one for each of the batch's names */
    gboolean *wanted; /* one for each of its battles */
    Date latest;
    GPtrArray *differing; /* the names of the skipped battles that the file tells otherwise */
} Import;

static void find_names(Import *import)
{
    for (guint i = 0; i < import->batch->names->len; i++) {
        guint mark = arena_mark(import->campaign->arena);
        const Listing *listing = lookup_exact(import->campaign, import->batch->names->pdata[i]);
        if (listing)
            import->known[i] = (Known){.id = listing->id, .sort = listing->sort};
        arena_release(import->campaign->arena, mark);
    }
}

static void refuse_parties(Import *import, BatchBattle *battle)
{
    const BattleBatch *batch = import->batch;
    for (const BatchPart *part = batch_part(batch, battle->first_part); part;
         part = batch_part(batch, part->next)) {
        if (import->known[part->name].sort != SORT_PARTY)
            continue;
        g_autofree char *cause = g_strdup_printf("%s is a party; name its members",
                                                 (const char *)batch->names->pdata[part->name]);
        import_report_bad(import->report, part->line, import_report_column(import->report, "name"),
                          cause);
        battle->bad = TRUE;
    }
}

static gboolean has_results(const Import *import, const Battle *had, const BatchBattle *read)
{
    for (const BatchPart *part = batch_part(import->batch, read->first_part); part;
         part = batch_part(import->batch, part->next)) {
        const Participant *participant = battle_participant(had, import->known[part->name].id);
        if (!participant || participant->result != (Result)part->result)
            return FALSE;
    }
    return TRUE;
}

/* Whether a battle of that name and date has every result that the file gives it. */
static gboolean is_known(const Import *import, const BatchBattle *read)
{
    Campaign *campaign = import->campaign;
    guint mark = arena_mark(campaign->arena);
    gboolean known = FALSE;
    for (Id number = 0;
         !known && (number = battles_named_on(campaign->store, read->key, read->date, number));)
        known = has_results(import, battles_load(campaign->store, number), read);
    arena_release(campaign->arena, mark);
    return known;
}

/* All are weighed before any is added, so that two of one name and date in the file both go in. */
static void choose_battles(Import *import)
{
    const BattleBatch *batch = import->batch;
    Store *store = import->campaign->store;
    gboolean has_battles = battles_count(store) > 0;
    for (guint i = 0; i < batch->battles->len; i++) {
        BatchBattle *battle = &g_array_index(batch->battles, BatchBattle, i);
        refuse_parties(import, battle);
        if (battle->bad) {
            import->report->bad++;
        } else if (has_battles && battles_named_on(store, battle->key, battle->date, 0)) {
            import->report->skipped++;
            if (!is_known(import, battle))
                g_ptr_array_add(import->differing, (char *)battle->name);
        } else {
            import->report->added++;
            import->wanted[i] = TRUE;
            import->latest = MAX(import->latest, battle->date);
            for (const BatchPart *part = batch_part(batch, battle->first_part); part;
                 part = batch_part(batch, part->next))
                import->known[part->name].used = TRUE;
        }
    }
}

static gboolean is_new(const Known *known)
{
    return known->used && !known->id;
}

static void add_leaders(Import *import)
{
    Campaign *campaign = import->campaign;
    const GPtrArray *names = import->batch->names;
    GPtrArray *newcomers = arena_list(campaign->arena);
    for (guint i = 0; i < names->len; i++)
        if (is_new(&import->known[i]))
            g_ptr_array_add(newcomers, names->pdata[i]);
    import->report->new_leaders = (int)newcomers->len;
    if (newcomers->len)
        campaign_tell(campaign, "New: %s.",
                      text_join(campaign->arena, newcomers, 2 * NAMES_LISTED));
    newcomers_review(campaign, newcomers);
    for (guint i = 0; i < names->len; i++) {
        if (!is_new(&import->known[i]))
            continue;
        guint mark = arena_mark(campaign->arena);
        Sheet *sheet = roster_blank(campaign, ROLE_LEADER, names->pdata[i]);
        sheets_save(campaign->store, sheet);
        import->known[i].id = sheet->id;
        arena_release(campaign->arena, mark);
    }
}

static void add_battles(const Import *import)
{
    const BattleBatch *batch = import->batch;
    g_autoptr(GArray) participants = g_array_new(FALSE, FALSE, sizeof(Participant));
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    bulk_begin(import->campaign->store);
    for (guint i = 0; i < batch->battles->len; i++) {
        const BatchBattle *read = &g_array_index(batch->battles, BatchBattle, i);
        if (i % PROGRESS_EVERY == 0)
            import_report_progress(import->report, "Saving", i, batch->battles->len);
        if (!import->wanted[i])
            continue;
        g_array_set_size(participants, 0);
        g_ptr_array_set_size(list, 0);
        for (const BatchPart *part = batch_part(batch, read->first_part); part;
             part = batch_part(batch, part->next)) {
            Participant participant = {import->known[part->name].id, NULL, (Result)part->result,
                                       (Side)part->side};
            g_array_append_val(participants, participant);
        }
        for (guint seat = 0; seat < participants->len; seat++)
            g_ptr_array_add(list, &g_array_index(participants, Participant, seat));
        Battle battle = {.name = read->name,
                         .date = read->date,
                         .place = read->place,
                         .foe = read->foe,
                         .notes = read->notes,
                         .minor = read->minor != 0,
                         .participants = list};
        bulk_add(import->campaign->store, &battle, read->key);
    }
    bulk_end(import->campaign->store);
}

gboolean campaign_import_battles(Campaign *campaign, BattleBatch *batch, ImportReport *report,
                                 GError **error)
{
    g_autofree Known *known = g_new0(Known, batch->names->len + 1);
    g_autofree gboolean *wanted = g_new0(gboolean, batch->battles->len + 1);
    Import import = {campaign, batch, report, known, wanted, UNDATED, arena_list(campaign->arena)};
    find_names(&import);
    choose_battles(&import);
    if (!today_reach(campaign, import.latest, error))
        return FALSE;
    if (import.differing->len)
        campaign_warn(campaign,
                      "the file has other results for %s, which stay as the campaign has them; "
                      "`muster battle edit` changes one",
                      text_join(campaign->arena, import.differing, NAMES_LISTED));
    if (campaign->world->today != UNDATED && !import_report_column(report, "date"))
        campaign_warn(campaign, "no column gives a date, so these battles are undated and come "
                                "before all others; --map date=COLUMN names one");
    add_leaders(&import);
    GPtrArray *noted = arena_list(campaign->arena);
    for (guint i = 0; i < batch->names->len; i++)
        if (known[i].used && known[i].sort != SORT_UNIT)
            fortune_note_person(campaign, noted, known[i].id);
    add_battles(&import);
    fortune_tell_changes(campaign, noted);
    return TRUE;
}
