/* Classic bases and morale numbers. */
#include "present/words/words.h"
#include "rules/morale/check.h"
#include "rules/morale/classic/base.h"
#include "troops.h"

static Morale *weighed(const Follower *follower, int bonus)
{
    Situation situation = {.casualties = 9, .size = 10, .bonus = bonus};
    assert_done(circumstances_add(&situation.circumstances, "outclassed,no-retreat", &fault));
    return morale_of(arena, &settings, &CLASSIC_SYSTEM, follower, &situation);
}

TEST_FRESH(each_class_rolls_its_dice_once)
{
    static const struct {
        const char *fields, *dice;
        int least, most;
    } rows[] = {{"class=low", "2d6", 2, 12},
                {"", "3d6", 3, 18},
                {"class=high", "2d6+6", 8, 18},
                {"class=fanatic", "3d6+6", 9, 24}};
    g_auto(Dice) dice = {0};
    dice_seed(&dice, 1);
    assert_done(dice_give(&dice, "20", &fault));
    EACH_ROW (row, rows) {
        Sheet *sheet = sheet_of(row->fields);
        int seen = 0;
        for (int i = 0; i < 3000; i++) {
            sheet->base = UNKNOWN;
            assert_true(classic_roll_base(sheet, &dice) && classic_base_fits(sheet));
            seen |= BIT(sheet->base);
        }
        assert_int_equal(seen, BIT(row->most + 1) - BIT(row->least));
        assert_false(classic_roll_base(sheet, &dice));
        assert_string_equal(classic_dice(sheet->morale_class), row->dice);
        sheet->base = row->most + 1;
        assert_false(classic_base_fits(sheet));
    }
    assert_int_equal(dice_left(&dice), 1);
}

TEST_FRESH(a_groups_name_gives_its_class)
{
    static const char *const rows[][2] = {
        {"low", "peasants;animal;Kobolds;goblin archers"},
        {"standard", "soldiers;elves;elf;orcs;hobgoblins;ogres;bandits;trollops"},
        {"high", "knights;werewolves;werewolf;hill giants"},
        {"fanatic", "berserkers;undead;cave-trolls"}};
    EACH_ROW (row, rows) {
        const GPtrArray *names = text_split(arena, (*row)[1], ";");
        FOR_EACH (const char, name, names)
            assert_string_equal(CLASSES[classic_class_of(arena, name)], (*row)[0]);
    }
}

TEST_FRESH(the_number_has_four_parts_and_no_d20_modifier)
{
    Follower *wat = follower_of("base=13 training=elite level=4", leader_of(ALDRIC, ""));
    wat->service = (Service){.service = 2, .loyalty = -3};
    assert_string_equal(modifiers_text(weighed(wat, 1)->modifiers),
                        "base +13, service +2, loyalty -3, bonus +1");
    assert_int_equal(weighed(wat, 1)->total, 13);
}

TEST_FRESH(fortune_counts_only_by_house_rule)
{
    Follower *lucky = follower_of("size=9 base=10", leader_of(ALDRIC, "WWW"));
    const Follower *unlucky = follower_of("size=9 base=10", leader_of(ALDRIC, "L"));
    assert_int_equal(weighed(lucky, 0)->total, 10);
    assert_string_equal(notice_text(arena, weighed(lucky, 0)->remarks->pdata[0]),
                        "Not counted: Aldric is Lucky (#1, #2, #3). To count it, type `muster "
                        "rules set classic.fortune on`.");
    house_rule("classic.fortune", "on");
    assert_int_equal(weighed(lucky, 0)->total, 11);
    assert_int_equal(weighed(unlucky, 0)->total, 9);
    lucky->leader_absence = "wounded";
    assert_int_equal(weighed(lucky, 0)->total, 10);
}

TEST_FRESH(a_check_passes_at_or_under_the_number)
{
    static const int rows[][3] = {{10, 10, TRUE}, {10, 11, FALSE}, {20, 20, TRUE}, {0, 1, FALSE}};
    EACH_ROW (row, rows) {
        const Morale *morale = weighed(follower_of("size=9 base=0", NULL), (*row)[0]);
        assert_int_equal(
            check_make(arena, &settings, morale, arena_list(arena), (*row)[1])->result.passes,
            (*row)[2]);
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(each_class_rolls_its_dice_once),
              cmocka_unit_test(a_groups_name_gives_its_class),
              cmocka_unit_test(the_number_has_four_parts_and_no_d20_modifier),
              cmocka_unit_test(fortune_counts_only_by_house_rule),
              cmocka_unit_test(a_check_passes_at_or_under_the_number));
}
