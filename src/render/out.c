#include "render/out.h"

#include "model/time/date_text.h"

#include <errno.h>
#include <string.h>

enum { DRAIN_BYTES = 1 << 16, HELD_MOST_BYTES = 1 << 20, HANGING_INDENT = 2, HUNDREDTHS = 100 };

Out out_new(Arena *arena, FILE *stream)
{
    GString *pending = g_string_new(NULL);
    return (Out){.arena = arena,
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

static void write_pending(Out *out, gboolean is_last)
{
    GString *pending = out->pending;
    if (out->at_prompt && out->format == FORMAT_JSON) {
        join_lines(pending);
        g_string_append(pending, is_last ? "\n" : "");
    }
    if (out->terminal && out->format != FORMAT_TEXT) {
        g_autoptr(Arena) arena = arena_new();
        g_string_assign(pending, terminal_clean(arena, pending->str));
    }
    if (out->keeper)
        g_string_append_len(out->keeper, pending->str, (gssize)pending->len);
    else if (!out->failure && (fwrite(pending->str, 1, pending->len, out->stream) != pending->len ||
                               fflush(out->stream) != 0))
        out->failure = errno;
    g_string_truncate(pending, 0);
}

void out_drain(Out *out)
{
    if (out->flow == FLOW_STREAMED && out->pending->len >= DRAIN_BYTES)
        write_pending(out, FALSE);
    if (out->flow == FLOW_HELD_IF_SHORT && out->pending->len >= HELD_MOST_BYTES) {
        g_string_truncate(out->pending, 0);
        out->overflowed = TRUE;
    }
}

void out_restart(Out *out)
{
    g_string_truncate(out->pending, 0);
    g_string_truncate(out->members, 0);
    out_document(out, NULL);
    out->overflowed = out->gap_waits = FALSE;
    out->aside = NULL;
    out->markdown.last = BLOCK_NONE;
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

int out_finish(Out *out)
{
    if (out->format == FORMAT_JSON && out->document) {
        append_json(out->pending, out->document, TRUE);
        if (out->members->len)
            g_string_insert(out->pending, (gssize)(out->pending->len - strlen("\n}")),
                            out->members->str);
        g_string_append_c(out->pending, '\n');
    }
    write_pending(out, TRUE);
    return out->failure;
}

void out_clear(Out *out)
{
    json_decref(out->document);
    g_string_free(out->pending, TRUE);
    g_string_free(out->members, TRUE);
}

gboolean out_is_prose(const Out *out)
{
    return out->format == FORMAT_TEXT || out->format == FORMAT_MARKDOWN;
}

void out_verbatim(Out *out, const char *text)
{
    if (out->format == FORMAT_TEXT)
        terminal_append(out->pending, terminal_clean(out->arena, text), out->color);
    else if (out->format == FORMAT_MARKDOWN)
        markdown_block(&out->markdown, BLOCK_CODE, terminal_clean(out->arena, text));
}

void out_gap(Out *out)
{
    out_verbatim(out, "\n");
}

void out_gap_if_more(Out *out)
{
    out->gap_waits = TRUE;
}

/* `text` with its commands as they are typed here: without "muster" at the prompt. */
static const char *out_commands(const Out *out, const char *text)
{
    if (!out->at_prompt)
        return text;
    GString *brief = g_string_new(text);
    g_string_replace(brief, "`muster ", "`", 0);
    return arena_keep(out->arena, g_string_free(brief, FALSE));
}

static void write_wrapped(Out *out, const char *raw)
{
    if (out->gap_waits)
        out_gap(out);
    out->gap_waits = FALSE;
    int indent = (int)MIN(strspn(raw, " "), (gsize)out->width / 2);
    int hanging = indent ? indent : HANGING_INDENT;
    const GPtrArray *lines =
        terminal_wrap(out->arena, terminal_clean(out->arena, out_commands(out, raw + indent)),
                      out->width - indent, out->width - hanging);
    FOR_EACH (const char, line, lines) {
        g_string_append_printf(out->pending, "%*s", *line ? indent : 0, "");
        terminal_append(out->pending, line, out->color);
        g_string_append_c(out->pending, '\n');
        indent = hanging;
    }
}

static void write_block(Out *out, Block block, const char *text)
{
    if (out->format == FORMAT_TEXT)
        write_wrapped(out, text);
    else if (out->format == FORMAT_MARKDOWN)
        markdown_block(&out->markdown, block, terminal_clean(out->arena, text));
}

void out_line(Out *out, const char *format, ...)
{
    if (!out_is_prose(out))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    write_block(out, *text == ' ' ? BLOCK_ITEM : BLOCK_PARAGRAPH, text);
}

void out_title(Out *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    write_block(out, BLOCK_TITLE, text);
}

void out_section(Out *out, const char *title)
{
    out_gap(out);
    write_block(out, BLOCK_SECTION, out_paint(out, STYLE_BOLD, title));
}

void out_quote(Out *out, const char *text)
{
    write_block(out, BLOCK_QUOTE, arena_printf(out->arena, "  %s", text));
}

void out_document(Out *out, json_t *document)
{
    json_decref(out->document);
    out->document = document;
}

void out_news(Out *out, const GPtrArray *news)
{
    FOR_EACH (const char, sentence, news)
        out_line(out, "%s", sentence);
    if (json_is_object(out->document))
        json_object_set_new(out->document, "news", json_texts(news));
}

const char *out_paint(const Out *out, Style style, const char *text)
{
    return paint(out->arena, style, text);
}

const char *out_day(const Out *out, Date date)
{
    return date_words(out->arena, &out->world->calendar, date);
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

const char *out_date(const Out *out, Date date)
{
    return date != UNDATED && out_is_prose(out)
               ? out_day(out, date)
               : date_code(out->arena, &out->world->calendar, date);
}

json_t *json_date(const Out *out, Date date)
{
    return json_text(out_date(out, date));
}

json_t *json_texts(const GPtrArray *texts)
{
    json_t *array = json_array();
    FOR_EACH (const char, text, texts)
        json_array_append_new(array, json_text(text));
    return array;
}

const char *out_plain(const Out *out, const char *text)
{
    if (!text)
        return NULL;
    GString *plain = g_string_new(NULL);
    terminal_append(plain, terminal_clean(out->arena, text), FALSE);
    return arena_keep(out->arena, g_string_free(plain, FALSE));
}
