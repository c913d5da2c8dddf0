/* Where a command's result goes.
 *
 * A view gives an Out both its lines of text and its JSON, and the Out keeps whichever was asked
 * for. */
#pragma once

#include "model/world.h"
#include "render/markdown.h"
#include "render/terminal.h"

#include <jansson.h>
#include <stdio.h>

enum { NARROWEST_SCREEN = 40, STANDARD_WIDTH = 80, WIDEST_SCREEN = 120 };

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_MARKDOWN } Format;

/* When output reaches the stream. */
typedef enum {
    FLOW_HELD,          /* at out_finish */
    FLOW_HELD_IF_SHORT, /* the same, but that a long list overflows, and is dropped */
    FLOW_STREAMED,      /* as it piles up */
} Flow;

typedef struct {
    Arena *arena;
    const World *world; /* NULL while no campaign is open */
    FILE *stream;
    GString *keeper; /* takes the output in place of the stream, which is then NULL */
    Format format;
    gboolean color;
    gboolean terminal;    /* so that even JSON and CSV must hold no control characters */
    gboolean at_prompt;   /* text is brief, and JSON is on one line */
    gboolean spreadsheet; /* CSV is for Excel */
    Flow flow;
    gboolean overflowed;
    int width;
    gboolean gap_waits;
    GString *pending;
    Markdown markdown; /* writes to `pending` */
    json_t *document;
    GString
        *members; /* more of the document, written row by row: no tree is built of a long list */
    const char *aside; /* a remark on data, for stderr; or NULL */
    int failure;       /* the errno of the first write that failed */
} Out;

/* Plain text, 80 columns wide. */
Out out_new(Arena *arena, FILE *stream);
/* Writes what is left. Returns 0, or the errno of a failed write. */
int out_finish(Out *out);
/* Forgets all that is held. */
void out_restart(Out *out);
void out_clear(Out *out);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Out, out_clear)

/* Whether it is for people: text or Markdown. */
gboolean out_is_prose(const Out *out);

/* The parts of a document, for text and Markdown alike. Tables are in grid.h and list.h. */

/* A line of text, cleaned, and wrapped under its own indent. One that has an indent is an item of a
 * list. */
void out_line(Out *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The first line of something that is shown. */
void out_title(Out *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A heading within it. */
void out_section(Out *out, const char *title);
/* The GM's own words, set apart. */
void out_quote(Out *out, const char *text);

/* Lines of text that are cleaned, and never wrapped. */
void out_verbatim(Out *out, const char *text);
void out_gap(Out *out);
/* A gap, but only if out_line has more to say after it. */
void out_gap_if_more(Out *out);
/* Takes over the run's one JSON document. */
void out_document(Out *out, json_t *document);
/* Sentences on what followed from the command: lines of text, and the document's `news`. */
void out_news(Out *out, const GPtrArray *news);

/* For the tables: these append in any format, and write out what has piled up. */
void append_json(GString *to, const json_t *value, gboolean indented);
void out_drain(Out *out);

const char *out_paint(const Out *out, Style style, const char *text);
/* Text that a view has made, without the marks that it has for a terminal; NULL stays NULL. */
const char *out_plain(const Out *out, const char *text);
/* "14 March 1372" */
const char *out_day(const Out *out, Date date);
/* A date in a table: in words for people, and else as "1372-03-14". NULL for UNDATED. */
const char *out_date(const Out *out, Date date);

/* JSON values; each gives null for NULL, UNKNOWN or UNDATED. */
json_t *json_text(const char *text);
json_t *json_known(int number);
json_t *json_money(Money sum);
json_t *json_date(const Out *out, Date date);
/* A list of strings. */
json_t *json_texts(const GPtrArray *texts);
