#include "render/html.h"

void html(Document *doc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    /* This spells out the control characters that GLib lets by, such as those that turn text. */
    doc_verbatim(doc, markup);
}

void html_paragraph(Document *doc, const char *class, const char *text)
{
    if (text)
        html(doc, "<p class='%s'>%s</p>\n", class, doc_plain(doc, text));
}

void html_term(Document *doc, const char *term, const char *text)
{
    if (text && *text)
        html(doc, "<div><dt>%s</dt><dd>%s</dd></div>\n", term, text);
}

const char *html_number(const Document *doc, int number, gboolean signed_always)
{
    const char *plus = signed_always && number ? "+" : "";
    return arena_printf(doc->arena, "%s%s", number < 0 ? "−" : plus,
                        number_text(doc->arena, ABS((gint64)number)));
}

const char *html_link(Arena *arena, const char *anchor, const char *label)
{
    return arena_printf(arena, TERMINAL_LINK "%s" TERMINAL_LINK "%s" TERMINAL_LINK, anchor, label);
}

void html_phrase(Document *doc, const char *text)
{
    g_auto(GStrv) pieces = g_strsplit(text, TERMINAL_LINK, -1);
    for (char **piece = pieces; *piece; piece += 3) {
        html(doc, "%s", doc_plain(doc, piece[0]));
        if (!piece[1])
            break;
        html(doc, "<a href='#%s'>%s</a>", piece[1], piece[2]);
    }
}

/* A <details> would stay shut on paper, in all but the newest browsers. */
void html_fold_open(Document *doc, gboolean folded, const char *label)
{
    if (folded)
        html(doc, "<div class='fold'><label><input type='checkbox'>%s</label><div>\n", label);
}

void html_fold_close(Document *doc, gboolean folded)
{
    if (folded)
        html(doc, "</div></div>\n");
}
