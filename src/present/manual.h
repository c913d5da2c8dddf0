/* A manual's parts, in either markup. In any text, `backticks` mark what is typed. */
#pragma once

#include "render/document.h"

typedef enum { MARKUP_MAN, MARKUP_MARKDOWN } Markup;
extern Keyword MARKUPS[];

typedef struct {
    Document *doc;
    Markup markup;
} Manual;

/* `summary` says what muster is, after its name. */
void manual_open(const Manual *manual, const char *summary);
void manual_section(const Manual *manual, const char *title);
void manual_subsection(const Manual *manual, const char *title);
void manual_paragraph(const Manual *manual, const char *text);
/* Begins a list of terms, each with its meaning; `title` says what they are. */
void manual_terms(const Manual *manual, const char *title);
void manual_term(const Manual *manual, const char *term, const char *meaning);
/* `lines` holds a command a line, without "muster ". */
void manual_examples(const Manual *manual, const char *lines);
