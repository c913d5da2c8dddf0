#include "api/battle_form.h"

#include "model/names/name.h"

void add_namings(Call *call, GPtrArray *namings, const GPtrArray *texts, int group)
{
    FOR_EACH (const char, text, texts) {
        Naming *naming = ARENA_NEW(call->arena, Naming);
        *naming = (Naming){text, group};
        g_ptr_array_add(namings, naming);
    }
}

BattleForm call_battle_form(Call *call, const char *name, Keyword *groups)
{
    BattleForm form = {.namings = arena_list(call->arena),
                       .attackers = arena_list(call->arena),
                       .dropped = arena_list(call->arena),
                       .without = call_values(call, "without"),
                       .create = call_has(call, "create"),
                       .before = call_flag(call, "before")};
    form.name = name ? call_name(call, name, FALSE) : NULL;
    form.date = call_date(call, "date");
    form.place = call_name(call, "place", TRUE);
    form.foe = call_text(call, "foe");
    const GPtrArray *foes = call_values(call, "foe");
    if (foes->len > 1 && !call->error)
        notes_parse(call->arena, text_join(call->arena, foes, 0), &form.foe, &call->error);
    form.notes = call_text(call, "notes");
    form.minor = call_choice(call, (Keyword[]){"no-minor", "minor", NULL});
    form.secret = call_choice(call, (Keyword[]){"no-secret", "secret", NULL});
    form.losses = arena_list(call->arena);
    /* `join` gives these for all who arrive, and `fight` for those whom it names. */
    form.hidden = groups ? call_values(call, "hidden") : arena_list(call->arena);
    form.seen_as = groups ? call_values(call, "seen-as") : arena_list(call->arena);
    if (!groups)
        form.disguise =
            (Disguise){call_choice(call, (Keyword[]){"no-hidden", "hidden", NULL}) == TRUE,
                       call_name(call, "seen-as", FALSE)};
    for (int fall = 0; fall < FALL_COUNT; fall++)
        add_namings(call, form.losses, call_values(call, FALLS[fall]), fall);
    for (int group = 0; groups && groups[group]; group++)
        add_namings(call, form.namings, call_values(call, groups[group]), group);
    add_namings(call, form.attackers, call_values(call, "attacker"), 0);
    add_namings(call, form.dropped, call_values(call, "drop"), 0);
    return form;
}
