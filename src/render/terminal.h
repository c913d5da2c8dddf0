/* Text for a terminal: styles, widths, wrapping, and keeping what users typed harmless.
 *
 * A style is marked by bytes that UTF-8 never uses, so no name or note can hold one. */
#pragma once

#include "base/arena.h"
#include "model/names/keyword.h"

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_GOOD, STYLE_WARN, STYLE_BAD } Style;

extern Keyword STYLES[];

/* A space at which no line breaks. */
#define TERMINAL_TIE "\xFE"
/* Stands on both sides of the name of a note that is linked to. A terminal shows just the name. */
#define TERMINAL_LINK "\xFF"

/* The marks are one for each Style, and then those two. */
enum { MARK_STYLE = 0xF8, MARK_TIE = 0xFE, MARK_LINK = 0xFF };

const char *paint(Arena *arena, Style style, const char *text);
/* `text` with each control character but a line end spelled out, as in \x1b. Styles stay. */
char *terminal_clean(Arena *arena, const char *text);
/* The columns that clean text of one line takes. */
int terminal_width(const char *text);
/* The same for its longest word. */
int terminal_longest_word(const char *text);

/* Breaks clean text into lines of `first` and then `rest` columns, at spaces where it can, and
 * never within a `command` that fits on a line. */
GPtrArray *terminal_wrap(Arena *arena, const char *text, int first, int rest);
/* Appends clean text, with its styles as ANSI codes if `color`, and else without them. */
void terminal_append(GString *to, const char *text, gboolean color);
/* A stretch of text in one style. */
typedef struct {
    const char *text;
    Style style;
    const char *link; /* the anchor of html_link that it points to, or NULL */
} Stretch;

/* Reads the next stretch of clean text, and moves `text` past it. Returns FALSE at the end.
 * `stretch` starts as zeros. */
gboolean terminal_stretch(Arena *arena, const char **text, Stretch *stretch);
/* A bar of `cells`, filled to `share` of 1: never empty above 0, and never full below 1. */
const char *terminal_bar(Arena *arena, double share, int cells);
