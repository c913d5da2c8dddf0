/* Changing a sheet by its fields. */
#include "unit.h"

#include "model/roster/form.h"

static gboolean edit(Sheet *sheet, const char *fields)
{
    Form form = {0};
    int size = 0;
    if (!form_read(&form, fields) || !form_size(&form, sheet->size, &size, &fault))
        return FALSE;
    sheet->size = size;
    return form_apply(&form, sheet, &fault);
}

static Sheet *blank(void)
{
    return sheet_new(arena, KIND_PERSON, "Wat", &CLASSIC_SYSTEM);
}

TEST(none_clears_a_field)
{
    Sheet *sheet = blank();
    assert_done(edit(sheet, "str=18 alignment=evil pay=double wage=2.50 rules=d20 notes=tall"));
    assert_true(sheet->strength == 18 && sheet->alignment == ALIGNMENT_NE && sheet->wage == 250);
    assert_string_equal(sheet->notes, "tall");
    assert_done(edit(sheet, "str=- alignment=none pay=none wage=none rules=none notes="));
    assert_true(sheet->strength == UNKNOWN && sheet->alignment == UNKNOWN);
    assert_true(sheet->pay == PAY_NORMAL && sheet->wage == UNKNOWN && !sheet->notes);
    assert_ptr_equal(sheet->system, &D20_SYSTEM);
}

TEST(stated_limits)
{
    assert_done(edit(blank(), "str=0 cha=100 level=100 size=10,000,000"));
    static const char *const rows[] = {"str=101", "wis=-1", "level=101", "size=10,000,001"};
    EACH_ROW (row, rows)
        assert_refused(edit(blank(), *row), "out of range");
}

TEST(a_signed_size_is_a_change)
{
    Sheet *sheet = sheet_of("size=40");
    assert_done(edit(sheet, "size=+12") && edit(sheet, "size=-2"));
    assert_int_equal(sheet->size, 50);
    assert_refused(edit(sheet, "size=-51"), "size of -1");
    assert_refused(edit(sheet, "size=+10000000"), "at most");
    assert_done(edit(sheet, "size=+5 size=20"));
    assert_int_equal(sheet->size, 20);
}

TEST(only_a_new_class_takes_the_base)
{
    Sheet *sheet = sheet_of("base=12");
    assert_done(edit(sheet, "class=standard level=3"));
    assert_int_equal(sheet->base, 12);
    assert_done(edit(sheet, "class=high base=15"));
    assert_int_equal(sheet->base, 15);
    assert_done(edit(sheet, "class=low"));
    assert_int_equal(sheet->base, UNKNOWN);
}

TEST(traits_are_declared_denied_and_derived)
{
    static const struct {
        const char *fields;
        int declared, denied;
    } rows[] = {
        {"trait=brave trait=established", BIT(TRAIT_BRAVE) | BIT(TRAIT_ESTABLISHED), 0},
        {"trait=cowardly", BIT(TRAIT_COWARDLY) | BIT(TRAIT_ESTABLISHED), 0},
        {"deny=cowardly,stupid", BIT(TRAIT_ESTABLISHED), BIT(TRAIT_COWARDLY) | BIT(TRAIT_STUPID)},
        {"derive=cowardly", BIT(TRAIT_ESTABLISHED), BIT(TRAIT_STUPID)},
        {"deny=none trait=brave", BIT(TRAIT_BRAVE) | BIT(TRAIT_ESTABLISHED), 0},
        {"deny=smart", BIT(TRAIT_BRAVE) | BIT(TRAIT_ESTABLISHED), BIT(TRAIT_SMART)},
        {"trait=none deny=stupid", 0, BIT(TRAIT_SMART) | BIT(TRAIT_STUPID)},
    };
    Sheet *sheet = blank();
    EACH_ROW (row, rows) {
        assert_done(edit(sheet, row->fields));
        assert_int_equal(sheet->declared, row->declared);
        assert_int_equal(sheet->denied, row->denied);
    }
    assert_refused(edit(sheet, "trait=brave,cowardly"), "contradicts");
    assert_refused(edit(sheet, "trait=smart deny=smart"), "contradicts");
    assert_refused(edit(sheet, "trait=lucky"), "cannot declare");
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(none_clears_a_field), cmocka_unit_test(stated_limits),
              cmocka_unit_test(a_signed_size_is_a_change),
              cmocka_unit_test(only_a_new_class_takes_the_base),
              cmocka_unit_test(traits_are_declared_denied_and_derived));
}
