#include "render/document.h"

#include "model/time/date_text.h"

#include <errno.h>
#include <string.h>

enum { DRAIN_BYTES = 1 << 16, HELD_MOST_BYTES = 1 << 20, HANGING_INDENT = 2, HUNDREDTHS = 100 };

Document doc_new(Arena *arena, FILE *stream)
{
    GString *pending = g_string_new(NULL);
    return (Document){.arena = arena,
                      .stream = stream,
                      .width = STANDARD_WIDTH,
                      .pending = pending,
                      .markdown.text = pending,
                      .members = g_string_new(NULL)};
}

/* No string in JSON holds a line end, so each is between two values. */
static void join_lines(GString *json)
{
    char *to = json->str;
    for (const char *from = json->str; *from; from += *from == '\n' ? strspn(from, "\n ") : 1)
        if (*from != '\n')
            *to++ = *from;
    g_string_truncate(json, (gsize)(to - json->str));
}

static void write_pending(Document *doc, gboolean is_last)
{
    GString *pending = doc->pending;
    if (doc->at_prompt && doc->format == FORMAT_JSON) {
        join_lines(pending);
        g_string_append(pending, is_last ? "\n" : "");
    }
    if (doc->terminal && doc->format != FORMAT_TEXT) {
        g_autoptr(Arena) arena = arena_new();
        g_string_assign(pending, terminal_clean(arena, pending->str));
    }
    if (doc->keeper)
        g_string_append_len(doc->keeper, pending->str, (gssize)pending->len);
    else if (!doc->failure && (fwrite(pending->str, 1, pending->len, doc->stream) != pending->len ||
                               fflush(doc->stream) != 0))
        doc->failure = errno;
    g_string_truncate(pending, 0);
}

void doc_drain(Document *doc)
{
    if (doc->flow == FLOW_STREAMED && doc->pending->len >= DRAIN_BYTES)
        write_pending(doc, FALSE);
    if (doc->flow == FLOW_HELD_IF_SHORT && doc->pending->len >= HELD_MOST_BYTES) {
        g_string_truncate(doc->pending, 0);
        doc->overflowed = TRUE;
    }
}

void doc_restart(Document *doc)
{
    g_string_truncate(doc->pending, 0);
    g_string_truncate(doc->members, 0);
    doc_data(doc, NULL);
    doc->overflowed = doc->gap_waits = FALSE;
    doc->aside = NULL;
    doc->markdown.last = BLOCK_NONE;
}

static int append_bytes(const char *bytes, size_t size, void *string)
{
    g_string_append_len(string, bytes, (gssize)size);
    return 0;
}

void append_json(GString *to, const json_t *value, gboolean indented)
{
    json_dump_callback(value, append_bytes, to,
                       JSON_ENCODE_ANY | JSON_REAL_PRECISION(15) | JSON_INDENT(indented ? 2 : 0));
}

int doc_finish(Document *doc)
{
    if (doc->format == FORMAT_JSON && doc->data) {
        append_json(doc->pending, doc->data, TRUE);
        if (doc->members->len)
            g_string_insert(doc->pending, (gssize)(doc->pending->len - strlen("\n}")),
                            doc->members->str);
        g_string_append_c(doc->pending, '\n');
    }
    write_pending(doc, TRUE);
    return doc->failure;
}

void doc_clear(Document *doc)
{
    json_decref(doc->data);
    g_string_free(doc->pending, TRUE);
    g_string_free(doc->members, TRUE);
}

gboolean doc_is_prose(const Document *doc)
{
    return doc->format == FORMAT_TEXT || doc->format == FORMAT_MARKDOWN;
}

void doc_verbatim(Document *doc, const char *text)
{
    if (doc->format == FORMAT_TEXT)
        terminal_append(doc->pending, terminal_clean(doc->arena, text), doc->color);
    else if (doc->format == FORMAT_MARKDOWN)
        markdown_block(&doc->markdown, BLOCK_CODE, terminal_clean(doc->arena, text));
}

void doc_gap(Document *doc)
{
    doc_verbatim(doc, "\n");
}

void doc_gap_if_more(Document *doc)
{
    doc->gap_waits = TRUE;
}

/* `text` with its commands as they are typed here: without "muster" at the prompt. */
static const char *doc_commands(const Document *doc, const char *text)
{
    if (!doc->at_prompt)
        return text;
    GString *brief = g_string_new(text);
    g_string_replace(brief, "`muster ", "`", 0);
    return arena_keep(doc->arena, g_string_free(brief, FALSE));
}

static void write_wrapped(Document *doc, const char *raw)
{
    if (doc->gap_waits)
        doc_gap(doc);
    doc->gap_waits = FALSE;
    int indent = (int)MIN(strspn(raw, " "), (gsize)doc->width / 2);
    int hanging = indent ? indent : HANGING_INDENT;
    const GPtrArray *lines =
        terminal_wrap(doc->arena, terminal_clean(doc->arena, doc_commands(doc, raw + indent)),
                      doc->width - indent, doc->width - hanging);
    FOR_EACH (const char, line, lines) {
        g_string_append_printf(doc->pending, "%*s", *line ? indent : 0, "");
        terminal_append(doc->pending, line, doc->color);
        g_string_append_c(doc->pending, '\n');
        indent = hanging;
    }
}

static void write_block(Document *doc, Block block, const char *text)
{
    if (doc->format == FORMAT_TEXT)
        write_wrapped(doc, text);
    else if (doc->format == FORMAT_MARKDOWN)
        markdown_block(&doc->markdown, block, terminal_clean(doc->arena, text));
}

void doc_line(Document *doc, const char *format, ...)
{
    if (!doc_is_prose(doc))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    write_block(doc, *text == ' ' ? BLOCK_ITEM : BLOCK_PARAGRAPH, text);
}

void doc_title(Document *doc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    write_block(doc, BLOCK_TITLE, text);
}

void doc_section(Document *doc, const char *title)
{
    doc_gap(doc);
    write_block(doc, BLOCK_SECTION, doc_paint(doc, STYLE_BOLD, title));
}

void doc_quote(Document *doc, const char *text)
{
    write_block(doc, BLOCK_QUOTE, arena_printf(doc->arena, "  %s", text));
}

void doc_data(Document *doc, json_t *document)
{
    json_decref(doc->data);
    doc->data = document;
}

void doc_news(Document *doc, const GPtrArray *news)
{
    FOR_EACH (const char, sentence, news)
        doc_line(doc, "%s", sentence);
    if (json_is_object(doc->data))
        json_object_set_new(doc->data, "news", json_texts(news));
}

const char *doc_paint(const Document *doc, Style style, const char *text)
{
    return paint(doc->arena, style, text);
}

const char *doc_day(const Document *doc, Date date)
{
    return date_words(doc->arena, &doc->world->calendar, date);
}

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    /* Only a file's path can fail this. */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string_nocheck(valid);
}

json_t *json_known(int number)
{
    return number == UNKNOWN ? json_null() : json_integer(number);
}

json_t *json_money(Money sum)
{
    if (sum == UNKNOWN)
        return json_null();
    return sum % HUNDREDTHS ? json_real((double)sum / HUNDREDTHS) : json_integer(sum / HUNDREDTHS);
}

const char *doc_date(const Document *doc, Date date)
{
    return date != UNDATED && doc_is_prose(doc)
               ? doc_day(doc, date)
               : date_code(doc->arena, &doc->world->calendar, date);
}

json_t *json_date(const Document *doc, Date date)
{
    return json_text(doc_date(doc, date));
}

json_t *json_texts(const GPtrArray *texts)
{
    json_t *array = json_array();
    FOR_EACH (const char, text, texts)
        json_array_append_new(array, json_text(text));
    return array;
}

const char *doc_plain(const Document *doc, const char *text)
{
    if (!text)
        return NULL;
    GString *plain = g_string_new(NULL);
    terminal_append(plain, terminal_clean(doc->arena, text), FALSE);
    return arena_keep(doc->arena, g_string_free(plain, FALSE));
}
