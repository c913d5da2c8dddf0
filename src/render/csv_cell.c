#include "render/csv_cell.h"

#include "model/results/import.h"

#include <csv.h>
#include <string.h>

void csv_cell_append(GString *to, const char *text, Guard guard)
{
    g_autofree char *guarded = NULL;
    if (guard != GUARD_NEVER && looks_like_formula(text) &&
        (guard == GUARD_ALWAYS || !g_regex_match_simple("^-\\d+(-\\w+-\\d+)?$", text, 0, 0)))
        guarded = g_strconcat("'", text, NULL);
    text = guarded ? guarded : text;
    gsize plain = strcspn(text, ",;\t\"\r\n");
    if (!text[plain]) {
        g_string_append_len(to, text, (gssize)plain);
        return;
    }
    gsize at = to->len;
    gsize size = csv_write(NULL, 0, text, strlen(text));
    g_string_set_size(to, at + size);
    csv_write(to->str + at, size, text, strlen(text));
}
