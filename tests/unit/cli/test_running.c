/* Requests, and whole commands run as a function. */
#include "api/request.h"
#include "hosts/terminal/parse.h"
#include "unit.h"

TEST(flags_are_read_after_a_lone_dash)
{
    g_autoptr(GError) problem = NULL;
    const Action *request =
        words_parse(arena, text_split(arena, "import battles - --dry-run", " "), &problem);
    assert_string_equal(request_line(arena, request), "import battles - --dry-run");
}

TEST(one_process_runs_one_command_after_another)
{
    char *campaign = scratch_path();
    const char *printed = scratch_path();
    FILE *stream = fopen(printed, "w");
    g_auto(Console) console = {.output = stream, .errors = stream};
    assert_int_equal(console_call(&console, ACTION(arena, "init", {"file", campaign})), 0);
    assert_int_equal(words_run(&console, text_split(arena, "--nonsense", " ")), 2);
    assert_int_equal(
        console_call(&console, ACTION(arena, "morale", {"follower", "Ann"}, {"file", campaign})),
        1);
    assert_int_equal(console_call(&console, ACTION(arena, "date", {"file", campaign})), 0);
    assert_int_equal(fclose(stream), 0);
    assert_true(
        g_pattern_match_simple("Started*--nonsense*\"Ann\"*no date yet*", file_text(printed)));
}

/* A value finds its parameter by name, so a name that two shared would hide one of them. */
TEST(the_parameters_of_each_command_have_names_of_their_own)
{
    const GPtrArray *commands = commands_under(arena, NULL);
    FOR_EACH (const Command, command, commands) {
        GPtrArray *all = command_arguments(arena, command);
        g_ptr_array_extend(all, command_all_flags(arena, command), NULL, NULL);
        FOR_EACH (const Parameter, one, all) {
            if (parameter_find(all, one->name) != one)
                fail_msg("`%s` has two parameters called %s", command->name, one->name);
            if (one->same_as)
                assert_non_null(parameter_find(all, one->same_as));
        }
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(flags_are_read_after_a_lone_dash),
              cmocka_unit_test(one_process_runs_one_command_after_another),
              cmocka_unit_test(the_parameters_of_each_command_have_names_of_their_own));
}
