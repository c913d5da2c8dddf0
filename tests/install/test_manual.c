/* The man page, the command reference and the examples in the help. */
#include "listed.h"
#include "shell.h"

#include <string.h>

static const char *rendered(int width)
{
    need_program("man");
    put_file("muster.1", ok("manual man"));
    return shell_run(LINE("MANWIDTH=%d man --warnings=w -l muster.1", width));
}

/* The part of `page` from a line that is `heading` to the examples under it. */
static const char *entry(const char *page, const char *heading)
{
    const char *start = strstr(page, LINE("\n   %s\n", heading));
    if (!start)
        fail_msg("the man page lacks %s", heading);
    return LINE("%.*s", (int)(strstr(start, "$ muster") - start), start);
}

TEST(the_man_page_has_every_command_and_flag)
{
    const char *page = rendered(200);
    const GPtrArray *commands = listed_commands();
    FOR_EACH (const Listed, command, commands) {
        const char *text = entry(page, command->usage);
        FOR_EACH (const char, flag, command->flags)
            assert_has(text, LINE(" --%s", flag));
    }
    const GPtrArray *global =
        text_split(arena, json_at(ask("complete -- 1 - log"), "words.*"), ",");
    FOR_EACH (const char, flag, global)
        assert_has(page, LINE(" %s", flag));
    assert_lacks(page, "muster complete");
}

TEST(the_man_page_renders_without_warnings)
{
    static const char *const sections[] = {"SYNOPSIS", "DESCRIPTION", "NAMES",       "DATES",
                                           "DICE",     "ENVIRONMENT", "EXIT STATUS", "EXAMPLES"};
    const char *page = rendered(80);
    EACH_ROW (section, sections)
        assert_has(page, LINE("\n%s\n", *section));
    assert_has(page, "--attacker \"12 hobgoblins\"");
}

TEST(the_command_reference_is_current)
{
    if (!g_str_equal(ok("manual markdown"), file_text(source_path("docs/commands.md"))))
        fail_msg("docs/commands.md is stale; run `muster manual markdown > docs/commands.md`");
}

/* An example may be refused, as when it needs an open battle; but never for its form. */
TEST(every_example_in_the_help_parses)
{
    ok("demo");
    const GPtrArray *commands = listed_commands();
    FOR_EACH (const Listed, command, commands) {
        assert_true(command->examples->len > 0);
        FOR_EACH (const char, example, command->examples) {
            assert_true(g_str_has_prefix(example, command->name));
            /* With a campaign to serve, the screen would never end. */
            const char *file = g_str_equal(command->name, "screen") ? "-f missing.db" : "";
            if (cli_run("%s %s", file, example).code > 1)
                fail_msg("muster %s\n%s", example, last.err);
        }
    }
}

TEST(the_closing_example_runs)
{
    const GPtrArray *lines =
        text_split(arena, strstr(ok("manual markdown"), "\n## Examples\n"), "\n");
    FOR_EACH (const char, line, lines)
        if (g_str_has_prefix(line, "muster "))
            ok("%s", line + strlen("muster "));
    assert_at(ask("history"), "*.name", "Ambush");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(the_man_page_has_every_command_and_flag),
              CLI_TEST(the_man_page_renders_without_warnings),
              CLI_TEST(the_command_reference_is_current),
              CLI_TEST(every_example_in_the_help_parses), CLI_TEST(the_closing_example_runs));
}
