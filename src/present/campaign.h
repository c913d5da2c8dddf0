/* The campaign as a whole: its status, calendar and house rules. */
#pragma once

#include "model/results/results.h"
#include "render/out.h"

void view_founded(Out *out, const char *path);
/* The frame around the commands that `demo` shows. */
void view_demo_start(Out *out, const char *path);
void view_demo_command(Out *out, const char *command);
void view_demo_end(Out *out, const char *path, const char *henchman, const char *unit);
void view_status(Out *out, const Overview *overview);
/* In the format of a calendar file. */
void view_calendar(Out *out);
void view_calendar_change(Out *out);
void view_rules(Out *out);
void view_rule_change(Out *out, const Setting *setting, const char *before);
