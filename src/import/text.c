#include "import/text.h"

#include "base/error.h"
#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK = 1 << 16, UTF8_MOST_BYTES = 4 };

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

struct Text {
    FILE *file;
    const char *encoding;
    GIConv converter; /* NULL for UTF-8 */
    GString *raw;     /* read, and not yet text */
    GString *kept;
    gsize start; /* the offset of `kept` in the whole text */
    gint64 done, total;
    gboolean ended;
    GError *fault; /* what stands after `kept` */
};

static gboolean check_size(gint64 size, GError **error)
{
    return size <= FILE_MOST_BYTES ||
           REFUSE(error, "the file is over 1 GiB; split it, and import each part");
}

static gboolean open_file(Text *text, const char *path, GError **error)
{
    gboolean piped = strcmp(path, "-") == 0;
    text->file = piped ? stdin : file_open(path, "r");
    if (!text->file)
        return REFUSE(error, "cannot read %s: %s", path, g_strerror(errno));
    text->total = stream_size(text->file);
    return check_size(text->total, error);
}

static gboolean open_converter(Text *text, GError **error)
{
    GIConv converter = g_iconv_open("UTF-8", text->encoding);
    if ((gintptr)converter == -1)
        return REFUSE(error,
                      "--encoding %s is not known; give one such as windows-1252 or utf-16 "
                      "(`iconv -l` lists them)",
                      text->encoding);
    text->converter = converter;
    return TRUE;
}

gboolean text_knows_encoding(const char *encoding, GError **error)
{
    Text text = {.encoding = encoding};
    return !encoding || (open_converter(&text, error) && g_iconv_close(text.converter) == 0);
}

Text *text_open(const char *path, const char *encoding, GError **error)
{
    g_autoptr(Text) text = g_new(Text, 1);
    *text = (Text){.encoding = encoding, .raw = g_string_new(NULL), .kept = g_string_new(NULL)};
    if ((encoding && !open_converter(text, error)) || !open_file(text, path, error))
        return NULL;
    return g_steal_pointer(&text);
}

void text_close(Text *text)
{
    if (text->file && text->file != stdin)
        (void)fclose(text->file);
    if (text->converter)
        g_iconv_close(text->converter);
    g_string_free(text->raw, TRUE);
    g_string_free(text->kept, TRUE);
    g_clear_error(&text->fault);
    g_free(text);
}

static void read_block(Text *text)
{
    gsize had = text->raw->len;
    g_string_set_size(text->raw, had + BLOCK);
    gsize got = fread(text->raw->str + had, 1, BLOCK, text->file);
    g_string_truncate(text->raw, had + got);
    text->done += (gint64)got;
    text->ended = got < BLOCK;
    if (ferror(text->file))
        (void)REFUSE(&text->fault, "cannot read the file: %s", g_strerror(errno));
    else
        check_size(text->done, &text->fault);
}

/* Keeps as much of `bytes` as is UTF-8 without a NUL, and returns how much that is. */
static gsize keep_valid(Text *text, const char *bytes, gsize length)
{
    const char *end = NULL;
    g_utf8_validate_len(bytes, length, &end);
    g_string_append_len(text->kept, bytes, end - bytes);
    return (gsize)(end - bytes);
}

/* These two leave in `raw` a character that the block cut short, and fail on anything else. */
static gboolean take_utf8(Text *text)
{
    g_string_erase(text->raw, 0, (gssize)keep_valid(text, text->raw->str, text->raw->len));
    return text->raw->len < UTF8_MOST_BYTES;
}

static gboolean take_converted(Text *text)
{
    char *from = text->raw->str;
    gsize left = text->raw->len;
    gsize room = (left + 1) * UTF8_MOST_BYTES;
    g_autofree char *converted = g_malloc(room);
    char *to = converted;
    gboolean sound = g_iconv(text->converter, &from, &left, &to, &room) != (gsize)-1;
    sound = sound || errno != EILSEQ;
    /* Some converters hold a letter back, in case an accent follows. */
    if (text->ended)
        g_iconv(text->converter, NULL, NULL, &to, &room);
    g_string_erase(text->raw, 0, from - text->raw->str);
    gsize length = (gsize)(to - converted);
    return keep_valid(text, converted, length) == length && sound;
}

static void fill(Text *text)
{
    gboolean first = text->done == 0;
    read_block(text);
    if (text->fault)
        return;
    gboolean sound = text->converter ? take_converted(text) : take_utf8(text);
    if (first && g_str_has_prefix(text->kept->str, BYTE_ORDER_MARK))
        g_string_erase(text->kept, 0, (gssize)strlen(BYTE_ORDER_MARK));
    if (!sound || (text->ended && text->raw->len))
        (void)REFUSE(&text->fault,
                     "this is not %s text; save the file as CSV in UTF-8, or name its encoding "
                     "with --encoding, such as windows-1252 or utf-16",
                     text->encoding ? text->encoding : "UTF-8");
}

const char *text_at(Text *text, gsize offset, gboolean forget, GError **error)
{
    while (offset == text->start + text->kept->len && (text->fault || !text->ended)) {
        if (text->fault) {
            g_propagate_error(error, g_error_copy(text->fault));
            return NULL;
        }
        if (forget) {
            g_string_truncate(text->kept, 0);
            text->start = offset;
        }
        fill(text);
    }
    return text->kept->str + (offset - text->start);
}

void text_progress(const Text *text, gint64 *done, gint64 *total)
{
    *done = text->done;
    *total = text->total;
}
