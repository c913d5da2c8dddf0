/* Holds the includes of src/ to the layers of the design. */
#include "unit.h"

#include <string.h>

/* Beside its own headers, each folder may include those of these. */
static const struct {
    const char *folder;
    const char *may_include;
} LAYERS[] = {
    {"cli", "view import campaign rules model base"},
    {"view", "model base"},
    {"import", "model base"},
    {"campaign", "store rules model base"},
    {"store", "model base"},
    {"rules", "model base"},
    {"model", "base"},
    {"base", ""},
};

static const char *allowed_to(const char *folder)
{
    EACH_ROW (layer, LAYERS)
        if (g_str_equal(layer->folder, folder))
            return arena_printf(arena, " %s %s ", folder, layer->may_include);
    return NULL;
}

static gboolean may_include(const char *folder, const char *header, gboolean quoted)
{
    /* The two headers of store/ that bring sqlite3.h with them are its own. */
    static const char *const sqlite[] = {"sqlite3.h", "store/internal/query.h",
                                         "store/internal/file.h", NULL};
    if (g_strv_contains(sqlite, header))
        return g_str_equal(folder, "store");
    const char *from = arena_printf(arena, "%.*s", (int)strcspn(header, "/"), header);
    if (!quoted && !allowed_to(from))
        return TRUE;
    return !strstr(header, "..") && strstr(allowed_to(folder), arena_printf(arena, " %s ", from));
}

/* Returns how many includes the file has. */
static int check_file(const char *folder, const char *path)
{
    g_autoptr(GRegex) include =
        g_regex_new("^\\s*#\\s*include\\s*([<\"])([^>\"]+)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(include, file_text(path), 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), count++) {
        const char *quote = arena_keep(arena, g_match_info_fetch(match, 1));
        const char *header = arena_keep(arena, g_match_info_fetch(match, 2));
        if (!may_include(folder, header, *quote == '"'))
            fail_msg("%s may not include %s", path, header);
        if (g_str_has_suffix(path, ".h") && !may_include("campaign", header, FALSE) &&
            g_str_equal(folder, "store") && !strstr(path, "/internal/"))
            fail_msg("%s would show %s to other folders", path, header);
    }
    return count;
}

static int check_folder(const char *layer, const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    int count = 0;
    for (const char *name = NULL; (name = g_dir_read_name(folder));) {
        const char *child = arena_printf(arena, "%s/%s", path, name);
        gboolean is_code = g_str_has_suffix(name, ".c") || g_str_has_suffix(name, ".h");
        if (!is_code && !g_file_test(child, G_FILE_TEST_IS_DIR))
            continue;
        if (!layer && !allowed_to(name))
            fail_msg("%s is in no layer", child);
        else
            count += (is_code ? check_file : check_folder)(layer ? layer : name, child);
    }
    return count;
}

TEST(every_include_keeps_to_its_layer)
{
    assert_true(check_folder(NULL, source_path("src")) > 0);
}

TEST(a_breach_would_be_seen)
{
    assert_false(may_include("cli", "store/store.h", TRUE));
    assert_false(may_include("rules", "store/store.h", FALSE));
    assert_false(may_include("view", "model/../rules/d20.h", TRUE));
    assert_false(may_include("campaign", "sqlite3.h", FALSE));
    assert_false(may_include("campaign", "store/internal/query.h", TRUE));
    assert_true(may_include("campaign", "store/store.h", TRUE));
    assert_true(may_include("model", "sys/stat.h", FALSE));
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_include_keeps_to_its_layer),
              cmocka_unit_test(a_breach_would_be_seen));
}
