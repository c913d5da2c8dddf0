#include "store/internal/copy.h"

#include "store/internal/crash.h"

void copy_pages(Store *from, Store *to)
{
    if (to->failure || !store_sound(from, &to->failure))
        return;
    store_script(to, "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON");
    sqlite3_backup *backup =
        to->failure ? NULL : sqlite3_backup_init(to->db, "main", from->db, "main");
    int code = backup ? sqlite3_backup_step(backup, 1) : sqlite3_errcode(to->db);
    if (code == SQLITE_OK)
        crash_vouch(to);
    if (code == SQLITE_OK && !to->failure)
        code = sqlite3_backup_step(backup, -1);
    store_accept(to, code);
    store_accept(to, sqlite3_backup_finish(backup));
    /* The journal mode is in the first page, and so has come along. */
    if (from->in_wal)
        connection_leave_wal(to);
}

gboolean copy_to_file(Store *from, const char *copy, GError **error)
{
    if (!store_sound(from, error))
        return FALSE;
    g_autoptr(Connection) to = connection_create(from->arena, copy, from->path);
    to->notices = from->notices;
    copy_pages(from, to);
    return connection_publish(to, error);
}

Store *copy_to_temporary(Store *from)
{
    Store *to = connection_temporary(
        from->arena, arena_printf(from->arena, "a temporary copy of %s", from->path));
    to->notices = from->notices;
    copy_pages(from, to);
    to->path = from->path;
    return to;
}
