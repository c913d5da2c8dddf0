#include "model/battle.h"

Participant *battle_participant(const Battle *battle, Id who)
{
    FOR_EACH (Participant, participant, battle->participants)
        if (participant->who == who)
            return participant;
    return NULL;
}

int tally_battles(const Tally *tally)
{
    return tally->count[RESULT_WIN] + tally->count[RESULT_LOSS] + tally->count[RESULT_DRAW];
}

char *fortune_battles(Arena *arena, const Fortune *fortune)
{
    GPtrArray *names = arena_list(arena);
    FOR_EACH (const Outcome, outcome, fortune->battles)
        g_ptr_array_add(names, (char *)outcome->name);
    return text_join(arena, names, 0);
}

const char *luck_title(Luck luck)
{
    static Keyword titles[] = {"Lucky", "Unlucky", NULL};
    return keyword_text(titles, luck);
}
