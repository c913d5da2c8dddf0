#include "view/vault/vault.h"

#include "view/vault/pages.h"

#include <string.h>

static void revise(Arena *arena, Vault *vault, const char *path, const char *old, const char *text)
{
    if (g_strcmp0(old, text) == 0)
        return;
    Revision *revision = ARENA_NEW(arena, Revision);
    *revision = (Revision){path, text, old == NULL};
    g_ptr_array_add(vault->revisions, revision);
}

/* A file that holds no note any more. */
static void retire(const Out *out, Vault *vault, const Subjects *subjects, const Found *file)
{
    Arena *arena = out->arena;
    const char *key = file->key + (g_str_has_prefix(file->key, FORMER) ? strlen(FORMER) : 0);
    const Subject *heir = g_hash_table_lookup(subjects->by_key, key);
    json_auto_t *front = page_blank_front(file->drawer);
    Note note = {arena_printf(arena, FORMER "%s", key), front,
                 heir ? arena_printf(arena, "This is now at [[%s]].\n", heir->stem)
                      : "This is no longer in the campaign.\n"};
    revise(arena, vault, file->path, file->text,
           note_has_own_text(arena, file->text, front) ? note_lay(arena, &note, file->text) : NULL);
}

Vault vault_revise(const Out *out, const Chronicle *chronicle, const GPtrArray *found)
{
    Arena *arena = out->arena;
    Subjects subjects = subjects_gather(arena, chronicle, found);
    Vault vault = {arena_list(arena), (int)subjects.all->len};
    GHashTable *spare = arena_table(arena, g_str_hash, g_str_equal);
    FOR_EACH (const Found, file, found)
        g_hash_table_insert(spare, (char *)file->path, (char *)file->text);
    FOR_EACH (const Subject, subject, subjects.all) {
        const char *old = g_hash_table_lookup(spare, subject->path);
        Note note = page_write(out, chronicle, &subjects, subject);
        revise(arena, &vault, subject->path, old, note_lay(arena, &note, old));
        json_decref(note.front);
        g_hash_table_remove(spare, subject->path);
    }
    FOR_EACH (const Found, file, found)
        if (g_hash_table_lookup(spare, file->path))
            retire(out, &vault, &subjects, file);
    return vault;
}

void view_vault(Out *out, const char *folder, const Vault *vault, gboolean for_players)
{
    int added = 0;
    int removed = 0;
    FOR_EACH (const Revision, revision, vault->revisions) {
        added += revision->is_new;
        removed += revision->text == NULL;
    }
    int changed = (int)vault->revisions->len - added - removed;
    const char *what =
        vault->revisions->len
            ? arena_printf(out->arena, "%s new, %s changed and %s removed",
                           number_text(out->arena, added), number_text(out->arena, changed),
                           number_text(out->arena, removed))
            : "nothing has changed";
    out_line(out, "The %s vault in %s has %s: %s.", for_players ? "players'" : "GM's", folder,
             count_text(out->arena, vault->notes, "note", "notes"), what);
    out_document(out,
                 json_pack("{so si si si si}", "folder", json_text(folder), "notes", vault->notes,
                           "added", added, "changed", changed, "removed", removed));
}
