/* The roster as data, and as lists. */
#pragma once

#include "model/results.h"
#include "view/output/list.h"

/* Rows go to view_roster_row, and list_end ends it. */
List *view_roster(Out *out, Role role);
gboolean view_roster_row(const Profile *profile, void *list);
void view_removed(Out *out, const Sheet *sheet);
void view_party(Out *out, const Party *party);
/* `parties` are of Party. */
void view_parties(Out *out, const GPtrArray *parties);

/* The rest is shared by the views. */

/* The value of one field, wherever it is kept. */
json_t *profile_field(const Out *out, const Profile *profile, FieldId id);
json_t *profile_json(const Out *out, const Profile *profile);
/* A leader's units or retinue, as a table within his sheet. */
void profiles_show(Out *out, Role role, const GPtrArray *profiles);
/* What calls for the GM's eye, as a list of strings: "quitting", "dead". */
GPtrArray *profile_alerts(const Out *out, const Profile *profile);
