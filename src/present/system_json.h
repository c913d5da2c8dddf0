/* The JSON keys that differ from one morale system to another. Scripts rely on them as they were
 * released, so this is the one view that knows the systems by name. */
#pragma once

#include "model/battle/fight.h"

#include <jansson.h>

/* Each adds its keys to the object `json`. */
void system_json_morale(json_t *json, const Morale *morale);
void system_json_check(json_t *json, const Check *check);
/* On a sheet. */
void system_json_total(json_t *json, const Morale *morale);
void system_json_number(json_t *json, const Combatant *force);
void system_json_state(json_t *json, const Combatant *force);

/* From a list of Chance, which may be NULL. */
json_t *system_json_chances(const System *system, const GPtrArray *chances);

json_t *system_json_check_odds(const Odds *odds);
