/* Campaign files for the tests of the store. */
#pragma once

#include "unit.h"

#include "model/battle/battle.h"
#include "model/world.h"
#include "store/store.h"

/* The file under test, the store that is open on it or NULL, and what that store loaded. */
extern const char *path;
extern Store *store;
extern World world;

/* Makes a new campaign the file under test, and opens it for writing. */
void create(const char *calendar);
/* Closes the store, if it is open, and opens it again. */
void reopen(StoreMode mode);
/* Commits and closes. */
void commit(const char *command);
/* Closes without committing. */
void close_store(void);

/* Saves a sheet of sheet_of's fields. */
Id add_sheet(const char *fields);
/* A battle that is not yet saved, with an attacker who won and a defender who lost; 0 is nobody. */
Battle *battle_of(const char *name, const char *date, Id winner, Id loser);
Battle *add_battle(const char *name, const char *date, Id winner, Id loser);

/* Runs SQL on `file` as another program would. Returns its rows as "a|b;c|d". */
const char *outside(const char *file, const char *sql);
/* Every row of the file under test, but for the log and its steps. */
const char *content(void);
/* A checksum of every byte of the file under test. */
const char *bytes(void);

void change_setting(const Setting *setting, int value);
