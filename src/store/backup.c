#include "store/backup.h"

#include "base/error.h"
#include "store/internal/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

char *file_spare_name(Arena *arena, const char *path, const char *label)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *stamp = g_date_time_format(now, "%Y%m%d-%H%M%S");
    int stem = (int)strlen(path) - (g_str_has_suffix(path, ".db") ? 3 : 0);
    char *name = arena_printf(arena, "%.*s-%s-%s.db", stem, path, label, stamp);
    for (int count = 2; path_taken(name); count++)
        name = arena_printf(arena, "%.*s-%s-%s-%d.db", stem, path, label, stamp, count);
    return name;
}

char *backup_name(Arena *arena, const char *path)
{
    return file_spare_name(arena, path, "backup");
}

/* Copies every page of `from` over `to`, in one transaction of each. A failure is kept by `to`. */
static void copy_pages(Store *from, Store *to)
{
    if (to->failure || !store_sound(from, &to->failure))
        return;
    store_script(to, "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON");
    sqlite3_backup *backup =
        to->failure ? NULL : sqlite3_backup_init(to->db, "main", from->db, "main");
    int code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(to->db);
    store_accept(to, code);
    store_accept(to, sqlite3_backup_finish(backup));
}

gboolean file_copy(Store *from, const char *copy, GError **error)
{
    if (!store_sound(from, error))
        return FALSE;
    g_autoptr(Store) to = file_connect(from->arena, copy, STORE_CREATE);
    copy_pages(from, to);
    return store_sound(to, error) && draft_publish(&to->draft, FALSE, error);
}

static Store *open_source(Arena *arena, const char *path)
{
    Store *store = file_connect(arena, path, STORE_READ);
    store_script(store, "PRAGMA query_only = ON; BEGIN");
    file_version(store);
    return store;
}

gboolean backup_copy(Arena *arena, const char *path, const char *copy, GError **error)
{
    g_autoptr(Store) from = open_source(arena, path);
    return file_copy(from, copy, error);
}

/* A file that SQLite cannot open is moved aside as it is, with any journal that it has. */
static gboolean move_aside(Arena *arena, const char *path, const char *aside, GError **error)
{
    const char *journal = arena_printf(arena, "%s-journal", path);
    if (rename(path, aside) != 0 ||
        (path_taken(journal) && rename(journal, arena_printf(arena, "%s-journal", aside)) != 0))
        return REFUSE(error, "cannot move %s aside: %s", path, g_strerror(errno));
    return TRUE;
}

static gboolean replace_unsound(Store *from, const char *path, const char *aside, GError **error)
{
    /* The copy is made in full before anything is moved. */
    g_autoptr(Store) to =
        file_connect(from->arena, file_spare_name(from->arena, path, "restoring"), STORE_CREATE);
    copy_pages(from, to);
    if (!store_sound(to, error) || !move_aside(from->arena, path, aside, error))
        return FALSE;
    g_free(to->draft.target);
    to->draft.target = g_strdup(path);
    return draft_publish(&to->draft, FALSE, error);
}

gboolean backup_restore(Arena *arena, const char *path, const char *copy, const char **aside,
                        GError **error)
{
    if (path_same(path, copy))
        return REFUSE(error, "%s is the campaign itself; name a backup of it", copy);
    if (!path_taken(copy))
        return REFUSE(error, "there is no backup at %s", copy);
    g_autoptr(Store) from = open_source(arena, copy);
    if (!query_run(
            from,
            "SELECT (SELECT integrity_check FROM pragma_integrity_check) = 'ok' AND NOT EXISTS "
            "(SELECT 1 FROM pragma_foreign_key_check) AND EXISTS (SELECT 1 FROM campaign)",
            NULL, 0))
        store_damaged(from, "it fails its integrity check");
    if (!store_sound(from, error)) {
        g_prefix_error(error, "nothing was restored: ");
        return FALSE;
    }
    *aside = path_taken(path) ? file_spare_name(arena, path, "before-restore") : NULL;
    if (!*aside)
        return file_copy(from, path, error);

    /* The lock is kept from before the copy aside until after the restore, so that no change
     * can fall between the two and be in neither. */
    g_autoptr(Store) present = file_connect(arena, path, STORE_REWIND);
    store_script(present, "BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE");
    file_version(present);
    store_script(present, "COMMIT");
    if (g_error_matches(present->failure, MUSTER_ERROR, FAULT_UNSOUND)) {
        g_clear_pointer(&present, store_close);
        return replace_unsound(from, path, *aside, error);
    }
    if (!file_copy(present, *aside, error))
        return FALSE;
    copy_pages(from, present);
    return store_sound(present, error);
}
