/* Flags that several commands share take effect on each of them. */
#include "scenes.h"

#define PERSON_FLAGS                                                                               \
    "--str 15 --dex 7 --con 12 --int 14 --wis 9 --cha 16 --alignment LN --leadership "             \
    "--rally-skill 11 --trait established --deny brave"
#define FOLLOWER_FLAGS                                                                             \
    "--rules d20 --pay double --training elite --formation line --doctors 2 --healer-levels 3 "    \
    "--raise --mercenary --class high --base 14 --wage 5 --payday 1372-03-20 --notes Hardy"

static void assert_person(const json_t *sheet)
{
    assert_at(sheet, "str+dex+con+int+wis+cha", "15 7 12 14 9 16");
    assert_at(sheet, "alignment+leadership+rally_skill", "LN true 11");
    assert_at(sheet, "reputation.*.id", "established,smart,negligent");
}

static void assert_follower(const json_t *sheet)
{
    assert_at(sheet, "rules+pay+training+formation", "d20 double elite line");
    assert_at(sheet, "doctors+healer_levels+raise+mercenary", "2 3 true true");
    assert_at(sheet, "class+base+wage+payday+notes", "high 14 5 1372-03-20 Hardy");
}

TEST(a_persons_flags_reach_every_sheet)
{
    scene_wat();
    ok("leader add Osric " PERSON_FLAGS);
    assert_person(ask("leader show Osric"));
    ok("leader edit Bera " PERSON_FLAGS);
    assert_person(ask("leader show Bera"));
    ok("henchman add Tam --liege Aldric " PERSON_FLAGS);
    assert_person(ask("henchman show Tam"));
    ok("henchman edit Wat " PERSON_FLAGS);
    assert_person(ask("henchman show Wat"));
    ok("henchman edit Wat --no-leadership --derive brave --rename Walter");
    assert_at(ask("henchman show Walter"), "leadership", "false");
    assert_at(ask("henchman show Walter"), "reputation.*.id", "established,brave,smart,negligent");
    ok("fight Ford --attacker '12 orcs' --defender pikes");
    ok("chief orcs Snag " PERSON_FLAGS);
    assert_at(ask("morale orcs"), "modifiers.*.id+value",
              "healing -1,leadership 5,charisma 3,established 1,smart 1,negligent -1");
}

TEST(a_followers_flags_reach_every_sheet)
{
    scene_wat();
    ok("unit add Bows --size 9 --wis 14 " FOLLOWER_FLAGS);
    assert_follower(ask("unit show Bows"));
    assert_at(ask("morale Bows"), "modifiers.id=wisdom.value", "2");
    ok("unit edit pikes " FOLLOWER_FLAGS);
    assert_follower(ask("unit show pikes"));
    ok("henchman add Tam --liege Aldric " FOLLOWER_FLAGS);
    assert_follower(ask("henchman show Tam"));
    ok("henchman edit Wat " FOLLOWER_FLAGS);
    assert_follower(ask("henchman show Wat"));
    ok_each("unit edit pikes --no-raise --no-mercenary",
            "henchman edit Wat --no-raise --no-mercenary");
    assert_at(ask("unit show pikes"), "raise+mercenary", "false false");
    assert_at(ask("henchman show Wat"), "raise+mercenary", "false false");
}

TEST(every_ledger_entry_takes_a_date_and_a_note)
{
    scene_wat();
    ok_each("henchman level Wat --date 1372-03-02 --note trained",
            "henchman transfer Wat --liege Bera --date 1372-03-03 --note lent",
            "check Wat --for abuse -r 20", "henchman keep Wat --date 1372-03-04 --note begged",
            "henchman edit Wat --wage 5 --payday 1372-03-04", "pay Wat --note silver",
            "henchman leave Wat --date 1372-03-05 --note homesick");
    const json_t *wat = ask("henchman show Wat");
    assert_at(wat, "story.note=trained.date", "1372-03-02");
    assert_at(wat, "story.note=lent.date", "1372-03-03");
    assert_at(wat, "story.note=begged.date", "1372-03-04");
    assert_at(wat, "story.note=silver.date", "1372-03-04");
    assert_at(wat, "story.note=homesick.date", "1372-03-05");
}

/* The Pikes defend at +12; outnumbered and shaken they are at +9, and score 10 to 29. */
TEST(a_situation_counts_alike_in_morale_check_and_odds)
{
    const char *situation = "pikes --stance defence --with outnumbered --condition shaken";
    scene_pikes();
    assert_at(ask("morale %s", situation), "total", "9");
    assert_at(ask("check %s -r 4", situation), "checks.*.total+score", "9 13");
    assert_at(ask("odds %s", situation), "check.steady+firm+eager", "0.25 0.25 0.5");
}

TEST(a_battles_details_come_from_fight_end_and_edit)
{
    scene_pikes();
    ok("fight Ford --attacker '12 orcs' --defender pikes --date 1372-03-09 --place Weir --minor");
    assert_at(ask("end --won orcs"), "date+place+minor", "1372-03-09 Weir true");
    ok("fight Fen --attacker '12 orcs' --defender pikes");
    assert_at(ask("end --won orcs --minor"), "minor", "true");
    ok("battle record Bog --lost Aldric");
    assert_at(ask("leader show Aldric"), "fortune", "unlucky");
    assert_at(ask("battle edit Bog --minor --create --won Grak --attacker Grak"),
              "participants.name=Grak.result+side", "win attacker");
    assert_at(ask("leader show Aldric"), "losses+fortune", "3 lucky");
    assert_at(ask("unit show pikes"), "losses", "2");
    assert_at(ask("unit show pikes --on 1372-03-08"), "losses", "0");
}

TEST(a_set_state_cancels_the_check_that_is_owed)
{
    scene_pikes();
    ok_each("fight Ford --attacker '12 orcs:10' --defender pikes", "hit orcs 6 --hold");
    assert_at(ask("field"), "forces.name=orcs.state+due", "fighting true");
    ok("set orcs --state surrendered");
    assert_at(ask("field"), "forces.name=orcs.state+due", "surrendered false");
}

TEST(checks_shows_twenty_unless_told)
{
    scene_pikes();
    for (int i = 0; i < 21; i++)
        ok("check pikes -r 1");
    assert_at(ask("checks"), "#", "20");
    assert_at(ask("checks --limit 3"), "#", "3");
    assert_at(ask("checks --all"), "#", "21");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(a_persons_flags_reach_every_sheet),
              CLI_TEST(a_followers_flags_reach_every_sheet),
              CLI_TEST(every_ledger_entry_takes_a_date_and_a_note),
              CLI_TEST(a_situation_counts_alike_in_morale_check_and_odds),
              CLI_TEST(a_battles_details_come_from_fight_end_and_edit),
              CLI_TEST(a_set_state_cancels_the_check_that_is_owed),
              CLI_TEST(checks_shows_twenty_unless_told));
}
