/* Morale systems, hiring and the bestiary. */
#pragma once

#include "model/results/results.h"
#include "render/out.h"

void view_systems(Out *out);
/* Its file, ready to edit. */
void view_system_file(Out *out, const System *system);
/* `news` goes on from its id: "is added". */
void view_system_change(Out *out, const System *system, const char *news);

void view_hiring(Out *out, const Hiring *hiring);

/* `creatures` are of Creature. */
void view_bestiary(Out *out, const GPtrArray *creatures, gboolean narrowed);
