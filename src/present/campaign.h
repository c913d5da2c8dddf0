/* The campaign as a whole: its status, calendar and house rules. */
#pragma once

#include "model/results/results.h"
#include "render/document.h"

void view_founded(Document *doc, const char *path);
/* The frame around the commands that `demo` shows. */
void view_demo_start(Document *doc, const char *path);
void view_demo_command(Document *doc, const char *command);
void view_demo_end(Document *doc, const char *path, const char *henchman, const char *unit);
void view_status(Document *doc, const Overview *overview);
/* In the format of a calendar file. */
void view_calendar(Document *doc);
void view_calendar_change(Document *doc);
void view_rules(Document *doc);
void view_rule_change(Document *doc, const Setting *setting, const char *before);

/* Sentences on what followed from the command: paragraphs, and the data's `news`. */
void view_news(Document *doc, const GPtrArray *news);
