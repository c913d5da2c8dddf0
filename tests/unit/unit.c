#include "unit.h"
#include "model/time/calendar_file.h"
#include "model/time/date_reader.h"
#include "present/words/words.h"

#include <glib/gstdio.h>
#include <string.h>

Arena *arena;
GError *fault;
static char *scratch;

int unit_start(G_GNUC_UNUSED void **state)
{
    arena = arena_new();
    scratch = arena_keep(arena, g_dir_make_tmp("muster-XXXXXX", NULL));
    return scratch == NULL;
}

int unit_end(G_GNUC_UNUSED void **state)
{
    g_autoptr(GDir) folder = g_dir_open(scratch, 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(folder));)
        g_remove(arena_printf(arena, "%s/%s", scratch, name));
    int failed = g_rmdir(scratch);
    g_clear_pointer(&arena, arena_free);
    return failed;
}

/* Takes the message out of `fault`, so that one failure does not spoil the next test. */
static const char *take_fault(void)
{
    const char *message = arena_text(arena, fault ? error_text(arena, fault) : "no error");
    g_clear_error(&fault);
    return message;
}

void check_done(gboolean done, const char *file, int line)
{
    if (!done || fault)
        _assert_true(FALSE, take_fault(), file, line);
}

void check_chance(double found, double expected, const char *file, int line)
{
    if (!G_APPROX_VALUE(found, expected, 1e-12))
        _assert_true(FALSE, arena_printf(arena, "%g != %g", found, expected), file, line);
}

void check_refused(gboolean done, const char *words, const char *file, int line)
{
    const char *message = take_fault();
    _assert_true(!done && strstr(message, words),
                 arena_printf(arena, "expected a refusal with \"%s\": %s", words, message), file,
                 line);
}

const Calendar *calendar_named(const char *name)
{
    const Calendar *calendar = calendar_load(arena, name, &fault);
    assert_done(calendar);
    return calendar;
}

World *world_with(const char *calendar)
{
    World *made = ARENA_NEW(arena, World);
    *made = world_new(arena, SYSTEMS);
    made->calendar = *calendar_named(calendar);
    return made;
}

Date date_in(const Calendar *calendar, const char *text)
{
    DateReader reader = DATE_READER(calendar, UNDATED);
    Date date = UNDATED;
    assert_done(date_parse(&reader, text, &date, &fault));
    return date;
}

Date date_of(const char *text)
{
    return date_in(calendar_named("gregorian"), text);
}

gboolean form_read(Form *form, const char *fields)
{
    const GPtrArray *pairs = text_split(arena, fields, " ");
    FOR_EACH (const char, pair, pairs) {
        int length = (int)strcspn(pair, "=");
        int id = field_find(arena_printf(arena, "%.*s", length, pair));
        assert_int_not_equal(id, UNKNOWN);
        if (!form_put(arena, form, (FieldId)id, pair + length + 1, world_with("gregorian"), &fault))
            return FALSE;
    }
    return TRUE;
}

Sheet *sheet_of(const char *fields)
{
    Form form = {0};
    assert_done(form_read(&form, fields));
    Sheet *sheet =
        sheet_new(arena, g_str_has_prefix(fields, "size=") ? KIND_UNIT : KIND_PERSON,
                  form.text[FIELD_NAME] ? form.text[FIELD_NAME] : "Someone", &D20_SYSTEM);

    sheet->status = form_number(&form, FIELD_STATUS, STATUS_ACTIVE);
    assert_done(form_size(&form, 0, &sheet->size, &fault) && form_apply(&form, sheet, &fault));
    return sheet;
}

char *file_text(const char *path)
{
    char *text = NULL;
    assert_done(g_file_get_contents(path, &text, NULL, &fault));
    return arena_keep(arena, text);
}

char *source_path(const char *name)
{
    assert_non_null(g_getenv("MUSTER_SOURCE"));
    return arena_printf(arena, "%s/%s", g_getenv("MUSTER_SOURCE"), name);
}

char *scratch_path(void)
{
    static int count;
    return arena_printf(arena, "%s/file%04d", scratch, ++count);
}

int scratch_count(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(scratch, 0, NULL);
    int count = 0;
    for (const char *name = NULL; (name = g_dir_read_name(folder));)
        count += g_str_has_prefix(name, strrchr(path, '/') + 1);
    return count;
}
