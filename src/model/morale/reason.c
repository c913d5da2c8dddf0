#include "model/morale/reason.h"

static const Reason KNOWN[REASON_OWN] = {
    {REASON_CALLED, "called"},
    {REASON_CASUALTIES, "casualties"},
    {REASON_LEADER, "leader"},
    {REASON_REINFORCED, "reinforced"},
    {REASON_RALLY, "rally"},
    {REASON_CORNERED, "cornered"},
    {REASON_INTIMIDATE, "intimidate"},
    {REASON_ADVANCE, "advance"},
    {REASON_INVULNERABLE, "invulnerable"},
    {REASON_ABUSE, "abuse"},
    {REASON_NEGLECT, "neglect"},
    {REASON_ADVENTURE, "adventure"},
    {REASON_CALAMITY, "calamity"},
    {REASON_LOYALTY, "loyalty"},
    {REASON_START, "start"},
    {REASON_FIRST_DEATH, "first-death"},
    {REASON_FIRST_CASUALTY, "first-casualty"},
};

const Reason *reason_of(ReasonKind kind)
{
    return &KNOWN[kind];
}

const Reason *reason_named(Arena *arena, const char *word)
{
    for (const Reason *known = KNOWN; known < KNOWN + REASON_OWN; known++)
        if (g_str_equal(known->word, word))
            return known;
    Reason *own = ARENA_NEW(arena, Reason);
    *own = (Reason){REASON_OWN, word};
    return own;
}

gboolean reasons_have(const GPtrArray *reasons, ReasonKind kind)
{
    FOR_EACH (const Reason, reason, reasons)
        if (reason->kind == kind)
            return TRUE;
    return FALSE;
}

void reasons_add(GPtrArray *reasons, const Reason *reason)
{
    FOR_EACH (const Reason, other, reasons)
        if (g_str_equal(other->word, reason->word))
            return;
    g_ptr_array_add(reasons, (Reason *)reason);
}

GPtrArray *reasons_words(Arena *arena, const GPtrArray *reasons)
{
    GPtrArray *words = arena_list(arena);
    FOR_EACH (const Reason, reason, reasons)
        g_ptr_array_add(words, (char *)reason->word);
    return words;
}

const char *reasons_text(Arena *arena, const GPtrArray *reasons)
{
    return text_join(arena, reasons_words(arena, reasons), 0);
}

GPtrArray *reasons_parse(Arena *arena, const char *text)
{
    GPtrArray *reasons = arena_list(arena);
    const GPtrArray *words = text_split(arena, text, ",");
    FOR_EACH (const char, word, words)
        reasons_add(reasons, reason_named(arena, word));
    return reasons;
}
