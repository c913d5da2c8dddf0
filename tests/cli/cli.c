#include "cli.h"

#include <fcntl.h>
#include <ftw.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIGNALLED = 128, OPEN_FOLDERS = 16 };

Run last;
/* Holds the test's folder and, beside it, what the commands printed. */
static const char *root;
static const char *binary;
static json_t *documents;

int cli_enter(G_GNUC_UNUSED void **state)
{
    if (!binary && g_getenv("MUSTER_BINARY"))
        binary = arena_keep(arena, g_canonicalize_filename(g_getenv("MUSTER_BINARY"), NULL));
    g_unsetenv("MUSTER_FILE");
    g_unsetenv("NO_COLOR");
    g_setenv("LC_ALL", "C", TRUE);
    documents = json_array();
    root = arena_keep(arena, g_dir_make_tmp("muster-cli-XXXXXX", NULL));
    /* A test may run the binary as another user, who must be able to get there. */
    return !binary || !root || g_chmod(root, 0711) || g_chdir(root) || g_mkdir("home", 0755) ||
           g_chdir("home");
}

static int unlock(const char *path, G_GNUC_UNUSED const struct stat *status, int kind,
                  G_GNUC_UNUSED struct FTW *place)
{
    return kind == FTW_D ? g_chmod(path, 0700) : 0;
}

static int discard(const char *path, G_GNUC_UNUSED const struct stat *status,
                   G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *place)
{
    return g_remove(path);
}

int cli_leave(G_GNUC_UNUSED void **state)
{
    json_decref(documents);
    return g_chdir("/") || nftw(root, unlock, OPEN_FOLDERS, FTW_PHYS) ||
           nftw(root, discard, OPEN_FOLDERS, FTW_PHYS | FTW_DEPTH);
}

Run cli_start(GSpawnChildSetupFunc prepare, const void *data, const char *line)
{
    static int count;
    count++;
    Run run = {.line = line,
               .out_path = LINE("%s/%d.out", root, count),
               .err_path = LINE("%s/%d.err", root, count)};
    g_auto(GStrv) argv = NULL;
    assert_done(g_shell_parse_argv(LINE("muster %s", line), NULL, &argv, &fault));
    g_free(argv[0]);
    argv[0] = g_strdup(binary);
    int out = g_open(run.out_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    int err = g_open(run.err_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    assert_done(g_spawn_async_with_fds(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, prepare,
                                       (void *)data, &run.pid, -1, out, err, &fault));
    close(out);
    close(err);
    return run;
}

Run cli_wait(Run started)
{
    int status = 0;
    assert_int_equal(waitpid(started.pid, &status, 0), started.pid);
    last = started;
    last.code = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    last.out = file_text(last.out_path);
    last.err = file_text(last.err_path);
    /* A sanitizer exits with 1, which would pass for a refusal. */
    if (strstr(last.err, "Sanitizer") || strstr(last.err, "runtime error:"))
        fail_msg("muster %s\n%s", last.line, last.err);
    return last;
}

Run cli_run(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *line = arena_keep(arena, g_strdup_vprintf(format, values));
    va_end(values);
    return cli_wait(cli_start(NULL, NULL, line));
}

static void expect(gboolean holds, const char *what, const char *file, int line)
{
    if (holds)
        return;
    (void)fprintf(stderr, "$ muster %.300s\n%.3000s%.3000s(exit %d)\n", last.line, last.out,
                  last.err, last.code);
    _assert_true(FALSE, what, file, line);
}

const char *check_exit(Run run, int code, const char *words, const char *file, int line)
{
    last = run;
    expect(run.code == code, LINE("expected exit %d", code), file, line);
    check_has(run.err, words, TRUE, file, line);
    return run.out;
}

void check_each(const char *const *commands, const char *file, int line)
{
    for (; *commands; commands++)
        check_exit(cli_run("%s", *commands), 0, "", file, line);
}

const json_t *check_json(const char *command, const char *file, int line)
{
    json_error_t error;
    json_t *json = json_loads(check_exit(cli_run("--json %s", command), 0, "", file, line),
                              JSON_REJECT_DUPLICATES, &error);
    expect(json != NULL, error.text, file, line);
    json_array_append_new(documents, json);
    return json;
}

void check_unchanged(const char *command, int code, const char *words, const char *file, int line)
{
    const char *before = folder_state();
    check_exit(cli_run("%s", command), code, words, file, line);
    expect(g_str_equal(before, folder_state()), "a refusal changed a file", file, line);
}

void check_has(const char *text, const char *words, gboolean wanted, const char *file, int line)
{
    expect((strstr(text, words) != NULL) == wanted,
           LINE("expected %s\"%s\" in \"%.300s\"", wanted ? "" : "no ", words, text), file, line);
}

void check_at(const json_t *json, const char *path, const char *expected, const char *file,
              int line)
{
    const char *found = json_at(json, path);
    expect(g_str_equal(found, expected),
           LINE("%s is \"%.500s\", not \"%s\"", path, found, expected), file, line);
}

static const char *json_text(const json_t *json)
{
    if (!json)
        return "absent";
    if (json_is_string(json))
        return json_string_value(json);
    return arena_keep(arena,
                      json_dumps(json, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(12)));
}

static const json_t *json_step(const json_t *json, const char *step)
{
    const char *equals = strchr(step, '=');
    if (!json_is_array(json))
        return json_object_get(json, step);
    if (!equals)
        return g_ascii_isdigit(*step) ? json_array_get(json, strtoul(step, NULL, 10)) : NULL;
    const char *key = LINE("%.*s", (int)(equals - step), step);
    for (size_t i = 0; i < json_array_size(json); i++)
        if (g_str_equal(json_text(json_object_get(json_array_get(json, i), key)), equals + 1))
            return json_array_get(json, i);
    return NULL;
}

const char *json_at(const json_t *json, const char *path)
{
    if (!json || !*path)
        return json_text(json);
    size_t length = strcspn(path, ".");
    const char *step = LINE("%.*s", (int)length, path);
    const char *rest = path + length + (path[length] == '.');
    const char *plus = strchr(step, '+');
    if (plus && !*rest)
        return LINE("%s %s", json_at(json, LINE("%.*s", (int)(plus - step), step)),
                    json_at(json, plus + 1));
    if (json_is_array(json) && g_str_equal(step, "#"))
        return LINE("%zu", json_array_size(json));
    if (!json_is_array(json) || !g_str_equal(step, "*"))
        return json_at(json_step(json, step), rest);
    GString *items = g_string_new("");
    for (size_t i = 0; i < json_array_size(json); i++)
        g_string_append_printf(items, "%s%s", i ? "," : "", json_at(json_array_get(json, i), rest));
    return arena_keep(arena, g_string_free(items, FALSE));
}

void put_file(const char *path, const char *text)
{
    assert_done(g_file_set_contents(path, text, -1, &fault));
}

static const char *state_of(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    (void)g_file_get_contents(path, &bytes, &size, NULL);
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, (guchar *)bytes, size);
    const char *state = LINE("%s %s\n", path, sum);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));)
        state = LINE("%s%s", state, state_of(LINE("%s/%s", path, name)));
    return state;
}

const char *folder_state(void)
{
    return state_of(".");
}

const char *sample_path(const char *name)
{
    const char *path = LINE("%s/data/%s", g_getenv("MUSTER_SHARED"), name);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        print_message("skipped: ../shared/data/%s is absent\n", name);
        skip();
    }
    return path;
}
