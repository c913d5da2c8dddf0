/* init, demo, status, date, calendar and rules. */
#include "present/campaign.h"
#include "api/run.h"
#include "base/embedded.h"
#include "campaign/settings.h"
#include "campaign/status.h"
#include "campaign/systems.h"
#include "campaign/time/date.h"
#include "model/time/calendar_file.h"
#include "model/time/date_reader.h"
#include "present/wages.h"

static const System *chosen_system(Call *call)
{
    const char *rules = call->error ? NULL : call_flag(call, "rules");
    const System *system = rules ? campaign_read_system(call->campaign, rules, &call->error) : NULL;
    if (rules && !system)
        g_prefix_error(&call->error, "--rules: ");
    return system;
}

static void run_init(Call *call)
{
    const char *name = call_name(call, "name", FALSE);
    const System *system = chosen_system(call);
    const char *chosen = call_flag(call, "calendar");
    const Calendar *calendar =
        call->error ? NULL
                    : calendar_load(call->arena, chosen ? chosen : "gregorian", &call->error);
    if (!calendar)
        return;
    campaign_found(call->campaign, name, system, calendar);
    Date today = call_date(call, "date");
    if (today != UNDATED)
        campaign_set_today(call->campaign, today, &call->error);
    view_founded(call->out, call->path);
}

/* The sample is a script of muster's own commands; those marked $ are shown as well as run. */
static void run_demo(Call *call)
{
    Out *out = call->out;
    g_auto(Out) unseen = out_new(call->arena, NULL);
    unseen.world = out->world;
    const System *system = chosen_system(call);
    gboolean small = system && system != out->world->system;
    g_autoptr(GString) script = g_string_new(EMBEDDED_DEMO[small].text);
    if (small) {
        campaign_found(call->campaign, "The Delvers", system,
                       calendar_load(call->arena, "gregorian", NULL));
        g_string_replace(script, "{rules}", system->id, 0);
    }
    view_demo_start(out, call->path);
    const GPtrArray *lines = text_split(call->arena, script->str, "\n");
    FOR_EACH (const char, line, lines) {
        if (*line == '$')
            view_demo_command(out, line + 1);
        if (*line != '#' && !call->error)
            call_run_within(call, line + (*line == '$'),
                            *line == '$' && out->format == FORMAT_TEXT ? out : &unseen);
    }
    g_ptr_array_set_size(campaign_news(call->campaign), 0);
    g_ptr_array_set_size(campaign_warnings(call->campaign), 0);
    view_demo_end(out, call->path, small ? "pip" : "wat", small ? "spears" : "pikes");
}

static void run_status(Call *call)
{
    view_status(call->out, campaign_status(call->campaign, call_has(call, "all")));
}

static void run_date(Call *call)
{
    view_today(call->out, NULL);
}

/* A date or a span may be typed without quotes. */
static void join_arguments(Call *call)
{
    call->arguments->pdata[0] = text_phrase(call->arena, call->arguments, 0, call->arguments->len);
    g_ptr_array_set_size(call->arguments, 1);
}

static void run_date_set(Call *call)
{
    join_arguments(call);
    Date date = call_date(call, "0");
    const GPtrArray *due =
        call->error ? NULL : campaign_set_today(call->campaign, date, &call->error);
    if (due)
        view_today(call->out, due);
}

static void run_date_advance(Call *call)
{
    int count = 0;
    Span span = SPAN_DAYS;
    join_arguments(call);
    if (!span_parse(call_argument(call, 0), &count, &span, &call->error)) {
        g_prefix_error(&call->error,
                       "`date advance` only goes forward; to go back, use `muster date set`; ");
        return;
    }
    const GPtrArray *due = campaign_advance(call->campaign, count, span, &call->error);
    if (due)
        view_today(call->out, due);
}

static void run_calendar(Call *call)
{
    view_calendar(call->out);
}

static void run_calendar_set(Call *call)
{
    const Calendar *calendar = calendar_load(call->arena, call_argument(call, 0), &call->error);
    if (calendar && campaign_set_calendar(call->campaign, calendar, &call->error))
        view_calendar_change(call->out);
}

static void run_rules(Call *call)
{
    view_rules(call->out);
}

/* Without a value, goes back to the default. */
static void run_rules_set(Call *call)
{
    const Settings *settings = &campaign_world(call->campaign)->settings;
    const Setting *setting =
        campaign_setting_to_change(call->campaign, call_argument(call, 0), &call->error);
    if (!setting)
        return;
    const char *before = settings_text(call->arena, settings, setting);
    const char *text = call_argument(call, 1);
    if (campaign_set_rule(call->campaign, setting,
                          text ? text : setting_standard(call->arena, setting), &call->error))
        view_rule_change(call->out, setting, before);
}

#define CALENDARS "gregorian|harptos|greyhawk|FILE"

const Command CAMPAIGN_COMMANDS[] = {
    {"init", "", "start a new campaign, in the file campaign.db", run_init, ACCESS_CREATE,
     .flags = (const Flag[]){{"name", "TEXT", "what the campaign is called"},
                             {"rules", "SYSTEM|FILE",
                              "the morale system to play; `muster system list` shows the choices"},
                             {"date", "DATE", "today's date in the game"},
                             {"calendar", CALENDARS, "the calendar that your world uses"},
                             {0}},
     .examples = "init\ninit --name \"The Marches\" --calendar harptos --date \"1 Ches 1372\""},
    {"demo", "", "make a sample campaign to try things in", run_demo, ACCESS_CREATE,
     .flags =
         (const Flag[]){
             {"rules", "SYSTEM|FILE", "make a smaller sample that plays this morale system"}, {0}},
     .examples = "demo\ndemo --rules ose -f sample.db"},
    {"status", "", "show the open battle, or else what needs a decision", run_status, ACCESS_READ,
     ON_SCREEN | SHOWS,
     .flags =
         (const Flag[]){
             {"all", NULL, "also list what needs a decision in other factions than the players'"},
             {0}},
     .examples = "status\nstatus --all"},
    {"date", "", "show today's date in the game", run_date, ACCESS_READ, ON_SCREEN,
     .examples = "date"},
    {"date set", "DATE...", "set today's date in the game", run_date_set, ACCESS_WRITE, ON_SCREEN,
     .examples = "date set 1374-06-01\ndate set 14 July 1374"},
    {"date advance", "N[d|w|m|y]...", "let days, weeks, months or years pass", run_date_advance,
     ACCESS_WRITE, ON_SCREEN, .examples = "date advance 3\ndate advance 2w"},
    {"calendar", "", "print the calendar in a form that you can edit", run_calendar, ACCESS_READ,
     ON_SCREEN, .examples = "calendar"},
    {"calendar set", CALENDARS, "change the calendar, before anything has a date", run_calendar_set,
     ACCESS_WRITE, .examples = "calendar set greyhawk"},
    {"rules", "", "list the house rules, with their defaults and values", run_rules, ACCESS_READ,
     ON_SCREEN | LISTS, .examples = "rules"},
    {"rules set", "KEY VALUE", "change a house rule", run_rules_set, ACCESS_WRITE, ON_SCREEN,
     .examples = "rules set dice table\nrules set lucky.wins 4"},
    {"rules reset", "KEY", "put a house rule back to its default", run_rules_set, ACCESS_WRITE,
     ON_SCREEN, .examples = "rules reset lucky.wins"},
    {0}};
