#include "api/output_file.h"

#include "base/draft.h"
#include "base/file.h"
#include "present/maintenance.h"
#include "present/report/report.h"

#include <errno.h>

static const char *write_to(Call *call, const char *file, const char *path, Format format,
                            Writer writer)
{
    FILE *stream = file_open(file, "w");
    int failure = stream ? 0 : errno;
    const char *what = NULL;
    if (stream) {
        g_auto(Document) out = doc_new(call->arena, stream);
        out.world = call->out->world;
        out.format = format;
        out.flow = FLOW_STREAMED;
        what = writer(call, &out);
        failure = doc_finish(&out);
        if (fclose(stream) != 0 && !failure)
            failure = errno;
    }
    if (failure)
        CALL_REFUSE(call, "cannot_write_file", path, g_strerror(failure));
    return what;
}

static const char *start_of(Call *call, const char *path)
{
    char *start = arena_keep(call->arena, g_malloc0(REPORT_START + 1));
    file_read_start(path, start, REPORT_START);
    return start;
}

/* An export is known by its first headings, in CSV and in Markdown. Later ones may be the GM's own
 * fields. */
static gboolean is_export(Arena *arena, const char *text)
{
    enum { HEADINGS = 7 };
    static Keyword exports[] = {"number, battle, date, place, foe, notes, minor",
                                "name, status, str, dex, con, int, wis",
                                "name, status, size, leader, level, wis, alignment",
                                "name, status, liege, level, service, loyalty, date",
                                "date, name, battle, round, rules, reasons, die",
                                "id, name, date, kind, text, note, change",
                                NULL};
    text += g_str_has_prefix(text, "\xEF\xBB\xBF") ? strlen("\xEF\xBB\xBF") : 0;
    g_autoptr(GString) line = g_string_new_len(text, (gssize)strcspn(text, "\r\n"));
    g_string_replace(line, "\\_", "_", 0);
    GPtrArray *headings = text_split(arena, line->str, ",|");
    g_ptr_array_set_size(headings, (int)MIN(headings->len, HEADINGS));
    return g_strv_contains(exports, text_join(arena, headings, 0));
}

static gboolean may_replace(Call *call, const char *path, const char *draft)
{
    if (path_size(path) == 0)
        return TRUE;
    const char *old = start_of(call, path);
    const char *new = start_of(call, draft);
    Edition was = report_edition(old);
    if (was && was != report_edition(new))
        CALL_REFUSE(call, "other_edition", path, was == EDITION_GM);
    else if (!was && (report_edition(new) || !is_export(call->arena, old)))
        CALL_REFUSE(call, "holds_other_work", path);
    return !call->error;
}

void call_write_file(Call *call, const char *path, Format format, Writer writer)
{
    g_auto(Draft) draft = {0};
    /* A device or a pipe has nothing to keep whole, and must not be replaced. */
    gboolean direct =
        g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
    if (!*path)
        CALL_REFUSE(call, "empty_path", ABOUT("output"));
    else if (path_same(path, call->path))
        CALL_REFUSE(call, "output_is_campaign", path);
    else if (!direct && file_is_database(path))
        CALL_REFUSE(call, "output_is_database", path);
    if (call->error || (!direct && !draft_start(&draft, path, path, &call->error)))
        return;
    const char *what = write_to(call, direct ? path : draft.path, path, format, writer);
    if (call->error || !campaign_sound(call->campaign, &call->error) ||
        (!direct &&
         !(may_replace(call, path, draft.path) && draft_publish(&draft, TRUE, &call->error))))
        return;
    call->saved = TRUE;
    if (!path_same(path, "/dev/stdout"))
        view_written(call->out, path, what);
}
