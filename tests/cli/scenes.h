/* Campaigns that several tests start from. */
#pragma once

#include "cli.h"

#define CAMPAIGN "campaign.db"

/* On 1 March 1372: Aldric, who has won battles 1 to 3 and gives +9; Bera (NG, CHA 18); and the 40
 * Red Pikes (NG, phalanx, one doctor), whom Aldric leads. */
void scene_pikes(void);
/* The same, and Wat: base 13, hired by Aldric that day at level 2. */
void scene_wat(void);
/* Writes a file of `count` battles, each between two of 50 generals. */
void put_battles(const char *file, int count);

/* Runs a command, whose words hold no spaces, as a user whom permissions bind. */
Run as_user(const char *line);

/* On 1 January 1372: Isolde, of the Crown; her henchman Hild, at 10 a month; and her 120 Pikes, at
 * 2 a head, who hold Millbrook. */
void scene_domain(void);

/* The id of the entry that a command writes. */
#define entered(...) json_at(ask(__VA_ARGS__), "id")
