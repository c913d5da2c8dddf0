/* Whole commands run as a function, under a getopt_long that behaves as musl's does. */
#include "unit.h"

#include "api/parse.h"
#include "hosts/terminal/muster.h"

#include <getopt.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
int __real_getopt_long(int argc, char *const *argv, const char *letters,
                       const struct option *options, int *index);
int __wrap_getopt_long(int argc, char *const *argv, const char *letters,
                       const struct option *options, int *index);

int __wrap_getopt_long(int argc, char *const *argv, const char *letters,
                       const struct option *options, int *index)
{
    if (optind && optind < argc && g_str_equal(argv[optind], "-"))
        return -1;
    return __real_getopt_long(argc, argv, letters, options, index);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

TEST(flags_are_read_after_a_lone_dash)
{
    char *words[] = {"muster", "import", "battles", "-", "--dry-run", NULL};
    Call call = call_parse(arena, 5, words);
    assert_null(call.error);
    assert_string_equal(call_argument(&call, 1), "-");
    assert_true(call_has(&call, "dry-run"));
}

TEST(one_process_runs_one_command_after_another)
{
    char *campaign = scratch_path();
    const char *printed = scratch_path();
    FILE *stream = fopen(printed, "w");
    assert_int_equal(muster_run(&(Session){stream, stream}, 4,
                                (char *[]){"muster", "init", "-f", campaign, NULL}),
                     0);
    assert_int_equal(
        muster_run(&(Session){stream, stream}, 2, (char *[]){"muster", "--nonsense", NULL}), 2);
    assert_int_equal(muster_run(&(Session){stream, stream}, 5,
                                (char *[]){"muster", "-f", campaign, "morale", "Ann", NULL}),
                     1);
    assert_int_equal(muster_run(&(Session){stream, stream}, 4,
                                (char *[]){"muster", "date", "-f", campaign, NULL}),
                     0);
    assert_int_equal(fclose(stream), 0);
    assert_true(
        g_pattern_match_simple("Started*--nonsense*\"Ann\"*no date yet*", file_text(printed)));
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(flags_are_read_after_a_lone_dash),
              cmocka_unit_test(one_process_runs_one_command_after_another));
}
