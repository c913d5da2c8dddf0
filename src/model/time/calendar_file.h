/* A calendar as a key file, in the format of docs/calendars.md. */
#pragma once

#include "model/time/calendar.h"

/* Reads a calendar from `length` bytes of text; an error names the faulty key. */
Calendar *calendar_parse(Arena *arena, const char *text, gsize length, GError **error);
/* A built-in calendar by its name, else the calendar in the file at that path. */
Calendar *calendar_load(Arena *arena, const char *name_or_path, GError **error);
/* The text that calendar_parse reads back as `calendar`. */
char *calendar_text(Arena *arena, const Calendar *calendar);
