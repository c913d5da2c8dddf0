#include "campaign/fight/groups.h"

#include "campaign/names/lookup.h"
#include "campaign/roster/sheets.h"
#include "model/battle/creature.h"
#include "rules/morale/defaults.h"
#include "store/bestiary.h"

#define DICE_PATTERN "^[0-9]*[dD][0-9]+([-+][0-9]+)? "

gboolean group_is_meant(Campaign *campaign, const char *text)
{
    if (g_ascii_isdigit(*text) && text[strspn(text, "0123456789,")] == ' ')
        return TRUE;
    return text[strspn(text, "0123456789dD+-")] == ' ' &&
           g_regex_match_simple(DICE_PATTERN, text, 0, 0) &&
           !lookup_listing(campaign, text, SORT_ANY, MATCH_ANY, NULL);
}

static gboolean read_count(Campaign *campaign, char *count, Sheet *group, GError **error)
{
    if (!strpbrk(count, "dD"))
        return number_parse(count, 1, STRENGTH_MOST, &group->size, error);
    const char *typed = arena_text(campaign->arena, count);
    char *sign = strpbrk(count, "+-");
    int more = 0;
    if (sign && !number_parse(sign, -BONUS_MOST, BONUS_MOST, &more, error))
        return FALSE;
    count[strcspn(count, "+-")] = '\0';
    Roll roll;
    if (!roll_parse(count, &roll, error))
        return FALSE;
    int rolled = dice_roll_sum(campaign->dice, roll) + more;
    group->size = MAX(rolled, 1);
    campaign_tell(campaign, "group_size_rolled", typed, group->name, group->size);
    return TRUE;
}

Sheet *group_parse(Campaign *campaign, const char *text, GError **error)
{
    Sheet *group = roster_blank(campaign, ROLE_UNIT, NULL);
    char *count = arena_text(campaign->arena, text);
    char *rest = strchr(count, ' ');
    *rest++ = '\0';
    if (!group_read(campaign->arena, campaign->world->shelf, group, rest, error))
        return NULL;
    if (read_count(campaign, count, group, error))
        return group;
    EXPLAIN(error, "in_subject", group->name);
    return NULL;
}

/* The force that a group of the battle is, if it is seated and has a score; else NULL. */
static const Sheet *scored_sheet(const Fight *fight, const Participant *group)
{
    const Combatant *one = fight_group(fight, group);
    return one && one->force && force_system(one)->book && one->force->sheet->morale != NO_SCORE
               ? one->force->sheet
               : NULL;
}

/* "orcs", of "12 orcs". */
static const char *without_count(const Participant *group)
{
    const char *space = strchr(group->name, ' ');
    return space ? space + 1 : group->name;
}

static int score_in_battle(Arena *arena, const Fight *fight, const System *system, const char *key)
{
    int score = NO_SCORE;
    FOR_EACH (const Participant, group, fight->battle->groups) {
        const Sheet *sheet = scored_sheet(fight, group);
        if (sheet && sheet->system == system &&
            g_str_equal(creature_key(arena, without_count(group)), key))
            score = sheet->morale;
    }
    return score;
}

/* The score of the one creature that goes by that key for short. */
static int score_by_short_name(Campaign *campaign, const char *rules, const char *key,
                               const char **name)
{
    const Creature *found = NULL;
    const GPtrArray *creatures = bestiary_all(campaign->store, rules);
    FOR_EACH (const Creature, creature, creatures) {
        if (g_strcmp0(creature_short_key(campaign->arena, creature->name), key) != 0)
            continue;
        if (found)
            return NO_SCORE;
        found = creature;
    }
    *name = found ? found->name : NULL;
    return found ? found->morale : NO_SCORE;
}

void group_find_score(Campaign *campaign, const Fight *fight, Sheet *group)
{
    const System *system = group->system;
    if (!system->book || group->morale != NO_SCORE || group->fearless)
        return;
    const char *key = creature_key(campaign->arena, group->name);
    int score = score_in_battle(campaign->arena, fight, system, key);
    score = score == NO_SCORE ? bestiary_score(campaign->store, system->id, key, TRUE) : score;
    gboolean remembered = score != NO_SCORE;
    score = score == NO_SCORE ? bestiary_score(campaign->store, system->id, key, FALSE) : score;
    const char *entry = NULL;
    score = score == NO_SCORE ? score_by_short_name(campaign, system->id, key, &entry) : score;

    group->morale = score;
    if (score != NO_SCORE)
        campaign_tell(campaign, "group_morale_found", group->name, score, remembered, entry);
    else
        campaign_warn(campaign, "no_morale_score", group->name, system->book->standard,
                      SUGGEST("set", {NULL, group->name}, {"morale"}));
}

void groups_remember(Campaign *campaign, const Fight *fight)
{
    FOR_EACH (const Participant, group, fight->battle->groups) {
        const Sheet *sheet = scored_sheet(fight, group);
        if (sheet)
            bestiary_put(campaign->store, sheet->system, without_count(group), sheet->morale, TRUE);
    }
}
