#include "present/manual.h"

Keyword MARKUPS[] = {"man", "markdown", NULL};

/* roff would make typographers' marks of the first four, which could then not be pasted. */
static const char *const ROFF_ESCAPES[] = {
    ['-'] = "\\-",  ['\''] = "\\(aq", ['~'] = "\\(ti", ['^'] = "\\(ha",
    ['\\'] = "\\e", ['"'] = "\\(dq",  ['|'] = "|\\:"};

static const char *roff_text(Arena *arena, const char *text)
{
    GString *roff = g_string_new(*text == '.' ? "\\&" : "");
    gboolean typed = FALSE;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == '`') {
            typed = !typed;
            g_string_append(roff, typed ? "\\fB" : "\\fR");
        } else if (character < G_N_ELEMENTS(ROFF_ESCAPES) && ROFF_ESCAPES[character]) {
            g_string_append(roff, ROFF_ESCAPES[character]);
        } else {
            g_string_append_printf(roff, character < 0x80 ? "%c" : "\\[u%04X]", character);
        }
    }
    return arena_keep(arena, g_string_free(roff, FALSE));
}

/* A bar would end a table's cell. */
static const char *cell_text(Arena *arena, const char *text)
{
    GString *cell = g_string_new(text);
    g_string_replace(cell, "|", "\\|", 0);
    return arena_keep(arena, g_string_free(cell, FALSE));
}

/* Each format takes `text`, if anything. */
static void put(const Manual *manual, const char *man, const char *markdown, const char *text)
{
    Arena *arena = manual->doc->arena;
    doc_verbatim(manual->doc, manual->markup == MARKUP_MAN
                                  ? arena_printf(arena, man, roff_text(arena, text))
                                  : arena_printf(arena, markdown, text));
}

void manual_open(const Manual *manual, const char *summary)
{
    put(manual,
        ".TH MUSTER 1 \"\" \"muster " MUSTER_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
        ".SH NAME\nmuster \\- %s\n",
        "# Commands\n\nmuster is %s. This page lists every command and flag, as `man muster` does. "
        "It is written by `muster manual markdown > docs/commands.md`.\n",
        summary);
}

void manual_section(const Manual *manual, const char *title)
{
    g_autofree char *capitals = g_ascii_strup(title, -1);
    put(manual, ".SH %s\n", "\n## %s\n", manual->markup == MARKUP_MAN ? capitals : title);
}

void manual_subsection(const Manual *manual, const char *title)
{
    put(manual, ".SS %s\n", "\n### `%s`\n", title);
}

void manual_paragraph(const Manual *manual, const char *text)
{
    put(manual, ".PP\n%s\n", "\n%s\n", text);
}

void manual_terms(const Manual *manual, const char *title)
{
    put(manual, "", "\n| %s | Meaning |\n|---|---|\n", title);
}

void manual_term(const Manual *manual, const char *term, const char *meaning)
{
    Arena *arena = manual->doc->arena;
    gboolean table = manual->markup == MARKUP_MARKDOWN;
    put(manual, ".TP\n\\fB%s\\fR\n", "| `%s` ", table ? cell_text(arena, term) : term);
    put(manual, "%s\n", "| %s |\n", table ? cell_text(arena, meaning) : meaning);
}

/* The lines are filled, so that a long one wraps on a narrow screen. */
void manual_examples(const Manual *manual, const char *lines)
{
    const GPtrArray *examples = text_split(manual->doc->arena, lines, "\n");
    put(manual, ".PP\n.RS 4\n", "\n```sh\n", "");
    FOR_EACH (const char, example, examples)
        put(manual, "$ muster %s\n.br\n", "muster %s\n", example);
    put(manual, ".RE\n", "```\n", "");
}
