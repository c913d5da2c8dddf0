#include "store/internal/journal.h"

#include "base/file.h"

#include <string.h>

static const char *const SUFFIXES[] = {"-journal", "-wal", "-shm", NULL};

static const char *beside(Arena *arena, const char *path, const char *suffix)
{
    return arena_printf(arena, "%s%s", path_follow(arena, path), suffix);
}

gboolean journals_exist(Arena *arena, const char *path)
{
    for (const char *const *suffix = SUFFIXES; *suffix; suffix++)
        if (path_taken(beside(arena, path, *suffix)))
            return TRUE;
    return FALSE;
}

gboolean journals_move(Arena *arena, const char *from, const char *to)
{
    for (const char *const *suffix = SUFFIXES; *suffix; suffix++) {
        const char *journal = beside(arena, from, *suffix);
        if (path_taken(journal) && !file_move(journal, beside(arena, to, *suffix)))
            return FALSE;
    }
    return TRUE;
}

char *spare_name(Arena *arena, const char *path, const char *label)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *stamp = g_date_time_format(now, "%Y%m%d-%H%M%S");
    int stem = (int)strlen(path) - (g_str_has_suffix(path, ".db") ? 3 : 0);
    char *name = arena_printf(arena, "%.*s-%s-%s.db", stem, path, label, stamp);
    for (int count = 2; path_taken(name) || journals_exist(arena, name); count++)
        name = arena_printf(arena, "%.*s-%s-%s-%d.db", stem, path, label, stamp, count);
    return name;
}
