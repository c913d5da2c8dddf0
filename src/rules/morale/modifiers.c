#include "rules/morale/modifiers.h"

Weighing weighing_start(Arena *arena, const Settings *settings, const Follower *follower,
                        const System *system)
{
    Morale *morale = ARENA_NEW(arena, Morale);
    *morale = (Morale){.follower = follower,
                       .system = system,
                       .modifiers = arena_list(arena),
                       .remarks = arena_list(arena)};
    return (Weighing){arena, settings, morale};
}

int weighing_value(const Weighing *weighing, int setting)
{
    return settings_value(weighing->settings, &weighing->morale->system->settings[setting]);
}

Modifier *weigh(Weighing *weighing, const char *id, int value, const char *reason)
{
    Modifier *modifier = ARENA_NEW(weighing->arena, Modifier);
    *modifier = (Modifier){.id = id, .value = value, .reason = reason};
    if (value != 0)
        g_ptr_array_add(weighing->morale->modifiers, modifier);
    weighing->morale->total += value;
    return modifier;
}

Modifier *weigh_setting(Weighing *weighing, const char *id, int setting, int times,
                        const char *reason)
{
    const Setting *row = &weighing->morale->system->settings[setting];
    int each = weighing_value(weighing, setting);
    Modifier *modifier = weigh(weighing, id, each * times, reason);
    modifier->house_rule = each != row->standard;
    if (modifier->house_rule && each == 0 && times != 0)
        remark(weighing, arena_printf(weighing->arena, "A house rule makes %s worth 0 (%s).",
                                      row->key, reason));
    return modifier;
}

void weigh_fortune(Weighing *weighing, const Fortune *fortune, int first)
{
    if (fortune->luck == LUCK_NONE)
        return;
    const char *reason =
        arena_printf(weighing->arena, "%s %s", fortune->luck == LUCK_LUCKY ? "won" : "lost",
                     fortune_battles(weighing->arena, fortune));
    weigh_setting(weighing, LUCKS[fortune->luck], first + fortune->luck, 1, reason)->battles =
        fortune->battles;
}

void weigh_leaders_fortune(Weighing *weighing, int on, int first)
{
    const Leader *leader = leader_at_hand(weighing->morale->follower);
    if (!leader || leader->fortune.luck == LUCK_NONE)
        return;
    if (weighing_value(weighing, on)) {
        weigh_fortune(weighing, &leader->fortune, first);
        return;
    }
    Remark *uncounted =
        remark(weighing, arena_printf(weighing->arena, "Not counted: %s is %s (%s).",
                                      leader->sheet->name, luck_title(leader->fortune.luck),
                                      fortune_battles(weighing->arena, &leader->fortune)));
    uncounted->advice = ADVICE_TURN_ON;
    uncounted->about = weighing->morale->system->settings[on].key;
}

void weigh_bonus(Weighing *weighing, const Situation *situation)
{
    Morale *morale = weighing->morale;
    int cap = morale->system->cap;
    int bonus = cap ? CLAMP(situation->bonus, -cap, cap) : situation->bonus;
    if (bonus == situation->bonus) {
        weigh(weighing, "bonus", bonus, "added by the GM");
        return;
    }
    weigh(weighing, "bonus", bonus,
          arena_printf(weighing->arena, "the GM's %+d, limited by the cap", situation->bonus));
    morale->capped = arena_printf(
        weighing->arena, "The bonus of %+d counts as %+d, which is the most that %s allows.",
        situation->bonus, bonus, morale->system->id);
    remark(weighing, morale->capped);
}

Remark *remark(Weighing *weighing, const char *text)
{
    Remark *made = ARENA_NEW(weighing->arena, Remark);
    made->text = text;
    g_ptr_array_add(weighing->morale->remarks, made);
    return made;
}

const Leader *leader_at_hand(const Follower *follower)
{
    return follower->leader_absence ? NULL : follower->leader;
}
