/* payroll, pay and share. */
#include "present/wages.h"
#include "api/call.h"
#include "api/command.h"
#include "campaign/campaign.h"
#include "campaign/wages/payroll.h"
#include "campaign/wages/shares.h"
#include "model/roster/coins.h"

static void run_payroll(Call *call)
{
    call_once(call, "employer");
    const GPtrArray *payroll =
        call->error ? NULL
                    : campaign_payroll(call->campaign, call_flag(call, "employer"), &call->error);
    if (payroll)
        view_payroll(call->out, payroll, call_has(call, "employer"));
}

static void run_pay(Call *call)
{
    PayOrder order = {call_argument(call, 0), call_flag(call, "liege"), call_flag(call, "employer"),
                      ENTRY_PAY};
    gboolean gift = call_has(call, "gift");
    call_require(call,
                 (order.name != NULL) + (order.liege != NULL) + (order.employer != NULL) +
                         call_has(call, "all") ==
                     1,
                 "just one of a name, --liege PERSON, --employer PERSON and --all");
    call_require(call, order.name || !call_has(call, "amount"), "a name for --amount");
    call_require(call, order.name || !gift, "a name for --gift");
    call_once(call, "employer");
    call_choice(call, (Keyword[]){"gift", "amount", NULL});
    call_choice(call, (Keyword[]){"gift", "forgive", NULL});
    if (gift || call_has(call, "forgive"))
        order.kind = gift ? ENTRY_GIFT : ENTRY_FORGIVE;
    order.amount = call_money(call, gift ? "gift" : "amount");
    order.note = call_note(call);
    const GPtrArray *payments =
        call->error ? NULL : campaign_pay(call->campaign, &order, &call->error);
    if (payments)
        view_payments(call->out, payments, order.kind);
}

/* A sum may be typed without quotes, as in `share 14,200 gp Heroes`. */
static void join_coin(Call *call)
{
    const char *coin = call_argument(call, 1);
    char *joined = arena_printf(call->arena, "%s %s", call_argument(call, 0), coin);
    const char *rates = settings_name(&campaign_world(call->campaign)->settings, SET_COINS);
    if (!g_ascii_isalpha(*coin) || !coins_parse(rates, joined, MONEY_MOST, &(Money){0}, NULL))
        return;
    call->arguments->pdata[0] = joined;
    g_ptr_array_remove_index(call->arguments, 1);
}

static void run_share(Call *call)
{
    join_coin(call);
    Money sum = call_money(call, "0");
    const char *note = call_note(call);
    g_ptr_array_remove_index(call->arguments, 0);
    call_require(call, call->arguments->len > 0, "WHO...");
    const GPtrArray *portions =
        call->error ? NULL
                    : campaign_share(call->campaign, sum, call->arguments, note, &call->error);
    if (portions)
        view_shares(call->out, sum, portions);
}

const Command WAGE_COMMANDS[] = {
    {"payroll", "", "list wages and what is owed, by liege", run_payroll, ACCESS_READ,
     ON_SCREEN | LISTS,
     .flags = (const Flag[]){{"employer", "PERSON", "show only those whom this person pays"}, {0}},
     .examples = "payroll\npayroll --employer Aldric"},
    {"pay", "[FOLLOWER]", "pay wages, give a gift, or cancel a debt", run_pay, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE,
     .flags =
         (const Flag[]){
             {"amount", "SUM", "pay or forgive only part of what is owed"},
             {"liege", "PERSON", "pay everyone who follows this person directly"},
             {"employer", "PERSON",
              "pay everyone whom this person employs, all the way down the chain of command"},
             {"all", NULL, "pay everyone"},
             {"gift", "SUM", "give money as a gift, leaving any debt as it is"},
             {"forgive", NULL, "cancel the debt without paying it"},
             {"note", "TEXT", "a note for the ledger"},
             {0}},
     .examples = "pay Osric --amount 5\npay --employer Aldric\npay Wat --gift \"5 sp\"\npay --all"},
    {"share", "SUM WHO...", "divide treasure into shares, and record each henchman's as a gift",
     run_share, ACCESS_WRITE, ON_SCREEN | SECRETIVE,
     .flags = (const Flag[]){{"note", "TEXT", "where the treasure came from"}, {0}},
     .examples = "share 2,750 Aldric Bera Wat --note \"the barrow hoard\""},
    {0}};
