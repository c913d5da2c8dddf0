#include "model/battle/creature.h"

#include "model/names/keyword.h"
#include "model/names/name_key.h"

/* Cuts a word down to what its singular and its plural share. */
static char *stem(Arena *arena, char *word)
{
    static const char *const irregular[][2] = {
        {"men", "man"}, {"mice", "mouse"}, {"geese", "goose"}, {"oxen", "ox"}, {"feet", "foot"}};
    for (gsize i = 0; i < G_N_ELEMENTS(irregular); i++)
        if (g_str_has_suffix(word, irregular[i][0]))
            word = arena_printf(arena, "%.*s%s", (int)(strlen(word) - strlen(irregular[i][0])),
                                word, irregular[i][1]);
    gsize length = strlen(word);
    while (length > 2 && strchr("se", word[length - 1]))
        word[--length] = '\0';
    if (word[length - 1] == 'y' || word[length - 1] == 'v')
        word[length - 1] = word[length - 1] == 'y' ? 'i' : 'f';
    return word;
}

/* Of lists of stems: the parts of a name between its commas and brackets. */
static GPtrArray *parts_of(Arena *arena, const char *name)
{
    GPtrArray *parts = text_split(arena, name_key(arena, name), ",()[]");
    FOR_EACH (const char, part, parts) {
        GPtrArray *words = parts->pdata[part_at] = text_split(arena, part, " -*");
        FOR_EACH (char, word, words)
            words->pdata[word_at] = stem(arena, word);
    }
    return parts;
}

/* The stems of a name, with its last part first. */
static GPtrArray *words_of(Arena *arena, const char *name)
{
    const GPtrArray *parts = parts_of(arena, name);
    GPtrArray *words = arena_list(arena);
    for (guint i = parts->len; i > 0; i--)
        g_ptr_array_extend(words, parts->pdata[i - 1], NULL, NULL);
    return words;
}

char *creature_key(Arena *arena, const char *name)
{
    const GPtrArray *words = words_of(arena, name);
    return text_phrase(arena, words, 0, words->len);
}

char *creature_bare_name(Arena *arena, const char *name)
{
    char *bare = arena_text(arena, name);
    char *to = bare;
    int depth = 0;
    for (const char *from = name; *from; from++) {
        depth += *from == '(' || *from == '[';
        if (!depth)
            *to++ = *from;
        depth -= depth && (*from == ')' || *from == ']');
    }
    *to = '\0';
    return bare;
}

/* Whether `list` has each of `wanted`, but for any that add nothing to a name. */
static gboolean has_all(GPtrArray *list, const GPtrArray *wanted)
{
    static Keyword idle[] = {"normal", "common", "or", "and", NULL};
    FOR_EACH (const char, word, wanted)
        if (!g_strv_contains(idle, word) &&
            !g_ptr_array_find_with_equal_func(list, word, g_str_equal, NULL))
            return FALSE;
    return TRUE;
}

typedef enum {
    FIT_NONE,
    FIT_PART,  /* "werewolves" and "Lycanthrope, Werewolf" */
    FIT_FIRST, /* "ants" and "Ant, Giant" */
    FIT_BARE,  /* "fen raiders" and "Fen Raider (net, club)" */
    FIT_WHOLE  /* "wolves" and "Wolf (Normal)" */
} Fit;

static Fit fit_of(Arena *arena, GPtrArray *typed, const char *name)
{
    GPtrArray *words = words_of(arena, name);
    if (!typed->len || !has_all(words, typed))
        return FIT_NONE;
    if (has_all(typed, words))
        return FIT_WHOLE;
    GPtrArray *bare = words_of(arena, creature_bare_name(arena, name));
    if (has_all(typed, bare))
        return FIT_BARE;
    /* A giant is not a giant ant. */
    gboolean is_size = typed->len == 1 && g_str_equal(typed->pdata[0], "giant");
    const GPtrArray *parts = parts_of(arena, name);
    FOR_EACH (GPtrArray, part, parts)
        if (has_all(typed, part) && !has_all(arena_list(arena), part) && (part_at == 0 || !is_size))
            return part_at == 0 ? FIT_FIRST : FIT_PART;
    return FIT_NONE;
}

GPtrArray *creatures_fitting(Arena *arena, const GPtrArray *creatures, const char *name)
{
    GPtrArray *found = arena_list(arena);
    GPtrArray *typed = words_of(arena, name);
    Fit best = FIT_PART;
    FOR_EACH (Creature, creature, creatures) {
        guint mark = arena_mark(arena);
        Fit fit = fit_of(arena, typed, creature->name);
        arena_release(arena, mark);
        if (fit > best)
            g_ptr_array_set_size(found, 0);
        best = MAX(best, fit);
        if (fit == best)
            g_ptr_array_add(found, creature);
    }
    return found;
}
