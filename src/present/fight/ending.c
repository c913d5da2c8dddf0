#include "present/fight/ending.h"

#include "present/battles.h"
#include "present/morale.h"
#include "present/system_json.h"

void view_ending(Out *out, const Ending *ending)
{
    const Battle *battle = ending->fight->battle;
    GPtrArray *broken = arena_list(out->arena);
    json_t *rows = json_array();
    FOR_EACH (const Combatant, force, ending->broken) {
        g_ptr_array_add(broken, arena_printf(out->arena, "%s (%s)", force->name,
                                             verdict_paint(out, &force->outlook.state)));
        json_t *row = json_pack("{ss}", "name", force->name);
        system_json_state(row, force);
        json_array_append_new(rows, row);
    }
    GPtrArray *winners = arena_list(out->arena);
    GPtrArray *titles = arena_list(out->arena);
    FOR_EACH (const Side, side, ending->winners) {
        g_ptr_array_add(winners, (char *)side->name);
        g_ptr_array_add(titles, (char *)side_title(out->arena, side->name));
    }
    if (ending->abandoned) {
        out_line(out, "%s is abandoned: no result, loss or check of it is kept.", battle->name);
    } else {
        out_line(out, "%s ends in round %d: %s.", battle_title(out, battle), ending->fight->round,
                 titles->len ? arena_printf(out->arena, "%s won", text_join(out->arena, titles, 0))
                             : "a draw");
        battle_show_results(out, battle);
    }
    if (broken->len)
        out_line(out, "These fled or surrendered, so decide what becomes of them: %s.",
                 text_join(out->arena, broken, 0));
    json_t *json = battle_json(out, battle);
    json_object_update_new(
        json,
        json_pack("{sb ss? so so}", "abandoned", ending->abandoned, "winner",
                  winners->len ? SIDES[((const Side *)ending->winners->pdata[0])->stance] : NULL,
                  "winners", json_texts(winners), "broken", rows));
    out_document(out, json);
}
