/* Presses Tab in the real shells, runs the completed line, and looks at what muster was given. */
#include "shell.h"

static const char *const NAMES[] = {"Red Pikes",
                                    "O'Brien's Own",
                                    "The \"Wolves\"",
                                    "'Amr",
                                    "Ærø Guard",
                                    "Cash $(touch ran) `touch ran` $HOME",
                                    "Marks; a|b & <c> *?[d] {e,f} #g \\h",
                                    "Charge!! now!",
                                    "Watch: night=2",
                                    "~root"};

/* What is typed before Tab, and the index of the name that it must become. */
static const struct {
    const char *keys;
    int name;
} BEGINNINGS[] = {{"Red", 0},    {"red", 0},    {"Red\\ P", 0},  {"\"Red P", 0}, {"'Red P", 0},
                  {"pik", 0},    {"O\\'B", 1},  {"\"O'B", 1},    {"'O", 1},      {"The", 2},
                  {"\"The", 2},  {"'The", 2},   {"\\'A", 3},     {"amr", 3},     {"Ær", 4},
                  {"Cash", 5},   {"\"Cash", 5}, {"'Cash", 5},    {"Marks", 6},   {"\"Marks", 6},
                  {"'Marks", 6}, {"Charge", 7}, {"\"Charge", 7}, {"Watch:", 8},  {"\\~ro", 9}};

static const char *found(const char *file, const char *screen)
{
    json_auto_t *json = json_load_file(file, 0, NULL);
    if (!json)
        fail_msg("nothing came of %s:\n%s", file, screen);
    return arena_text(arena, json_at(json, "name"));
}

/* `setup` is a line that loads the completion. */
static void try_shell(const char *command, const char *setup)
{
    ok("init -f 'far away.db'");
    ok("leader add 'Sir Kay' -f 'far away.db'");
    ok("unit add 'Far Riders' --size 5 -f 'far away.db'");
    ok("init");
    ok("leader add 'Sir Bors'");
    EACH_ROW (name, NAMES)
        ok("unit add %s --size 5", (char *)arena_keep(arena, g_shell_quote(*name)));
    g_autoptr(GString) keys = g_string_new(LINE("%s\n", setup));
    EACH_ROW (row, BEGINNINGS)
        g_string_append_printf(keys, "muster unit show %s\t --json >%d.json\n", row->keys,
                               (int)(row - BEGINNINGS));
    g_string_append(keys, "muster -f fa\t uni\t sh\t F\t --js\t >file.json\n"
                          "muster --file=fa\t leader show Si\t --json >joined.json\n"
                          "muster unit edit pikes --leader=Si\t\n"
                          "exit\n");
    const char *screen = shell_type(command, keys->str);
    EACH_ROW (row, BEGINNINGS)
        assert_string_equal(found(LINE("%d.json", (int)(row - BEGINNINGS)), screen),
                            NAMES[row->name]);
    assert_string_equal(found("file.json", screen), "Far Riders");
    assert_string_equal(found("joined.json", screen), "Sir Kay");
    assert_at(ask("unit show pikes"), "leader", "Sir Bors");
    assert_false(g_file_test("ran", G_FILE_TEST_EXISTS));
}

TEST(bash_completes_any_name)
{
    need_program("bash");
    try_shell("bash --norc -i", LINE(". '%s'", source_path("completions/muster.bash")));
}

TEST(zsh_completes_any_name)
{
    need_program("zsh");
    put_file("_muster", file_text(source_path("completions/muster.zsh")));
    try_shell("zsh -f -i", "fpath=(~ $fpath); autoload compinit; compinit -u -D");
}

TEST(fish_completes_any_name)
{
    need_program("fish");
    try_shell("fish --no-config -i", LINE("source '%s'", source_path("completions/muster.fish")));
}

int main(void)
{
    RUN_TESTS(CLI_TEST(bash_completes_any_name), CLI_TEST(zsh_completes_any_name),
              CLI_TEST(fish_completes_any_name));
}
