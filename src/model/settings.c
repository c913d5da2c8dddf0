#include "model/settings.h"

#include "base/error.h"
#include "model/name.h"

#define CHOICE(key, meaning, ...)                                                                  \
    {                                                                                              \
        key, 0, meaning, (Keyword[]){__VA_ARGS__, NULL}, 0, 0                                      \
    }
#define NUMBER(key, standard, least, most, meaning)                                                \
    {                                                                                              \
        key, standard, meaning, NULL, least, most                                                  \
    }
#define MODIFIER(key, standard, meaning) NUMBER(key, standard, -100, 100, meaning)

const Setting SETTINGS[SET_COUNT] = {
    [SET_LUCKY_WINS] = NUMBER("lucky.wins", 3, 1, 100, "wins in a row that make Lucky"),
    [SET_DRAWS] = CHOICE("draws", "break a streak, or ignore", "break", "ignore"),
    [SET_DICE] = CHOICE("dice", "auto rolls; table waits for you", "auto", "table"),
    [SET_WAGE_PERIOD] = {"wages.period", PERIOD_MONTH, "month, or a number of days",
                         (Keyword[]){"month", NULL}, 1, 10000},
    [SET_CHARGE] = NUMBER("d20.charge", 15, 0, 100, "lowest score that may charge"),
    [SET_CG_CAP] = CHOICE("d20.cg-cap", "CG charisma: cap extra or total", "extra", "total"),
    [SET_VIRTUES] = CHOICE("d20.virtues", "score, declared: either or both", "either", "both"),
    [SET_VIRTUE_SCORE] = NUMBER("d20.virtue-score", 14, 0, 100, "lowest score that is a virtue"),
    [SET_VICE_SCORE] = NUMBER("d20.vice-score", 10, 0, 100, "highest score that is a vice"),
    [SET_MEN_PER_HEALER_LEVEL] =
        NUMBER("d20.men-per-healer-level", 10, 1, 10000, "men a healer's level covers"),
    [SET_MEN_PER_DOCTOR] = NUMBER("d20.men-per-doctor", 100, 1, 10000, "men a doctor covers"),
    [SET_PAY] = MODIFIER("d20.pay.half", -2, "half pay, or overdue wages"),
    MODIFIER("d20.pay.normal", 0, "normal pay"),
    MODIFIER("d20.pay.double", 1, "double pay"),
    MODIFIER("d20.pay.booty", 2, "a share of the loot"),
    [SET_TRAINING] = MODIFIER("d20.training.conscript", -2, "conscripts"),
    MODIFIER("d20.training.ordinary", 0, "ordinary troops"),
    MODIFIER("d20.training.elite", 1, "elite troops"),
    [SET_LEVELS] = MODIFIER("d20.levels", 1, "per class level of the troops"),
    [SET_WISDOM] = MODIFIER("d20.wisdom", 1, "per point of their WIS modifier"),
    [SET_FORMATION] = MODIFIER("d20.formation.skirmish", 0, "in skirmish order"),
    MODIFIER("d20.formation.line", 1, "in line"),
    MODIFIER("d20.formation.phalanx", 2, "in phalanx"),
    [SET_HEALING_RAISE] = MODIFIER("d20.healing.raise", 5, "sure to be raised from the dead"),
    [SET_HEALING_SPELLS] = MODIFIER("d20.healing.spells", 1, "cure spells for all"),
    [SET_HEALING_DOCTORS] = MODIFIER("d20.healing.doctors", 0, "doctors for all"),
    [SET_HEALING_NONE] = MODIFIER("d20.healing.none", -1, "not all are sure of care"),
    [SET_ALIGNMENT] = MODIFIER("d20.alignment.lg", 2, "lawful good troops"),
    MODIFIER("d20.alignment.ng-defending", 2, "neutral good troops, defending"),
    MODIFIER("d20.alignment.cg", 0, "chaotic good troops"),
    MODIFIER("d20.alignment.ln", 1, "lawful neutral troops"),
    MODIFIER("d20.alignment.n", 0, "neutral troops"),
    MODIFIER("d20.alignment.cn", -4, "chaotic neutral troops"),
    MODIFIER("d20.alignment.le", 0, "lawful evil troops"),
    MODIFIER("d20.alignment.ne", -2, "neutral evil troops"),
    MODIFIER("d20.alignment.ce-defending", -2, "chaotic evil troops, defending"),
    [SET_NG_ATTACKING] =
        MODIFIER("d20.alignment.ng-attacking", -2, "neutral good troops, attacking"),
    [SET_CE_ATTACKING] =
        MODIFIER("d20.alignment.ce-attacking", 2, "chaotic evil troops, attacking"),
    [SET_ALIGNMENT_GAP] = MODIFIER("d20.alignment-gap", -1, "per step from their leader's"),
    [SET_LEADERSHIP] = MODIFIER("d20.leadership", 5, "the Leadership feat"),
    [SET_CHARISMA] = MODIFIER("d20.charisma", 1, "per point of CHA modifier"),
    [SET_TRAIT] = MODIFIER("d20.established", 1, "a leader of the ruling class"),
    MODIFIER("d20.brave", 1, "high STR or CON, or declared"),
    MODIFIER("d20.smart", 1, "high INT, or declared"),
    MODIFIER("d20.competent", 1, "high WIS, or declared"),
    MODIFIER("d20.mercenary", -1, "followed for pay alone"),
    MODIFIER("d20.cowardly", -1, "low STR and CON, or declared"),
    MODIFIER("d20.stupid", -1, "low INT, or declared"),
    MODIFIER("d20.negligent", -1, "low WIS, or declared"),
    [SET_D20_LUCK] = MODIFIER("d20.lucky", 1, "a Lucky leader"),
    MODIFIER("d20.unlucky", -1, "an Unlucky leader"),
    [SET_CASUALTIES] = MODIFIER("d20.casualties.quarter", -10, "a quarter or more lost"),
    MODIFIER("d20.casualties.half", -15, "half or more lost"),
    MODIFIER("d20.casualties.three-quarters", -20, "three quarters or more lost"),
    [SET_CIRCUMSTANCE] = MODIFIER("d20.outnumbered", -1, "the enemy are more"),
    MODIFIER("d20.outflanked", -2, "the enemy are on their flank"),
    MODIFIER("d20.out-equipped", -3, "the enemy are better armed"),
    MODIFIER("d20.outmagicked", -4, "the enemy have stronger magic"),
    MODIFIER("d20.outclassed", -5, "the enemy are far better"),
    MODIFIER("d20.superior-numbers", 1, "they outnumber the enemy"),
    MODIFIER("d20.superior-magic", 1, "they have the stronger magic"),
    MODIFIER("d20.betters-retreating", -5, "better troops are giving way"),
    MODIFIER("d20.fortified", 1, "per point of the position's AC"),
    MODIFIER("d20.no-retreat", 5, "they have nowhere to run"),
    MODIFIER("d20.defending-homes", 5, "they defend their homes"),
    [SET_SHAKEN] = MODIFIER("d20.shaken", -2, "shaken going into the check"),
    [SET_FRIGHTENED] = MODIFIER("d20.frightened", -5, "frightened going into the check"),
    [SET_RALLY] = MODIFIER("d20.rally", -2, "per earlier rally in the battle"),
    [SET_CLASSIC_FORTUNE] = CHOICE("classic.fortune", "on counts a leader's fortune", "off", "on"),
    [SET_SERVICE] = MODIFIER("classic.service", 1, "per level risen under the liege"),
    [SET_LOYALTY] = MODIFIER("classic.loyalty", 1, "per point of loyalty"),
    [SET_CLASSIC_LUCK] = MODIFIER("classic.lucky", 1, "a Lucky leader, where counted"),
    MODIFIER("classic.unlucky", -1, "an Unlucky one, where counted"),
};

Settings settings_standard(void)
{
    Settings settings;
    for (int id = 0; id < SET_COUNT; id++)
        settings.of[id] = SETTINGS[id].standard;
    return settings;
}

gboolean setting_find(const char *key, SettingId *id, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    Nearest nearest = {.typed = name_key(arena, key)};
    for (int i = 0; i < SET_COUNT; i++) {
        if (g_str_equal(SETTINGS[i].key, nearest.typed)) {
            *id = (SettingId)i;
            return TRUE;
        }
    }
    for (int i = 0; i < SET_COUNT; i++)
        nearest_offer(&nearest, SETTINGS[i].key, SETTINGS[i].key);
    return REFUSE(error, "there is no setting \"%s\" (`muster rules` lists them)%s", key,
                  nearest_hint(arena, &nearest));
}

gboolean setting_parse(SettingId id, const char *text, int *value, GError **error)
{
    const Setting *setting = &SETTINGS[id];
    gboolean numbers = setting->least != setting->most;
    gboolean is_word = setting->words && (!numbers || g_ascii_isalpha(*text));
    if (is_word ? keyword_parse(setting->words, text, value, error)
                : number_parse(text, setting->least, setting->most, value, error))
        return TRUE;
    g_prefix_error(error, "%s (%s): ", setting->key, setting->meaning);
    return FALSE;
}

/* An id is the middle of its setting's key; the base and the GM's bonus have no setting. */
GPtrArray *modifier_ids(Arena *arena)
{
    GPtrArray *ids = text_split(arena, "base,bonus", ",");
    for (int setting = SET_PAY; setting < SET_COUNT; setting++) {
        char *id = text_split(arena, SETTINGS[setting].key, ".")->pdata[1];
        if (setting != SET_CLASSIC_FORTUNE &&
            !g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
            g_ptr_array_add(ids, id);
    }
    return ids;
}

const char *setting_word(SettingId id, int value)
{
    Keyword *words = SETTINGS[id].words;
    return words && (guint)value < g_strv_length((char **)words) ? words[value] : NULL;
}

const char *setting_text(Arena *arena, SettingId id, int value)
{
    const char *word = setting_word(id, value);
    return word ? word : arena_printf(arena, "%d", value);
}
