#include "model/morale.h"

#include "base/error.h"

#include <string.h>

static int opposite(int circumstance)
{
    switch (circumstance) {
    case CIRCUMSTANCE_OUTNUMBERED:
        return BIT(CIRCUMSTANCE_SUPERIOR_NUMBERS);
    case CIRCUMSTANCE_SUPERIOR_NUMBERS:
        return BIT(CIRCUMSTANCE_OUTNUMBERED);
    case CIRCUMSTANCE_OUTMAGICKED:
        return BIT(CIRCUMSTANCE_SUPERIOR_MAGIC);
    case CIRCUMSTANCE_SUPERIOR_MAGIC:
        return BIT(CIRCUMSTANCE_OUTMAGICKED);
    default:
        return 0;
    }
}

/* Ends `word` at its =, and returns what follows; NULL if it has none. */
static const char *cut_value(char *word)
{
    char *equals = strchr(word, '=');
    if (!equals)
        return NULL;
    *equals = '\0';
    return equals + 1;
}

gboolean circumstances_add(Circumstances *circumstances, const char *list, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    const GPtrArray *words = text_split(arena, list, ",");
    FOR_EACH (char, word, words) {
        const char *value = cut_value(word);
        int circumstance = 0;
        if (!keyword_parse(CIRCUMSTANCES, word, &circumstance, error))
            return FALSE;
        if (circumstance == CIRCUMSTANCE_FORTIFIED && !value)
            return REFUSE(error, "fortified needs the position's AC bonus, as in fortified=4");
        if (circumstance != CIRCUMSTANCE_FORTIFIED && value)
            return REFUSE(error, "%s takes no number; only fortified does", word);
        if (value && !number_parse(value, 0, SCORE_MOST, &circumstances->fortified, error))
            return FALSE;
        circumstances->set = (circumstances->set & ~opposite(circumstance)) | BIT(circumstance);
    }
    return TRUE;
}

gboolean circumstances_remove(Circumstances *circumstances, const char *list, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    const GPtrArray *words = text_split(arena, list, ",");
    FOR_EACH (char, word, words) {
        int circumstance = 0;
        cut_value(word);
        if (!keyword_parse(CIRCUMSTANCES, word, &circumstance, error))
            return FALSE;
        circumstances->set &= ~BIT(circumstance);
    }
    return TRUE;
}

GPtrArray *circumstances_list(Arena *arena, const Circumstances *circumstances)
{
    GPtrArray *list =
        keyword_list(arena, CIRCUMSTANCES, circumstances->set & ~BIT(CIRCUMSTANCE_FORTIFIED));
    if (circumstances->set & BIT(CIRCUMSTANCE_FORTIFIED))
        g_ptr_array_add(list, arena_printf(arena, "fortified=%d", circumstances->fortified));
    return list;
}

int check_score(const Check *check)
{
    return check->die + check->total;
}

gboolean check_tests_loyalty(const Check *check)
{
    return check->reasons->len && reason_tests_loyalty(check->reasons->pdata[0]);
}

double chance_of_passing(const GPtrArray *chances)
{
    double passing = 0;
    FOR_EACH (const Chance, chance, chances)
        passing += chance->result->passes ? chance->chance : 0;
    return passing;
}
