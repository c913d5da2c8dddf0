/* Writing a page. All of it passes through `html`, so what users typed stays text. */
#pragma once

#include "view/output/out.h"

/* Appends to an Out of plain text. The format is markup, and every argument is escaped. */
void html(Out *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Text that another view made, without the marks that it has for a terminal. */
const char *html_plain(const Out *out, const char *text);
/* A paragraph of a CSS class, from text that may have such marks; nothing for NULL. */
void html_paragraph(Out *out, const char *class, const char *text);
/* One term of a <dl> with what it stands for; nothing for NULL or "". */
void html_term(Out *out, const char *term, const char *text);
/* "−3" with a true minus; with `signed_always`, "+3". */
const char *html_number(const Out *out, int number, gboolean signed_always);
