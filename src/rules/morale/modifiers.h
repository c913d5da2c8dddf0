/* Collecting the modifiers of one follower; shared by the two systems. */
#pragma once

#include "model/morale.h"
#include "model/settings.h"

typedef struct {
    Arena *arena;
    const Settings *settings;
    Morale *morale;
} Weighing;

/* Starts an empty Morale. */
Weighing weighing_start(Arena *arena, const Settings *settings, const Follower *follower,
                        System rules);
/* Adds a modifier, and returns it; one of 0 is returned but not listed. */
Modifier *weigh(Weighing *weighing, const char *id, int value, const char *reason);
/* The same, worth `times` the value of a setting. */
Modifier *weigh_setting(Weighing *weighing, const char *id, SettingId setting, int times,
                        const char *reason);
/* Lucky or Unlucky, worth one of the pair of settings at `first`. */
void weigh_fortune(Weighing *weighing, const Fortune *fortune, SettingId first);
void weigh_bonus(Weighing *weighing, const Situation *situation);
void remark(Weighing *weighing, const char *text);
/* The follower's leader, if his modifiers apply; else NULL. */
const Leader *leader_at_hand(const Follower *follower);
