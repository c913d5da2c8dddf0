/* The part of the chronicle that anyone may read. */
#include "campaign/report/report.h"

#include "campaign/battles/history.h"
#include "campaign/internal/context.h"
#include "campaign/report/secrets.h"
#include "rules/fortune.h"
#include "store/battles.h"
#include "store/fights.h"
#include "store/history.h"
#include "store/names.h"
#include "store/report.h"
#include "store/secrets.h"

enum { MOST_BATTLES = 100, MOST_CONTENDERS = 25, LONGEST_RUN = 18, MOST_PERIODS = 60 };

/* Plays a whole history through, for the fortune after each result of the run that ends it. */
typedef struct {
    const Settings *settings;
    Contender *contender;
    Tally tally;
} Replay;

static void replay_result(G_GNUC_UNUSED Id who, Result result, gboolean minor, void *data)
{
    Replay *replay = data;
    Contender *contender = replay->contender;
    tally_add(&replay->tally, replay->settings, result, minor);
    Luck luck = tally_luck(&replay->tally, replay->settings);
    guint still_to_come = (guint)(tally_battles(&contender->tally) - tally_battles(&replay->tally));
    if (still_to_come < contender->run->len)
        ((Mark *)contender->run->pdata[contender->run->len - 1 - still_to_come])->luck = luck;
    else
        contender->luck_before = luck;
}

static Contender *load_contender(Campaign *campaign, const Standing *standing)
{
    Contender *contender = ARENA_NEW(campaign->arena, Contender);
    *contender = (Contender){standing->name, standing->tally, standing->luck, LUCK_NONE,
                             arena_list(campaign->arena)};
    const Listing *listing = names_exact(campaign->store, standing->key);
    if (!listing)
        return contender;
    const GPtrArray *outcomes =
        history_outcomes(campaign->store, listing->id, DATE_END, TRUE, TRUE, LONGEST_RUN);
    FOR_EACH (const Outcome, outcome, outcomes) {
        Mark *mark = ARENA_NEW(campaign->arena, Mark);
        *mark = (Mark){*outcome, LUCK_NONE};
        g_ptr_array_add(contender->run, mark);
    }
    if (listing->sort != SORT_UNIT)
        history_results(campaign->store, listing->id, DATE_END, replay_result,
                        &(Replay){&campaign->world->settings, contender});
    return contender;
}

static Excerpt load_contenders(Campaign *campaign, const GPtrArray *standings)
{
    Excerpt leading = {arena_list(campaign->arena), (int)standings->len};
    for (guint i = 0; i < MIN(standings->len, MOST_CONTENDERS); i++)
        g_ptr_array_add(leading.items, load_contender(campaign, standings->pdata[i]));
    return leading;
}

static void contend(Honour *honour, int figure, const char *name)
{
    if (figure > honour->figure) {
        honour->figure = figure;
        g_ptr_array_set_size(honour->names, 0);
    }
    if (figure > 0 && figure == honour->figure)
        g_ptr_array_add(honour->names, (char *)name);
}

static void add_standings(Campaign *campaign, Chronicle *chronicle)
{
    const GPtrArray *people = campaign_standings(campaign, FALSE, RANK_WINS, LUCK_NONE);
    chronicle->people = load_contenders(campaign, people);
    FOR_EACH (const Standing, person, people) {
        contend(&chronicle->most_wins, person->tally.count[RESULT_WIN], person->name);
        contend(&chronicle->best_streak, person->tally.best_streak, person->name);
        if (person->luck != LUCK_NONE)
            g_ptr_array_add(person->luck == LUCK_LUCKY ? chronicle->lucky : chronicle->unlucky,
                            (char *)person->name);
    }
    /* Standings read every result, which an imported history without units is spared. */
    const GPtrArray *units = names_all(campaign->store, SORT_UNIT);
    chronicle->units = load_contenders(
        campaign, units->len ? campaign_standings(campaign, TRUE, RANK_WINS, LUCK_NONE) : units);
}

static gboolean take_number(const Battle *battle, void *numbers)
{
    g_array_prepend_val(numbers, battle->number);
    return ((GArray *)numbers)->len < MOST_BATTLES;
}

static Annal *load_annal(Campaign *campaign, Id number, gboolean open)
{
    const Battle *battle = battles_load(campaign->store, number);
    Annal *annal = ARENA_NEW(campaign->arena, Annal);
    *annal = (Annal){number,       battle->name,  battle->place, battle->foe,
                     battle->date, battle->minor, open};
    for (Result result = 0; result < RESULT_COUNT; result++)
        annal->names[result] = arena_list(campaign->arena);
    FOR_EACH (const Participant, participant, battle->participants)
        g_ptr_array_add(annal->names[participant->result], (char *)participant->name);
    return annal;
}

static void add_annals(Campaign *campaign, Chronicle *chronicle)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(Id));
    history_battles(campaign->store, &(BattleFilter){.result = UNKNOWN}, take_number, numbers);
    Id open = fights_open_battle(campaign->store);
    if (open)
        g_array_append_val(numbers, open);
    chronicle->annals = (Excerpt){arena_list(campaign->arena), chronicle->battles + (open != 0)};
    for (guint i = 0; i < numbers->len; i++) {
        Id number = g_array_index(numbers, Id, i);
        g_ptr_array_add(chronicle->annals.items, load_annal(campaign, number, number == open));
    }
}

/* 0 for months, which a battle known only by its year rules out; else 1, 2, 5, 10, 20... */
static int period_years(Campaign *campaign, int first, int last)
{
    const Calendar *calendar = &campaign->world->calendar;
    int years = last - first + 1;
    gboolean monthly =
        years * calendar_month_number(calendar, calendar->part_count) <= MOST_PERIODS;
    for (int year = first; monthly && year <= last; year++)
        monthly = !report_count(campaign->store, date_make(year, 0, 0), date_make(year, 1, 0));
    return monthly ? 0 : round_step(years, MOST_PERIODS);
}

/* A festival goes with the month before it, or at the head of the year with the first. */
static Date next_period(const Calendar *calendar, Date from, int years)
{
    int year = date_year(from);
    if (years)
        return date_make((int)(floor_divide(year, years) + 1) * years, 0, 0);
    int month = MAX(calendar_month_number(calendar, date_place(from)), 1);
    int place = calendar_month_place(calendar, month + 1);
    return place ? date_make(year, place, 1) : date_make(year + 1, 0, 0);
}

static void add_periods(Campaign *campaign, Chronicle *chronicle)
{
    int year = date_year(chronicle->first);
    int years = chronicle->period_years = period_years(campaign, year, date_year(chronicle->last));
    if (years)
        year = MAX((int)floor_divide(year, years) * years, -YEAR_MOST);
    for (Date from = date_make(year, 0, 0), to = 0; from <= chronicle->last; from = to) {
        to = next_period(&campaign->world->calendar, from, years);
        if (to <= chronicle->first)
            continue;
        Period *period = ARENA_NEW(campaign->arena, Period);
        *period = (Period){from, to, report_count(campaign->store, from, to)};
        g_ptr_array_add(chronicle->periods, period);
    }
}

Chronicle *campaign_report(Campaign *campaign, gboolean for_players)
{
    Arena *arena = campaign->arena;
    if (for_players)
        secrets_withhold(campaign->store);
    Chronicle *chronicle = ARENA_NEW(arena, Chronicle);
    *chronicle = (Chronicle){.battles = battles_count(campaign->store),
                             .undated = report_count(campaign->store, UNDATED, UNDATED + 1),
                             .first = report_edge(campaign->store, FALSE),
                             .last = report_edge(campaign->store, TRUE),
                             .periods = arena_list(arena),
                             .most_wins.names = arena_list(arena),
                             .best_streak.names = arena_list(arena),
                             .lucky = arena_list(arena),
                             .unlucky = arena_list(arena)};
    if (chronicle->first != UNDATED)
        add_periods(campaign, chronicle);
    add_standings(campaign, chronicle);
    add_annals(campaign, chronicle);
    if (!for_players)
        chronicle->secrets = report_secrets(campaign, chronicle->annals.items);
    return chronicle;
}
