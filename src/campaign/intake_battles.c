#include "campaign/intake.h"

#include "campaign/lookup.h"
#include "campaign/roster.h"
#include "campaign/today.h"
#include "campaign/watch.h"
#include "store/battles.h"
#include "store/bulk.h"
#include "store/names.h"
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
        } else if (has_battles && battles_named_on(store, battle->key, battle->date)) {
            intake->report->skipped++;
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

/* `key` less its character at `at`; the whole of it where that is its end. */
static char *shortened(const char *key, const char *at)
{
    return g_strdup_printf("%.*s%s", (int)(at - key), key, *at ? g_utf8_next_char(at) : "");
}

/* Files each name of the roster under itself and under each way of dropping a letter. Two names
 * that are one letter apart then share an entry, and are found without comparing all with all. */
static GHashTable *index_near_names(Campaign *campaign)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GPtrArray *listings = names_all(campaign->store, SORT_FIGHTER);
    FOR_EACH (Listing, listing, listings) {
        for (const char *at = listing->key; *at; at = g_utf8_next_char(at))
            g_hash_table_insert(index, shortened(listing->key, at), listing);
        g_hash_table_insert(index, g_strdup(listing->key), listing);
    }
    return index;
}

static const Listing *near_name(GHashTable *index, const char *key)
{
    for (const char *at = key;; at = g_utf8_next_char(at)) {
        g_autofree char *variant = shortened(key, at);
        const Listing *listing = g_hash_table_lookup(index, variant);
        if (listing && name_distance(listing->key, key, 1) == 1)
            return listing;
        if (!*at)
            return NULL;
    }
}

static void add_leaders(Intake *intake)
{
    Campaign *campaign = intake->campaign;
    g_autoptr(GHashTable) near_names = NULL;
    int pointed_out = 0;
    for (guint i = 0; i < intake->batch->names->len; i++) {
        if (!intake->known[i].used || intake->known[i].id)
            continue;
        if (!near_names)
            near_names = index_near_names(campaign);
        guint mark = arena_mark(campaign->arena);
        const char *name = intake->batch->names->pdata[i];
        Sheet *sheet = roster_blank(campaign, ROLE_LEADER, name);
        sheets_save(campaign->store, sheet);
        intake->known[i].id = sheet->id;
        intake->report->new_leaders++;
        const Listing *near = near_name(near_names, name_key(campaign->arena, name));
        arena_release(campaign->arena, mark);
        if (near && pointed_out++ < NAMES_LISTED)
            campaign_tell(campaign,
                          "The new leader %s is one letter off %s; if they are one, `muster undo` "
                          "and mend the file.",
                          name, near->name);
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
    Intake intake = {campaign, batch, report, known, wanted, UNDATED};
    find_names(&intake);
    choose_battles(&intake);
    if (!today_reach(campaign, intake.latest, error))
        return FALSE;
    add_leaders(&intake);
    GPtrArray *watched = arena_list(campaign->arena);
    for (guint i = 0; i < batch->names->len; i++)
        if (known[i].used && known[i].sort != SORT_UNIT)
            watch_person(campaign, watched, known[i].id);
    add_battles(&intake);
    watch_announce(campaign, watched);
    return TRUE;
}
