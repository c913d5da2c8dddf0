/* One sheet. */
#pragma once

#include "model/results.h"
#include "view/output/out.h"

/* In full, with its followers and its story. */
void view_profile(Out *out, const Profile *profile);
/* In brief, after it was `done`: "Added". */
void view_profile_change(Out *out, const char *done, const Profile *profile);
