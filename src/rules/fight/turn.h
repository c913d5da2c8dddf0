/* One move in progress: how checks fall due and are rolled. For the state machine's own files. */
#pragma once

#include "rules/fight/force.h"
#include "rules/fight/play.h"

typedef struct {
    Table table;
    Fight *fight;
    Played *played;
    GPtrArray *triggered; /* of Combatant: those for whom this move has made a check due */
} Turn;

/* Reports something about `about`, which may be NULL. */
Event *turn_tell(Turn *turn, EventKind kind, const Combatant *about, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void turn_survey(Turn *turn);
/* Makes a check due, or adds `reason` to the one that is. */
void turn_owe(Turn *turn, Combatant *force, const char *reason);
/* Forgets the check that the force owes. */
void turn_cancel(Combatant *force);
/* Makes a check due if the force's casualties call for one. */
void turn_test_casualties(Turn *turn, Combatant *force);
/* Gives a force its opening under its present system, with a d20 if `roll`, else taking 10. */
gboolean turn_open(Turn *turn, Combatant *force, gboolean roll, GError **error);
/* Works a d20 opening out again with the same die, if the rules still allow it. */
void turn_reopen(Turn *turn, Combatant *force);
/* Rolls the check that the force owes, with `bonus` for this roll alone, and applies it. */
gboolean turn_roll(Turn *turn, Combatant *force, int bonus, const char *note, GError **error);
/* Whether a check that falls due now stays owed: checks are held, and no given die is left. */
gboolean turn_holds(const Turn *turn);
/* Rolls what is due for the force, follow-ups included, unless it is to be held. */
gboolean turn_settle(Turn *turn, Combatant *force, GError **error);

/* The moves that roll dice of their own (play_check.c). */
gboolean play_check(Turn *turn, const Move *move, GError **error);
gboolean play_rally(Turn *turn, const Move *move, GError **error);
/* The moves that change a force (play_set.c). */
gboolean play_set(Turn *turn, const Move *move, GError **error);
gboolean play_new_leader(Turn *turn, const Move *move, GError **error);
