/* Files as GMs really keep them, and each wrong result that one could give in silence. */
#include "cli.h"

#include <string.h>

static const char *import(const char *what, const char *file, const char *text, const char *flags)
{
    put_file(file, text);
    return ok("import %s %s %s", what, file, flags);
}

TEST(a_result_that_names_the_winning_army_is_not_mistaken)
{
    ok("init");
    put_file("b.csv", "battle,army,name,result\nMoor,North,Ida,North\nMoor,South,Jon,North\nWeir,"
                      "North,Ida,South\nWeir,South,Jon,South\n");
    refused("--map winner=result", "import battles b.csv");
    assert_lacks(last.err, "--value");
    ok("import battles b.csv --map winner=result");
    assert_at(ask("history Ida"), "*.name+result", "Weir loss,Moor win");
}

TEST(battles_that_everyone_wins_draw_a_warning)
{
    ok("init");
    put_file("b.csv", "battle,name,side,result\nA,Ida,attacker,W\nA,Jon,defender,W\nB,Ida,attacker,"
                      "W\nB,Jon,defender,W\n");
    Run run = cli_run("import battles b.csv");
    assert_has(LINE("%s%s", run.out, run.err), "same");
}

TEST(marks_and_blanks_of_a_table_make_no_people)
{
    ok_each("init", "leader add Ida", "leader add Jon");
    const char *said = import("battles", "b.csv",
                              "battle,attacker,defender,result\n\"Long\nMoor\",Ida "
                              "†,Unknown,L\nWeir,Ida (KIA),--,L\nPass,Jon and Ida,?,W\n",
                              "");
    assert_has(LINE("%s%s", said, last.err), "Jon and Ida");
    assert_at(ask("history Ida"), "*.name+result", "Weir loss,Long Moor loss");
    assert_at(ask("leader list"), "*.name", "Ida,Jon,Jon and Ida");
}

TEST(a_battle_may_have_nobody_in_it)
{
    ok("init");
    import("battles", "b.csv", "battle,year,result\nMoor,101,W\n", "--map name=none");
    assert_at(ask("history"), "*.name+participants", "Moor []");
}

TEST(scores_and_sums_are_read_as_tables_write_them)
{
    ok("init --date 1372");
    import("leaders", "l.csv", "name;str\nIda;18/51\nJon;--\nKit;unknown\n", "");
    ok("leader add Lew --str 18/00");
    assert_at(ask("leader list"), "*.str", "18,null,null,18");
    import("units", "u.csv", "name,size,wage\nLevy,lots,5 sp\n", "--value lots=200");
    assert_at(ask("show Levy"), "size+wage", "200 0.5");
}

TEST(lieges_are_made_only_when_asked)
{
    ok("init");
    put_file("h.csv", "name,level,employer\nIda,0,Jon\nKit,0,?\n");
    refused("--create", "import henchmen h.csv");
    ok("import henchmen h.csv --create");
    assert_at(ask("list"), "*.name+leader", "Jon null,Ida Jon,Kit null");
}

TEST(what_has_no_effect_draws_a_warning)
{
    put_file("u.csv", "Name,Size,Morale\nHounds,5,7\n");
    ok_each("init", "init -f bx.db --rules ose", "-f bx.db import units u.csv");
    assert_exit(cli_run("import units u.csv --map base=Morale --value Crack=elite"), 0,
                "no effect under d20");
    assert_has(last.err, "Crack=elite did nothing");
    assert_true(g_str_has_prefix(json_at(ask("-f bx.db morale Hounds"), "chance"), "0.583"));
}

TEST(markdown_and_json_are_read_as_tables)
{
    ok("init");
    import("leaders", "l.md",
           "# Folk\n\n| Item | Cost |\n|---|---|\n| rope | 1 |\n\n| Name | CHA |\n|:--|--:|\n| "
           "**[[Ida\\|the Red]]** | 12 |\n",
           "");
    import("leaders", "list.md", "- | Name | CHA |\n  |---|---|\n  | Ivo | 5 |\n", "");
    import("leaders", "l.json", "{\"people\": [{\"name\": \"Jon\", \"cha\": 9}]}", "");
    import("leaders", "actors.db",
           "{\"name\": \"Kit\", \"system\": {\"scores\": {\"cha\": {\"value\": 15}}}}\n{\"name\": "
           "\"Lew\", \"system\": {\"scores\": {\"cha\": {\"value\": 0}}}}\n",
           "");
    import("leaders", "old.json",
           "{\"name\": \"Mab\", \"data\": {\"scores\": {\"cha\": {\"value\": 7}}}}", "");
    import("leaders", "csv.xlsx", "name,cha\nNed,3\n", "");
    assert_at(ask("leader list"), "*.name+cha", "Ida 12,Ivo 5,Jon 9,Kit 15,Lew null,Mab 7,Ned 3");
    put_file("l.yaml", "- name: Ida\n  cha: 12\n");
    refused("YAML", "import leaders l.yaml");
    put_file("cut.json", "[{\"name\": \"Ida\"},\n{\"name\"");
    refused("not valid JSON", "import leaders cut.json");
}

TEST(eras_are_read_and_printed)
{
    ok("init");
    refused("unknown era", "battle record Moor --won Ida --create --date '4712 AR'");
    ok_each("rules set era AR", "rules set era-before BR",
            "battle record Moor --won Ida --create --date '3 May 4712 AR'",
            "battle record Weir --won Ida --date '19 BR'",
            "battle record Pass --won Ida --date '4 May'");
    assert_at(ask("history"), "*.date", "4712-05-03,4711-05-04,-19");
    assert_has(ok("history"), "3 May 4712 AR");
    assert_has(last.out, "19 BR");
}

TEST(the_first_refusal_names_every_flag_that_is_needed)
{
    ok_each("init", "leader add 'Dame Ida Fell'");
    put_file("u.csv", "Unit,Men,Commander,Training,Formation,Banner\nPikes,9,Ida,Crack,phalanx,"
                      "heron\nHorse,4,Ida,elite,wedge,\n");
    refused("--short-names", "import units u.csv");
    assert_has(last.err, "--value Crack=");
    assert_has(last.err, "--value wedge=");
    ok("import units u.csv --short-names --value Crack=elite --value wedge=line --keep-columns");
    assert_at(ask("show Pikes"), "leader+fields", "Dame Ida Fell {\"Banner\":\"heron\"}");
}

TEST(opponents_on_the_roster_take_the_other_result)
{
    ok_each("init", "leader add Ida", "leader add Jon");
    put_file("b.csv", "battle,name,enemy,result\nMoor,Ida,\"Jon, wolves\",won\n");
    assert_has(json_at(ask("import battles b.csv --dry-run --split ,"), "flags"), "opponents=");
    ok("import battles b.csv --map opponents=enemy --split ,");
    assert_at(ask("history"), "0.lost+foe", "[\"Jon\"] wolves");
}

/* The sample is beside the public data. */
TEST(a_whole_campaign_moves_in_with_one_command_a_sheet)
{
    const char *folder = sample_path("../cases/move-in");
    ok("init --calendar harptos");
    ok("import leaders '%s/pcs.csv' --keep-columns", folder);
    ok("import leaders '%s/npcs.csv' --keep-columns", folder);
    ok("import henchmen '%s/hench.csv' --map 'hired-level=Hired at' --map morale=Morale "
       "--keep-columns --short-names",
       folder);
    ok("import units '%s/units.csv' --map training=Quality --value Veteran=elite --value "
       "Green=conscript --map 'mercenary=Merc?' --value wedge=line --keep-columns --short-names",
       folder);
    const json_t *battles =
        ask("import battles '%s/battles.csv' --map 'name=Our side' --value Fled=loss --value "
            "'Pyrrhic victory=win' --keep-columns --map opponents=Enemy --split , --short-names",
            folder);
    assert_at(battles, "new_leaders+ignored", "0 []");
    assert_at(ask("show 'Varn Pikes'"), "leader+wounded", "Ser Isolde Varn 8");
    assert_at(ask("show Isolde"), "fields.Treasury", "14,200 gp");
    assert_at(ask("history Ulgra --all"), "name=First Millbrook.result", "win");
}

TEST(a_base_that_the_file_gives_is_not_said_to_be_rolled)
{
    ok_each("init", "leader add Ann");
    put_file("h.csv", "name,liege,Morale\nWat,Ann,13\nHob,Ann,\n");
    assert_has(ok("import henchmen h.csv --map morale=Morale"), "base morale for Hob.");
    assert_has(ok("help import henchmen"), "--keep-columns");
    assert_has(cli_run("date set '19 BBY'").err, "unknown era");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(a_result_that_names_the_winning_army_is_not_mistaken),
              CLI_TEST(battles_that_everyone_wins_draw_a_warning),
              CLI_TEST(marks_and_blanks_of_a_table_make_no_people),
              CLI_TEST(a_battle_may_have_nobody_in_it),
              CLI_TEST(scores_and_sums_are_read_as_tables_write_them),
              CLI_TEST(lieges_are_made_only_when_asked),
              CLI_TEST(what_has_no_effect_draws_a_warning),
              CLI_TEST(markdown_and_json_are_read_as_tables), CLI_TEST(eras_are_read_and_printed),
              CLI_TEST(the_first_refusal_names_every_flag_that_is_needed),
              CLI_TEST(opponents_on_the_roster_take_the_other_result),
              CLI_TEST(a_whole_campaign_moves_in_with_one_command_a_sheet),
              CLI_TEST(a_base_that_the_file_gives_is_not_said_to_be_rolled));
}
