#include "campaign/status.h"

#include "campaign/ledger/postings.h"
#include "campaign/roster/load.h"
#include "campaign/wages/payroll.h"
#include "rules/morale/system.h"
#include "store/battles.h"
#include "store/history.h"
#include "store/ledgers.h"
#include "store/names.h"
#include "store/sheets.h"

/* In the order shown. */
typedef enum {
    QUITTING,
    NEGLECT,
    WAGES,
    LEADERLESS,
    HEALERS,
    LUCKY,
    UNLUCKY,
    NEARLY_LUCKY,
    PRISONER,
    BROKEN,
    CONCERN_COUNT
} Concern;

/* Where more than a few have one concern, a single line sums them up. */
static const struct {
    const char *kind, *many, *command;
} CONCERNS[] = {
    [QUITTING] = {"quitting", "henchmen are quitting", "muster henchman list"},
    [NEGLECT] = {"neglect", "henchmen are due a check for neglect", "muster payroll"},
    [WAGES] = {"wages", "are owed wages", "muster pay --all"},
    [LEADERLESS] = {"leaderless", "have no active leader", "muster unit list"},
    [HEALERS] = {"healers", "units are short of healers", "muster unit list"},
    [LUCKY] = {"lucky", "are Lucky", "muster standings --fortune lucky"},
    [UNLUCKY] = {"unlucky", "are Unlucky", "muster standings --fortune unlucky"},
    [NEARLY_LUCKY] = {"nearly-lucky", "are one win from Lucky", "muster standings"},
    [PRISONER] = {"captured", "are prisoners", "muster list --where status=captured"},
    [BROKEN] = {"broken", "units were left fleeing or had surrendered",
                "muster journal --search broken"},
};

typedef struct {
    Campaign *campaign;
    Overview *overview;
    gboolean of_players; /* whether the one who is being looked at is of the players' faction, if
                            there is one */
    gboolean matters;    /* whether they are that, or of no faction, or everyone is asked for */
    gboolean all;
    GPtrArray *found[CONCERN_COUNT], *decisions[CONCERN_COUNT]; /* of Attention */
} Survey;

/* The command is `verb`, the name, then `rest`. */
static void notice(Survey *survey, Concern concern, const char *name, const char *text,
                   const char *verb, const char *rest)
{
    Arena *arena = survey->campaign->arena;
    Attention *attention = ARENA_NEW(arena, Attention);
    *attention =
        (Attention){CONCERNS[concern].kind, name, arena_printf(arena, "%s %s", name, text),
                    arena_printf(arena, "muster %s %s%s", verb, name_quote(arena, name), rest)};
    g_ptr_array_add(survey->found[concern], attention);
    if (concern >= HEALERS && concern <= NEARLY_LUCKY)
        return;
    if (survey->matters)
        g_ptr_array_add(survey->decisions[concern], attention);
    else
        survey->overview->left_out++;
}

static void look_at(Survey *survey, const Sheet *sheet)
{
    Campaign *campaign = survey->campaign;
    const char *players = settings_name(&campaign->world->settings, SET_PLAYERS);
    survey->of_players = !players || posting_is_players(campaign, sheet->id, DATE_END);
    survey->matters = survey->all || survey->of_players || !load_faction(campaign, sheet, DATE_END);
}

static void survey_wages(Survey *survey)
{
    Arena *arena = survey->campaign->arena;
    const GPtrArray *payroll = campaign_payroll(survey->campaign, NULL, NULL);
    FOR_EACH (const Earner, earner, payroll) {
        const Wages *wages = &earner->wages;
        const char *name = earner->sheet->name;
        look_at(survey, earner->sheet);
        if (wages->neglect_due)
            notice(survey, NEGLECT, name, "is due a check for neglect", "check", " --for neglect");
        const char *overdue =
            wages->overdue ? arena_printf(arena, " (%s overdue)", money_text(arena, wages->overdue))
                           : "";
        if (wages->owed)
            notice(survey, WAGES, name,
                   arena_printf(arena, "is owed %s%s", money_text(arena, wages->owed), overdue),
                   "pay", "");
    }
}

static void survey_healers(Survey *survey, const Follower *unit)
{
    Arena *arena = survey->campaign->arena;
    const Procedures *procedures = unit->sheet->system->procedures;
    if (!procedures->shortage)
        return;
    Shortage shortage = procedures->shortage(arena, &survey->campaign->world->settings, unit);
    if (shortage.reason)
        notice(survey, HEALERS, unit->sheet->name, arena_printf(arena, "has %s", shortage.reason),
               "unit edit", arena_printf(arena, " --doctors %d", shortage.doctors));
}

/* A unit that broke waits for the GM until it fights again, or its ledger says what became of it.
 */
static void survey_broken(Survey *survey, const Sheet *unit)
{
    enum { ENTRIES_READ = 50 };
    Campaign *campaign = survey->campaign;
    const GPtrArray *latest = ledgers_latest(campaign->store, unit->id, DATE_END, ENTRIES_READ);
    const Entry *broken = NULL;
    FOR_EACH (const Entry, entry, latest)
        if (entry->kind == ENTRY_BROKEN || entry_matter(entry) != MATTER_NONE)
            broken = entry->kind == ENTRY_BROKEN ? entry : NULL;
    const GPtrArray *battles =
        broken ? history_outcomes(campaign->store, unit->id, DATE_END, TRUE, TRUE, 1) : NULL;
    const Outcome *last = battles && battles->len ? battles->pdata[0] : NULL;
    if (last && last->battle == broken->battle)
        notice(survey, BROKEN, unit->name,
               arena_printf(campaign->arena, "was left %s at %s",
                            broken->text ? broken->text : "broken", last->name),
               "fate", " active");
}

static void survey_follower(Survey *survey, const Listing *listing)
{
    Campaign *campaign = survey->campaign;
    const Follower *follower =
        load_follower(campaign, sheets_load(campaign->store, listing->id), DATE_END);
    gboolean unit = listing->sort == SORT_UNIT;
    if (follower->service.quitting)
        notice(survey, QUITTING, listing->name, "is quitting", "henchman keep", "");
    if (unit)
        survey_broken(survey, follower->sheet);
    if (unit)
        survey_healers(survey, follower);
    if (follower->leader && !follower->leader_absence)
        return;
    /* A unit that never had a leader may be meant to have none. */
    int left_out = survey->overview->left_out;
    survey->matters &= follower->leader != NULL;
    notice(survey, LEADERLESS, listing->name,
           follower->leader ? arena_printf(campaign->arena, "follows %s, who is %s",
                                           follower->leader->sheet->name, follower->leader_absence)
                            : "has no leader",
           unit ? "unit edit" : "henchman transfer", unit ? " --leader NAME" : " --liege NAME");
    survey->overview->left_out = follower->leader ? survey->overview->left_out : left_out;
}

static void survey_fortune(Survey *survey, const Listing *person)
{
    Fortune fortune = load_fortune(survey->campaign, person->id, DATE_END);
    if (fortune.luck != LUCK_NONE && survey->of_players)
        g_ptr_array_add(fortune.luck == LUCK_LUCKY ? survey->overview->lucky
                                                   : survey->overview->unlucky,
                        (char *)person->name);
    if (fortune.luck != LUCK_NONE)
        notice(survey, fortune.luck == LUCK_LUCKY ? LUCKY : UNLUCKY, person->name,
               arena_printf(survey->campaign->arena, "is %s", luck_title(fortune.luck)), "history",
               "");
    else if (fortune.nearly_lucky)
        notice(survey, NEARLY_LUCKY, person->name, "is one win from Lucky", "history", "");
}

static void gather(const Survey *survey, Concern concern, GPtrArray *found, GPtrArray *attention)
{
    Arena *arena = survey->campaign->arena;
    if (found->len <= 2 * NAMES_LISTED) {
        g_ptr_array_extend(attention, found, NULL, NULL);
        return;
    }
    Attention *sum = ARENA_NEW(arena, Attention);
    *sum = (Attention){.kind = CONCERNS[concern].kind,
                       .text = count_text(arena, found->len, "", CONCERNS[concern].many),
                       .command = CONCERNS[concern].command};
    g_ptr_array_add(attention, sum);
}

Overview *campaign_status(Campaign *campaign, gboolean all)
{
    Overview *overview = ARENA_NEW(campaign->arena, Overview);
    *overview = (Overview){.fight = load_fight(campaign),
                           .attention = arena_list(campaign->arena),
                           .decisions = arena_list(campaign->arena),
                           .lucky = arena_list(campaign->arena),
                           .unlucky = arena_list(campaign->arena)};
    if (overview->fight)
        return overview;
    Survey survey = {campaign, overview, .all = all};
    for (int concern = 0; concern < CONCERN_COUNT; concern++) {
        survey.found[concern] = arena_list(campaign->arena);
        survey.decisions[concern] = arena_list(campaign->arena);
    }
    survey_wages(&survey);
    const GPtrArray *listings = names_all(campaign->store, SORT_FIGHTER);
    FOR_EACH (const Listing, listing, listings) {
        /* An imported history may have thousands of people, whose sheets are read only if need be.
         */
        survey.of_players = survey.matters = TRUE;
        if (!listing->active || settings_name(&campaign->world->settings, SET_PLAYERS)) {
            const Sheet *sheet = sheets_load(campaign->store, listing->id);
            look_at(&survey, sheet);
            if (sheet->status == STATUS_CAPTURED)
                notice(&survey, PRISONER, listing->name, "is a prisoner", "fate", " active");
        }
        if (!listing->active)
            continue;
        overview->leaders += (listing->sort & (SORT_LEADER | SORT_DEPARTED)) != 0;
        overview->henchmen += listing->sort == SORT_HENCHMAN;
        overview->units += listing->sort == SORT_UNIT;
        if (listing->sort & SORT_PERSON)
            survey_fortune(&survey, listing);
        if (listing->sort & SORT_FOLLOWER)
            survey_follower(&survey, listing);
    }
    overview->battles = battles_count(campaign->store);
    for (int concern = 0; concern < CONCERN_COUNT; concern++) {
        gather(&survey, concern, survey.found[concern], overview->attention);
        gather(&survey, concern, survey.decisions[concern], overview->decisions);
    }
    return overview;
}
