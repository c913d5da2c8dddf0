#include "view/output/html.h"

void html(Out *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    /* This spells out the control characters that GLib lets by, such as those that turn text. */
    out_verbatim(out, markup);
}

const char *html_plain(const Out *out, const char *text)
{
    GString *plain = g_string_new(NULL);
    terminal_append(plain, terminal_clean(out->arena, text), FALSE);
    return arena_keep(out->arena, g_string_free(plain, FALSE));
}

void html_paragraph(Out *out, const char *class, const char *text)
{
    if (text)
        html(out, "<p class='%s'>%s</p>\n", class, html_plain(out, text));
}

void html_term(Out *out, const char *term, const char *text)
{
    if (text && *text)
        html(out, "<div><dt>%s</dt><dd>%s</dd></div>\n", term, text);
}

const char *html_number(const Out *out, int number, gboolean signed_always)
{
    const char *plus = signed_always && number ? "+" : "";
    return arena_printf(out->arena, "%s%s", number < 0 ? "−" : plus,
                        number_text(out->arena, ABS((gint64)number)));
}
