/* The chapters of the chronicle. For its own files alone. */
#pragma once

#include "model/report.h"
#include "view/output/html_chart.h"

/* Each writes what stands under its heading. */
void report_glance(Out *out, const Chronicle *chronicle);
void report_standings(Out *out, const Chronicle *chronicle);
void report_timeline(Out *out, const Chronicle *chronicle);
/* These need the secrets. */
void report_engagements(Out *out, const Chronicle *chronicle);
void report_units(Out *out, const Chronicle *chronicle);
void report_henchmen(Out *out, const Chronicle *chronicle);

/* The morale of every force in one battle. */
void report_traces(Out *out, const Engagement *engagement);

/* Where the excerpt is not the whole, says so: "These are the `which` 25 of 6,619 `things`". The
 * GM is told the command that has the rest. */
void report_left_out(Out *out, const Chronicle *chronicle, const Excerpt *excerpt,
                     const char *which, const char *things, const char *command);
/* "14 March 1372 · Ashmere · minor", of what is known. */
const char *report_dateline(const Out *out, Date date, const char *place, gboolean minor,
                            gboolean open);
