/* leader, unit, henchman and party: add, edit, show, list and remove. */
#include "present/roster.h"
#include "api/call.h"
#include "api/roster_filter.h"
#include "campaign/roster/edit.h"
#include "campaign/roster/merge.h"
#include "campaign/roster/party.h"
#include "campaign/roster/profiles.h"
#include "model/names/name.h"
#include "present/profile.h"

/* The command's first word says which roster it is about. */
static Role role_of(const Call *call)
{
    if (g_str_equal(call->topic, role_word(ROLE_LEADER)))
        return ROLE_LEADER;
    return g_str_equal(call->topic, role_word(ROLE_UNIT)) ? ROLE_UNIT : ROLE_HENCHMAN;
}

static void run_add(Call *call)
{
    Role role = role_of(call);
    call_require(call, role != ROLE_UNIT || call_has(call, "size"), "--size N");
    call_require(call, role != ROLE_HENCHMAN || call_has(call, "liege"), "--liege PERSON");
    Form form = call_form(call, "0");
    const Profile *profile =
        call->error ? NULL : campaign_add(call->campaign, role, &form, &call->error);
    if (profile)
        view_profile_change(call->out, "Added", profile);
}

static void run_edit(Call *call)
{
    call_require(call, call_has_any(call), "a flag that says what to change");
    Form form = call_form(call, "rename");
    if (call->error)
        return;
    const Profile *profile =
        campaign_edit(call->campaign, role_of(call), call_argument(call, 0), &form, &call->error);
    if (profile)
        view_profile_change(call->out, "Changed", profile);
}

static void run_show(Call *call)
{
    Date on = call_on(call);
    int limit = call_story_limit(call);
    if (call->error)
        return;
    const Profile *profile = campaign_show(call->campaign, role_of(call), call_argument(call, 0),
                                           on, limit, &call->error);
    if (profile)
        view_profile(call->out, profile);
}

static void run_list(Call *call)
{
    int order = call_keyword(call, "sort", PROFILE_ORDERS);
    ProfileQuery query = {role_of(call), call_roster_filter(call), call_has(call, "inactive"),
                          call_flag(call, "liege"),
                          order == UNKNOWN ? BY_NAME : (ProfileOrder)order};
    Choice *choice = NULL;
    if (!call->error && call_has(call, "columns"))
        choice = columns_choose(call->arena, query.role,
                                text_join(call->arena, call_values(call, "columns"), 0),
                                campaign_own_fields(call->campaign), &call->error);
    if (call->error)
        return;
    RosterView view = view_roster(call->out, query.role, choice);
    campaign_profiles(call->campaign, &query, view_roster_row, &view, &call->error);
    gboolean narrowed = query.filter.faction || query.filter.place || query.filter.where->len;
    list_end(view.list,
             narrowed ? "Nobody fits."
                      : arena_printf(call->arena,
                                     "There are none to list. Add one with `muster %s add NAME`.",
                                     call->topic));
}

static void run_remove(Call *call)
{
    int sorts = g_str_equal(call->topic, "party") ? SORT_PARTY : role_sorts(role_of(call));
    const Sheet *sheet =
        campaign_remove(call->campaign, sorts, call_argument(call, 0), &call->error);
    if (sheet)
        view_removed(call->out, sheet);
}

static void run_merge(Call *call)
{
    const Profile *profile = campaign_merge(call->campaign, call_argument(call, 0),
                                            call_argument(call, 1), &call->error);
    if (profile)
        view_profile_change(call->out, "Merged into", profile);
}

static void run_party_set(Call *call)
{
    const char *name =
        name_parse_roster(call->arena, g_ptr_array_steal_index(call->arguments, 0), &call->error);
    const Party *party =
        name ? campaign_set_party(call->campaign, name, call->arguments, &call->error) : NULL;
    if (party)
        view_party(call->out, party, TRUE);
}

static void run_party_list(Call *call)
{
    view_parties(call->out, campaign_parties(call->campaign));
}

#define LIST_FLAGS                                                                                 \
    FILTER_FLAGS,                                                                                  \
    {                                                                                              \
        "columns", "NAME,NAME", "which fields to show as columns, including any of your own"       \
    }

static const Flag OF_SHOW[] = {SHOW_FLAGS, {0}};
static const Flag OF_LIST[] = {LIST_FLAGS, {0}};

const Command ROSTER_COMMANDS[] = {
    {"leader add", "NAME", "add a person who can lead", run_add, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE, ROLE_LEADER,
     .examples = "leader add Ragna --alignment LG --str 15 --cha 14 --leadership"},
    {"leader edit", "PERSON", "change a person's sheet", run_edit, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE | RENAMES, ROLE_LEADER,
     .examples =
         "leader edit Aldric --cha 15 --trait competent\nleader edit Aldric --status captured"},
    {"leader show", "PERSON", "show a person's record, reputation and followers", run_show,
     ACCESS_READ, ON_SCREEN | SHOWS, .flags = OF_SHOW,
     .examples = "leader show Aldric\nleader show Aldric --on 1372"},
    {"leader list", "", "list the people who lead a unit or serve nobody", run_list, ACCESS_READ,
     ON_SCREEN | LISTS, .flags = OF_LIST, .examples = "leader list"},
    {"leader remove", "PERSON", "remove a person who has no history", run_remove, ACCESS_WRITE,
     ON_SCREEN, .examples = "leader remove Ragna"},
    {"leader merge", "PERSON PERSON", "merge a duplicate person (named first) into the real one",
     run_merge, ACCESS_WRITE, ON_SCREEN, .examples = "leader merge Aldrik Aldric"},
    {"unit add", "NAME", "add a unit of troops", run_add, ACCESS_WRITE, ON_SCREEN | SECRETIVE,
     ROLE_UNIT,
     .examples = "unit add \"Town Watch\" --size 40 --leader Aldric --formation line --doctors 1\n"
                 "unit add Levy --size 80 --training conscript --wage 0.5"},
    {"unit edit", "UNIT", "change a unit's sheet", run_edit, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE | RENAMES, ROLE_UNIT,
     .examples = "unit edit pikes --size +12\nunit edit pikes --leader none\n"
                 "unit edit pikes --faction Marches --at Millbrook --field banner=red"},
    {"unit show", "UNIT", "show a unit's sheet, morale, record and story", run_show, ACCESS_READ,
     ON_SCREEN | SHOWS, .flags = OF_SHOW,
     .examples = "unit show pikes\nunit show pikes --on \"1 May 1374\""},
    {"unit list", "", "list the units", run_list, ACCESS_READ, ON_SCREEN | LISTS, .flags = OF_LIST,
     .examples = "unit list\nunit list --at Millbrook --columns name,size,fit,owed"},
    {"unit remove", "UNIT", "remove a unit that has no history", run_remove, ACCESS_WRITE,
     ON_SCREEN, .examples = "unit remove \"Town Watch\""},
    {"henchman add", "NAME", "add a person who serves another", run_add, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE, ROLE_HENCHMAN,
     .examples = "henchman add Hob --liege Aldric --level 2 --wage 10\n"
                 "henchman add Nell --liege Bera --hired-level 1 --level 4 --base 12"},
    {"henchman edit", "HENCHMAN", "change a henchman's sheet", run_edit, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE | RENAMES, ROLE_HENCHMAN, .examples = "henchman edit Wat --wage 15"},
    {"henchman show", "HENCHMAN", "show a henchman's morale and story", run_show, ACCESS_READ,
     ON_SCREEN | SHOWS, .flags = OF_SHOW, .examples = "henchman show Wat"},
    {"henchman list", "", "list the henchmen, with each one's chance of passing a check", run_list,
     ACCESS_READ, ON_SCREEN | LISTS,
     .flags = (const Flag[]){LIST_FLAGS,
                             {"liege", "PERSON", "show only those who serve this person"},
                             {"sort", NULL, "what to sort by; chance puts the least reliable first",
                              PROFILE_ORDERS},
                             {0}},
     .examples = "henchman list\nhenchman list --liege Aldric --sort chance"},
    {"henchman remove", "HENCHMAN", "remove a henchman who has no history", run_remove,
     ACCESS_WRITE, ON_SCREEN, .examples = "henchman remove Hob"},
    {"party set", "NAME WHO...", "give a name to a group of people and units who fight together",
     run_party_set, ACCESS_WRITE, ON_SCREEN, .examples = "party set Heroes Aldric Bera Wat"},
    {"party list", "", "list the parties and their members", run_party_list, ACCESS_READ,
     ON_SCREEN | LISTS, .examples = "party list"},
    {"party remove", "PARTY", "remove a party, leaving its members on the roster", run_remove,
     ACCESS_WRITE, ON_SCREEN, .examples = "party remove Heroes"},
    {0}};
