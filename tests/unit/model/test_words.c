/* Keywords, alignments, circumstances and settings. */
#include "unit.h"

#include "model/morale/morale.h"
#include "model/settings.h"

TEST(keywords_in_any_case_and_spelling)
{
    assert_int_equal(keyword_find(CIRCUMSTANCES, " No Retreat "), CIRCUMSTANCE_NO_RETREAT);
    assert_int_equal(keyword_find(CIRCUMSTANCES, "cornered"), CIRCUMSTANCE_NO_RETREAT);
    assert_int_equal(keyword_find(STATES, "LAST_STAND"), STATE_LAST_STAND);
    assert_int_equal(keyword_find(STANCES, "defense"), STANCE_DEFENDER);
    assert_int_equal(keyword_find(PAYS, "cornered"), UNKNOWN);
    int index = 0;
    assert_refused(keyword_parse(FORMATIONS, "falanx", &index, &fault),
                   "skirmish, line, phalanx; did you mean phalanx?");
}

TEST(a_word_with_another_spelling_still_finds_itself)
{
    static Keyword words[] = {"fled", "lost", NULL};
    assert_int_equal(keyword_find(words, "Lost"), 1);
}

TEST(yes_and_no)
{
    static const char *const rows[][2] = {{"Yes", "NO"}, {"x", "-"}, {"TRUE", "false"}, {"1", "0"}};
    int yes = 0;
    EACH_ROW (row, rows) {
        assert_done(yes_no_parse((*row)[0], &yes, &fault) && yes);
        assert_done(yes_no_parse((*row)[1], &yes, &fault) && !yes);
    }
    assert_refused(yes_no_parse("maybe", &yes, &fault), "neither");
}

TEST(alignments_in_every_spelling)
{
    static const char *const rows[][2] = {
        {"LG", "lg;L.G.;Lawful Good;good, lawful;LAWFUL-GOOD"},
        {"NG", "ng;neutral good;good"},
        {"CG", "cg;chaotic_good;Good (chaotic)"},
        {"LN", "ln;lawful neutral;lawful;neutral lawful"},
        {"N", "n;TN;neutral;true neutral;neutral neutral"},
        {"CN", "cn;chaotic neutral;chaotic"},
        {"LE", "le;lawful evil"},
        {"NE", "ne;neutral evil;evil"},
        {"CE", "ce;Chaotic/Evil;evil chaotic"},
        {"unknown", "unaligned;Any;unknown"},
    };
    EACH_ROW (row, rows) {
        const GPtrArray *spellings = text_split(arena, (*row)[1], ";");
        FOR_EACH (const char, spelling, spellings) {
            int alignment = 0;
            assert_done(alignment_parse(spelling, &alignment, &fault));
            assert_string_equal(alignment == UNKNOWN ? "unknown" : ALIGNMENTS[alignment],
                                (*row)[0]);
        }
    }
}

TEST(contradictions_are_no_alignment)
{
    static const char *const rows[] = {"",    "good evil", "lawful chaotic", "true",
                                       "LGE", "LL",        "true good",      "nice"};
    int alignment = 0;
    EACH_ROW (row, rows)
        assert_refused(alignment_parse(*row, &alignment, &fault), "not an alignment");
}

TEST(a_circumstance_clears_its_opposite)
{
    static const char *const rows[][2] = {
        {"outnumbered,outmagicked", "outnumbered, outmagicked"},
        {"superior-numbers", "outmagicked, superior-numbers"},
        {"superior-magic, fortified=4", "superior-numbers, superior-magic, fortified=4"},
        {"outnumbered,outmagicked,fortified=2", "outnumbered, outmagicked, fortified=2"}};
    Circumstances set = {0};
    EACH_ROW (row, rows) {
        assert_done(circumstances_add(&set, (*row)[0], &fault));
        assert_string_equal(text_join(arena, circumstances_list(arena, &set), 0), (*row)[1]);
    }
    assert_done(circumstances_remove(&set, "fortified,outnumbered", &fault));
    assert_int_equal(set.set, BIT(CIRCUMSTANCE_OUTMAGICKED));
    assert_refused(circumstances_add(&set, "fortified", &fault), "fortified=4");
    assert_refused(circumstances_add(&set, "loot=2", &fault), "does not take a number");
    assert_refused(circumstances_add(&set, "outflank", &fault), "did you mean outflanked?");
}

TEST(every_setting_is_found_and_reads_back_its_default)
{
    Settings *settings = &world_with("gregorian")->settings;
    FOR_EACH (const Setting, setting, settings->all) {
        const char *standard = settings_text(arena, settings, setting);
        assert_ptr_equal(settings_find(settings, setting->key, &fault), setting);
        assert_done(settings_put(settings, setting, setting_standard(arena, setting), &fault));
        assert_string_equal(settings_text(arena, settings, setting), standard);
        assert_int_equal(settings_value(settings, setting), setting->standard);
    }
}

TEST(settings_are_checked)
{

    Settings *settings = &world_with("gregorian")->settings;
    assert_refused(settings_find(settings, "lucky.win", &fault), "did you mean lucky.wins?");
    assert_refused(settings_put(settings, &SETTINGS[SET_LUCKY_WINS], "0", &fault), "lucky.wins");
    assert_refused(settings_put(settings, &SETTINGS[SET_DRAWS], "1", &fault), "break, ignore");
    assert_refused(settings_put(settings, &SETTINGS[SET_WAGE_PERIOD], "0", &fault), "out of range");
    assert_refused(settings_put(settings, &SETTINGS[SET_WAGE_PERIOD], "year", &fault), "month");
    assert_done(settings_put(settings, &SETTINGS[SET_WAGE_PERIOD], "1", &fault));
    assert_string_equal(settings_text(arena, settings, &SETTINGS[SET_WAGE_PERIOD]), "1");
    assert_refused(settings_put(settings, &SETTINGS[SET_COINS], "gp", &fault),
                   "not a coin and its worth");
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(keywords_in_any_case_and_spelling),
              cmocka_unit_test(a_word_with_another_spelling_still_finds_itself),
              cmocka_unit_test(yes_and_no), cmocka_unit_test(alignments_in_every_spelling),
              cmocka_unit_test(contradictions_are_no_alignment),
              cmocka_unit_test(a_circumstance_clears_its_opposite),
              cmocka_unit_test(every_setting_is_found_and_reads_back_its_default),
              cmocka_unit_test(settings_are_checked));
}
