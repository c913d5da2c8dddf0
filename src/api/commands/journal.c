/* list, show, note and journal, which take any kind of name. */
#include "campaign/ledger/journal.h"
#include "api/command.h"
#include "api/roster_filter.h"
#include "base/error.h"
#include "campaign/campaign.h"
#include "campaign/players/reveal.h"
#include "campaign/roster/everyone.h"
#include "campaign/roster/profiles.h"
#include "model/names/name.h"
#include "present/battles.h"
#include "present/entries.h"
#include "present/everyone.h"
#include "present/journal.h"
#include "present/profile.h"
#include "present/roster.h"
#include "render/list.h"

static void list_everyone(Call *call, const RosterFilter *filter)
{
    const GPtrArray *everyone =
        call->error ? NULL : campaign_everyone(call->campaign, filter, &call->error);
    if (everyone)
        view_everyone(call->out, everyone,
                      filter->faction || filter->place || call_has(call, "where"));
}

static void run_list(Call *call)
{
    RosterFilter filter = call_roster_filter(call);
    list_everyone(call, &filter);
}

static void run_show(Call *call)
{
    Date on = call_on(call);
    int limit = call_story_limit(call);
    Shown shown;
    if (call->error ||
        !campaign_show_any(call->campaign, call_argument(call, 0), on, limit, &shown, &call->error))
        return;
    if (shown.profile)
        view_profile(call->out, shown.profile);
    else if (call_has(call, "limit") || (on != DATE_END && (shown.battle || shown.party)))
        call_fail(call, FAULT_REFUSED, "--%s is for a person or a unit, and \"%s\" is neither",
                  call_has(call, "limit") ? "limit" : "on", call_argument(call, 0));
    else if (shown.battle)
        view_battle_story(call->out, shown.battle);
    else if (shown.party)
        view_party(call->out, shown.party, FALSE);
    else
        list_everyone(call, &(RosterFilter){shown.faction, shown.place, .on = on});
}

static void run_note(Call *call)
{
    Occasion occasion = {.date = call_date(call, "date")};
    if (!call->error &&
        notes_parse(call->arena, call_argument(call, 0), &occasion.note, &call->error) &&
        !occasion.note)
        call_fail(call, FAULT_REFUSED, "the note is empty");
    call_choice(call, (Keyword[]){"secret", "public", NULL});
    if (call->error)
        return;
    const Entered *entered = campaign_note(call->campaign, call_values(call, "about"),
                                           !call_has(call, "public"), occasion, &call->error);
    if (entered)
        view_entered(call->out, entered, NULL);
}

/* reveal and hide, whose variant is whether it is to be secret. */
static void run_disclose(Call *call)
{
    gboolean secret = call->command->variant;
    Disclosure done;
    if (!campaign_disclose(call->campaign, call_argument(call, 0), secret, call_has(call, "forces"),
                           &done, &call->error))
        return;
    if (done.battle)
        view_battle_change(call->out, secret ? "Hid" : "Revealed", done.battle);
    else
        view_disclosed(call->out, done.entered, secret);
}

static void run_journal(Call *call)
{
    JournalQuery query = {call_argument(call, 0), call_flag(call, "faction"), call_flag(call, "at"),
                          call_flag(call, "search"), call_date(call, "since")};
    query.until = call_until(call, "until");
    call_once(call, "faction");
    call_once(call, "at");
    int limit = call_limit(call);
    if (call->error)
        return;
    List *list = view_journal(call->out, limit);
    campaign_journal(call->campaign, query, view_journal_row, list, &call->error);
    list_end(list, query.name || call_has_any(call)
                       ? "Nothing in the journal fits."
                       : "Nothing has happened yet. Write a first note with `muster note TEXT`.");
}

const Command JOURNAL_COMMANDS[] = {
    {"list", "", "list everyone, by faction and chain of command", run_list, ACCESS_READ,
     ON_SCREEN | LISTS, .flags = (const Flag[]){FILTER_FLAGS, {0}},
     .examples = "list\nlist --at Millbrook\nlist --faction Marches --on \"1 May 1374\""},
    {"show", "WHO|BATTLE", "show a person, a unit, a party or a battle", run_show, ACCESS_READ,
     ON_SCREEN | SHOWS, .flags = (const Flag[]){SHOW_FLAGS, {0}},
     .examples = "show wat\nshow pikes --on \"1 May 1374\""},
    {"note", "TEXT", "write a dated note in the journal", run_note, ACCESS_WRITE, ON_SCREEN,
     .flags =
         (const Flag[]){
             {"about", "WHO",
              "also put the note in this person's or unit's story; repeat the flag for more"},
             {"public", NULL, "let the players read it"},
             {"secret", NULL, "keep it from the players, as a note is unless you give --public"},
             {"date", "DATE", "when it happened, if not today"},
             {0}},
     .examples =
         "note \"The bridge is down\" --public\nnote \"In the pay of the enemy\" --about Osric"},
    {"reveal", "ID|BATTLE", "let the players know of a secret entry, note or battle", run_disclose,
     ACCESS_WRITE, ON_SCREEN,
     .flags = (const Flag[]){{"forces", NULL,
                              "also show a battle's hidden and disguised forces for what they are"},
                             {0}},
     .examples = "reveal e12\nreveal \"Red Ford\" --forces"},
    {"hide", "ID|BATTLE", "keep an entry, a note or a battle from the players", run_disclose,
     ACCESS_WRITE, ON_SCREEN, .examples = "hide \"Red Ford\"", .variant = TRUE},
    {"journal", "[WHO]", "list battles, ledger entries and notes, newest first", run_journal,
     ACCESS_READ, ON_SCREEN | LISTS,
     .flags = (const Flag[]){{"since", "DATE", "leave out what happened before this date"},
                             {"until", "DATE", "leave out what happened after this date"},
                             {"faction", "FACTION", "show only what happened to this faction"},
                             {"at", "PLACE", "show only what happened at this place"},
                             ALIAS("place", "PLACE", "at"),
                             {"search", "TEXT", "show only what contains this text"},
                             LIMIT_FLAGS,
                             {0}},
     .examples = "journal --since \"1 May 1374\"\njournal pikes --all\njournal --search ransom"},
    {0}};
