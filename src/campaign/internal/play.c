#include "campaign/internal/play.h"

#include "campaign/internal/entries.h"
#include "rules/fight/play.h"
#include "store/fights.h"

static void save_event(Campaign *campaign, const Fight *fight, const Event *event)
{
    Check *check = event->check;
    if (check) {
        check->who = fight_at(fight, event->seat)->who;
        /* Loyalty is tested as it stands today, however old the battle. */
        check->date = check_tests_loyalty(check) ? campaign->world->today : fight->battle->date;
        check->battle = fight->battle->number;
        check->battle_name = fight->battle->name;
        check->round = event->round;
        ledger_keep_check(campaign, check);
    }
    if (event->kind != EVENT_HINT)
        fights_add_event(campaign->store, fight->battle->number, event);
}

Played *play_and_save(Campaign *campaign, Fight *fight, const Move *move, GError **error)
{
    const Settings *settings = &campaign->world->settings;
    Table table = {campaign->arena, settings, campaign->dice,
                   campaign->hold || settings_get(settings, SET_DICE) == DICE_TABLE};
    Played *played = fight_play(&table, fight, move, error);
    if (!played)
        return NULL;
    fights_save(campaign->store, fight);
    FOR_EACH (const Event, event, played->events)
        save_event(campaign, fight, event);
    return played;
}
