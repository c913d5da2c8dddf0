/* export vault. */
#include "view/vault/vault.h"
#include "base/draft.h"
#include "base/file.h"
#include "campaign/report/report.h"
#include "cli/common/call.h"
#include "view/vault/note.h"

#include <errno.h>
#include <string.h>

/* No note is so long, so a longer file is not read. */
enum { MOST_NOTE_BYTES = 64 * 1024 * 1024, FOLDER_MODE = 0777, FILE_MODE = 0666 };

static const char *within(Call *call, const char *path)
{
    return arena_keep(call->arena, g_build_filename(call_argument(call, 0), path, NULL));
}

/* A link is never followed, as it may lead out of the vault. */
static void read_note(Call *call, Found *file)
{
    const char *path = within(call, file->path);
    char *text = NULL;
    gsize length = 0;
    g_autoptr(GError) error = NULL;
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        path_size(path) > MOST_NOTE_BYTES)
        return;
    if (!g_file_get_contents(path, &text, &length, &error)) {
        call_fail(call, FAULT_REFUSED, "%s", error->message);
        return;
    }
    arena_keep(call->arena, text);
    file->key = strlen(text) == length ? note_key(call->arena, text) : NULL;
    file->text = file->key ? text : NULL;
}

static int by_path(const void *a, const void *b)
{
    return strcmp((*(Found *const *)a)->path, (*(Found *const *)b)->path);
}

static void read_drawer(Call *call, Drawer drawer, GPtrArray *found)
{
    const char *folder = within(call, DRAWERS[drawer]);
    g_autoptr(GError) error = NULL;
    if (!path_taken(folder))
        return;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
    if (drawer != DRAWER_TOP && g_file_test(folder, G_FILE_TEST_IS_SYMLINK))
        call_fail(call, FAULT_REFUSED,
                  "%s is a link, and muster writes notes only inside the vault; make it a folder",
                  folder);
    else if (!listing)
        call_fail(call, FAULT_REFUSED, "%s", error->message);
    for (const char *name = NULL; !call->error && (name = g_dir_read_name(listing));) {
        gsize length = strlen(name) - MIN(strlen(name), strlen(".md"));
        if (g_ascii_strcasecmp(name + length, ".md") != 0)
            continue;
        Found *file = ARENA_NEW(call->arena, Found);
        *file = (Found){drawer, arena_keep(call->arena, g_strndup(name, length))};
        file->path = drawer_path(call->arena, drawer, file->stem);
        if (g_str_has_suffix(name, ".md"))
            read_note(call, file);
        g_ptr_array_add(found, file);
    }
}

/* Of Found. One edition's notes must never come to lie among the other's. */
static GPtrArray *read_vault(Call *call, gboolean for_players)
{
    GPtrArray *found = arena_list(call->arena);
    for (Drawer drawer = 0; drawer < DRAWER_COUNT; drawer++)
        read_drawer(call, drawer, found);
    g_ptr_array_sort(found, by_path);
    FOR_EACH (const Found, file, found)
        if (g_strcmp0(file->key, index_key(!for_players)) == 0)
            call_fail(call, FAULT_REFUSED,
                      "%s holds the %s vault; choose another folder, or %s --players",
                      call_argument(call, 0), for_players ? "GM's" : "players'",
                      for_players ? "leave out" : "add");
    return found;
}

/* A new file has nothing in it to keep whole, and there may be thousands. */
static void carry_out(Call *call, const Revision *revision)
{
    const char *path = within(call, revision->path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_auto(Draft) draft = {0};
    g_autoptr(GError) error = NULL;
    if (!revision->text && !file_remove(path))
        call_fail(call, FAULT_REFUSED, "cannot remove %s: %s", path, g_strerror(errno));
    if (!revision->text)
        return;
    if (g_mkdir_with_parents(folder, FOLDER_MODE) != 0)
        call_fail(call, FAULT_REFUSED, "cannot make the folder %s: %s", folder, g_strerror(errno));
    if (call->error || (!revision->is_new && !draft_start(&draft, path, &call->error)))
        return;
    if (!g_file_set_contents_full(revision->is_new ? path : draft.path, revision->text, -1,
                                  G_FILE_SET_CONTENTS_CONSISTENT, FILE_MODE, &error))
        call_fail(call, FAULT_REFUSED, "%s", error->message);
    else if (!revision->is_new)
        draft_publish(&draft, TRUE, &call->error);
}

static void run_vault(Call *call)
{
    ReportQuery query = {call_has(call, "players"), TRUE};
    if (!*call_argument(call, 0))
        call_fail(call, FAULT_REFUSED, "the name of the vault's folder is empty");
    const GPtrArray *found = read_vault(call, query.for_players);
    const Chronicle *chronicle =
        call->error ? NULL : campaign_report(call->campaign, &query, &call->error);
    if (!chronicle)
        return;
    Vault vault = vault_revise(call->out, chronicle, found);
    for (guint i = 0; i < vault.revisions->len && !call->error; i++)
        carry_out(call, vault.revisions->pdata[i]);
    if (call->error)
        return;
    call->saved = TRUE;
    view_vault(call->out, call_argument(call, 0), &vault, query.for_players);
}

const Command VAULT_COMMANDS[] = {
    {"export vault", "DIR", "write the campaign as linked Markdown notes, for apps like Obsidian",
     run_vault, ACCESS_SNAPSHOT,
     .flags =
         (const Flag[]){
             {"players", NULL, "write the players' edition, which leaves out every secret"}, {0}},
     .examples = "export vault notes\nexport vault handout --players"},
    {0}};
