/* Notices: their values, their words, and the errors that carry them. */
#include "unit.h"

#include "present/words/words.h"

TEST(words_take_the_form_that_their_values_pick)
{
    assert_string_equal(notice_text(arena, NOTICE("count_recovering", 1200, 1)),
                        "1,200 wounded for 1 day");
    assert_string_equal(notice_text(arena, NOTICE("count_recovering", 1, 0)), "1 wounded recovers");
    assert_string_equal(notice_text(arena, NOTICE("hit", "orcs", 0, 2, 0, 1, 9, 12)),
                        "orcs: 2 wounded, 1 fled; 9 of 12 standing.");
}

TEST(a_name_is_never_read_as_a_placeholder)
{
    assert_string_equal(notice_text(arena, NOTICE("note_made", "{1?a|b} %s")), "Note: {1?a|b} %s");
}

static const char *as_button(Arena *in, const Action *action)
{
    return arena_printf(in, "[%s]", action->command);
}

TEST(an_error_keeps_its_notice_after_the_values_are_gone)
{
    char *name = g_strdup("Red Pikes");
    g_autoptr(GError) first = NULL;
    assert_false(REJECT_AS(&first, FAULT_USAGE, "nobody_fit_fight", name,
                           SUGGEST("unit heal", {NULL, name})));
    g_free(name);
    EXPLAIN(&first, "in_parameter", ABOUT("attacker"));
    g_autoptr(GError) copy = g_error_copy(first);
    g_clear_error(&first);

    const Notice *notice = error_notice(arena, copy);
    assert_true(g_error_matches(copy, MUSTER_ERROR, FAULT_USAGE));
    assert_string_equal(notice_parameter(notice), "attacker");
    assert_string_equal(action_line(arena, notice_actions(arena, notice)->pdata[0]),
                        "muster unit heal \"Red Pikes\"");
    assert_string_equal(
        notice_words(arena, notice, as_button),
        "--attacker: Red Pikes has nobody fit to fight; bring the wounded back with [unit heal]");
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(words_take_the_form_that_their_values_pick),
              cmocka_unit_test(a_name_is_never_read_as_a_placeholder),
              cmocka_unit_test(an_error_keeps_its_notice_after_the_values_are_gone));
}
