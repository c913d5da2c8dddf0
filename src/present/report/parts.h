/* The chapters of the chronicle. For its own files alone. */
#pragma once

#include "present/report/phrases.h"
#include "render/html_chart.h"

/* Each writes what stands under its heading. */
void report_glance(const Teller *page);
void report_standings(const Teller *page);
void report_roster(const Teller *page);
void report_timeline(const Teller *page);
void report_journal(const Teller *page);
/* These need the secrets. */
void report_engagements(const Teller *page);
void report_leaders(const Teller *page);
void report_units(const Teller *page);
void report_henchmen(const Teller *page);

/* The morale of every force in one battle. */
void report_traces(Document *doc, const Engagement *engagement);
/* A henchman's morale number over time, with the entries that moved it. */
void report_loyalty(const Teller *page, const Profile *profile);

/* Where the excerpt is not the whole, says so: "These are the `which` 25 of 6,619 `things`". The
 * GM is told the command that has the rest. */
void report_left_out(const Teller *page, const Excerpt *excerpt, const char *which,
                     const char *things, const char *command);
/* "Lucky", "Unlucky" or "dead", after a name. */
void report_badge(const Teller *page, const Figure *figure);
/* The heading that a date stands under: its year, or "Undated". */
const char *report_year(const Document *doc, Date date);
