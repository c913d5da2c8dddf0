/* system, hire, adventure and bestiary: what the published games add. */
#include "campaign/systems.h"
#include "api/call.h"
#include "api/command.h"
#include "base/error.h"
#include "campaign/bestiary.h"
#include "campaign/campaign.h"
#include "campaign/service/adventure.h"
#include "campaign/service/hire.h"
#include "present/fight/moves.h"
#include "present/systems.h"

static void run_list(Call *call)
{
    view_systems(call->out);
}

static void run_show(Call *call)
{
    const System *system =
        shelf_find(call->out->world->shelf, call_argument(call, 0), &call->error);
    if (system && !system->book)
        call_fail(call, FAULT_REFUSED,
                  "%s is built into muster, and has no file; list its numbers with `muster rules`, "
                  "and change one with `muster rules set`",
                  system->id);
    else if (system)
        view_system_file(call->out, system);
}

static void run_add(Call *call)
{
    gboolean replaced = FALSE;
    const System *system =
        campaign_add_system(call->campaign, call_argument(call, 0), &replaced, &call->error);
    if (system)
        view_system_change(
            call->out, system,
            replaced
                ? "is replaced. Checks that were rolled before stay as they were."
                : arena_printf(
                      call->arena,
                      "is added. To make it the campaign's system, type `muster system use %s`.",
                      system->id));
}

static void run_use(Call *call)
{
    const System *system =
        campaign_use_system(call->campaign, call_argument(call, 0), &call->error);
    if (system)
        view_system_change(call->out, system, "is now the system for new followers and groups.");
}

static void run_hire(Call *call)
{
    call_require(call, call_has(call, "liege"), "--liege PERSON");
    int bonus = call_number(call, "bonus", -BONUS_MOST, BONUS_MOST, 0);
    Form form = call_form(call, "0");
    const Hiring *hiring =
        call->error ? NULL : campaign_hire(call->campaign, &form, bonus, &call->error);
    if (hiring)
        view_hiring(call->out, hiring);
}

static void run_adventure(Call *call)
{
    const Played *played = campaign_adventure(call->campaign, call->arguments, &call->error);
    if (played)
        view_played(call->out, played, FALSE);
}

static void run_bestiary(Call *call)
{
    view_bestiary(call->out, campaign_bestiary(call->campaign, call_argument(call, 0)),
                  call->arguments->len > 0);
}

const Command SYSTEM_COMMANDS[] = {
    {"system list", "", "list the morale systems that you can play", run_list, ACCESS_READ,
     ON_SCREEN | LISTS | STANDS_ALONE, .examples = "system list"},
    {"system show", "SYSTEM", "print a system's file, so that you can read or edit it", run_show,
     ACCESS_READ, ON_SCREEN | SHOWS | STANDS_ALONE, .examples = "system show ose"},
    {"system add", "FILE", "add a morale system from a file, or replace one with the same id",
     run_add, ACCESS_WRITE, .examples = "system add house.system"},
    {"system use", "SYSTEM", "choose the system for new followers and groups", run_use,
     ACCESS_WRITE, ON_SCREEN, .examples = "system use ose"},
    {"hire", "NAME", "roll to see whether someone takes a job as a henchman", run_hire,
     ACCESS_WRITE, ON_SCREEN | SECRETIVE, ROLE_HENCHMAN,
     (const Flag[]){{"bonus", "N", "a bonus to the roll, for a good or a poor offer"}, {0}},
     "hire Tam --liege Bera --rules ose --bonus 1"},
    {"adventure", "[WHO...]", "end an adventure, and roll the loyalty checks that it calls for",
     run_adventure, ACCESS_WRITE, ON_SCREEN | SECRETIVE,
     .examples = "adventure\nadventure Wat Osric"},
    {"bestiary", "[SEARCH]", "list the morale scores that you have imported", run_bestiary,
     ACCESS_READ, ON_SCREEN | LISTS, .examples = "bestiary\nbestiary orc"},
    {0}};
