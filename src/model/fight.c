#include "model/fight.h"

#include "base/error.h"

Keyword FALLS[] = {"dead", "wounded", "captured", NULL};
Keyword EVENT_KINDS[] = {"told", "opening", "score", "check", "hint", NULL};

Combatant *combatant_new(Arena *arena, Side side, Id who, const char *name)
{
    Combatant *combatant = ARENA_NEW(arena, Combatant);
    *combatant = (Combatant){
        .side = side, .who = who, .name = name, .fall = FALL_NONE, .due = arena_list(arena)};
    return combatant;
}

Id combatant_person(const Combatant *combatant)
{
    return combatant->person ? combatant->person->sheet->id : 0;
}

int combatant_size(const Combatant *combatant)
{
    return combatant->person ? 1 : combatant->force->sheet->size + combatant->reinforced;
}

int combatant_standing(const Combatant *combatant)
{
    if (combatant->person)
        return combatant->fall == FALL_NONE;
    return combatant_size(combatant) - combatant->dead - combatant->wounded;
}

gboolean combatant_down(const Combatant *combatant)
{
    return combatant_standing(combatant) == 0;
}

const System *force_system(const Combatant *force)
{
    return force->force->sheet->system;
}

gboolean refuse_crowd(GError **error)
{
    return REFUSE(error,
                  "a battle holds at most 5,000 forces and people; enter troops as larger groups");
}

Fight *fight_new(Arena *arena, Battle *battle)
{
    Fight *fight = ARENA_NEW(arena, Fight);
    *fight = (Fight){.battle = battle,
                     .round = 1,
                     .combatants = arena_list(arena),
                     .seats = arena_table(arena, NULL, NULL)};
    return fight;
}

void fight_seat(Fight *fight, Combatant *combatant)
{
    g_ptr_array_add(fight->combatants, combatant);
    combatant->seat = (int)fight->combatants->len;
    Id id = combatant->who ? combatant->who : combatant_person(combatant);
    if (id)
        g_hash_table_insert(fight->seats, GINT_TO_POINTER(id), GINT_TO_POINTER(combatant->seat));
    if (combatant->person) {
        fight->companies[combatant->side].people++;
        fight->companies[combatant->side].fallen += combatant_down(combatant);
    }
}

void fight_set_fall(Fight *fight, Combatant *person, Fall fall)
{
    fight->companies[person->side].fallen += (fall != FALL_NONE) - (person->fall != FALL_NONE);
    person->fall = fall;
}

Combatant *fight_at(const Fight *fight, int seat)
{
    return seat ? fight->combatants->pdata[seat - 1] : NULL;
}

Combatant *fight_find(const Fight *fight, Id id)
{
    return fight_at(fight, GPOINTER_TO_INT(g_hash_table_lookup(fight->seats, GINT_TO_POINTER(id))));
}

Combatant *force_leader(const Fight *fight, const Combatant *force)
{
    Combatant *leader = fight_find(fight, force->force->sheet->leader);
    return leader && leader->person && leader->side == force->side ? leader : NULL;
}
