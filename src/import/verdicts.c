#include "import/verdicts.h"

#include "base/error.h"
#include "import/memo.h"
#include "import/values.h"
#include "model/name.h"

Verdicts verdicts_start(Table *table, const GPtrArray *values)
{
    return (Verdicts){table, values, memo_new()};
}

void verdicts_clear(Verdicts *verdicts)
{
    g_clear_pointer(&verdicts->known, g_hash_table_unref);
}

int verdict_find(const char *word)
{
    static Keyword wins[] = {"win", "victory", "w", "v", NULL};
    static Keyword losses[] = {"loss", "lose", "defeat", "l", NULL};
    static Keyword draws[] = {"draw",       "drawn", "tie", "tied", "inconclusive",
                              "indecisive", "t",     "i",   NULL};
    static Keyword *const words[RESULT_COUNT] = {wins, losses, draws};
    for (int result = 0; result < RESULT_COUNT; result++)
        if (keyword_find(words[result], word) != UNKNOWN)
            return result;
    return UNKNOWN;
}

static int find(Verdicts *verdicts, const char *cell)
{
    const char *meaning = values_meaning(verdicts->table->scratch, verdicts->values, cell);
    if (meaning && verdict_find(meaning) != UNKNOWN)
        return verdict_find(meaning);
    verdicts->uses_l |= g_ascii_strcasecmp(cell, "l") == 0;
    verdicts->uses_v |= g_ascii_strcasecmp(cell, "v") == 0;
    if (g_ascii_strcasecmp(cell, "d") != 0)
        return verdict_find(cell);
    verdicts->uses_d = TRUE;
    return RESULT_D;
}

gboolean verdicts_read(Verdicts *verdicts, const char *cell, int *result, GError **error)
{
    gint64 known = UNKNOWN;
    if (!memo_find(verdicts->known, cell, &known)) {
        known = find(verdicts, cell);
        memo_keep(verdicts->known, cell, known);
    }
    *result = (int)known;
    if (*result == UNKNOWN && !*cell)
        return REFUSE(error, "the result is missing: write win, loss or draw");
    if (*result == UNKNOWN) {
        Arena *arena = verdicts->table->scratch;
        return REFUSE(error,
                      "\"%s\" is not a result: write win, loss or draw, or say which it is, as in "
                      "--value %s",
                      cell, name_quote(arena, arena_printf(arena, "%s=win", cell)));
    }
    return TRUE;
}

int verdict_against(int result)
{
    static const int against[] = {[RESULT_WIN] = RESULT_LOSS,
                                  [RESULT_LOSS] = RESULT_WIN,
                                  [RESULT_DRAW] = RESULT_DRAW,
                                  [RESULT_D] = RESULT_AGAINST_D};
    return against[result];
}

int verdicts_settle(const Verdicts *verdicts)
{
    if (!verdicts->uses_d || !(verdicts->uses_l || verdicts->uses_v))
        return UNKNOWN;
    table_note(verdicts->table, "D is %s",
               verdicts->uses_l ? "a draw, as the file uses L"
                                : "a defeat, as the file uses V and no L");
    return verdicts->uses_l ? RESULT_DRAW : RESULT_LOSS;
}
