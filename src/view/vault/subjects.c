#include "view/vault/subjects.h"

#include "view/vault/stems.h"

#include <string.h>

Keyword DRAWERS[] = {"People", "Units", "Battles", "Factions", "Places", "", NULL};

enum { HASH_LETTERS = 12 };

const char *index_key(gboolean for_players)
{
    return for_players ? "index-players" : "index-gm";
}

const char *drawer_path(Arena *arena, Drawer drawer, const char *stem)
{
    return arena_printf(arena, "%s%s%s.md", DRAWERS[drawer], drawer == DRAWER_TOP ? "" : "/", stem);
}

static const char *key_of(Arena *arena, Topic topic, Id id, const char *name)
{
    static const char *const words[] = {"name", "battle", "faction", "place"};
    if (topic == TOPIC_FIGURE || topic == TOPIC_BATTLE)
        return arena_printf(arena, "%s-%d", words[topic], id);
    g_autofree char *hash =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, stem_key(arena, name), -1);
    return arena_printf(arena, "%s-%.*s", words[topic], HASH_LETTERS, hash);
}

Subject *subjects_find(Arena *arena, const Subjects *subjects, Topic topic, Id id, const char *name)
{
    return g_hash_table_lookup(subjects->by_key, key_of(arena, topic, id, name));
}

static Subject *add(Arena *arena, Subjects *subjects, Subject model)
{
    Subject *subject = g_hash_table_lookup(subjects->by_key, model.key);
    if (subject)
        return subject;
    subject = arena_keep(arena, g_memdup2(&model, sizeof model));
    subject->members = arena_list(arena);
    subject->annals = arena_list(arena);
    g_ptr_array_add(subjects->all, subject);
    g_hash_table_insert(subjects->by_key, (char *)subject->key, subject);
    return subject;
}

static Subject *add_label(Arena *arena, Subjects *subjects, Topic topic, const char *name)
{
    return add(arena, subjects,
               (Subject){topic == TOPIC_FACTION ? DRAWER_FACTIONS : DRAWER_PLACES,
                         key_of(arena, topic, 0, name), name});
}

/* The stems that are spoken for. */
typedef struct {
    Arena *arena;
    GHashTable *stems; /* the keys of those that a note has, or a file of any kind */
} Claims;

static void give(Claims *claims, Subject *subject, const char *stem)
{
    subject->stem = stem;
    subject->path = drawer_path(claims->arena, subject->drawer, stem);
    g_hash_table_add(claims->stems, (char *)stem_key(claims->arena, stem));
}

/* What tells it from others of its name: its number, or else its kind. */
static const char *tag_of(Arena *arena, const Subject *subject)
{
    const char *dash = strchr(subject->key, '-');
    return subject->record ? dash + 1
                           : arena_keep(arena, g_strndup(subject->key, dash - subject->key));
}

/* Gives a file back to the note that it holds, or once held, if it still bears that name. */
static void keep_file(Claims *claims, const Subjects *subjects, const Found *file)
{
    Arena *arena = claims->arena;
    g_hash_table_add(claims->stems, (char *)stem_key(arena, file->stem));
    if (!file->key)
        return;
    Subject *subject = g_hash_table_lookup(
        subjects->by_key, file->key + (g_str_has_prefix(file->key, FORMER) ? strlen(FORMER) : 0));
    if (!subject || subject->stem || subject->drawer != file->drawer)
        return;
    const char *stem = stem_of(arena, subject->name);
    const char *key = stem_key(arena, file->stem);
    if (g_str_equal(key, stem_key(arena, stem)) ||
        g_str_has_prefix(
            key, stem_key(arena, arena_printf(arena, "%s (%s", stem, tag_of(arena, subject)))))
        give(claims, subject, file->stem);
}

static void name_files(Arena *arena, const Subjects *subjects, const GPtrArray *found)
{
    Claims claims = {arena, arena_table(arena, g_str_hash, g_str_equal)};
    FOR_EACH (const Found, file, found)
        keep_file(&claims, subjects, file);
    FOR_EACH (Subject, subject, subjects->all)
        for (int attempt = 0; !subject->stem; attempt++) {
            const char *stem =
                stem_attempt(arena, stem_of(arena, subject->name), tag_of(arena, subject), attempt);
            if (!g_hash_table_contains(claims.stems, stem_key(arena, stem)))
                give(&claims, subject, stem);
        }
}

Subjects subjects_gather(Arena *arena, const Chronicle *chronicle, const GPtrArray *found)
{
    Subjects subjects = {arena_list(arena), arena_table(arena, g_str_hash, g_str_equal)};
    add(arena, &subjects, (Subject){DRAWER_TOP, index_key(!chronicle->secrets), "Index"});
    add(arena, &subjects, (Subject){DRAWER_TOP, "journal-all", "Journal"});
    FOR_EACH (const Figure, figure, chronicle->figures.items)
        add(arena, &subjects,
            (Subject){figure->is_unit ? DRAWER_UNITS : DRAWER_PEOPLE,
                      key_of(arena, TOPIC_FIGURE, figure->id, NULL), figure->name,
                      .record = figure});
    FOR_EACH (Figure, figure, chronicle->roster) {
        if (figure->holding->faction)
            g_ptr_array_add(
                add_label(arena, &subjects, TOPIC_FACTION, figure->holding->faction)->members,
                figure);
        if (figure->holding->place)
            g_ptr_array_add(
                add_label(arena, &subjects, TOPIC_PLACE, figure->holding->place)->members, figure);
    }
    FOR_EACH (Annal, annal, chronicle->annals.items)
        if (annal->place)
            g_ptr_array_add(add_label(arena, &subjects, TOPIC_PLACE, annal->place)->annals, annal);
    FOR_EACH (const Annal, annal, chronicle->annals.items)
        add(arena, &subjects,
            (Subject){DRAWER_BATTLES, key_of(arena, TOPIC_BATTLE, annal->number, NULL), annal->name,
                      .record = annal});
    name_files(arena, &subjects, found);
    return subjects;
}
