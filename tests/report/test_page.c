/* Where the chronicle goes, and what its file holds. */
#include "campaigns.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int count_of(const char *page, const char *text)
{
    int count = 0;
    for (const char *at = page; (at = strstr(at, text)); at++)
        count++;
    return count;
}

/* The page as it reads: without its tags, and with single spaces. */
static const char *words_of(const char *page)
{
    g_autoptr(GRegex) gaps = g_regex_new("(<[^>]*>|\\s)+", 0, 0, NULL);
    return arena_keep(arena, g_regex_replace_literal(gaps, page, -1, 0, " ", 0, NULL));
}

TEST(the_page_goes_to_a_pipe_or_a_file)
{
    ok("demo");
    const char *page = ok("report");
    assert_true(g_str_has_prefix(page, "<!DOCTYPE html>") && g_str_has_suffix(page, "</html>\n"));
    assert_string_equal(ok("report -o - --color always"), page);
    assert_false(g_file_test("chronicle.html", G_FILE_TEST_EXISTS));
    assert_has(ok("report -o page.html"), "page.html");
    assert_string_equal(file_text("page.html"), page);
    assert_at(ask("report"), "file", "chronicle.html");
    assert_string_equal(file_text("chronicle.html"), page);
    assert_has(ok("report --players -o page.html"), "players'");

    refused("campaign itself", "report -o campaign.db");
    refused("nowhere", "report -o nowhere/page.html");
    misused("stdout", "report -o - --json");
}

static void print_to(void *terminal)
{
    dup2(open(terminal, O_WRONLY | O_NOCTTY), STDOUT_FILENO);
}

TEST(a_terminal_is_spared_the_page)
{
    ok("init");
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    assert_exit(cli_wait(cli_start(print_to, ptsname(terminal), "report")), 0, "");
    close(terminal);
    assert_has(file_text("chronicle.html"), "</html>");
}

TEST(the_players_edition_has_no_word_of_a_secret)
{
    static const char *const secrets[] = {
        "morale", "dice",  "\\bdie\\b", "d20",     "roll",   "check",    "score",  "\\bCHA\\b",
        "loyal",  "wage",  "\\bpay\\b", "owed",    "notes",  "modifier", "level",  "quitting",
        "shaken", "eager", "panicked",  "fleeing", "henchm", "shamed",   "scouts", "banner"};
    ok("demo");
    const char *whole = ok("report");
    const char *page = ok("report --players");
    EACH_ROW (secret, secrets)
        if (g_regex_match_simple(*secret, page, G_REGEX_CASELESS, 0))
            fail_msg("the players' edition has \"%s\"", *secret);
    assert_has(whole, "The levy ran, and Anselm shamed them back.");
    assert_has(whole, "Carries the banner");
    assert_has(whole, "Aldric has CHA 14");
    assert_has(page, "Siege of Ashmere");
}

/* What no list of words can show: that nothing in the file depends on a secret. */
TEST(the_players_edition_stays_the_same_when_secrets_change)
{
    ok("demo");
    ok("fight Dusk --attacker tusk --defender pikes --defender Wat");
    const char *page = ok("report --players");
    const char *whole = ok("report");
    ok_each("hit pikes 20 -r 1", "next", "leader edit Aldric --str 3 --cha 3 --notes spy",
            "leader edit Sedge --status dead", "leader add Assassin", "pay --all",
            "unit add Ambush --size 500", "unit edit rangers --wage 9 --size 3 --pay half",
            "henchman adjust Tamsin --by -9 --note bribed", "henchman level Tamsin",
            "check Tamsin --for abuse -r 20", "battle edit 'Red Ford' --notes betrayed");
    assert_string_equal(ok("report --players"), page);
    assert_string_not_equal(ok("report"), whole);
}

TEST(markup_stays_text)
{
    static const char *const typed[] = {"Ragna", "&apos;Pikes", "&quot;Ulf", "Ford", "Wend", "orcs",
                                        "unit",  "man",         "gift",      "why",  "check"};
    campaign_of_markup();
    const char *page = ok("report");
    EACH_ROW (text, typed) {
        assert_has(page, LINE("&lt;b&gt;%s", *text));
        assert_lacks(page, LINE("<b>%s", *text));
    }
    assert_lacks(page, "<script");
    assert_has(ok("report --players"), "<h4>&lt;b&gt;Ragna &amp; Co");
}

TEST(control_characters_are_spelled_out)
{
    ok("init");
    ok("unit add Pikes --size 8 --notes 'a\033[31m\nb\342\200\256c'");
    assert_has(ok("report"), "a\\x1b[31m\nb\\u202ec");
}

TEST(spells_of_fortune_run_from_battle_to_battle)
{
    ok_each("init", "battle record A --date 1370 --lost Ida --create",
            "battle record B --date 1371 --won Ida --minor", "battle record C --won Ida",
            "battle record D --won Ida", "battle record E --date 1372 --won Ida",
            "battle record F --date 1373 --drew Ida", "battle record G --date 1374 --lost Ida");
    assert_has(words_of(ok("report --players")),
               "Ida Unlucky 4 · 2 · 1 L W W W W D L Unlucky from A (1370) until C. "
               "Lucky from E (1372) until F. Unlucky since G (1374).");
    ok("rules set draws ignore");
    assert_has(words_of(ok("report --players")), "Lucky from E (1372) until G.");
}

TEST(a_spell_may_begin_before_the_results_that_are_shown)
{
    ok_each("init", "leader add Ida");
    for (int battle = 1; battle <= 21; battle++)
        ok("battle record B%d --won Ida", battle);
    const char *words = words_of(ok("report"));
    assert_has(words, "3 earlier");
    assert_has(words, "Lucky throughout.");
    ok("battle record Last --lost Ida");
    assert_has(words_of(ok("report")), "Lucky until Last. Unlucky since Last.");
}

TEST(an_empty_campaign_says_so)
{
    ok("init");
    const char *page = ok("report");
    assert_has(page, "No battle has been fought yet.");
    assert_int_equal(count_of(page, "<section"), 1);
    ok("fight Ambush --attacker '12 hobgoblins' --defender '8 soldiers'");
    assert_has(ok("report --players"), "The first battle is still being fought.");
    assert_int_equal(count_of(ok("report"), "class='point "), 2);
}

TEST(undated_battles_come_first_and_the_open_one_last)
{
    campaign_of_extremes();
    const char *page = ok("report");
    assert_true(g_regex_match_simple(
        "Undated .* -4 Feast 3 Needfest -4 .* Harvest .* Now Melee 3 Reaping -4 · still being",
        words_of(page), 0, 0));
    assert_has(page, "1 undated battle left out");
    assert_int_equal(count_of(page, ": 1 battle</title>"), 2);
    assert_false(g_regex_match_simple("='-?(nan|inf)", page, 0, 0));
}

TEST(the_farthest_years_share_an_axis)
{
    ok_each("init", "battle record Dawn --date -99999 --won Ida --create",
            "battle record Dusk --date 99999-12-31 --won Ida");
    const char *page = ok("report");
    assert_has(page, "Battles each 5,000 years");
    assert_has(page, "From -99999: 1 battle");
    assert_has(page, "From 95000: 1 battle");
}

TEST(only_the_latest_battles_at_the_table_are_charted)
{
    ok("init");
    for (int battle = 1; battle <= 21; battle++) {
        ok("fight B%d --attacker '2 orcs' --defender '2 elves'", battle);
        ok("end --draw");
    }
    const char *page = ok("report");
    assert_has(page, "latest 20 of 21 battles fought at the table");
    assert_lacks(page, "battle-1'");
    assert_has(page, "id='battle-21'");
}

TEST(a_long_history_says_what_it_leaves_out)
{
    campaign_of_generals();
    const char *page = ok("report");
    assert_has(page, "latest 100 of 2,642 battles, leaving out 2,542");
    assert_has(page, "leading 25 of 6,619 people, leaving out 6,594");
    assert_int_equal(count_of(page, "<li class='annal"), 100);
    assert_has(words_of(page), "1 Napoleon Unlucky 38 · 5 · 0 25 earlier");
    assert_has(words_of(page), "Unlucky since Battle of Waterloo (1815).");
    assert_true(strlen(page) < 200000);
}

int main(void)
{
    RUN_TESTS(CLI_TEST(the_page_goes_to_a_pipe_or_a_file), CLI_TEST(a_terminal_is_spared_the_page),
              CLI_TEST(the_players_edition_has_no_word_of_a_secret),
              CLI_TEST(the_players_edition_stays_the_same_when_secrets_change),
              CLI_TEST(markup_stays_text), CLI_TEST(control_characters_are_spelled_out),
              CLI_TEST(spells_of_fortune_run_from_battle_to_battle),
              CLI_TEST(a_spell_may_begin_before_the_results_that_are_shown),
              CLI_TEST(an_empty_campaign_says_so),
              CLI_TEST(undated_battles_come_first_and_the_open_one_last),
              CLI_TEST(the_farthest_years_share_an_axis),
              CLI_TEST(only_the_latest_battles_at_the_table_are_charted),
              CLI_TEST(a_long_history_says_what_it_leaves_out));
}
