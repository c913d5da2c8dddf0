#include "present/wages.h"

#include "present/suggestion.h"
#include "present/words/words.h"
#include "present/parties.h"
#include "render/list.h"

/* Far past any real sum, and low enough that adding another cannot overflow. */
#define TOTAL_MOST (G_MAXINT64 >> 2)

const char *period_text(const Document *doc)
{
    int period = settings_get(&doc->world->settings, SET_WAGE_PERIOD);
    return period == PERIOD_MONTH ? "month" : count_text(doc->arena, period, "day", "days");
}

static json_t *sums_json(const Wages *wages)
{
    return json_pack("{so so so}", "per_period", json_money(wages->next_sum), "owed",
                     json_money(wages->owed), "overdue", json_money(wages->overdue));
}

static void add_total(List *list, const char *label, const Wages *total)
{
    json_t *row = sums_json(total);
    json_object_set_new(row, "name", json_cell(doc_paint(list_doc(list), STYLE_BOLD, label)));
    list_add_to_text(list, row);
}

static void add_to_total(Wages *total, const Wages *wages)
{
    total->next_sum = MIN(total->next_sum + wages->next_sum, TOTAL_MOST);
    total->owed = MIN(total->owed + wages->owed, TOTAL_MOST);
    total->overdue = MIN(total->overdue + wages->overdue, TOTAL_MOST);
}

static void show_bill(Document *doc, const char *employer, const Wages *total)
{
    doc_gap(doc);
    doc_line(doc, "%s pays %s every %s, and owes %s.", employer,
             doc_paint(doc, STYLE_BOLD, money_text(doc->arena, total->next_sum)), period_text(doc),
             total->owed ? money_text(doc->arena, total->owed) : "nothing");
}

void view_payroll(Document *doc, const GPtrArray *payroll, gboolean of_one)
{
    static const Column columns[] = {{"liege", "liege"},
                                     {"name", "name"},
                                     {"wage"},
                                     {"per_period", "wage", COLUMN_MONEY},
                                     {"payday", "next payday", COLUMN_DATE},
                                     {"owed", "owed", COLUMN_MONEY},
                                     {"overdue", "overdue", COLUMN_MONEY},
                                     {"neglect_due", "neglect", COLUMN_WORD},
                                     {"employer"},
                                     {"credit", "credit", COLUMN_MONEY},
                                     {"payer", "paid by", COLUMN_TEXT, TRUE},
                                     {0}};
    List *list = list_new(doc, columns, 0);
    Wages of_liege = {0};
    Wages of_all = {0};
    guint first = 0;
    for (guint i = 0; i < payroll->len; i++) {
        const Earner *earner = payroll->pdata[i];
        const Wages *wages = &earner->wages;
        json_t *row = json_pack("{ss ss? so so sb}", "name", earner->sheet->name, "liege",
                                earner->liege, "wage", json_money(earner->sheet->wage), "payday",
                                json_date(doc, wages->next_sum ? wages->next_payday : UNDATED),
                                "neglect_due", wages->neglect_due);
        json_object_update_new(row, sums_json(wages));
        json_object_update_new(row,
                               json_pack("{ss? so ss?}", "employer", earner->employer, "credit",
                                         json_money(wages->credit), "payer",
                                         of_one || g_strcmp0(earner->employer, earner->liege) == 0
                                             ? NULL
                                             : earner->employer));
        list_add(list, row);
        add_to_total(&of_liege, wages);
        add_to_total(&of_all, wages);
        gboolean last = i + 1 == payroll->len;
        if (!last && g_strcmp0(earner->liege, ((const Earner *)payroll->pdata[i + 1])->liege) == 0)
            continue;
        if (i > first && (first > 0 || !last))
            add_total(list, "together", &of_liege);
        of_liege = (Wages){0};
        first = i + 1;
    }
    if (payroll->len > 1)
        add_total(list, "in all", &of_all);
    list_end(list, of_one ? "That person pays nobody; `muster payroll` shows who pays whom."
                          : "Nobody has a wage. Give one to a unit or a henchman with --wage.");
    if (of_one && payroll->len)
        show_bill(doc, ((const Earner *)payroll->pdata[0])->employer, &of_all);
}

static json_t *payments_json(const GPtrArray *payments, const char *sum_key)
{
    json_t *rows = json_array();
    FOR_EACH (const Payment, payment, payments)
        json_array_append_new(rows,
                              json_pack("{ss so so so}", "name", payment->name, sum_key,
                                        json_money(payment->sum), "owed", json_money(payment->owed),
                                        "overdue", json_money(payment->overdue)));
    return rows;
}

static void show_payment(Document *doc, const Payment *payment, EntryKind kind)
{
    const char *sum = money_text(doc->arena, payment->sum);
    const char *owed = payment->owed ? money_text(doc->arena, payment->owed) : "nothing";
    if (kind == ENTRY_FORGIVE)
        doc_line(doc, "Cancelled %s of the debt to %s [%s]; %s is still owed.", sum, payment->name,
                 payment->entry, owed);
    else if (kind == ENTRY_GIFT)
        doc_line(doc, "Gave %s %s [%s]%s.", payment->name, sum, payment->entry,
                 payment->owed ? arena_printf(doc->arena, "; wages of %s are still owed", owed)
                               : "");
    else
        doc_line(doc, "Paid %s %s [%s]; %s is still owed.", payment->name, sum, payment->entry,
                 owed);
}

void view_payments(Document *doc, const GPtrArray *payments, EntryKind kind)
{
    Money total = 0;
    json_t *rows = payments_json(payments, kind == ENTRY_FORGIVE ? "forgiven" : "paid");
    FOR_EACH (const Payment, payment, payments) {
        show_payment(doc, payment, kind);
        json_object_set_new(json_array_get(rows, payment_at), "id", json_text(payment->entry));
        total = MIN(total + payment->sum, TOTAL_MOST);
    }
    if (payments->len == 0)
        doc_line(doc, "Nothing is owed, so nothing was %s.",
                 kind == ENTRY_FORGIVE ? "cancelled" : "paid");
    if (payments->len > 1)
        doc_line(doc, "In all: %s.", doc_paint(doc, STYLE_BOLD, money_text(doc->arena, total)));
    doc_data(doc, json_pack("{so so}", "payments", rows, "total", json_money(total)));
}

void view_shares(Document *doc, Money sum, const GPtrArray *portions)
{
    static const Column columns[] = {{"name", "name"},
                                     {"share", "share", COLUMN_WORD},
                                     {"amount", "gets", COLUMN_MONEY},
                                     {"id", "gift entered as", COLUMN_WORD},
                                     {0}};
    json_t *rows = json_array();
    FOR_EACH (const Portion, portion, portions)
        json_array_append_new(rows, json_pack("{ss so ss ss?}", "name", portion->name, "amount",
                                              json_money(portion->amount), "share", portion->share,
                                              "id", portion->entry));
    doc_line(doc, "Divided %s:", doc_paint(doc, STYLE_BOLD, money_text(doc->arena, sum)));
    list_show(doc, columns, rows);
    doc_data(doc, json_pack("{so so}", "total", json_money(sum), "shares", rows));
}

void view_today(Document *doc, const GPtrArray *parties, const GPtrArray *due)
{
    static const Column columns[] = {{"name", "name"},
                                     {"fell_due", "earned", COLUMN_MONEY},
                                     {"owed", "now owed", COLUMN_MONEY},
                                     {"overdue", "overdue", COLUMN_MONEY},
                                     {0}};
    json_t *json = today_show(doc, parties, due != NULL);
    if (due)
        json_object_set_new(json, "due", payments_json(due, "fell_due"));
    if (due && due->len) {
        list_show(doc, columns, json_object_get(json, "due"));
        view_suggestion(doc, "pay all that is owed", ACTION(doc->arena, "pay", {"all", ""}));
    }
    doc_data(doc, json);
}
