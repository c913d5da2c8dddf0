#include "campaign/morale.h"

#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "campaign/internal/loyalty.h"
#include "campaign/internal/play.h"
#include "rules/fight/force.h"
#include "rules/morale/odds.h"
#include "store/ledgers.h"

/* Whose morale is asked for, and in what situation. */
typedef struct {
    Fight *fight;
    Combatant *force; /* NULL outside a battle */
    const Follower *follower;
    Situation situation;
} Subject;

static gboolean take_follower(Campaign *campaign, const MoraleQuery *query, Sheet *sheet,
                              Subject *subject, GError **error)
{
    Follower *follower = load_follower(campaign, load_as_on(campaign, sheet, query->on), query->on);
    subject->follower = follower;
    follower->casualties = subject->situation.casualties;
    Situation *situation = &subject->situation;
    situation->size = follower->men;
    situation->dead = situation->casualties;
    situation->circumstances.book = sheet->system->book;
    if (!circumstances_add(&situation->circumstances, query->with, error)) {
        g_prefix_error(error, "--with: ");
        return FALSE;
    }
    if (sheet->kind == KIND_PERSON && !follower->liege)
        return REFUSE(error,
                      "%s served nobody on that date; `muster henchman show %s` tells his story",
                      sheet->name, campaign_quote(campaign, sheet->name));
    if (sheet->kind == KIND_PERSON && situation->casualties > 0)
        return REFUSE(error, "a henchman's casualties are the fallen on his side, which only a "
                             "battle knows; outside one, give their weight with --bonus");
    if (situation->casualties > situation->size)
        return REFUSE(error, "%s is %s strong, and cannot have %s casualties", sheet->name,
                      number_text(campaign->arena, situation->size),
                      number_text(campaign->arena, situation->casualties));
    if (query->situated && !system_owns(sheet->system, query->situated))
        campaign_warn(campaign, "%s plays %s, where --%s does not count; --bonus does", sheet->name,
                      sheet->system->id, query->situated);
    return TRUE;
}

static gboolean find_subject(Campaign *campaign, const MoraleQuery *query, Match match,
                             Subject *subject, GError **error)
{
    *subject = (Subject){.situation = query->situation};
    if (query->on != DATE_END) {
        Sheet *sheet =
            lookup_sheet(campaign, query->name, SORT_FOLLOWER | SORT_DEPARTED, MATCH_ANY, error);
        return sheet && take_follower(campaign, query, sheet, subject, error);
    }
    Found found;
    subject->fight = load_fight(campaign);
    if (!lookup_anywhere(campaign, subject->fight, query->name, WANT_FORCE, match, &found, error))
        return FALSE;
    if (!found.combatant)
        return take_follower(campaign, query, found.sheet, subject, error);
    subject->force = found.combatant;
    subject->follower = found.combatant->force;
    subject->situation = force_situation(subject->force);
    subject->situation.bonus += query->situation.bonus;
    return !query->situated ||
           REFUSE(error,
                  "%s: the open battle supplies the situation, so --%s is not taken; "
                  "`muster set` and `muster hit` change it, and --bonus adds to one roll",
                  subject->force->name, query->situated);
}

Morale *campaign_morale(Campaign *campaign, const MoraleQuery *query, const Combatant **force,
                        GError **error)
{
    Subject subject;
    if (!find_subject(campaign, query, MATCH_ACTIVE_FIRST, &subject, error))
        return NULL;
    *force = subject.force;
    const Sheet *sheet = subject.follower->sheet;
    Morale *morale = morale_of(campaign->arena, &campaign->world->settings, sheet->system,
                               subject.follower, &subject.situation);
    if (sheet->status != STATUS_ACTIVE) {
        Remark *remark = ARENA_NEW(campaign->arena, Remark);
        remark->text =
            arena_printf(campaign->arena, "%s is %s.", sheet->name, STATUSES[sheet->status]);
        g_ptr_array_add(morale->remarks, remark);
    }
    return morale;
}

static Played *check_outside(Campaign *campaign, const MoraleQuery *query, const Subject *subject,
                             GError **error)
{
    Event *event = check_outside_battle(campaign, subject->follower, &subject->situation,
                                        query->reason ? query->reason : reason_of(REASON_CALLED),
                                        query->note, error);
    if (!event)
        return NULL;
    Played *played = ARENA_NEW(campaign->arena, Played);
    played->events = arena_list(campaign->arena);
    g_ptr_array_add(played->events, event);
    return played;
}

/* A calamity changes his loyalty before the roll. */
static gboolean suffer_calamity(Campaign *campaign, const MoraleQuery *query, Subject *subject,
                                GError **error)
{
    const Follower *follower = subject->follower;
    const System *system = follower->sheet->system;
    if (query->reason != reason_of(REASON_CALAMITY) || !system->loyalty ||
        !system->book->calamity || !follower->liege)
        return TRUE;
    Entry entry = {.date = campaign->world->today,
                   .kind = ENTRY_ADJUST,
                   .value = system->book->calamity,
                   .text = query->reason->word,
                   .note = query->note};
    ledgers_add(campaign->store, subject->force ? subject->force->who : follower->sheet->id,
                &entry);
    campaign_tell(campaign,
                  "The calamity changed the loyalty of %s by %+d, for good, before the roll.",
                  follower->sheet->name, system->book->calamity);
    return find_subject(campaign, query, MATCH_ACTIVE, subject, error);
}

Played *campaign_check(Campaign *campaign, const MoraleQuery *query, GError **error)
{
    Move move = MOVE(MOVE_CHECK);
    move.bonus = query->situation.bonus;
    move.reason = query->reason;
    move.note = query->note;
    if (!query->name) {
        Fight *fight = load_fight(campaign);
        if (fight && !query->reason && !query->situated)
            return play_and_save(campaign, fight, &move, error);
        g_set_error(error, MUSTER_ERROR, FAULT_USAGE,
                    "say who checks, as in `muster check NAME`: %s",
                    fight ? "with no name it only rolls the checks that are due"
                          : "only a battle's checks are rolled without a name, and none is open");
        return NULL;
    }
    Subject subject;
    if (!find_subject(campaign, query, MATCH_ACTIVE, &subject, error) ||
        !suffer_calamity(campaign, query, &subject, error))
        return NULL;
    if (!subject.force)
        return check_outside(campaign, query, &subject, error);
    move.target = subject.force;
    return play_and_save(campaign, subject.fight, &move, error);
}

Odds *campaign_odds(Campaign *campaign, const MoraleQuery *query, GError **error)
{
    const Settings *settings = &campaign->world->settings;
    Subject subject;
    if (!find_subject(campaign, query, MATCH_ACTIVE, &subject, error))
        return NULL;
    if (subject.force)
        return force_odds(campaign->arena, settings, subject.fight, subject.force,
                          query->situation.bonus);
    return odds_of(campaign->arena, settings, subject.follower, &subject.situation);
}
