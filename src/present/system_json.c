#include "present/system_json.h"

static gboolean is_d20(const System *system)
{
    return g_str_equal(system->id, "d20");
}

static void add_score(json_t *json, const System *system, int score)
{
    json_object_update_new(
        json, json_pack("{si ss}", "score", score, "condition", system_band(system, score)->id));
}

void system_json_morale(json_t *json, const Morale *morale)
{
    if (is_d20(morale->system))
        add_score(json, morale->system, morale->usual_score);
    else
        json_object_update_new(
            json, json_pack("{si sf}", "morale_number", morale->total, "chance", morale->chance));
}

void system_json_check(json_t *json, const Check *check)
{
    if (is_d20(check->system))
        add_score(json, check->system, check_score(check));
    else if (check->test == TEST_ADD)
        json_object_set_new(json, "score", json_integer(check_score(check)));
    else
        json_object_set_new(json, "morale_number", json_integer(check->total));
}

void system_json_total(json_t *json, const Morale *morale)
{
    json_object_set_new(json, is_d20(morale->system) ? "total" : "morale_number",
                        json_integer(morale->total));
    if (morale->system->book)
        json_object_set_new(json, "total", json_integer(morale->total));
}

void system_json_number(json_t *json, const Combatant *force)
{
    json_object_set_new(json, is_d20(force_system(force)) ? "score" : "morale_number",
                        json_integer(force->outlook.number));
}

void system_json_state(json_t *json, const Combatant *force)
{
    json_object_set_new(json, is_d20(force_system(force)) ? "condition" : "state",
                        json_string(force->outlook.state.id));
}

static json_t *results_json(const GPtrArray *chances)
{
    json_t *json = json_object();
    FOR_EACH (const Chance, chance, chances)
        json_object_set_new(json, chance->result->id, json_real(chance->chance));
    return json;
}

json_t *system_json_chances(const System *system, const GPtrArray *chances)
{
    if (!chances)
        return json_null();
    return is_d20(system) ? results_json(chances)
                          : json_pack("{sf}", "pass", chance_of_passing(chances));
}

json_t *system_json_check_odds(const Odds *odds)
{
    const System *system = odds->morale->system;
    return system->book && odds->check
               ? json_pack("{sf so}", "pass", odds->pass, "results", results_json(odds->check))
               : system_json_chances(system, odds->check);
}
