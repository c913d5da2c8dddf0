/* Where a command's result goes.
 *
 * A view gives a Document both its lines of text and its JSON, and the Out keeps whichever was
 * asked for. */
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
    FLOW_HELD,          /* at doc_finish */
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
    json_t *data;
    GString
        *members; /* more of the document, written row by row: no tree is built of a long list */
    const char *aside; /* a remark on data, for stderr; or NULL */
    int failure;       /* the errno of the first write that failed */
} Document;

/* Plain text, 80 columns wide. */
Document doc_new(Arena *arena, FILE *stream);
/* Writes what is left. Returns 0, or the errno of a failed write. */
int doc_finish(Document *doc);
/* Forgets all that is held. */
void doc_restart(Document *doc);
void doc_clear(Document *doc);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Document, doc_clear)

/* Whether it is for people: text or Markdown. */
gboolean doc_is_prose(const Document *doc);

/* The parts of a document, for text and Markdown alike. Tables are in grid.h and list.h. */

/* A line of text, cleaned, and wrapped under its own indent. One that has an indent is an item of a
 * list. */
void doc_line(Document *doc, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The first line of something that is shown. */
void doc_title(Document *doc, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A heading within it. */
void doc_section(Document *doc, const char *title);
/* The GM's own words, set apart. */
void doc_quote(Document *doc, const char *text);

/* Lines of text that are cleaned, and never wrapped. */
void doc_verbatim(Document *doc, const char *text);
void doc_gap(Document *doc);
/* A gap, but only if doc_line has more to say after it. */
void doc_gap_if_more(Document *doc);
/* Takes over the run's one JSON document. */
void doc_data(Document *doc, json_t *document);
/* Sentences on what followed from the command: lines of text, and the document's `news`. */
void doc_news(Document *doc, const GPtrArray *news);

/* For the tables: these append in any format, and write out what has piled up. */
void append_json(GString *to, const json_t *value, gboolean indented);
void doc_drain(Document *doc);

const char *doc_paint(const Document *doc, Style style, const char *text);
/* Text that a view has made, without the marks that it has for a terminal; NULL stays NULL. */
const char *doc_plain(const Document *doc, const char *text);
/* "14 March 1372" */
const char *doc_day(const Document *doc, Date date);
/* A date in a table: in words for people, and else as "1372-03-14". NULL for UNDATED. */
const char *doc_date(const Document *doc, Date date);

/* JSON values; each gives null for NULL, UNKNOWN or UNDATED. */
json_t *json_text(const char *text);
json_t *json_known(int number);
json_t *json_money(Money sum);
json_t *json_date(const Document *doc, Date date);
/* A list of strings. */
json_t *json_texts(const GPtrArray *texts);
