#include "rules/morale/defaults.h"

#include "rules/morale/classic/base.h"
#include "rules/morale/classic/classic.h"
#include "rules/morale/d20/d20.h"
#include "rules/morale/d20/reputation.h"

const System *default_system(void)
{
    return &D20_SYSTEM;
}

const System *henchman_system(void)
{
    return &CLASSIC_SYSTEM;
}

gboolean group_read(Arena *arena, Sheet *group, const char *name, const char *suffix,
                    GError **error)
{
    group->morale_class = classic_class_of(arena, name);
    if (!suffix)
        return TRUE;
    group->system = &CLASSIC_SYSTEM;
    if (g_ascii_isdigit(*suffix))
        return number_parse(suffix, 0, SCORE_MOST, &group->base, error);
    return keyword_parse(CLASSES, suffix, &group->morale_class, error);
}

GPtrArray *reputation_of(Arena *arena, const Settings *settings, const Leader *leader)
{
    Weighing weighing = weighing_start(arena, settings, NULL, &D20_SYSTEM);
    weigh_reputation(&weighing, leader, FALSE);
    return weighing.morale->modifiers;
}

const System *standing_system(const Sheet *follower)
{
    return follower->kind == KIND_PERSON ? henchman_system() : follower->system;
}
