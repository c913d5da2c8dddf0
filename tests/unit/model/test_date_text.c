#include "unit.h"

#include "model/time/calendar_file.h"
#include "model/time/date_reader.h"
#include "model/time/date_text.h"

static void assert_spellings(const Calendar *calendar, const char *code, const char *list)
{
    const GPtrArray *spellings = text_split(arena, list, ";");
    FOR_EACH (const char, spelling, spellings)
        assert_string_equal(arena_printf(arena, "%s: %s", spelling,
                                         date_code(arena, calendar, date_in(calendar, spelling))),
                            arena_printf(arena, "%s: %s", spelling, code));
}

TEST(gregorian_spellings)
{
    static const char *const rows[][2] = {
        {"1372-03-14", "1372-03-14;1372/3/14;1372.3.14;14.3.1372;14/3/1372;3/14/1372;14-03-1372;"
                       "14 March 1372;Mar 14, 1372;mar. 14th 1372;14-MAR-1372;1372 March 14;"
                       "the 14th of March, 1372 AD;Saturday, 14 March 1372;Sat 1372-03-14;"
                       "1372-03-14 09:30;1372-03-14T09:30:00.5+02:00;3/14/1372 9:30:00 PM"},
        {"1372-03-03", "3/3/1372"},
        {"1372-04-03", "3.4.1372"},
        {"0298-03-14", "298-3-14;14 March 298"},
        {"0009-09-09", "9 September 9;9 Sept 9 AD"},
        {"1372", "1372;1372.0;AD 1372"},
        {"0", "0"},
        {"99999", "99999"},
        {"-216", "-216;216 BC;216 B.C.;216BCE;−216"},
        {"-0044-03-15", "-44-03-15;15 March 44 BC;March 15, -44;15.3.44 BC"},
    };
    EACH_ROW (row, rows)
        assert_spellings(calendar_named("gregorian"), (*row)[0], (*row)[1]);
}

TEST(a_years_minus_sign_is_never_dropped)
{
    assert_spellings(calendar_named("gregorian"), "-216", "–216;- 216");
    assert_spellings(calendar_named("gregorian"), "-0216-08-14",
                     "14.8.-216;14/8/-216;14-8--216;Aug 14,-216;14 August –216");
}

TEST(festivals_are_named_and_not_numbered)
{
    const Calendar *harptos = calendar_named("harptos");
    const Calendar *greyhawk = calendar_named("greyhawk");
    assert_spellings(harptos, "1372-Midwinter-01", "Midwinter 1372;1372-midwinter-01");
    assert_spellings(harptos, "1372-Feast of the Moon-01", "Feast of the Moon, 1372 DR");
    assert_spellings(harptos, "1372-02-30", "30 Alturiak 1372;1372-2-30");
    assert_spellings(greyhawk, "0591-Needfest-03", "3 Needfest 591;Needfest 3, 591 CY");
    assert_spellings(greyhawk, "0591-11-02", "2 Ready’reat 591;2 Readyreat 591");
    assert_string_equal(date_words(arena, harptos, date_in(harptos, "1372-Shieldmeet-01")),
                        "Shieldmeet 1372");
    assert_string_equal(date_words(arena, greyhawk, date_in(greyhawk, "591-1-2")),
                        "2 Fireseek 591");
}

TEST(refusals_name_the_cause)
{
    static const char *const rows[][3] = {
        {"gregorian", "3/4/1372", "1372-04-03 for 3 April 1372, or 1372-03-04"},
        {"gregorian", "3/4/72", "ambiguous"},
        {"gregorian", "1900-02-29", "February has 28 days in 1900"},
        {"gregorian", "1372-04-31", "April has 30 days"},
        {"gregorian", "2/30/1372", "February has 29 days"},
        {"gregorian", "1372-04-00", "April has 30 days"},
        {"gregorian", "1372-13-01", "no month 13"},
        {"gregorian", "100000", "out of range"},
        {"gregorian", "-99999999999999999999", "out of range"},
        {"gregorian", "March 1372", "needs a day"},
        {"gregorian", "1372-03", "not a date"},
        {"gregorian", "1914–1918", "not a date"},
        {"gregorian", "1,000", "not a date"},
        {"gregorian", "-216 BC", "not a date"},
        {"gregorian", "", "not a date"},
        {"gregorian", "14 Smarch 1372", "no month or festival"},
        {"gregorian", "today", "muster date set"},
        {"harptos", "Shieldmeet 1373", "0 days in 1373"},
        {"harptos", "1 Ele 1372", "no month or festival"},
        {"greyhawk", "Needfest 591", "needs a day"},
    };
    EACH_ROW (row, rows) {
        DateReader reader = DATE_READER(calendar_named((*row)[0]), UNDATED);
        Date date = UNDATED;
        assert_refused(date_parse(&reader, (*row)[1], &date, &fault), (*row)[2]);
    }
}

TEST(a_reader_knows_today_and_the_order)
{
    DateReader reader = DATE_READER(calendar_named("gregorian"), date_make(5, 6, 7));
    Date date = UNDATED;
    assert_done(date_parse(&reader, " Today", &date, &fault));
    assert_int_equal(date, date_make(5, 6, 7));
    assert_false(date_parse(&reader, "3/4/1372", &date, NULL));
    assert_true(reader.ambiguous);
    assert_done(date_parse(&reader, "13/4/1372", &date, &fault));
    assert_int_equal(reader.shown, ORDER_DMY);
    reader.order = ORDER_MDY;
    assert_done(date_parse(&reader, "3/4/1372", &date, &fault));
    assert_int_equal(date, date_make(1372, 3, 4));
    assert_refused(date_parse(&reader, "13/4/1372", &date, &fault), "no month 13");
    reader.full_years = TRUE;
    assert_refused(date_parse(&reader, "14-Mar-72", &date, &fault), "cut short");
}

TEST(spans)
{
    static const struct {
        const char *text;
        int count;
        Span span;
    } rows[] = {{"3", 3, SPAN_DAYS},    {"3d", 3, SPAN_DAYS},         {"+2W", 2, SPAN_WEEKS},
                {"1m", 1, SPAN_MONTHS}, {"6 months", 6, SPAN_MONTHS}, {"1 year", 1, SPAN_YEARS}};
    int count = 0;
    Span span = SPAN_DAYS;
    EACH_ROW (row, rows) {
        assert_done(span_parse(row->text, &count, &span, &fault));
        assert_int_equal(count, row->count);
        assert_int_equal(span, row->span);
    }
    assert_refused(span_parse("-3d", &count, &span, &fault), "not a length of time");
    assert_refused(span_parse("3h", &count, &span, &fault), "not a length of time");
}

static void assert_year_reads_back(const Calendar *calendar, int year)
{
    guint mark = arena_mark(arena);
    Date alone = date_make(year, 0, 0);
    assert_int_equal(date_in(calendar, date_code(arena, calendar, alone)), alone);
    for (Date day = calendar_first_day(calendar, alone); day < date_upper(alone);
         day = calendar_add(calendar, day, 1, SPAN_DAYS)) {
        assert_int_equal(date_in(calendar, date_code(arena, calendar, day)), day);
        assert_int_equal(date_in(calendar, date_words(arena, calendar, day)), day);
    }
    arena_release(arena, mark);
}

TEST(every_day_prints_and_parses_back)
{
    /* Names that look like weekdays or end in punctuation, and days that look like years. */
    static const char odd[] = "[months]\nSun = 120\nSt. Mon's (Eve) = 2 festival\nÅ-tid = 3\n"
                              "Fest. = 1 festival\nLong Night = 101 festival\n";
    const Calendar *calendars[] = {calendar_named("gregorian"), calendar_named("harptos"),
                                   calendar_named("greyhawk"),
                                   calendar_parse(arena, odd, sizeof odd - 1, &fault)};
    static const int years[] = {-99999, -400, -100, -4, -1, 0, 1, 12, 100, 1372, 1900, 99999};
    EACH_ROW (calendar, calendars) {
        assert_done(*calendar);
        EACH_ROW (year, years)
            assert_year_reads_back(*calendar, *year);
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(gregorian_spellings),
              cmocka_unit_test(a_years_minus_sign_is_never_dropped),
              cmocka_unit_test(festivals_are_named_and_not_numbered),
              cmocka_unit_test(refusals_name_the_cause),
              cmocka_unit_test(a_reader_knows_today_and_the_order), cmocka_unit_test(spans),
              cmocka_unit_test(every_day_prints_and_parses_back));
}
