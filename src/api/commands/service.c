/* A henchman's service. */
#include "campaign/service/service.h"
#include "api/call.h"
#include "present/ledger.h"

static void refuse_repeats(Call *call, const GPtrArray *changes)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    FOR_EACH (const LedgerChange, change, changes)
        if (change && !g_hash_table_add(seen, GINT_TO_POINTER(change->profile->sheet->id)))
            call_fail(call, FAULT_REFUSED, "%s is named twice", change->profile->sheet->name);
}

/* Makes the entry for each of the first `count` arguments. */
static void enter(Call *call, Deed deed, guint count)
{
    deed.date = call_date(call, "date");
    deed.note = call_note(call);
    GPtrArray *changes = arena_list(call->arena);
    for (guint i = 0; i < count && !call->error; i++) {
        deed.name = call_argument(call, i);
        g_ptr_array_add(changes, campaign_enter(call->campaign, &deed, &call->error));
    }
    refuse_repeats(call, changes);
    if (!call->error)
        view_ledger_changes(call->out, changes, deed.kind == ENTRY_ADJUST);
}

static void run_level(Call *call)
{
    enter(call, (Deed){ENTRY_LEVEL, .value = call_number(call, "1", 0, SCORE_MOST, UNKNOWN)}, 1);
}

static void run_transfer(Call *call)
{
    call_require(call, call_has(call, "liege"), "--liege PERSON");
    Form form = call_form(call, NULL);
    enter(call,
          (Deed){ENTRY_TRANSFER, .liege = call_flag(call, "liege"),
                 .value = form_number(&form, FIELD_LEVEL, UNKNOWN), .form = &form},
          1);
}

static void run_adjust(Call *call)
{
    call_require(call, call_has(call, "by"), "--by N");
    call_require(call, call_note(call) != NULL, "a reason, given as --note TEXT");
    int by = call_number(call, "by", -BONUS_MOST, BONUS_MOST, 1);
    if (by == 0)
        call_fail(call, FAULT_REFUSED,
                  "--by 0 would change nothing; give a number such as 2 or -1");
    enter(call, (Deed){ENTRY_ADJUST, .value = by}, call->arguments->len);
}

static void run_leave(Call *call)
{
    enter(call, (Deed){ENTRY_LEAVE}, 1);
}

static void run_keep(Call *call)
{
    enter(call, (Deed){ENTRY_KEEP}, 1);
}

static void run_strike(Call *call)
{
    int number = call_number(call, "1", 1, G_MAXINT, 0);
    GPtrArray *changes = arena_list(call->arena);
    if (!call->error)
        g_ptr_array_add(changes, campaign_strike_service(call->campaign, call_argument(call, 0),
                                                         number, &call->error));
    if (!call->error)
        view_ledger_changes(call->out, changes, FALSE);
}

const Command SERVICE_COMMANDS[] = {
    {"henchman level", "HENCHMAN [LEVEL]",
     "record a henchman's new level (one higher, unless you give it)", run_level, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE, .flags = (const Flag[]){OCCASION_FLAGS, {0}},
     .examples = "henchman level Wat\nhenchman level Wat 3 --note \"drained by a wight\""},
    {"henchman transfer", "PERSON", "change whom a henchman serves, or hire someone on the roster",
     run_transfer, ACCESS_WRITE, ON_SCREEN | SECRETIVE,
     .flags =
         (const Flag[]){
             {"liege", "PERSON", "the person he will serve"},
             {"level", "N",
              "the level that he arrives with; levels gained before now add nothing to his morale"},
             {"class", NULL, "his morale class, which sets the dice for his base morale", CLASSES},
             {"base", "N", "his base morale, if you rolled it yourself"},
             OCCASION_FLAGS,
             {0}},
     .examples = "henchman transfer Wat --liege Bera"},
    {"henchman adjust", "HENCHMAN...", "raise or lower a henchman's loyalty, and say why",
     run_adjust, ACCESS_WRITE, ON_SCREEN | SECRETIVE,
     .flags = (const Flag[]){{"by", "N", "the change, such as 2 or -1"}, OCCASION_FLAGS, {0}},
     .examples = "henchman adjust Wat --by 2 --note \"given a magic sword\""},
    {"henchman leave", "HENCHMAN", "record that a henchman leaves service", run_leave, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE, .flags = (const Flag[]){OCCASION_FLAGS, {0}},
     .examples = "henchman leave Wat --note \"went home\""},
    {"henchman keep", "HENCHMAN", "record that a henchman who was quitting stays after all",
     run_keep, ACCESS_WRITE, ON_SCREEN | SECRETIVE, .flags = (const Flag[]){OCCASION_FLAGS, {0}},
     .examples = "henchman keep Osric --note \"talked round\""},
    {"henchman strike", "HENCHMAN ENTRY",
     "remove a mistaken entry from a henchman's ledger, by its number", run_strike, ACCESS_WRITE,
     ON_SCREEN, .examples = "henchman strike Wat 3"},
    {0}};
