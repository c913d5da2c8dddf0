/* Runs the real binary as a user would, each test in an empty folder of its own.
 *
 * A command line is a printf format without "muster", split into words as a shell would split it.
 * All that is returned lasts until the test ends. */
#pragma once

#include "unit.h"

#include <jansson.h>

/* An item for RUN_TESTS. Its folder is the current one; MUSTER_FILE and NO_COLOR are unset, and
 * the locale is C. */
#define CLI_TEST(name) cmocka_unit_test_setup_teardown(name, cli_enter, cli_leave)
int cli_enter(void **state);
int cli_leave(void **state);

typedef struct {
    const char *line;
    GPid pid;
    const char *out_path, *err_path;
    /* Once it has ended. A signal's code is 128 and its number, as in a shell. */
    int code;
    const char *out, *err;
} Run;

/* The last run that ended. */
extern Run last;

/* Starts a command and returns at once. `prepare`, or NULL, runs in the child before the binary. */
Run cli_start(GSpawnChildSetupFunc prepare, const void *data, const char *line);
Run cli_wait(Run started);
/* Runs a command, however it ends. */
Run cli_run(const char *format, ...) G_GNUC_PRINTF(1, 2);

#define HERE __FILE__, __LINE__
#define LINE(...) arena_printf(arena, __VA_ARGS__)
/* Runs a command that must exit with 0, and returns its stdout. */
#define ok(...) check_exit(cli_run(__VA_ARGS__), 0, "", HERE)
/* The same with --json, and returns the one document. */
#define ask(...) check_json(LINE(__VA_ARGS__), HERE)
/* Runs each of several lines, which are not formats and must all exit with 0. */
#define ok_each(...) check_each((const char *[]){__VA_ARGS__, NULL}, HERE)
/* The command must exit with 1 (or 2), say `words` on stderr, and change no file of the folder. */
#define refused(words, ...) check_unchanged(LINE(__VA_ARGS__), 1, words, HERE)
#define misused(words, ...) check_unchanged(LINE(__VA_ARGS__), 2, words, HERE)
#define assert_exit(run, code, words) check_exit(run, code, words, HERE)
#define assert_has(text, words) check_has(text, words, TRUE, HERE)
#define assert_lacks(text, words) check_has(text, words, FALSE, HERE)
/* What json_at finds must read `expected`. */
#define assert_at(json, path, expected) check_at(json, path, expected, HERE)

/* What a path leads to, as text: a string bare, anything else as JSON, and nothing as "absent".
 * Dots part its steps:
 *     name          that key           2      that item          #    the number of items
 *     name=Pikes    the first item whose key reads so            *    every item, joined by ","
 * A last step of "name+size" gives both, joined by a space. So "forces.*.name+size" might read
 * "Pikes 40,orcs 12". */
const char *json_at(const json_t *json, const char *path);

/* Writes `text` to a file, in place of what it held. */
void put_file(const char *path, const char *text);
/* The names and a checksum of every file in the current folder, and in the folders under it. */
const char *folder_state(void);
/* The path of a file of ../shared/data. Where that is absent the test is skipped, saying so. */
const char *sample_path(const char *name);

const char *check_exit(Run run, int code, const char *words, const char *file, int line);
void check_each(const char *const *commands, const char *file, int line);
const json_t *check_json(const char *command, const char *file, int line);
void check_unchanged(const char *command, int code, const char *words, const char *file, int line);
void check_has(const char *text, const char *words, gboolean wanted, const char *file, int line);
void check_at(const json_t *json, const char *path, const char *expected, const char *file,
              int line);
