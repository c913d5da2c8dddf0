/* Whole numbers, money and dice. */
#include "unit.h"

#include "model/morale/dice.h"

TEST(whole_numbers_as_people_write_them)
{
    static const struct {
        const char *text;
        int value;
    } rows[] = {{"12", 12},
                {" +12 ", 12},
                {"-12", -12},
                {"−12", -12},
                {"007", 7},
                {"12.0", 12},
                {"12,00", 12},
                {"1,200", 1200},
                {"1 200", 1200},
                {"1\u202f200", 1200},
                {"1'200", 1200},
                {"1,200.00", 1200},
                {"1.200.000", 1200000},
                {"１２", 12}};
    EACH_ROW (row, rows) {
        int value = 0;
        assert_done(number_parse(row->text, -100, 2000000, &value, &fault));
        assert_int_equal(value, row->value);
    }
}

TEST(what_is_no_whole_number_is_refused)
{
    static const char *const rows[] = {"",     "-",   "twelve", "12.5",     "1,20", "12x",
                                       "0x10", "1e3", "1 2",    "1,200,00", "--1",  "1.0001"};
    int value = 0;
    EACH_ROW (row, rows)
        assert_refused(number_parse(*row, -9999, 9999, &value, &fault), "not a whole number");
    assert_refused(number_parse("1.000", 0, 9999, &value, &fault), "ambiguous");
}

TEST(ranges_include_their_ends)
{
    static const char *const outside[] = {"-1", "101", "4294967297", "99999999999999999999999"};
    int value = 0;
    assert_done(number_parse("0", 0, 100, &value, &fault));
    assert_done(number_parse("100", 0, 100, &value, &fault));
    EACH_ROW (row, outside)
        assert_refused(number_parse(*row, 0, 100, &value, &fault), "give 0 to 100");
}

TEST(money_is_exact_hundredths)
{
    static const struct {
        const char *text;
        Money sum;
        const char *printed;
    } rows[] = {{"12", 1200, "12"},
                {"12.5", 1250, "12.50"},
                {"12,50", 1250, "12.50"},
                {".07", 7, "0.07"},
                {"0.29", 29, "0.29"},
                {"1,200.50", 120050, "1,200.50"},
                {"1.200,50", 120050, "1,200.50"},
                {"9999999999999.99", MONEY_MOST, "9,999,999,999,999.99"}};
    Money sum = 0;
    EACH_ROW (row, rows) {
        assert_done(money_parse(row->text, MONEY_MOST, &sum, &fault));
        assert_int_equal(sum, row->sum);
        assert_string_equal(money_text(arena, sum), row->printed);
    }
    assert_refused(money_parse("0.125", MONEY_MOST, &sum, &fault), "two decimals");
    assert_refused(money_parse("1.250", MONEY_MOST, &sum, &fault), "ambiguous");
    assert_refused(money_parse("-0.01", MONEY_MOST, &sum, &fault), "out of range");
    assert_refused(money_parse("10000000000000", MONEY_MOST, &sum, &fault), "out of range");
}

TEST(numbers_print_in_groups)
{
    assert_string_equal(number_text(arena, 999), "999");
    assert_string_equal(number_text(arena, -999), "-999");
    assert_string_equal(number_text(arena, -1000000), "-1,000,000");
    assert_string_equal(count_text(arena, 1, "man", "men"), "1 man");
    assert_string_equal(count_text(arena, 1200, "man", "men"), "1,200 men");
}

TEST(the_gms_dice_come_first_and_in_order)
{
    g_auto(Dice) dice = {0};
    assert_done(dice_give(&dice, "20, 1", &fault));
    assert_done(dice_give(&dice, "4,5", &fault));
    dice_roll(&dice, 6);
    assert_int_equal(dice_left(&dice), 4);
    static const int rows[][2] = {{20, 20}, {20, 1}, {4, 4}};
    int face = 0;
    EACH_ROW (row, rows) {
        assert_done(dice_take(&dice, (*row)[0], &face, &fault));
        assert_int_equal(face, (*row)[1]);
    }
    assert_refused(dice_take(&dice, 4, &face, &fault), "d4 cannot show 5");
}

TEST(impossible_dice_are_refused)
{
    static const char *const rows[] = {"", "0", "1001", "-3", "7,,2", "7,", "d20", "1.5"};
    g_auto(Dice) dice = {0};
    EACH_ROW (row, rows)
        assert_refused(dice_give(&dice, *row, &fault), "12,7");
}

TEST(seeded_dice_repeat_and_show_every_face)
{
    g_auto(Dice) first = {0};
    g_auto(Dice) second = {0};
    dice_seed(&first, 7);
    dice_seed(&second, 7);
    int faces = 0;
    for (int i = 0; i < 500; i++) {
        int face = dice_roll(&first, 20);
        assert_int_equal(dice_roll(&second, 20), face);
        faces |= 1 << face;
    }
    assert_int_equal(faces, 0x1FFFFE);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(whole_numbers_as_people_write_them),
              cmocka_unit_test(what_is_no_whole_number_is_refused),
              cmocka_unit_test(ranges_include_their_ends),
              cmocka_unit_test(money_is_exact_hundredths),
              cmocka_unit_test(numbers_print_in_groups),
              cmocka_unit_test(the_gms_dice_come_first_and_in_order),
              cmocka_unit_test(impossible_dice_are_refused),
              cmocka_unit_test(seeded_dice_repeat_and_show_every_face));
}
