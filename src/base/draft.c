#include "base/draft.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_FILE_MODE = 0666, MODE_BITS = 0777 };

static gboolean refuse_writing(const Draft *draft, GError **error)
{
    if (errno == EEXIST)
        return REFUSE(error, "%s is already there, and muster will not overwrite it",
                      draft->target);
    return REFUSE(error, "cannot write %s: %s", draft->target, g_strerror(errno));
}

gboolean draft_start(Draft *draft, const char *target, GError **error)
{
    char *resolved = realpath(target, NULL);
    draft->target = g_canonicalize_filename(resolved ? resolved : target, NULL);
    free(resolved);
    g_autofree char *path = g_strconcat(draft->target, ".draft-XXXXXX", NULL);
    int file = g_mkstemp_full(path, O_RDWR, NEW_FILE_MODE);
    if (file < 0)
        return refuse_writing(draft, error);
    close(file);
    draft->path = g_steal_pointer(&path);
    return TRUE;
}

static gboolean sync_path(const char *path)
{
    int file = open(path, O_RDONLY);
    if (file < 0)
        return FALSE;
    gboolean synced = fsync(file) == 0;
    close(file);
    return synced;
}

/* Claims the name with an empty file: unlike link(), that works on memory sticks too. */
static gboolean claim(const char *target)
{
    int file = open(target, O_WRONLY | O_CREAT | O_EXCL, NEW_FILE_MODE);
    return file >= 0 && close(file) == 0;
}

gboolean draft_publish(Draft *draft, gboolean replace, GError **error)
{
    struct stat old;
    if (replace && stat(draft->target, &old) == 0 &&
        (access(draft->target, W_OK) != 0 || chmod(draft->path, old.st_mode & MODE_BITS) != 0))
        return refuse_writing(draft, error);
    if (!sync_path(draft->path) || (!replace && !claim(draft->target)) ||
        rename(draft->path, draft->target) != 0)
        return refuse_writing(draft, error);
    g_clear_pointer(&draft->path, g_free);
    g_autofree char *folder = g_path_get_dirname(draft->target);
    sync_path(folder);
    return TRUE;
}

void draft_clear(Draft *draft)
{
    if (draft->path)
        unlink(draft->path);
    g_clear_pointer(&draft->path, g_free);
    g_clear_pointer(&draft->target, g_free);
}

gboolean path_taken(const char *path)
{
    struct stat found;
    return lstat(path, &found) == 0;
}

gboolean path_is_database(const char *path)
{
    static const char mark[] = "SQLite format 3";
    char start[sizeof mark] = {0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return FALSE;
    gsize length = fread(start, 1, sizeof start, file);
    (void)fclose(file);
    return length == sizeof mark && memcmp(start, mark, sizeof mark) == 0;
}

gboolean path_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
