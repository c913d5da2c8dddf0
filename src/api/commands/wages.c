/* payroll, pay and share. */
#include "present/wages.h"
#include "api/call.h"
#include "api/command.h"
#include "api/flags.h"
#include "campaign/campaign.h"
#include "campaign/wages/payroll.h"
#include "campaign/wages/shares.h"

static void run_payroll(Call *call)
{
    const GPtrArray *payroll =
        campaign_payroll(call->campaign, call_text(call, "employer"), &call->error);
    if (payroll)
        view_payroll(call->out, payroll, call_has(call, "employer"));
}

static void run_pay(Call *call)
{
    PayOrder order = {call_argument(call, 0), call_text(call, "liege"), call_text(call, "employer"),
                      ENTRY_PAY};
    gboolean gift = call_has(call, "gift");
    call_require(call,
                 (order.name != NULL) + (order.liege != NULL) + (order.employer != NULL) +
                         call_has(call, "all") ==
                     1,
                 "follower", "just one of a name, --liege PERSON, --employer PERSON and --all");
    call_require(call, order.name || !call_has(call, "amount"), "follower", "a name for --amount");
    call_require(call, order.name || !gift, "follower", "a name for --gift");
    if (gift || call_has(call, "forgive"))
        order.kind = gift ? ENTRY_GIFT : ENTRY_FORGIVE;
    order.amount = call_money(call, gift ? "gift" : "amount");
    order.note = call_note(call);
    const GPtrArray *payments =
        call->error ? NULL : campaign_pay(call->campaign, &order, &call->error);
    if (payments)
        view_payments(call->out, payments, order.kind);
}

static void run_share(Call *call)
{
    Money sum = call_money(call, "sum");
    const GPtrArray *portions = campaign_share(call->campaign, sum, call_values(call, "who"),
                                               call_note(call), &call->error);
    if (portions)
        view_shares(call->out, sum, portions);
}

const Command WAGE_COMMANDS[] = {
    {"payroll", "list wages and what is owed, by liege", run_payroll, ACCESS_READ,
     ON_SCREEN | LISTS,
     TAKES({"employer", &A_PERSON, "show only those whom this person pays"}, ON_FLAG),
     "payroll\npayroll --employer Aldric"},
    {"pay", "pay wages, give a gift, or cancel a debt", run_pay, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE | DATED,
     TAKES({"follower", NAME_OF("FOLLOWER", SORT_FOLLOWER), .traits = MAY_OMIT},
           {"amount", &A_SUM, "pay or forgive only part of what is owed"},
           {"liege", &A_PERSON, "pay everyone who follows this person directly"},
           {"employer", &A_PERSON,
            "pay everyone whom this person employs, all the way down the chain of command"},
           {"all", &SWITCH, "pay everyone"},
           {"gift", &A_SUM, "give money as a gift, leaving any debt as it is",
            .excludes = "amount forgive"},
           {"forgive", &SWITCH, "cancel the debt without paying it"},
           {"note", &SOME_TEXT, "a note for the ledger", CLEARS}),
     "pay Osric --amount 5\npay --employer Aldric\npay Wat --gift \"5 sp\"\npay --all"},
    {"share", "divide treasure into shares, and record each henchman's as a gift", run_share,
     ACCESS_WRITE, ON_SCREEN | SECRETIVE | DATED,
     TAKES({"sum", &A_SUM}, {"who", &ANYONE, .traits = REPEATS},
           {"note", &SOME_TEXT, "where the treasure came from", CLEARS}),
     "share 2,750 Aldric Bera Wat --note \"the barrow hoard\""},
    {0}};
