/* Announcing who becomes or stops being Lucky or Unlucky. For the files of this folder alone. */
#pragma once

#include "campaign/context.h"

/* Notes the present fortune of the person `who` in the list `watched`, before a change. */
void watch_person(Campaign *campaign, GPtrArray *watched, Id who);
/* The same for each person in the battle who is not watched yet. */
void watch_battle(Campaign *campaign, GPtrArray *watched, const Battle *battle);
/* A new list of everyone, for a change that may reach anyone. */
GPtrArray *watch_everyone(Campaign *campaign);
/* Tells whose fortune is now another; where they are many, in sum. */
void watch_announce(Campaign *campaign, const GPtrArray *watched);
