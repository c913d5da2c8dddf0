#include "fuzz.h"
#include "model/time/calendar_file.h"
#include "model/time/date_reader.h"
#include "model/time/date_text.h"
#include "present/words/words.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* GLib only warns of a bad argument, or of an error set twice. */
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_autoptr(Arena) arena = arena_new();
    GString *bytes = g_string_new_len((const char *)data, (gssize)size);
    fuzz(arena, arena_keep(arena, g_string_free(bytes, FALSE)), size);
    return 0;
}

gboolean fuzz_is_text(const char *bytes, gsize size)
{
    return g_utf8_validate_len(bytes, size, NULL);
}

gboolean fuzz_done(gboolean done, GError **error)
{
    g_autoptr(Arena) words = arena_new();
    g_assert_true(done ? !*error : *error && g_utf8_validate(error_text(words, *error), -1, NULL));
    g_clear_error(error);
    return done;
}

const Calendar *fuzz_calendar(const char *name)
{
    static GData *loaded;
    static Arena *lasting;
    if (!lasting)
        lasting = arena_new();
    if (!g_datalist_get_data(&loaded, name))
        g_datalist_set_data(&loaded, name, calendar_load(lasting, name, NULL));
    return g_datalist_get_data(&loaded, name);
}

void fuzz_check_date(Arena *arena, const Calendar *calendar, Date date)
{
    g_assert_true(date != UNDATED && calendar_has(calendar, date));
    const char *spellings[] = {date_code(arena, calendar, date), date_words(arena, calendar, date)};
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        DateReader reader = DATE_READER(calendar, UNDATED);
        GError *error = NULL;
        Date again = UNDATED;
        date_parse(&reader, spellings[i], &again, &error);
        g_assert_no_error(error);
        g_assert_cmpint(again, ==, date);
    }
}
