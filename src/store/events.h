/* The story of each battle that was fought at the table. */
#pragma once

#include "model/battle/fight.h"
#include "store/store.h"

/* The event's check, if it has one, is saved already. */
void events_add(Store *store, Id battle, const Event *event);
/* Of Event, in order. */
GPtrArray *events_of(Store *store, Id battle);
gboolean events_exist(Store *store, Id battle);
/* Forgets the events about a seat, and moves the later seats up. */
void events_erase_seat(Store *store, Id battle, int seat);
