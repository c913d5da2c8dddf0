#include "rules/morale/d20/reputation.h"

#include "rules/morale/d20/settings.h"

/* The scores that earn `trait`, as its reason; NULL if they do not. Unknown scores earn nothing. */
static const char *scores_earn(const Weighing *weighing, const Sheet *sheet, Trait trait)
{
    Arena *arena = weighing->arena;
    int high = weighing_value(weighing, SET_VIRTUE_SCORE);
    int low = weighing_value(weighing, SET_VICE_SCORE);
    gboolean by_mind = trait == TRAIT_SMART || trait == TRAIT_STUPID;
    int score = by_mind ? sheet->intelligence : sheet->wisdom;
    const char *ability = by_mind ? "INT" : "WIS";
    switch (trait) {
    case TRAIT_BRAVE:
        if (sheet->strength >= high)
            return arena_printf(arena, "STR %d", sheet->strength);
        return sheet->constitution >= high ? arena_printf(arena, "CON %d", sheet->constitution)
                                           : NULL;
    case TRAIT_COWARDLY:
        if (MIN(sheet->strength, sheet->constitution) == UNKNOWN ||
            MAX(sheet->strength, sheet->constitution) > low)
            return NULL;
        return arena_printf(arena, "STR %d and CON %d", sheet->strength, sheet->constitution);
    case TRAIT_SMART:
    case TRAIT_COMPETENT:
        return score >= high ? arena_printf(arena, "%s %d", ability, score) : NULL;
    case TRAIT_STUPID:
    case TRAIT_NEGLIGENT:
        return score != UNKNOWN && score <= low ? arena_printf(arena, "%s %d", ability, score)
                                                : NULL;
    default:
        return NULL;
    }
}

/* Why the leader has `trait`; NULL if he has not. */
static const char *trait_reason(const Weighing *weighing, const Sheet *sheet, Trait trait)
{
    static Keyword declared_as[TRAIT_COUNT] = {"of the nobility or ruling class",
                                               "often at the front",
                                               "drills and plans",
                                               "keeps good discipline",
                                               "followed for pay alone",
                                               "avoids danger",
                                               "does not plan",
                                               "lax or erratic in discipline"};
    if ((sheet->denied | traits_opposed(sheet->declared)) & BIT(trait))
        return NULL;
    gboolean declared = sheet->declared & BIT(trait);
    const char *scores = scores_earn(weighing, sheet, trait);
    gboolean virtue = trait == TRAIT_BRAVE || trait == TRAIT_SMART || trait == TRAIT_COMPETENT;
    if (virtue && weighing_value(weighing, SET_VIRTUES) == VIRTUES_BOTH)
        return declared && scores
                   ? arena_printf(weighing->arena, "%s, and %s", scores, declared_as[trait])
                   : NULL;
    return declared ? declared_as[trait] : scores;
}

void weigh_reputation(Weighing *weighing, const Leader *leader, gboolean hirelings)
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const char *reason = trait_reason(weighing, leader->sheet, trait);
        if (trait == TRAIT_MERCENARY) {
            weigh_fortune(weighing, &leader->fortune, SET_LUCK);
            if (hirelings)
                reason = "following for pay alone";
        }
        if (reason)
            weigh_setting(weighing, TRAITS[trait], SET_TRAIT + (int)trait, 1, reason);
    }
}
