/* The d20 system, row by row. */
#include "present/words/words.h"
#include "rules/morale/check.h"
#include "rules/morale/d20/conditions.h"
#include "rules/morale/defaults.h"
#include "troops.h"

/* Troops with no modifier at all. */
#define PLAIN "size=100 doctors=1 "

static const Situation CALM = SITUATION_CALM;

static Morale *weighed(const Follower *follower, Situation situation)
{
    Morale *morale = morale_of(arena, &settings, &D20_SYSTEM, follower, &situation);
    int total = 0;
    FOR_EACH (const Modifier, modifier, morale->modifiers)
        total += modifier->value;
    assert_int_equal(morale->total, total);
    return morale;
}

static const char *modifiers(const Follower *follower, Situation situation)
{
    return modifiers_text(weighed(follower, situation)->modifiers);
}

static Follower *plain(const char *fields, const char *leader)
{
    return follower_of(arena_printf(arena, PLAIN "%s", fields),
                       leader ? leader_of(leader, "") : NULL);
}

static Situation with(const char *circumstances)
{
    Situation situation = CALM;
    assert_done(circumstances_add(&situation.circumstances, circumstances, &fault));
    return situation;
}

TEST_FRESH(conditions_at_each_boundary)
{
    static const struct {
        int least, most;
        const char *condition;
    } rows[] = {{30, 999, "inspired"},  {20, 29, "eager"},  {15, 19, "firm"},
                {0, 14, "steady"},      {-4, -1, "shaken"}, {-9, -5, "frightened"},
                {-999, -10, "panicked"}};
    EACH_ROW (row, rows) {
        assert_string_equal(D20_CONDITIONS[condition_of(row->least)].id, row->condition);
        assert_string_equal(D20_CONDITIONS[condition_of(row->most)].id, row->condition);
    }
}

TEST_FRESH(modifiers_from_the_troops)
{
    static const char *const rows[][2] = {
        {"", ""},
        {"pay=half", "pay -2"},
        {"pay=double", "pay +1"},
        {"pay=booty", "pay +2"},
        {"pay=half alignment=LE", "pay -4"},
        {"pay=booty alignment=LE", "pay +4"},
        {"training=conscript", "training -2"},
        {"training=elite", "training +1"},
        {"level=7", "levels +7"},
        {"wis=0", "wisdom -5"},
        {"wis=7", "wisdom -2"},
        {"wis=9", "wisdom -1"},
        {"wis=10", ""},
        {"wis=11", ""},
        {"wis=12", "wisdom +1"},
        {"formation=line", "formation +1"},
        {"formation=phalanx", "formation +2"},
        {"doctors=0", "healing -1"},
        {"size=101", "healing -1"},
        {"size=101 healer-levels=1", ""},
        {"healer-levels=9", ""},
        {"healer-levels=9 doctors=0", "healing -1"},
        {"healer-levels=10", "healing +1"},
        {"healer-levels=10 raise=yes", "healing +5"},
        {"size=10000000 doctors=10000000", ""},
        {"mercenary=yes", ""},
    };
    EACH_ROW (row, rows)
        assert_string_equal(modifiers(plain((*row)[0], NULL), CALM), (*row)[1]);
    assert_string_equal(modifiers(follower_of("healer-levels=1", NULL), CALM), "healing +1");
}

TEST_FRESH(alignment_by_stance)
{
    static const struct {
        const char *alignment;
        int unknown, attacking, defending;
    } rows[] = {{"LG", 2, 2, 2}, {"NG", 0, -2, 2},   {"CG", 0, 0, 0},
                {"LN", 1, 1, 1}, {"N", 0, 0, 0},     {"CN", -4, -4, -4},
                {"LE", 0, 0, 0}, {"NE", -2, -2, -2}, {"CE", 0, 2, -2}};
    EACH_ROW (row, rows) {
        const Follower *troops = plain(arena_printf(arena, "alignment=%s", row->alignment), NULL);
        Situation situation = CALM;
        assert_int_equal(weighed(troops, situation)->total, row->unknown);
        situation.stance = STANCE_ATTACKER;
        assert_int_equal(weighed(troops, situation)->total, row->attacking);
        situation.stance = STANCE_DEFENDER;
        assert_int_equal(weighed(troops, situation)->total, row->defending);
    }
}

TEST_FRESH(overdue_wages_make_any_row_but_booty_half)
{
    static const char *const rows[][3] = {{"pay=double", "", "pay -2"},
                                          {"pay=half", "", "pay -2"},
                                          {"alignment=LE", "", "pay -4"},
                                          {"pay=booty", "", "pay +2"},
                                          {"pay=half", "loot", "pay +2"}};
    EACH_ROW (row, rows) {
        Follower *troops = plain((*row)[0], NULL);
        troops->wages.overdue = 1;
        assert_string_equal(modifiers(troops, with((*row)[1])), (*row)[2]);
    }
}

TEST_FRESH(modifiers_from_the_leader)
{
    static const char *const rows[][3] = {
        {"", "", ""},
        {"alignment=LG", "alignment=CE", "alignment +2, alignment-gap -4"},
        {"alignment=N", "alignment=LE", "alignment-gap -2"},
        {"alignment=CG", "alignment=LG", "alignment-gap -2"},
        {"alignment=LE", "alignment=LE", ""},
        {"alignment=LN", "alignment=CE", "alignment +1"},
        {"alignment=CN", "alignment=LG", "alignment -4"},
        {"alignment=N", "", ""},
        {"", "alignment=CE", ""},
        {"", "leadership=yes", "leadership +5"},
        {"", "cha=9", "charisma -1"},
        {"", "cha=17", "charisma +3"},
        {"alignment=CG", "cha=12", "charisma +2"},
        {"alignment=CG", "cha=14", "charisma +4"},
        {"alignment=CG", "cha=16", "charisma +5"},
        {"alignment=CG", "cha=3", "charisma -6"},
        {"mercenary=yes", "", "mercenary -1"},
        {"mercenary=yes", "trait=mercenary", "mercenary -1"},
    };
    EACH_ROW (row, rows)
        assert_string_equal(modifiers(plain((*row)[0], (*row)[1]), CALM), (*row)[2]);
    house_rule("d20.cg-cap", "total");
    assert_string_equal(modifiers(plain("alignment=CG", "cha=16"), CALM), "charisma +2");
    assert_string_equal(modifiers(plain("alignment=CG", "cha=3"), CALM), "charisma -2");
    assert_string_equal(modifiers(plain("", "cha=16"), CALM), "charisma +3");
}

static const char *reputation(const char *fields, const char *results)
{
    return modifiers_text(reputation_of(arena, &settings, leader_of(fields, results)));
}

TEST_FRESH(traits_from_scores_and_declarations)
{
    static const char *const rows[][2] = {
        {"str=13 con=13 int=13 wis=13", ""},
        {"str=11 con=10 int=11 wis=11", ""},
        {"str=10 con=11", ""},
        {"str=3", ""},
        {"con=3", ""},
        {"str=14 con=3", "brave +1"},
        {"con=14", "brave +1"},
        {"str=18 con=18 int=14 wis=14", "brave +1, smart +1, competent +1"},
        {"str=10 con=10 int=10 wis=10", "cowardly -1, stupid -1, negligent -1"},
        {"int=0", "stupid -1"},
        {"trait=established,mercenary", "established +1, mercenary -1"},
        {"str=3 con=3 int=3 wis=3 trait=brave,smart,competent", "brave +1, smart +1, competent +1"},
        {"str=18 int=18 wis=18 trait=cowardly,stupid,negligent",
         "cowardly -1, stupid -1, negligent -1"},
        {"str=18 int=3 deny=brave,stupid", ""},
    };
    EACH_ROW (row, rows)
        assert_string_equal(reputation((*row)[0], ""), (*row)[1]);
    assert_string_equal(reputation("", "WWW"), "lucky +1");
    assert_string_equal(reputation("", "WWWL"), "unlucky -1");
    house_rule("d20.virtues", "both");
    assert_string_equal(reputation("str=14 int=14 wis=13 trait=smart,competent", ""), "smart +1");
    assert_string_equal(reputation("int=10 trait=cowardly", ""), "cowardly -1, stupid -1");
}

TEST_FRESH(an_absent_leader_gives_nothing)
{
    Follower *troops = follower_of(PLAIN "alignment=N mercenary=yes", leader_of(ALDRIC, "WWW"));
    troops->leader_absence = "captured";
    assert_string_equal(modifiers(troops, CALM), "");
    assert_string_equal(notice_text(arena, weighed(troops, CALM)->remarks->pdata[0]),
                        "Aldric is captured, and so adds nothing.");
}

TEST_FRESH(casualties_are_an_exact_share)
{
    static const int rows[][3] = {{0, 0, 0},
                                  {9, 40, 0},
                                  {10, 40, -10},
                                  {19, 40, -10},
                                  {20, 40, -15},
                                  {29, 40, -15},
                                  {30, 40, -20},
                                  {40, 40, -20},
                                  {1, 5, 0},
                                  {2, 5, -10},
                                  {5, 7, -15},
                                  {6, 7, -20},
                                  {2499999, 10000000, 0},
                                  {7500000, 10000000, -20}};
    EACH_ROW (row, rows) {
        Situation situation = CALM;
        situation.casualties = (*row)[0];
        situation.size = (*row)[1];
        assert_int_equal(weighed(plain("", NULL), situation)->total, (*row)[2]);
    }
}

TEST_FRESH(circumstances)
{
    static const char *const rows[][2] = {
        {"outnumbered", "outnumbered -1"},
        {"outnumbered,outflanked", "outflanked -2"},
        {"out-equipped,outflanked", "out-equipped -3"},
        {"outmagicked,outnumbered", "outmagicked -4"},
        {"outmagicked,outclassed", "outclassed -5"},
        {"superior-numbers,superior-magic,outflanked",
         "outflanked -2, superior-numbers +1, superior-magic +1"},
        {"betters-retreating,outclassed", "outclassed -5, betters-retreating -5"},
        {"fortified=4", "fortified +4"},
        {"cornered,defending-homes", "no-retreat +5, defending-homes +5"},
        {"loot", "pay +2"},
    };
    EACH_ROW (row, rows)
        assert_string_equal(modifiers(plain("", NULL), with((*row)[0])), (*row)[1]);
}

TEST_FRESH(the_condition_rallies_and_bonus)
{
    static const char *const by_condition[] = {"", "", "", "", "shaken -2", "frightened -5"};
    Situation situation = CALM;
    for (int at = 0; at < CONDITION_PANICKED; at++) {
        situation.condition = CONDITIONS[at];
        assert_string_equal(situation.condition, D20_CONDITIONS[at].id);
        assert_string_equal(modifiers(plain("", NULL), situation), by_condition[at]);
    }
    situation = CALM;
    situation.earlier_rallies = 3;
    situation.bonus = 4;
    assert_string_equal(modifiers(plain("", NULL), situation), "rally -6, bonus +4");
}

TEST_FRESH(aldric_and_the_pikes)
{
    Situation situation = with("outnumbered");
    situation.stance = STANCE_DEFENDER;
    assert_string_equal(modifiers(follower_of(PIKES, leader_of(ALDRIC, "WWW")), situation),
                        "formation +2, alignment +2, alignment-gap -1, leadership +5, charisma +2, "
                        "established +1, brave +1, lucky +1, stupid -1, outnumbered -1");
}

/* Runs of settings are indexed by enums, so a row out of place would change another's value. */
TEST_FRESH(each_house_rule_changes_its_own_row)
{
    static const char *const rows[][5] = {
        {"d20.pay.normal", "", NULL, "", "pay"},
        {"d20.pay.double", "pay=double", NULL, "", "pay"},
        {"d20.training.ordinary", "", NULL, "", "training"},
        {"d20.formation.line", "formation=line", NULL, "", "formation"},
        {"d20.healing.doctors", "", NULL, "", "healing"},
        {"d20.alignment.cg", "alignment=CG", NULL, "", "alignment"},
        {"d20.alignment.n", "alignment=N", NULL, "", "alignment"},
        {"d20.alignment.le", "alignment=LE", NULL, "", "alignment"},
        {"d20.established", "", "trait=established", "", "established"},
        {"d20.brave", "", "str=14", "", "brave"},
        {"d20.smart", "", "int=14", "", "smart"},
        {"d20.competent", "", "wis=14", "", "competent"},
        {"d20.mercenary", "mercenary=yes", "", "", "mercenary"},
        {"d20.cowardly", "", "trait=cowardly", "", "cowardly"},
        {"d20.stupid", "", "int=3", "", "stupid"},
        {"d20.negligent", "", "wis=3", "", "negligent"},
        {"d20.superior-magic", "", NULL, "superior-magic", "superior-magic"},
        {"d20.no-retreat", "", NULL, "no-retreat", "no-retreat"},
    };
    EACH_ROW (row, rows) {
        start_fresh();
        house_rule((*row)[0], "17");
        const GPtrArray *found = weighed(plain((*row)[1], (*row)[2]), with((*row)[3]))->modifiers;
        assert_string_equal(modifiers_text(found), arena_printf(arena, "%s +17", (*row)[4]));
        assert_true(((const Modifier *)found->pdata[0])->house_rule);
    }
    house_rule("d20.outnumbered", "-9");
    assert_string_equal(modifiers(plain("", NULL), with("outnumbered,outclassed")),
                        "outnumbered -9");
}

TEST_FRESH(a_modifier_decides_if_the_condition_would_differ)
{
    static const struct {
        int die;
        const char *condition;
        gboolean elite, phalanx;
    } rows[] = {{1, "steady", FALSE, FALSE},
                {12, "firm", TRUE, TRUE},
                {13, "firm", FALSE, TRUE},
                {14, "firm", FALSE, FALSE},
                {20, "eager", FALSE, FALSE}};
    EACH_ROW (row, rows) {
        const Morale *morale = weighed(plain("training=elite formation=phalanx", NULL), CALM);
        const Check *check = check_make(arena, &settings, morale, arena_list(arena), row->die);
        assert_string_equal(check->result.id, row->condition);
        assert_int_equal(((const Modifier *)check->modifiers->pdata[0])->without != NULL,
                         row->elite);
        assert_int_equal(((const Modifier *)check->modifiers->pdata[1])->without != NULL,
                         row->phalanx);
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(conditions_at_each_boundary),
              cmocka_unit_test(modifiers_from_the_troops), cmocka_unit_test(alignment_by_stance),
              cmocka_unit_test(overdue_wages_make_any_row_but_booty_half),
              cmocka_unit_test(modifiers_from_the_leader),
              cmocka_unit_test(traits_from_scores_and_declarations),
              cmocka_unit_test(an_absent_leader_gives_nothing),
              cmocka_unit_test(casualties_are_an_exact_share), cmocka_unit_test(circumstances),
              cmocka_unit_test(the_condition_rallies_and_bonus),
              cmocka_unit_test(aldric_and_the_pikes),
              cmocka_unit_test(each_house_rule_changes_its_own_row),
              cmocka_unit_test(a_modifier_decides_if_the_condition_would_differ));
}
