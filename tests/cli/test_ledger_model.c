/* Random backdated entries and corrections, against a clerk who adds the ledger up day by day. */
#include "scenes.h"

enum {
    SEEDS = 4,
    TURNS = 90,
    ADDED = 20,
    WEEK = 7,
    WAGE = 2,
    FIRST_COUNT = 30,
    MOST_LINES = TURNS + 1
};

typedef enum { STRUCK, COUNT, CHANGE, DEATH, RETURN } LineSort;

typedef struct {
    LineSort sort;
    int day, value;
    int battle;
    const char *id;
} Written;

/* The lines are in the order typed. */
typedef struct {
    Written lines[MOST_LINES];
    int count, today, paid;
} Book;

static GRand *chance;

static int between(int least, int most)
{
    return g_rand_int_range(chance, least, most + 1);
}

static const char *day_text(int day)
{
    GDate date = {0};
    g_date_set_dmy(&date, 1, G_DATE_JANUARY, 2001);
    g_date_add_days(&date, (guint)day);
    return LINE("%d-%d-%d", g_date_get_year(&date), g_date_get_month(&date), g_date_get_day(&date));
}

typedef struct {
    int men, fewest;
    gboolean dead;
} Reckoning;

/* At the end of a day. The first line is the first count, which is worked backward from. */
static Reckoning reckon(const Book *book, int until)
{
    Reckoning found = {FIRST_COUNT};
    for (const Written *line = book->lines; line < book->lines + book->count; line++)
        found.men -= line->sort == CHANGE && line->day < ADDED ? line->value : 0;
    found.fewest = found.men;
    for (int day = 0; day <= until; day++) {
        for (const Written *line = book->lines; line < book->lines + book->count; line++) {
            if (line->day != day || line->sort == STRUCK)
                continue;
            if (line->sort >= DEATH)
                found.dead = line->sort == DEATH;
            else
                found.men = line->value + (line->sort == CHANGE ? found.men : 0);
            found.fewest = MIN(found.fewest, found.men);
        }
    }
    return found;
}

/* A day is paid for as it starts. */
static void compare(const Book *book)
{
    int of_unit = -book->paid;
    int of_cob = 0;
    for (int payday = ADDED + WEEK; payday <= book->today; payday += WEEK) {
        of_unit += WAGE * reckon(book, payday - 1).men;
        of_cob += !reckon(book, payday - 1).dead;
    }
    assert_at(ask("show Pikes"), "size+owed+credit",
              LINE("%d %d %d", reckon(book, book->today).men, MAX(of_unit, 0), MAX(-of_unit, 0)));
    assert_at(ask("show Cob"), "status+owed",
              LINE("%s %d", reckon(book, book->today).dead ? "dead" : "active", of_cob));
    int day = between(0, book->today);
    assert_at(ask("show Pikes --on %s", day_text(day)), "size", LINE("%d", reckon(book, day).men));
}

static const char *add_line(Book *book, int kind)
{
    Written *line = &book->lines[book->count++];
    *line = (Written){CHANGE, between(0, book->today), between(1, 25)};
    const char *date = LINE("--date %s", day_text(line->day));
    if (kind == 0)
        return LINE("unit recruit Pikes %d %s", line->value, date);
    if (kind == 1) {
        *line = (Written){COUNT, book->today, line->value};
        return LINE("unit edit Pikes --size %d", line->value);
    }
    if (kind == 2) {
        line->sort = between(0, 1) ? DEATH : RETURN;
        return LINE("fate Cob %s %s", line->sort == DEATH ? "dead" : "active", date);
    }
    line->value = -line->value;
    if (kind == 3)
        return LINE("unit discharge Pikes %d %s", -line->value, date);
    line->battle = book->count;
    return LINE("battle record B%d --won Pikes --dead Pikes=%d %s", line->battle, -line->value,
                date);
}

/* Returns NULL if the line that it draws cannot be corrected. */
static const char *correct_line(Book *book)
{
    Written *line = &book->lines[between(0, book->count - 1)];
    if (line->id && line->sort != STRUCK) {
        line->sort = STRUCK;
        return LINE("strike %s", line->id);
    }
    if (!line->battle)
        return NULL;
    if (between(0, 1)) {
        line->day = between(0, book->today);
        return LINE("battle edit B%d --date %s", line->battle, day_text(line->day));
    }
    line->value = -between(1, 25);
    return LINE("battle edit B%d --dead Pikes=%d", line->battle, -line->value);
}

/* Returns whether muster had to refuse it. */
static gboolean take_turn(Book *book)
{
    Book next = *book;
    int kind = between(0, 9);
    if (kind >= 8) {
        book->paid +=
            kind == 8 ? (int)g_ascii_strtoll(json_at(ask("pay Pikes"), "total"), NULL, 10) : 0;
        book->today += between(1, 9);
        ok("date set %s", day_text(book->today));
        return FALSE;
    }
    const char *command = kind <= 4 ? add_line(&next, kind) : correct_line(&next);
    if (!command)
        return FALSE;
    if (reckon(&next, next.today).fewest < 0) {
        refused("Pikes", "%s", command);
        return TRUE;
    }
    const json_t *answer = ask("%s", command);
    if (kind == 0 || kind == 2 || kind == 3)
        next.lines[book->count].id = json_at(answer, "id");
    *book = next;
    return FALSE;
}

TEST(strength_and_wages_agree_with_the_clerk)
{
    int refusals = 0;
    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        G_GNUC_UNUSED g_autoptr(GRand) seeded = chance = g_rand_new_with_seed(seed);
        Book book = {{{COUNT, ADDED, FIRST_COUNT}}, 1, ADDED};
        g_setenv("MUSTER_FILE", LINE("%u.db", seed), TRUE);
        ok("init --date %s", day_text(ADDED));
        ok_each("rules set wages.period 7", "leader add Isolde",
                "henchman add Cob --liege Isolde --wage 1", "unit add Pikes --size 30 --wage 2");
        for (int turn = 0; turn < TURNS; turn++) {
            refusals += take_turn(&book);
            compare(&book);
        }
        ok("doctor");
    }
    assert_true(refusals > 0);
}

int main(void)
{
    RUN_TESTS(CLI_TEST(strength_and_wages_agree_with_the_clerk));
}
