#include "campaign/internal/battle.h"

#include "campaign/internal/today.h"
#include "store/battles.h"

#include <string.h>

static void set_text(const char **text, const char *given)
{
    if (given)
        *text = *given ? given : NULL;
}

void battle_describe(Battle *battle, const BattleForm *form)
{
    set_text(&battle->name, form->name);
    set_text(&battle->place, form->place);
    set_text(&battle->foe, form->foe);
    set_text(&battle->notes, form->notes);
    if (form->minor != UNKNOWN)
        battle->minor = form->minor;
}

Battle *battle_start(Campaign *campaign, const BattleForm *form, GError **error)
{
    Battle *battle = ARENA_NEW(campaign->arena, Battle);
    *battle = (Battle){.date = form->date, .participants = arena_list(campaign->arena)};
    battle_describe(battle, form);
    if (!today_date_record(campaign, &battle->date, error))
        return NULL;
    if (battle->name[strspn(battle->name, "0123456789")] == '\0')
        campaign_warn(campaign,
                      "digits alone mean a battle's number, so %s can be found only by that",
                      battle->name);
    Id twin =
        battles_named_on(campaign->store, name_key(campaign->arena, battle->name), battle->date, 0);
    if (twin)
        campaign_warn(campaign,
                      "battle #%d has the same name and date; if this is it again, `muster undo`",
                      twin);
    return battle;
}

Participant *battle_give_result(Campaign *campaign, Battle *battle, Id who, const char *name,
                                Result result)
{
    Participant *participant = battle_participant(battle, who);
    if (!participant) {
        participant = ARENA_NEW(campaign->arena, Participant);
        *participant = (Participant){who, name, result, SIDE_UNKNOWN};
        g_ptr_array_add(battle->participants, participant);
    }
    participant->result = result;
    return participant;
}
