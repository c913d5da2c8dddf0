#include "campaign/intake.h"

#include "campaign/lookup.h"
#include "campaign/newcomers.h"
#include "campaign/roster.h"
#include "campaign/today.h"
#include "campaign/watch.h"
#include "store/battles.h"
#include "store/bulk.h"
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
} Intake;

static void find_names(Intake *intake)
{
    for (guint i = 0; i < intake->batch->names->len; i++) {
        guint mark = arena_mark(intake->campaign->arena);
        const Listing *listing = lookup_exact(intake->campaign, intake->batch->names->pdata[i]);
        if (listing)
            intake->known[i] = (Known){.id = listing->id, .sort = listing->sort};
        arena_release(intake->campaign->arena, mark);
    }
}

static void refuse_parties(Intake *intake, BatchBattle *battle)
{
    const BattleBatch *batch = intake->batch;
    for (const BatchPart *part = batch_part(batch, battle->first_part); part;
         part = batch_part(batch, part->next)) {
        if (intake->known[part->name].sort != SORT_PARTY)
            continue;
        g_autofree char *cause = g_strdup_printf("%s is a party; name its members",
                                                 (const char *)batch->names->pdata[part->name]);
        import_report_bad(intake->report, part->line, import_report_column(intake->report, "name"),
                          cause);
        battle->bad = TRUE;
    }
}

static gboolean has_results(const Intake *intake, const Battle *had, const BatchBattle *read)
{
    for (const BatchPart *part = batch_part(intake->batch, read->first_part); part;
         part = batch_part(intake->batch, part->next)) {
        const Participant *participant = battle_participant(had, intake->known[part->name].id);
        if (!participant || participant->result != (Result)part->result)
            return FALSE;
    }
    return TRUE;
}

/* Whether a battle of that name and date has every result that the file gives it. */
static gboolean is_known(const Intake *intake, const BatchBattle *read)
{
    Campaign *campaign = intake->campaign;
    guint mark = arena_mark(campaign->arena);
    gboolean known = FALSE;
    for (Id number = 0;
         !known && (number = battles_named_on(campaign->store, read->key, read->date, number));)
        known = has_results(intake, battles_load(campaign->store, number), read);
    arena_release(campaign->arena, mark);
    return known;
}

/* All are weighed before any is added, so that two of one name and date in the file both go in. */
static void choose_battles(Intake *intake)
{
    const BattleBatch *batch = intake->batch;
    Store *store = intake->campaign->store;
    gboolean has_battles = battles_count(store) > 0;
    for (guint i = 0; i < batch->battles->len; i++) {
        BatchBattle *battle = &g_array_index(batch->battles, BatchBattle, i);
        refuse_parties(intake, battle);
        if (battle->bad) {
            intake->report->bad++;
        } else if (has_battles && battles_named_on(store, battle->key, battle->date, 0)) {
            intake->report->skipped++;
            if (!is_known(intake, battle))
                g_ptr_array_add(intake->differing, (char *)battle->name);
        } else {
            intake->report->added++;
            intake->wanted[i] = TRUE;
            intake->latest = MAX(intake->latest, battle->date);
            for (const BatchPart *part = batch_part(batch, battle->first_part); part;
                 part = batch_part(batch, part->next))
                intake->known[part->name].used = TRUE;
        }
    }
}

static gboolean is_new(const Known *known)
{
    return known->used && !known->id;
}

static void add_leaders(Intake *intake)
{
    Campaign *campaign = intake->campaign;
    const GPtrArray *names = intake->batch->names;
    GPtrArray *newcomers = arena_list(campaign->arena);
    for (guint i = 0; i < names->len; i++)
        if (is_new(&intake->known[i]))
            g_ptr_array_add(newcomers, names->pdata[i]);
    intake->report->new_leaders = (int)newcomers->len;
    if (newcomers->len)
        campaign_tell(campaign, "New: %s.",
                      arena_join(campaign->arena, newcomers, 2 * NAMES_LISTED));
    newcomers_review(campaign, newcomers);
    for (guint i = 0; i < names->len; i++) {
        if (!is_new(&intake->known[i]))
            continue;
        guint mark = arena_mark(campaign->arena);
        Sheet *sheet = roster_blank(campaign, ROLE_LEADER, names->pdata[i]);
        sheets_save(campaign->store, sheet);
        intake->known[i].id = sheet->id;
        arena_release(campaign->arena, mark);
    }
}

static void add_battles(const Intake *intake)
{
    const BattleBatch *batch = intake->batch;
    g_autoptr(GArray) participants = g_array_new(FALSE, FALSE, sizeof(Participant));
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    bulk_begin(intake->campaign->store);
    for (guint i = 0; i < batch->battles->len; i++) {
        const BatchBattle *read = &g_array_index(batch->battles, BatchBattle, i);
        if (i % PROGRESS_EVERY == 0)
            import_report_progress(intake->report, "Saving", i, batch->battles->len);
        if (!intake->wanted[i])
            continue;
        g_array_set_size(participants, 0);
        g_ptr_array_set_size(list, 0);
        for (const BatchPart *part = batch_part(batch, read->first_part); part;
             part = batch_part(batch, part->next)) {
            Participant participant = {intake->known[part->name].id, NULL, (Result)part->result,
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
        bulk_add(intake->campaign->store, &battle, read->key);
    }
    bulk_end(intake->campaign->store);
}

gboolean campaign_take_battles(Campaign *campaign, BattleBatch *batch, ImportReport *report,
                               GError **error)
{
    g_autofree Known *known = g_new0(Known, batch->names->len + 1);
    g_autofree gboolean *wanted = g_new0(gboolean, batch->battles->len + 1);
    Intake intake = {campaign, batch, report, known, wanted, UNDATED, arena_list(campaign->arena)};
    find_names(&intake);
    choose_battles(&intake);
    if (!today_reach(campaign, intake.latest, error))
        return FALSE;
    if (intake.differing->len)
        campaign_warn(campaign,
                      "the file has other results for %s, which stay as the campaign has them; "
                      "`muster battle edit` changes one",
                      arena_join(campaign->arena, intake.differing, NAMES_LISTED));
    if (campaign->world->today != UNDATED && !import_report_column(report, "date"))
        campaign_warn(campaign, "no column gives a date, so these battles are undated and come "
                                "before all others; --map date=COLUMN names one");
    add_leaders(&intake);
    GPtrArray *watched = arena_list(campaign->arena);
    for (guint i = 0; i < batch->names->len; i++)
        if (known[i].used && known[i].sort != SORT_UNIT)
            watch_person(campaign, watched, known[i].id);
    add_battles(&intake);
    watch_announce(campaign, watched);
    return TRUE;
}
