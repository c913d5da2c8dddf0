/* One sheet. */
#pragma once

#include "model/results/results.h"
#include "render/document.h"

/* In full, with its followers and its story. */
void view_profile(Document *doc, const Profile *profile);
/* In brief, after it was `done`: "Added". */
void view_profile_change(Document *doc, const char *done, const Profile *profile);

/* The rest is shared by the views. */

/* A line of a sheet, such as "wage" and what it is. */
typedef struct {
    const char *label, *text;
} Fact;

/* Of Fact. A brief sheet has its morale among them, and a full one its record. */
GPtrArray *profile_facts(const Document *doc, const Profile *profile, gboolean in_full);
/* All that view_profile has under its title. */
void profile_show(Document *doc, const Profile *profile);
