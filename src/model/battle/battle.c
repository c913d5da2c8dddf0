#include "model/battle/battle.h"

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

GPtrArray *fortune_battle_names(Arena *arena, const Fortune *fortune)
{
    GPtrArray *names = arena_list(arena);
    FOR_EACH (const Outcome, outcome, fortune->battles)
        g_ptr_array_add(names, (char *)outcome->name);
    return names;
}

char *fortune_battles(Arena *arena, const Fortune *fortune)
{
    return text_join(arena, fortune_battle_names(arena, fortune), 0);
}

const char *luck_title(Luck luck)
{
    static Keyword titles[] = {"Lucky", "Unlucky", NULL};
    return keyword_text(titles, luck);
}

Keyword FALLS[] = {"dead", "wounded", "captured", NULL};

Battle *battle_new(Arena *arena, const char *name)
{
    Battle *battle = ARENA_NEW(arena, Battle);
    *battle =
        (Battle){.name = name, .participants = arena_list(arena), .groups = arena_list(arena)};
    return battle;
}

Participant participant_blank(Id who, const char *name, Result result)
{
    return (Participant){who, name, result, STANCE_UNKNOWN, .losses = {UNKNOWN, UNKNOWN, UNKNOWN}};
}

Participant *participant_add(Arena *arena, GPtrArray *list, Participant participant)
{
    g_ptr_array_add(list, arena_keep(arena, g_memdup2(&participant, sizeof participant)));
    return list->pdata[list->len - 1];
}

gboolean participant_has_losses(const Participant *participant)
{
    const int *losses = participant->losses;
    return losses[FALL_DEAD] > 0 || losses[FALL_WOUNDED] > 0 || losses[FALL_CAPTURED] > 0;
}

GPtrArray *battle_everyone(Arena *arena, const Battle *battle)
{
    GPtrArray *everyone = arena_list(arena);
    g_ptr_array_extend(everyone, battle->participants, NULL, NULL);
    g_ptr_array_extend(everyone, battle->groups, NULL, NULL);
    return everyone;
}

gboolean disguise_is_worn(Disguise disguise)
{
    return disguise.hidden || disguise.seen_as;
}

gboolean battle_veils(const Battle *battle, Id who)
{
    const Participant *participant = battle_participant(battle, who);
    return battle->secret || (participant && disguise_is_worn(participant->disguise));
}

Date battle_last_day(const Battle *battle)
{
    return MAX(battle->date, battle->ended);
}
