/* The battle at the table. Each of these plays one move of the state machine, and saves it. */
#pragma once

#include "campaign/campaign.h"
#include "model/battle_form.h"

Played *campaign_fight(Campaign *campaign, const BattleForm *form, gboolean roll_opening,
                       GError **error);
/* Brings those whom the form names, each on its side, into the open battle. */
Played *campaign_join(Campaign *campaign, const BattleForm *form, gboolean roll_opening,
                      GError **error);
/* Plays `move` on the force or person called `target`, which is NULL for a move that has none.
 * Where the move changes the leader, `leader` is the new one's name, or NULL for nobody. */
Played *campaign_move(Campaign *campaign, Move *move, const char *target, const char *leader,
                      GError **error);
/* Gives a force a leader, from a form with a name, who is in this battle only. */
Played *campaign_chief(Campaign *campaign, const char *force, const Form *form, GError **error);
Fight *campaign_field(Campaign *campaign, GError **error);
