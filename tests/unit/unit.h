/* What every unit test starts with. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "model/roster/form.h"
#include "rules/morale/classic/classic.h"
#include "rules/morale/d20/d20.h"
#include "rules/morale/registry.h"

/* Both last as long as the test program. */
extern Arena *arena;
extern GError *fault;

#define TEST(name) static void name(G_GNUC_UNUSED void **state)
/* The body of main, from a list of cmocka_unit_test. */
#define RUN_TESTS(...)                                                                             \
    const struct CMUnitTest tests[] = {__VA_ARGS__};                                               \
    return cmocka_run_group_tests(tests, unit_start, unit_end)
/* Runs the next statement with `row` pointing to each item of an array. */
#define EACH_ROW(row, rows)                                                                        \
    for (__typeof__ (&(rows)[0])(row) = (rows); (row) < (rows) + G_N_ELEMENTS(rows); (row)++)

/* Each takes a call that was given `&fault`. A refusal must mention `words`. */
#define assert_done(call) check_done((call) != 0, __FILE__, __LINE__)
#define assert_refused(call, words) check_refused((call) != 0, words, __FILE__, __LINE__)
/* Equal but for the rounding of doubles. */
#define assert_chance(found, expected) check_chance(found, expected, __FILE__, __LINE__)

int unit_start(void **state);
int unit_end(void **state);
void check_done(gboolean done, const char *file, int line);
void check_chance(double found, double expected, const char *file, int line);
void check_refused(gboolean done, const char *words, const char *file, int line);

/* A built-in calendar. */
const Calendar *calendar_named(const char *name);
/* One with every system and that calendar. */
World *world_with(const char *calendar);
/* The date that `text` spells, in `calendar` or in the Gregorian one. */
Date date_in(const Calendar *calendar, const char *text);
Date date_of(const char *text);
/* Reads fields from "size=40 pay=half", or sets `fault`. */
gboolean form_read(Form *form, const char *fields);
/* A d20 sheet with those fields; a unit's if they begin with a size, else a person's. */
Sheet *sheet_of(const char *fields);
/* The text of a file. */
char *file_text(const char *path);
/* The path of a file of the source tree. */
char *source_path(const char *name);
/* A path that nothing has, in a folder that is removed when the tests end. */
char *scratch_path(void);
/* How many files have a name that begins with the last part of `path`, a scratch path. */
int scratch_count(const char *path);
