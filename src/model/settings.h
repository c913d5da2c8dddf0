/* Every number and choice of the rules, with its default. A campaign stores those that it changes.
 */
#pragma once

#include "model/keyword.h"

/* A row followed by a gap heads a run that its enum indexes: SET_PAY + PAY_HALF. */
typedef enum {
    SET_LUCKY_WINS,
    SET_DRAWS,
    SET_DICE,
    SET_WAGE_PERIOD,
    SET_CHARGE,
    SET_CG_CAP,
    SET_VIRTUES,
    SET_VIRTUE_SCORE,
    SET_VICE_SCORE,
    SET_MEN_PER_HEALER_LEVEL,
    SET_MEN_PER_DOCTOR,
    SET_PAY,
    SET_TRAINING = SET_PAY + PAY_BOOTY + 1,
    SET_LEVELS = SET_TRAINING + TRAINING_ELITE + 1,
    SET_WISDOM,
    SET_FORMATION,
    SET_HEALING_RAISE = SET_FORMATION + FORMATION_PHALANX + 1,
    SET_HEALING_SPELLS,
    SET_HEALING_DOCTORS,
    SET_HEALING_NONE,
    SET_ALIGNMENT, /* nine rows; those of NG and CE are for defending */
    SET_NG_ATTACKING = SET_ALIGNMENT + 9,
    SET_CE_ATTACKING,
    SET_ALIGNMENT_GAP,
    SET_LEADERSHIP,
    SET_CHARISMA,
    SET_TRAIT,
    SET_D20_LUCK = SET_TRAIT + TRAIT_COUNT,
    SET_CASUALTIES = SET_D20_LUCK + LUCK_UNLUCKY + 1, /* three rows, by quarters */
    SET_CIRCUMSTANCE = SET_CASUALTIES + 3,            /* all but loot, which changes pay */
    SET_SHAKEN = SET_CIRCUMSTANCE + CIRCUMSTANCE_LOOT,
    SET_FRIGHTENED,
    SET_RALLY,
    SET_CLASSIC_FORTUNE,
    SET_SERVICE,
    SET_LOYALTY,
    SET_CLASSIC_LUCK,
    SET_COUNT = SET_CLASSIC_LUCK + LUCK_UNLUCKY + 1
} SettingId;

/* The values of the settings that are choices. The first of each is its default. */
enum { DRAWS_BREAK, DRAWS_IGNORE };
enum { DICE_AUTO, DICE_TABLE };
enum { CG_CAP_EXTRA, CG_CAP_TOTAL };
enum { VIRTUES_EITHER, VIRTUES_BOTH };
/* Any other wage period is a number of days. */
enum { PERIOD_MONTH };

typedef struct {
    const char *key;
    int standard;
    const char *meaning;
    Keyword *words;  /* names for the values from 0 up, or NULL */
    int least, most; /* the numbers that it takes; equal where it takes only words */
} Setting;

extern const Setting SETTINGS[SET_COUNT];

typedef struct {
    int of[SET_COUNT];
} Settings;

Settings settings_standard(void);
/* The setting called `key`; an error suggests the nearest. */
gboolean setting_find(const char *key, SettingId *id, GError **error);
gboolean setting_parse(SettingId id, const char *text, int *value, GError **error);
/* The id of every modifier, each once, as a list of strings. */
GPtrArray *modifier_ids(Arena *arena);
/* The word for `value`, or NULL where it is a plain number. */
const char *setting_word(SettingId id, int value);
const char *setting_text(Arena *arena, SettingId id, int value);
