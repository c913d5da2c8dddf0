/* One sheet. */
#pragma once

#include "model/results/results.h"
#include "render/out.h"

/* In full, with its followers and its story. */
void view_profile(Out *out, const Profile *profile);
/* In brief, after it was `done`: "Added". */
void view_profile_change(Out *out, const char *done, const Profile *profile);

/* The rest is shared by the views. */

/* A line of a sheet, such as "wage" and what it is. */
typedef struct {
    const char *label, *text;
} Fact;

/* Of Fact. A brief sheet has its morale among them, and a full one its record. */
GPtrArray *profile_facts(const Out *out, const Profile *profile, gboolean in_full);
/* All that view_profile has under its title. */
void profile_show(Out *out, const Profile *profile);
