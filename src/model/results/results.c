#include "model/results/results.h"

int role_sorts(Role role)
{
    if (role == ROLE_LEADER)
        return SORT_PERSON;
    return role == ROLE_UNIT ? SORT_UNIT : SORT_HENCHMAN | SORT_DEPARTED;
}

Role sort_role(Sort sort)
{
    if (sort == SORT_UNIT)
        return ROLE_UNIT;
    return sort == SORT_LEADER ? ROLE_LEADER : ROLE_HENCHMAN;
}
