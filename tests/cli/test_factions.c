/* Factions, places, the GM's own fields, list, show, notes and the journal. */
#include "scenes.h"

static void scene_realm(void)
{
    scene_domain();
    ok_each("unit add Bows --size 40 --leader Hild --wage 1 --at Fen",
            "leader add Grim --faction Horde",
            "unit add Wolves --size 30 --leader Grim --place Fen --field 'Banner=red fang'");
}

TEST(everyone_by_faction_and_chain_of_command)
{
    scene_realm();
    assert_at(
        ask("list"), "*.name+kind+leader+faction+size",
        "Isolde leader null Crown null,Pikes unit Isolde Crown 120,Hild henchman Isolde Crown "
        "null,Bows unit Hild Crown 40,Grim leader null Horde null,Wolves unit Grim Horde 30");
    assert_has(ok("list"), "190    290");
    assert_at(ask("list --at mill"), "*.name", "Pikes");
    assert_at(ask("list --place fen --faction crown"), "*.name", "Bows");
    assert_at(ask("list --where 'banner=Red Fang'"), "*.name", "Wolves");
    assert_at(ask("show Millbrook"), "*.name", "Pikes");
    refused("did you mean Millbrook", "list --at Milbrook");
    ok("rules set players horde");
    assert_at(ask("list"), "0.name", "Grim");
}

TEST(the_past_has_its_own_leaders_factions_and_places)
{
    scene_realm();
    ok_each("battle record Ford --won bows --lost wolves", "date set 1372-01-10",
            "move Hild bows --to Hill --faction Horde",
            "battle record Mill --won bows --lost pikes", "unit edit bows --leader Grim");
    assert_at(ask("list --on 1372-01-09"), "name=Bows.leader+faction+place", "Hild Crown Fen");
    assert_at(ask("unit list --at hill"), "*.name+leader+faction", "Bows Grim Horde");
    assert_at(ask("standings --factions"), "*.name+wins+losses", "Crown 1 1,Horde 1 1");
    assert_at(ask("history --faction crown --result win"), "*.name", "Ford");
    misused("cannot be used together", "standings --factions --units");
}

TEST(own_fields_are_set_cleared_chosen_and_exported)
{
    scene_realm();
    ok_each("unit edit pikes --field banner==1+1 --field motto=none", "export units -o units.csv");
    assert_string_equal(ok("unit list --columns name,fit,BANNER --csv"),
                        "name,fit,Banner\nBows,40,\nPikes,120,'=1+1\nWolves,30,red fang\n");
    assert_at(ask("sql 'SELECT count(*) AS n FROM fields'"), "0.n", "2");
    refused("no field \"baner\"", "unit list --columns baner");
    refused("KEY=VALUE", "unit edit pikes --field banner");
    ok_each("unit edit pikes --field banner=none --at none");
    assert_at(ask("show pikes"), "fields+place", "{} null");
    assert_has(ok("import units units.csv"), "Pikes (Banner, place)");
    assert_at(ask("show pikes"), "fields.Banner", "=1+1");
    ok("leader edit Isolde --faction Rebels");
    assert_at(ask("show pikes"), "faction", "Rebels");
}

TEST(show_takes_any_name)
{
    scene_realm();
    ok_each("party set Band Isolde Hild", "battle record Ford --won Band");
    assert_string_equal(ok("show hil --json"), ok("henchman show Hild --json"));
    assert_string_equal(ok("show iso --json"), ok("leader show Isolde --json"));
    assert_string_equal(ok("show ford --json"), ok("battle show 1 --json"));
    assert_at(ask("show band"), "members.*", "Isolde,Hild");
    refused("--limit", "show ford --limit 3");
    refused("did you mean Pikes", "show pkies");
}

TEST(the_journal_has_everything_newest_first)
{
    scene_realm();
    ok_each("battle record Ford --date 1372-02-01 --lost Hild --won wolves --captured Hild --dead "
            "wolves=2 --place Weir",
            "fate Hild active --date 1372-03-01 --note 'ransom of 500 gp'",
            "note 'A comet' --date 1372-02-15", "note Plot --about Grim --about Hild --secret");
    assert_at(ask("journal --since 1372-02-01"), "*.kind",
              "note,active,note,captured,losses,battle");
    assert_at(ask("journal --limit 1"), "0.text+secret", "Plot true");
    assert_at(ask("journal hild --since 1372-02-01 --until 1372-02-28"), "*.kind+date",
              "captured 1372-02-01,battle 1372-02-01");
    assert_at(ask("journal --search RANSOM"), "*.names.*", "Hild");
    assert_at(ask("journal --faction horde --since 1372-02-01"), "*.kind", "note,losses,battle");
    assert_at(ask("journal --at weir"), "*.kind", "battle");
    ok("strike %s", json_at(ask("show Grim"), "story.kind=note.id"));
    assert_at(ask("show hild"), "story.*.kind", "hired,captured,active");
    assert_at(ask("show hild"), "story.0.kind+liege", "hired Isolde");
    assert_has(ok("show hild"), "lost ");
    assert_has(ok("export ledgers"), "ransom of 500 gp");
    refused("empty", "note ' '");
}

TEST(a_note_in_a_battle_joins_its_round)
{
    scene_realm();
    ok_each("fight Ford --attacker wolves --defender pikes", "next", "note 'It rains'");
    assert_has(ok("battle show Ford"), "Round 2\n  Note: It rains");
}

TEST(status_lists_only_the_players_decisions)
{
    scene_realm();
    ok_each("battle record Ford --won pikes --lost wolves --captured Grim", "fate Hild captured",
            "rules set players Crown");
    const char *text = ok("status");
    assert_has(text, "Hild is a prisoner");
    assert_lacks(text, "Grim");
    assert_lacks(text, "doctors");
    assert_at(ask("status"), "attention.name=Pikes.kind", "healers");
}

TEST(minor_results_are_small_and_odds_count_the_standing)
{
    scene_realm();
    ok_each("battle record A --lost pikes", "battle record B --won pikes --minor");
    assert_has(ok("standings"), "L w");
    assert_at(ask("standings"), "0.form", "L W");
    ok_each("fight Ford --attacker wolves --defender pikes", "hit pikes 60 -r 20");
    assert_has(ok("odds pikes"), "60 of 120 standing");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(everyone_by_faction_and_chain_of_command),
              CLI_TEST(the_past_has_its_own_leaders_factions_and_places),
              CLI_TEST(own_fields_are_set_cleared_chosen_and_exported),
              CLI_TEST(show_takes_any_name), CLI_TEST(the_journal_has_everything_newest_first),
              CLI_TEST(a_note_in_a_battle_joins_its_round),
              CLI_TEST(status_lists_only_the_players_decisions),
              CLI_TEST(minor_results_are_small_and_odds_count_the_standing));
}
