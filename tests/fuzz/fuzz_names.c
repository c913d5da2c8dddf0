#include "fuzz.h"

#include "model/names/name.h"

void fuzz(Arena *arena, const char *bytes, gsize size)
{
    GError *error = NULL;
    const char *notes = NULL;
    if (!fuzz_is_text(bytes, size))
        return;
    fuzz_done(notes_parse(arena, bytes, &notes, &error), &error);
    const char *name = name_parse_roster(arena, bytes, &error);
    if (!fuzz_done(name != NULL, &error))
        return;
    g_assert_cmpstr(name_parse(arena, name, NULL), ==, name);

    /* A name is found again as it was typed, as it is printed, and by its key. */
    const char *key = name_key(arena, name);
    g_assert_true(*key && name_begins(key, key));
    g_assert_cmpstr(name_key(arena, bytes), ==, key);
    g_assert_cmpstr(name_key(arena, key), ==, key);
    g_assert_cmpstr(arena_keep(arena, g_shell_unquote(name_quote(arena, name), NULL)), ==, name);

    Nearest nearest = {.typed = key};
    nearest_offer(&nearest, "red pikes", "Red Pikes");
    nearest_offer(&nearest, key, name);
    g_assert_cmpint(nearest.distance, ==, 0);
}
