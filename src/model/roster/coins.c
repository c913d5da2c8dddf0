#include "model/roster/coins.h"

#include "base/error.h"
#include "base/text.h"
#include "model/names/name_key.h"

#include <string.h>

#define RATE_MOST 1e9
/* How far a product of two decimals may stray from a whole number of hundredths. */
#define ROUNDING 1e-4

/* From each coin's key to its rate, a double; or NULL. */
static GHashTable *read_rates(Arena *arena, const char *rates, GError **error)
{
    GHashTable *coins = arena_table(arena, g_str_hash, g_str_equal);
    const GPtrArray *pairs = text_split(arena, rates, ",;");
    FOR_EACH (const char, pair, pairs) {
        const GPtrArray *halves = text_split(arena, pair, "=");
        char *coin = halves->len == 2 ? name_key(arena, halves->pdata[0]) : NULL;
        char *end = NULL;
        double *rate = ARENA_NEW(arena, double);
        *rate = coin ? g_ascii_strtod(halves->pdata[1], &end) : 0;
        if (!coin || *end || !(*rate > 0 && *rate <= RATE_MOST) || strpbrk(coin, "0123456789 ."))
            return REFUSE_NULL(error, "\"%s\" is not a coin and its worth, as in gp=1, sp=0.1",
                               pair);
        if (!g_hash_table_insert(coins, coin, rate))
            return REFUSE_NULL(error, "%s is given two rates; keep one", coin);
    }
    return pairs->len ? coins : REFUSE_NULL(error, "name at least one coin, as in gp=1, sp=0.1");
}

gboolean coins_check(const char *rates, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    return read_rates(arena, rates, error) != NULL;
}

gboolean coins_parse(const char *rates, const char *text, Money most, Money *sum, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    const char *at = name_key(arena, text);
    const char *figures = "0123456789.,' ";
    if (!g_ascii_isdigit(*at) || !at[strspn(at, figures)])
        return money_parse(text, most, sum, error);

    GHashTable *coins = read_rates(arena, rates, error);
    double total = 0;
    while (coins && *at) {
        int digits = (int)strspn(at, figures);
        int letters = (int)strcspn(at + digits, "0123456789., ");
        const double *rate =
            g_hash_table_lookup(coins, arena_printf(arena, "%.*s", letters, at + digits));
        Money count = 0;
        if (!rate)
            return REFUSE(error,
                          "\"%s\" is not a sum: give a number such as 12.50, or use the coins of "
                          "the setting `coins` (%s)",
                          text, rates);
        if (!money_parse(arena_printf(arena, "%.*s", digits, at), MONEY_MOST, &count, error))
            return FALSE;
        total += (double)count * *rate;
        at += digits + letters;
        at += strspn(at, "., ");
    }
    if (total > (double)most)
        return REFUSE(error, "%s is out of range: give 0 to %s", text, money_text(arena, most));
    *sum = (Money)(total + ROUNDING);
    return coins && (total - (double)*sum <= ROUNDING ||
                     REFUSE(error, "\"%s\" does not come to a whole number of hundredths", text));
}
