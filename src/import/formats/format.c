#include "import/formats/format.h"

#include "base/error.h"
#include "import/formats/json.h"

enum { WHOLE_MOST_BYTES = 1 << 27 };

Keyword FILE_FORMATS[] = {"csv", "json", NULL};

void input_clear(Input *input)
{
    g_clear_pointer(&input->text, text_close);
    g_clear_pointer(&input->cells, cells_free);
}

static FileFormat format_of(const ImportSource *source)
{
    static const struct {
        const char *extension;
        FileFormat format;
    } known[] = {{".json", FILE_JSON}, {".jsonl", FILE_JSON}, {".db", FILE_JSON}};
    const char *extension = strrchr(source->path, '.');
    for (gsize i = 0; extension && i < G_N_ELEMENTS(known); i++)
        if (g_ascii_strcasecmp(extension, known[i].extension) == 0)
            return known[i].format;
    return FILE_CSV;
}

static GString *read_whole(Text *text, GError **error)
{
    g_autoptr(GString) whole = g_string_new(NULL);
    for (const char *part = NULL; (part = text_at(text, whole->len, TRUE, error));) {
        gint64 done = 0;
        gint64 total = 0;
        text_progress(text, &done, &total);
        if (MAX(done, total) > WHOLE_MOST_BYTES)
            return REFUSE_NULL(
                error, "only a CSV file can be over 128 MiB; split this one, or save it as CSV");
        if (!*part)
            return g_steal_pointer(&whole);
        g_string_append(whole, part);
    }
    return NULL;
}

gboolean input_open(Input *input, const ImportSource *source, GError **error)
{
    input->text = text_open(source->path, source->encoding, error);
    if (!input->text)
        return FALSE;
    const char *start = text_at(input->text, 0, FALSE, NULL);
    if (format_of(source) != FILE_JSON || !start || !json_table_fits(start))
        return TRUE;
    g_autoptr(GString) whole = read_whole(input->text, error);
    g_clear_pointer(&input->text, text_close);
    input->cells = whole ? json_table_read(whole, error) : NULL;
    return input->cells != NULL;
}
