/* Modifiers, morale and checks. */
#pragma once

#include "model/fight.h"
#include "view/output/out.h"

/* `force` is the follower in the open battle, or NULL. */
void view_morale(Out *out, const Morale *morale, const Combatant *force);

/* The rest is shared by the views. */

json_t *modifiers_json(const GPtrArray *modifiers);
/* A line for each with its reason, and one for the total if that is given a name. */
void modifiers_show(Out *out, const GPtrArray *modifiers, const char *total_name);
/* "formation +2, Lucky +1" */
const char *modifiers_text(const Out *out, const GPtrArray *modifiers);
/* "Red Pikes: 40 strong, led by Aldric (d20)" */
void follower_heading(Out *out, const Follower *follower, System rules);

json_t *check_json(const Out *out, const Check *check);
/* "5 -5 = 0" or "17 against 10" */
const char *check_roll_text(const Out *out, const Check *check);
/* A check's event: the roll, its modifiers and, if `with_effect`, what the troops will now do. */
void check_show(Out *out, const Event *event, int indent, gboolean with_effect);

/* A condition, state, result or fortune in its colour. */
const char *mood_paint(const Out *out, const char *word);
/* What a d20 force with that score will do. */
const char *score_effect(const Out *out, int score);
