#include "store/internal/crash.h"

#include "base/file.h"
#include "store/internal/journal.h"
#include "store/internal/query.h"

#include <errno.h>
#include <string.h>

/* From SQLite's description of its file format. Every number is 4 bytes, the highest first. */
enum { NUMBER = 4, RECORDS_AT = 8, NONCE_AT = 12, SECTOR_AT = 20, PAGE_SIZE_AT = 24, HEADER = 28 };
enum { COUNTER_AT = 24, LEAST_PAGE = 512, MOST_PAGE = 65536 };
#define JOURNAL_MAGIC "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7"

/* No text holds these bytes, so the stamp can be found in a page without parsing it. */
#define STAMP_MAGIC "\xFFmuster\xFE"
enum { MAGIC = 8, RETRY_MS = 10, COPY_BLOCK = 1 << 16 };

typedef enum { JOURNAL_OURS, JOURNAL_FOREIGN, JOURNAL_UNSURE } Ownership;

static sqlite3_file *open_file(Store *store, int which)
{
    sqlite3_file *file = NULL;
    sqlite3_file_control(store->db, "main", which, (void *)&file);
    return file && file->pMethods ? file : NULL;
}

gboolean crash_has_journal(Store *store)
{
    return open_file(store, SQLITE_FCNTL_JOURNAL_POINTER) != NULL;
}

/* Returns whether there is one that a crash could leave beside a campaign. */
static gboolean read_nonce(Store *store, char *nonce)
{
    sqlite3_file *journal = open_file(store, SQLITE_FCNTL_JOURNAL_POINTER);
    return journal && !store->draft.path && !store->temporary &&
           store_accept(store, journal->pMethods->xRead(journal, nonce, NUMBER, NONCE_AT));
}

void crash_stamp(Store *store)
{
    static const char write[] = "REPLACE INTO stamp (id, bytes) VALUES (1, ?)";
    char bytes[MAGIC + NUMBER] = STAMP_MAGIC;
    int recording = store->session ? sqlite3session_enable(store->session, -1) : FALSE;
    if (recording)
        sqlite3session_enable(store->session, FALSE);
    if (!crash_has_journal(store))
        RUN(store, write, value_blob(bytes, sizeof bytes));
    read_nonce(store, bytes + MAGIC);
    RUN(store, write, value_blob(bytes, sizeof bytes));
    if (recording)
        sqlite3session_enable(store->session, TRUE);
}

static guint32 number_at(const char *bytes)
{
    guint32 number = 0;
    memcpy(&number, bytes, NUMBER);
    return GUINT32_FROM_BE(number);
}

static const char *voucher_for(Store *store, const char *nonce)
{
    return arena_printf(store->arena, "%s-restoring-%08x", path_follow(store->arena, store->path),
                        number_at(nonce));
}

void crash_vouch(Store *store)
{
    char nonce[NUMBER];
    store->voucher = read_nonce(store, nonce) ? g_strdup(voucher_for(store, nonce)) : NULL;
    if (store->voucher && !path_claim(store->voucher))
        store_fail_outside(store, TRUE, store->voucher, NOTICE("verbatim", g_strerror(errno)));
}

void crash_end_vouching(Store *store)
{
    if (store->voucher && !journals_exist(store->arena, store->path))
        file_remove(store->voucher);
    g_clear_pointer(&store->voucher, g_free);
}

/* What follows the stamp's magic in a page, or NULL. */
static const char *find_stamp(const char *page, guint32 size)
{
    for (const char *at = page; at + MAGIC + NUMBER <= page + size; at++)
        if (memcmp(at, STAMP_MAGIC, MAGIC) == 0)
            return at + MAGIC;
    return NULL;
}

/* A journal holds each page as it was before the change. One that another program or an older
 * muster wrote has no stamp, and then only SQLite's count of changes says anything. */
static Ownership ownership_of(Store *store, FILE *journal, sqlite3_file *file)
{
    char header[HEADER];
    if (fread(header, HEADER, 1, journal) != 1 || memcmp(header, JOURNAL_MAGIC, MAGIC) != 0)
        return JOURNAL_OURS;
    if (file_remove(voucher_for(store, header + NONCE_AT)))
        return JOURNAL_UNSURE;
    guint32 size = number_at(header + PAGE_SIZE_AT);
    if (size < LEAST_PAGE || size > MOST_PAGE ||
        fseek(journal, (long)MIN(number_at(header + SECTOR_AT), MOST_PAGE), SEEK_SET) != 0)
        return JOURNAL_OURS;
    g_autofree char *record = g_malloc(NUMBER + size + NUMBER);
    g_autofree char *now = g_malloc0(size);
    const char *before = record + NUMBER;
    guint32 ahead = 0;
    for (guint32 left = number_at(header + RECORDS_AT);
         left && fread(record, NUMBER + size + NUMBER, 1, journal) == 1; left--) {
        gint64 page = number_at(record);
        const char *old = find_stamp(before, size);
        if (!page || (!old && page != 1))
            continue;
        file->pMethods->xRead(file, now, (int)size, (page - 1) * size);
        if (!old) {
            ahead = number_at(now + COUNTER_AT) - number_at(before + COUNTER_AT);
            continue;
        }
        const char *stamp = find_stamp(now, size);
        if (stamp &&
            (memcmp(stamp, old, NUMBER) == 0 || memcmp(stamp, header + NONCE_AT, NUMBER) == 0))
            return JOURNAL_OURS;
        return JOURNAL_FOREIGN;
    }
    return ahead > 1 ? JOURNAL_FOREIGN : JOURNAL_UNSURE;
}

/* Whether the file was locked, as SQLite locks it to recover. It is not if a writer that is still
 * alive has it, since the journal is then that writer's. */
static gboolean lock_for_recovery(Store *store, sqlite3_file *file, const char *journal,
                                  int wait_ms)
{
    for (int waited = 0; path_taken(journal); waited += RETRY_MS) {
        int in_use = FALSE;
        int code = file->pMethods->xLock(file, SQLITE_LOCK_SHARED);
        if (code == SQLITE_OK)
            code = file->pMethods->xCheckReservedLock(file, &in_use);
        if (code == SQLITE_OK && !in_use)
            code = file->pMethods->xLock(file, SQLITE_LOCK_EXCLUSIVE);
        if (code == SQLITE_OK && !in_use)
            return TRUE;
        file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);
        if (code == SQLITE_BUSY && waited >= wait_ms)
            store_accept(store, code);
        if (code != SQLITE_BUSY || store->failure)
            break;
        g_usleep((gulong)RETRY_MS * G_TIME_SPAN_MILLISECOND);
    }
    return FALSE;
}

/* Through SQLite's own handle, because closing another would drop the lock. */
static gboolean copy_as_found(Store *store, sqlite3_file *file, const char *path)
{
    g_auto(Draft) draft = {0};
    if (!draft_start(&draft, path, store->path, &store->failure))
        return FALSE;
    g_autofree char *block = g_malloc(COPY_BLOCK);
    FILE *copy = file_open(draft.path, "w");
    gboolean whole = copy != NULL;
    gint64 size = path_size(store->path);
    for (gint64 at = 0; whole && at < size; at += COPY_BLOCK) {
        int count = (int)MIN(COPY_BLOCK, size - at);
        whole = file->pMethods->xRead(file, block, count, at) == SQLITE_OK &&
                fwrite(block, (size_t)count, 1, copy) == 1;
    }
    if ((copy && fclose(copy) != 0) || !whole)
        return store_fail_outside(store, TRUE, path, NOTICE("verbatim", g_strerror(errno)));
    return draft_publish(&draft, FALSE, &store->failure);
}

static void act_on(Store *store, sqlite3_file *file, Ownership ownership)
{
    Arena *arena = store->arena;
    const char *path = path_follow(arena, store->path);
    const char *aside =
        spare_name(arena, path, ownership == JOURNAL_UNSURE ? "as-found" : "crashed");
    if (ownership == JOURNAL_UNSURE && copy_as_found(store, file, aside))
        store_notice(store, "change_cut_short", store->path, aside);
    else if (ownership == JOURNAL_FOREIGN && journals_move(arena, path, aside))
        store_notice(store, "replaced_since_crash", store->path, aside);
    else if (ownership == JOURNAL_FOREIGN)
        (void)REJECT(&store->failure, "journal_belongs_earlier", path, g_strerror(errno));
}

void crash_examine(Store *store, int wait_ms)
{
    const char *name =
        arena_printf(store->arena, "%s-journal", path_follow(store->arena, store->path));
    sqlite3_file *file = store->failure ? NULL : open_file(store, SQLITE_FCNTL_FILE_POINTER);
    if (!file || !lock_for_recovery(store, file, name, wait_ms))
        return;
    FILE *journal = file_open(name, "r");
    if (journal) {
        Ownership ownership = ownership_of(store, journal, file);
        fclose(journal);
        act_on(store, file, ownership);
    }
    file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);
}
