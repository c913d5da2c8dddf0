/* The d20 system's house rules. */
#pragma once

#include "model/settings.h"

/* Places in the table. A row followed by a gap heads a run that its enum indexes: SET_PAY +
 * PAY_HALF. */
enum {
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
    SET_LUCK = SET_TRAIT + TRAIT_COUNT,
    SET_CASUALTIES = SET_LUCK + LUCK_UNLUCKY + 1, /* three rows, by quarters */
    SET_CIRCUMSTANCE = SET_CASUALTIES + 3,        /* all but loot, which changes pay */
    SET_SHAKEN = SET_CIRCUMSTANCE + CIRCUMSTANCE_LOOT,
    SET_FRIGHTENED,
    SET_RALLY,
};
extern const Setting D20_SETTINGS[];

enum { CG_CAP_EXTRA, CG_CAP_TOTAL };
enum { VIRTUES_EITHER, VIRTUES_BOTH };
