/* What a format must do to render a document. For the files of this folder alone.
 *
 * A format is for people, and takes blocks and tables; or it is for programs, and takes the rows of
 * lists and the data. It leaves NULL whatever it does not take. Each function appends to the
 * document's `pending`. */
#pragma once

#include "render/block.h"

#include <jansson.h>

typedef struct Datum Datum;
typedef struct Document Document;
typedef struct Grid Grid;
typedef struct List List;

/* A long table reaches its renderer a page at a time, so that its memory stays the same. */
struct Grid {
    Document *doc;
    int indent, count;
    char *shape;
    GStrv titles;               /* or NULL */
    gboolean is_first, is_last; /* of its pages */
    int *widths;                /* of the widest cell so far */
    int *words;                 /* of the longest word so far */
    Arena *arena;               /* holds the page */
    GPtrArray *cells;           /* of the page, row by row */
};

struct List {
    Document *doc;
    const Column *columns;
    int limit, rows;
    gboolean more;   /* the limit has left some out */
    gboolean within; /* it is a part of the document, and not the whole */
    const char *key; /* its name in the data if it is a part; NULL leaves it out of that */
    Grid *grid;      /* NULL in a format for programs */
};

typedef struct {
    void (*block)(Document *doc, const Block *block);
    void (*page)(Grid *grid);
    void (*list_open)(const List *list);
    void (*list_row)(const List *list, json_t *row);
    void (*list_flat_row)(const List *list,
                          const Datum *values); /* a faster way, if there is one */
    void (*list_close)(const List *list);
    void (*finish)(Document *doc);
} Renderer;

extern const Renderer TEXT_RENDERER, MARKDOWN_RENDERER, HTML_RENDERER, BLOCKS_RENDERER,
    CSV_RENDERER, JSON_RENDERER;

const Renderer *doc_renderer(const Document *doc);
/* Writes out what has piled up, if the document's flow allows. */
void doc_drain(Document *doc);

void grid_measure(Grid *grid, int column, const char *cell);
/* Whether a format that does not line up text has that column. It has no ornaments, and none that
 * is empty throughout. */
gboolean grid_keeps(const Grid *grid, int column);

/* The member of a row that holds what row_show_as has given it. */
#define SHOWN_AS "\1"
