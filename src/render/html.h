/* A document as a web page. Besides its blocks, such a document can be given markup of its own. */
#pragma once

#include "render/document.h"

/* The format is markup, and every argument is escaped. */
void html(Document *doc, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Markup that is a part of muster itself, such as a stylesheet. */
void html_raw(Document *doc, const char *markup);

/* A paragraph of a CSS class, from text that may have links and styles; nothing for NULL or "". */
void html_paragraph(Document *doc, const char *class, const char *text);
/* One term of a <dl> with what it stands for; nothing for NULL or "". */
void html_term(Document *doc, const char *term, const char *text);
/* "−3" with a true minus; with `signed_always`, "+3". */
const char *html_number(const Document *doc, int number, gboolean signed_always);

/* Text that html_phrase writes as a link to `anchor`, on the same page. */
const char *html_link(Arena *arena, const char *anchor, const char *label);
/* Appends text that may hold such links, and marks for a terminal. */
void html_phrase(Document *doc, const char *text);

/* What lies between these is hidden on a screen until `label` is tapped, or a link leads into it.
 * It is always printed. If not `folded`, they write nothing. */
void html_fold_open(Document *doc, gboolean folded, const char *label);
void html_fold_close(Document *doc, gboolean folded);
