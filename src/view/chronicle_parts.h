/* The chapters of the chronicle. For its own files alone. */
#pragma once

#include "model/chronicle.h"
#include "view/html_chart.h"

/* Each writes what stands under its heading. */
void chronicle_glance(Out *out, const Chronicle *chronicle);
void chronicle_standings(Out *out, const Chronicle *chronicle);
void chronicle_timeline(Out *out, const Chronicle *chronicle);
/* These need the secrets. */
void chronicle_engagements(Out *out, const Chronicle *chronicle);
void chronicle_units(Out *out, const Chronicle *chronicle);
void chronicle_henchmen(Out *out, const Chronicle *chronicle);

/* The morale of every force in one battle. */
void chronicle_traces(Out *out, const Engagement *engagement);

/* Where the excerpt is not the whole, says so: "These are the `which` 25 of 6,619 `things`". The
 * GM is told the command that has the rest. */
void chronicle_left_out(Out *out, const Chronicle *chronicle, const Excerpt *excerpt,
                        const char *which, const char *things, const char *command);
/* "14 March 1372 · Ashmere · minor", of what is known. */
const char *chronicle_dateline(const Out *out, Date date, const char *place, gboolean minor,
                               gboolean open);
