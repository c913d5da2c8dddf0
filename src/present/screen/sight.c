#include "present/screen/sight.h"

#include "present/fight/field.h"
#include "render/values.h"

json_t *masthead_json(const Document *doc)
{
    const World *world = doc->world;
    return json_pack("{ss? ss?}", "name", world->name, "today",
                     world->today ? doc_day(doc, world->today) : NULL);
}

static json_t *glimpses_json(const GPtrArray *glimpses)
{
    json_t *rows = json_array();
    FOR_EACH (const Glimpse, one, glimpses)
        json_array_append_new(rows,
                              json_pack("{ss ss? ss sb so so ss?}", "name", one->name, "bearing",
                                        one->bearing, "tone", TONES[one->tone], "ours",
                                        one->is_ours, "standing", json_known(one->standing), "size",
                                        json_known(one->size), "place", one->place));
    return rows;
}

json_t *sight_json(const Document *doc, const Sight *sight)
{
    json_t *sides = json_array();
    json_t *battles = json_array();
    FOR_EACH (const Host, side, sight->sides)
        json_array_append_new(sides, json_pack("{ss so}", "title",
                                               side_heading(doc->arena, side->name, side->stance),
                                               "forces", glimpses_json(side->glimpses)));
    FOR_EACH (const Memory, memory, sight->memories)
        json_array_append_new(battles, json_pack("{ss ss so}", "name", memory->name, "when",
                                                 doc_day(doc, memory->date), "won",
                                                 json_texts(memory->winners)));
    json_t *json = masthead_json(doc);
    json_object_update_new(json, json_pack("{ss? so so so so}", "battle", sight->battle, "round",
                                           json_known(sight->battle ? sight->round : UNKNOWN),
                                           "sides", sides, "roster", glimpses_json(sight->ours),
                                           "battles", battles));
    return json;
}
