#include "model/morale.h"

#include "base/error.h"
#include "model/dice.h"

#include <string.h>

static const int FLOORS[CONDITION_COUNT] = {30, 20, 15, 0, -4, -9, G_MININT};

Condition condition_of(int score)
{
    int condition = CONDITION_INSPIRED;
    while (condition < CONDITION_PANICKED && score < FLOORS[condition])
        condition++;
    return (Condition)condition;
}

int condition_floor(Condition condition)
{
    return FLOORS[condition];
}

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

gboolean check_has_reason(const Check *check, const char *reason)
{
    return g_ptr_array_find_with_equal_func(check->reasons, reason, g_str_equal, NULL);
}

int check_score(const Check *check)
{
    return check->die + check->total;
}

gboolean check_passed(const Check *check)
{
    return check->rules == SYSTEM_CLASSIC ? check->die <= check->total : check_score(check) >= 0;
}

const char *check_outcome(const Check *check)
{
    if (check->rules == SYSTEM_CLASSIC)
        return check_passed(check) ? "passed" : "failed";
    if (check_has_reason(check, "advance"))
        return check_passed(check) ? "advances" : "holds back";
    return CONDITIONS[condition_of(check_score(check))];
}

double chance_under(int number)
{
    return CLAMP(number, 0, D20) / (double)D20;
}
