#include "api/roster_filter.h"

RosterFilter call_roster_filter(Call *call)
{
    call_once(call, "faction");
    call_once(call, "at");
    return (RosterFilter){call_flag(call, "faction"), call_flag(call, "at"),
                          call_values(call, "where"), call_on(call), call_has(call, "inactive")};
}

int call_story_limit(Call *call)
{
    return out_is_prose(call->out) || call_has(call, "limit") ? call_limit(call) : 0;
}
