#include "api/call.h"

#include "model/names/name.h"
#include "model/roster/coins.h"
#include "model/time/date_reader.h"

enum { PAGE_ROWS = 20 };

void call_fail(Call *call, Fault fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!call->error)
        call->error = g_error_new_valist(MUSTER_ERROR, (int)fault, format, arguments);
    va_end(arguments);
}

void call_require(Call *call, gboolean holds, const char *what)
{
    if (!holds)
        call_fail(call, FAULT_USAGE, "`%s` needs %s; see `muster help %s` for examples",
                  command_usage(call->arena, call->command), what, call->command->name);
}

const char *call_argument(const Call *call, guint index)
{
    return index < call->arguments->len ? call->arguments->pdata[index] : NULL;
}

GPtrArray *call_values(const Call *call, const char *name)
{
    GPtrArray *values = arena_list(call->arena);
    FOR_EACH (const Given, given, call->given)
        if (g_str_equal(given->flag->name, name))
            g_ptr_array_add(values, (char *)given->value);
    return values;
}

const char *call_flag(const Call *call, const char *name)
{
    const GPtrArray *values = call_values(call, name);
    return values->len ? values->pdata[values->len - 1] : NULL;
}

gboolean call_has(const Call *call, const char *name)
{
    return call_flag(call, name) != NULL;
}

void call_once(Call *call, const char *name)
{
    if (call_values(call, name)->len > 1)
        call_fail(call, FAULT_USAGE, "`muster %s` can take --%s only once", call->command->name,
                  name);
}

gboolean call_has_any(const Call *call)
{
    const GPtrArray *flags = command_flags(call->arena, call->command);
    FOR_EACH (const Flag, flag, flags)
        if (call_has(call, flag->name) &&
            !((call->command->traits & SECRETIVE) && g_str_equal(flag->name, "secret")))
            return TRUE;
    return FALSE;
}

int call_choice(Call *call, Keyword *names)
{
    int chosen = UNKNOWN;
    for (int i = 0; names[i]; i++) {
        if (!call_has(call, names[i]))
            continue;
        if (chosen != UNKNOWN)
            call_fail(call, FAULT_USAGE, "--%s and --%s cannot be used together; choose one",
                      names[chosen], names[i]);
        chosen = i;
    }
    return chosen;
}

/* The text to read; NULL if there is none, or if an error has made reading pointless. */
static const char *to_read(const Call *call, const char *name)
{
    if (call->error)
        return NULL;
    return g_ascii_isdigit(*name) ? call_argument(call, (guint)g_ascii_digit_value(*name))
                                  : call_flag(call, name);
}

/* Says which flag a refusal is about, or how the arguments go. */
static void blame(Call *call, const char *name)
{
    if (!g_ascii_isdigit(*name))
        g_prefix_error(&call->error, "--%s: ", name);
    else if (*name != '0')
        g_prefix_error(&call->error, "`%s`: ", command_usage(call->arena, call->command));
}

int call_number(Call *call, const char *name, int least, int most, int otherwise)
{
    const char *text = to_read(call, name);
    if (text && !number_parse(text, least, most, &otherwise, &call->error))
        blame(call, name);
    return otherwise;
}

Money call_money(Call *call, const char *name)
{
    const char *text = to_read(call, name);
    Money sum = UNKNOWN;
    if (text && !coins_parse(settings_name(&campaign_world(call->campaign)->settings, SET_COINS),
                             text, MONEY_MOST, &sum, &call->error))
        blame(call, name);
    return sum;
}

int call_keyword(Call *call, const char *name, Keyword *words)
{
    const char *text = to_read(call, name);
    int index = UNKNOWN;
    if (text && !keyword_parse(words, text, &index, &call->error))
        blame(call, name);
    return index;
}

Date call_date(Call *call, const char *name)
{
    const char *text = to_read(call, name);
    DateReader reader = campaign_dates(call->campaign);
    Date date = UNDATED;
    if (text && !date_parse(&reader, text, &date, &call->error))
        blame(call, name);
    return date;
}

Date call_until(Call *call, const char *name)
{
    Date until = call_date(call, name);
    return until == UNDATED ? UNDATED : date_upper(until);
}

Duration call_duration(Call *call, const char *name)
{
    const char *text = to_read(call, name);
    Duration duration = {UNKNOWN, SPAN_DAYS};
    if (text && !span_parse(text, &duration.count, &duration.span, &call->error))
        blame(call, name);
    return duration;
}

Date call_on(Call *call)
{
    Date on = call_until(call, "on");
    return on == UNDATED ? DATE_END : on;
}

const char *call_name(Call *call, const char *name, gboolean may_clear)
{
    const char *text = to_read(call, name);
    if (!text)
        return NULL;
    if (may_clear && (!*text || g_ascii_strcasecmp(text, "none") == 0))
        return "";
    text = name_parse(call->arena, text, &call->error);
    if (!text)
        blame(call, name);
    return text;
}

const char *call_text(Call *call, const char *name)
{
    const char *text = to_read(call, name);
    if (!text)
        return NULL;
    if (!notes_parse(call->arena, text, &text, &call->error))
        blame(call, name);
    return text && g_ascii_strcasecmp(text, "none") != 0 ? text : "";
}

const char *call_note(Call *call)
{
    const char *note = call_text(call, "note");
    return note && *note ? note : NULL;
}

Occasion call_occasion(Call *call)
{
    Date date = call_date(call, "date");
    return (Occasion){date, call_note(call)};
}

int call_limit(Call *call)
{
    call_choice(call, (Keyword[]){"limit", "all", NULL});
    return call_has(call, "all") ? 0 : call_number(call, "limit", 1, G_MAXINT - 1, PAGE_ROWS);
}

static void put(Call *call, Form *form, FieldId id, const char *text, const char *name)
{
    if (id == FIELD_NOTES && g_ascii_strcasecmp(text, "none") == 0)
        text = "";
    if (!call->error &&
        !form_put(call->arena, form, id, text, campaign_world(call->campaign), &call->error))
        blame(call, name);
}

Form call_form(Call *call, const char *name)
{
    Form form = {0};
    if (name && to_read(call, name))
        put(call, &form, FIELD_NAME, to_read(call, name), name);
    FOR_EACH (const Given, given, call->given) {
        const char *flag = given->flag->name;
        gboolean negated = g_str_has_prefix(flag, "no-");
        int id = field_find(negated ? flag + 3 : flag);
        if (id == UNKNOWN || !(FIELDS[id].uses & USE_FLAG))
            continue;
        const char *yes_no = negated ? "no" : "yes";
        put(call, &form, id, FIELDS[id].type == TYPE_YES_NO ? yes_no : given->value, flag);
    }
    return form;
}
