#include "model/results.h"

int role_sorts(Role role)
{
    if (role == ROLE_LEADER)
        return SORT_PERSON;
    return role == ROLE_UNIT ? SORT_UNIT : SORT_HENCHMAN | SORT_DEPARTED;
}
