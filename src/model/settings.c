#include "model/settings.h"

#include "base/error.h"
#include "model/name.h"

const Setting SETTINGS[] = {
    [SET_LUCKY_WINS] = SETTING_NUMBER("lucky.wins", 3, 1, 100, "wins in a row that make Lucky"),
    [SET_DRAWS] = SETTING_CHOICE("draws", "break a streak, or ignore", "break", "ignore"),
    [SET_DICE] = SETTING_CHOICE("dice", "auto rolls; table waits for you", "auto", "table"),
    [SET_WAGE_PERIOD] = {"wages.period", PERIOD_MONTH, "month, or a number of days",
                         (Keyword[]){"month", NULL}, 1, 10000},
    {0}};

Settings settings_new(Arena *arena)
{
    Settings settings = {arena_list(arena), arena_table(arena, NULL, NULL)};
    settings_declare(&settings, SETTINGS);
    return settings;
}

void settings_declare(Settings *settings, const Setting *table)
{
    for (; table->key; table++)
        g_ptr_array_add(settings->all, (Setting *)table);
}

int settings_value(const Settings *settings, const Setting *setting)
{
    void *value = NULL;
    return g_hash_table_lookup_extended(settings->changed, setting, NULL, &value)
               ? GPOINTER_TO_INT(value)
               : setting->standard;
}

int settings_get(const Settings *settings, SettingId id)
{
    return settings_value(settings, &SETTINGS[id]);
}

void settings_change(Settings *settings, const Setting *setting, int value)
{
    g_hash_table_insert(settings->changed, (Setting *)setting, GINT_TO_POINTER(value));
}

const Setting *settings_find(const Settings *settings, const char *key, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    Nearest nearest = {.typed = name_key(arena, key)};
    FOR_EACH (const Setting, setting, settings->all)
        if (g_str_equal(setting->key, nearest.typed))
            return setting;
    FOR_EACH (const Setting, setting, settings->all)
        nearest_offer(&nearest, setting->key, setting->key);
    return REFUSE_NULL(error, "there is no setting \"%s\" (`muster rules` lists them)%s", key,
                       nearest_hint(arena, &nearest));
}

/* The base and the GM's bonus have no setting. */
GPtrArray *settings_modifier_ids(Arena *arena, const Settings *settings)
{
    GPtrArray *ids = text_split(arena, "base,bonus", ",");
    FOR_EACH (const Setting, setting, settings->all) {
        char *id = setting->is_modifier ? text_split(arena, setting->key, ".")->pdata[1] : NULL;
        if (id && !g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
            g_ptr_array_add(ids, id);
    }
    return ids;
}

gboolean setting_parse(const Setting *setting, const char *text, int *value, GError **error)
{
    gboolean numbers = setting->least != setting->most;
    gboolean is_word = setting->words && (!numbers || g_ascii_isalpha(*text));
    if (is_word ? keyword_parse(setting->words, text, value, error)
                : number_parse(text, setting->least, setting->most, value, error))
        return TRUE;
    g_prefix_error(error, "%s (%s): ", setting->key, setting->meaning);
    return FALSE;
}

const char *setting_word(const Setting *setting, int value)
{
    Keyword *words = setting->words;
    return words && (guint)value < g_strv_length((char **)words) ? words[value] : NULL;
}

const char *setting_text(Arena *arena, const Setting *setting, int value)
{
    const char *word = setting_word(setting, value);
    return word ? word : arena_printf(arena, "%d", value);
}
