/* The JSON and CSV that scripts rely on. */
#include "scenes.h"

#include "model/names/name.h"

#include <string.h>

#define CHECK "name:s rules:s reasons:a die:n modifiers:a total:n "
#define FORCE "name:s side:s rules:s size:n dead:n wounded:n down:b due:b "
#define TALLY "wins:n losses:n draws:n "
#define PERSON                                                                                     \
    "name:s status:s alignment:s str:n dex:0 con:n int:n wis:n cha:n fortune:s "                   \
    "reputation:a " TALLY
#define UNIT "name:s size:n leader:s rules:s owed:n " TALLY
#define HENCHMAN                                                                                   \
    "name:s liege:s level:n base:n service:n loyalty:n morale_number:n quitting:b owed:n "         \
    "neglect_due:b "
#define BATTLE "number:n name:s date:s place:0 minor:b participants:a"

/* The first letter of string, number, boolean, array or object; 0 for null, and - for absent. */
static int type_of(const json_t *json)
{
    static const char letters[] = {
        [JSON_OBJECT] = 'o', [JSON_ARRAY] = 'a', [JSON_STRING] = 's', [JSON_INTEGER] = 'n',
        [JSON_REAL] = 'n',   [JSON_TRUE] = 'b',  [JSON_FALSE] = 'b',  [JSON_NULL] = '0'};
    return json ? letters[json_typeof(json)] : '-';
}

TEST(every_promised_key_is_there_with_its_type)
{
    const struct {
        const char *command, *path, *keys;
    } rows[] = {
        {"morale pikes", "", "name:s rules:s modifiers:a total:n score:n condition:s"},
        {"morale pikes", "modifiers.id=lucky", "id:s value:n reason:s battles:a"},
        {"morale Wat", "", "name:s rules:s modifiers:a total:n morale_number:n"},
        {"check pikes", "checks.0", CHECK "score:n condition:s"},
        {"check Wat", "checks.0", CHECK "morale_number:n passed:b"},
        {"checks", "0", CHECK},
        {"leader show Aldric", "", PERSON},
        {"leader show Wat", "", "name:s alignment:0 str:0 fortune:0 reputation:a " TALLY},
        {"leader list", "name=Aldric", PERSON},
        {"unit show pikes", "", UNIT},
        {"unit list", "0", UNIT},
        {"henchman show Wat", "", HENCHMAN "story:a"},
        {"henchman list", "0", HENCHMAN},
        {"battle record Fen --won Bera", "", BATTLE},
        {"battle show Fen", "", BATTLE},
        {"history", "0", BATTLE},
        {"history Aldric", "0.participants.0", "name:s result:s"},
        {"standings", "0", "name:s battles:n best_streak:n fortune:s " TALLY},
        {"odds pikes", "", "check:o broken_by:o"},
        {"odds pikes", "check",
         "inspired:n eager:n firm:n steady:n shaken:n frightened:n panicked:n"},
        {"odds pikes", "broken_by", "25:n 50:n 75:n"},
        {"odds Wat", "check", "pass:n"},
        {"import battles b.csv", "", "added:n updated:n skipped:n bad:n new_leaders:n"},
        {"date", "", "today:s"},
        {"fight Ford --attacker '12 orcs:9' --defender pikes --defender Wat", "", "checks:a"},
        {"field", "", "battle:s round:n forces:a"},
        {"field", "forces.0", FORCE "morale_number:n state:s"},
        {"field", "forces.1", FORCE "score:n condition:s"},
        {"odds pikes", "", "check:o rally:o"},
        {"hit orcs 1", "", "checks:a"},
        {"check orcs -r 20", "", "checks:a"},
        {"odds orcs", "", "rally:-"},
        {"chief orcs Snag --cha 10", "", "checks:a"},
        {"odds orcs", "rally", "pass:n"},
        {"rally orcs -r 1,1", "", "checks:a rally:o"},
        {"reinforce pikes 1", "", "checks:a"},
        {"fall Snag", "", "checks:a"},
        {"set orcs no-retreat", "", "checks:a"},
    };
    scene_wat();
    put_battles("b.csv", 1);
    EACH_ROW (row, rows) {
        json_t *json = json_loads(json_at(ask("%s", row->command), row->path), 0, NULL);
        const GPtrArray *keys = text_split(arena, row->keys, " ");
        FOR_EACH (const char, key, keys) {
            const char *name = LINE("%.*s", (int)strcspn(key, ":"), key);
            assert_string_equal(
                LINE("%s %s:%c", row->command, name, type_of(json_object_get(json, name))),
                LINE("%s %s", row->command, key));
        }
        json_decref(json);
    }
}

TEST(an_empty_list_is_an_array_and_a_header)
{
    const char *lists[] = {"leader list", "unit list", "henchman list",
                           "party list",  "payroll",   "history",
                           "standings",   "checks",    "sql 'SELECT name FROM people'"};
    ok("init");
    EACH_ROW (list, lists) {
        assert_at(ask("%s", *list), "", "[]");
        assert_has(ok("%s --csv", *list), "name");
        assert_string_equal(strchr(last.out, '\n'), "\n");
    }
}

TEST(csv_quotes_what_needs_it)
{
    ok_each("init", "leader add 'Tom \"Red\", Jr'", "battle record Cannae --won tom --date -216");
    assert_has(ok("standings --csv"), "\"Tom \"\"Red\"\", Jr\",1,1,0,0");
    assert_has(ok("history --csv"), ",-216,");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(every_promised_key_is_there_with_its_type),
              CLI_TEST(an_empty_list_is_an_array_and_a_header), CLI_TEST(csv_quotes_what_needs_it));
}
