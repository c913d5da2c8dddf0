#include "model/fight.h"

Keyword FALLS[] = {"dead", "wounded", "captured", NULL};
Keyword EVENT_KINDS[] = {"told", "opening", "score", "check", "hint", NULL};

Combatant *combatant_new(Arena *arena, Side side, Id who, const char *name)
{
    Combatant *combatant = ARENA_NEW(arena, Combatant);
    *combatant = (Combatant){
        .side = side, .who = who, .name = name, .fall = FALL_NONE, .owed = arena_list(arena)};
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

const char *combatant_mood(const Combatant *force)
{
    return force->force->sheet->rules == SYSTEM_D20 ? CONDITIONS[condition_of(force->score)]
                                                    : STATES[force->state];
}

Combatant *fight_find(const Fight *fight, Id who)
{
    FOR_EACH (Combatant, combatant, fight->combatants)
        if (who && combatant->who == who)
            return combatant;
    return NULL;
}
