/* One run of a command: what was typed, and what it works with.
 *
 * A Call remembers its first error. The readers below return a harmless value where they refuse
 * one, so a command reads all that it needs, and then looks at `error` once. */
#pragma once

#include "api/command.h"
#include "api/session.h"
#include "base/error.h"
#include "render/out.h"

/* A flag as it was typed. */
typedef struct {
    const Flag *flag;
    const char *value; /* "" if it takes none */
} Given;

struct Call {
    Arena *arena;
    const Command *command; /* NULL where only help on a topic, or the version, is asked for */
    const char *topic;      /* the first word, or NULL */
    GPtrArray *arguments;   /* of strings */
    GPtrArray *given;       /* of Given, in order */
    const char *line;       /* as the log keeps it */

    const char *path; /* of the campaign */
    Session *session;
    Campaign *campaign;
    Dice *dice;
    Out *out;

    GError *error;
    GPtrArray *notices;    /* of strings: warnings about the file, which stand even if it fails */
    GPtrArray *complaints; /* of strings, for stderr */
    const char *afterword; /* follows the error, unwrapped, so that it can be pasted; or NULL */
    gboolean reports;      /* its output stands even if it fails */
    int status;            /* where it has run other commands: the exit code of one that failed */
    gboolean saved;        /* it has changed a file for good */
};

/* Sets the error, unless there is one. */
void call_fail(Call *call, Fault fault, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Fails with the command's usage, unless `holds`. */
void call_require(Call *call, gboolean holds, const char *what);

/* The argument at `index`, or NULL. */
const char *call_argument(const Call *call, guint index);
/* The last value of a flag; NULL if it was not given. */
const char *call_flag(const Call *call, const char *name);
gboolean call_has(const Call *call, const char *name);
/* Every value of a flag, in order. */
GPtrArray *call_values(const Call *call, const char *name);
/* Refuses a second value for a flag that looks as if it could be repeated. */
void call_once(Call *call, const char *name);
/* Whether any flag of the command's own was given. */
gboolean call_has_any(const Call *call);
/* The index in `names`, a NULL-ended list, of the one of those flags that was given; UNKNOWN for
 * none. More than one is an error. */
int call_choice(Call *call, Keyword *names);

/* Each of these reads a flag, or with a name of "0" to "9" that argument. Where it is absent they
 * return `otherwise`, UNKNOWN, UNDATED or NULL. */
int call_number(Call *call, const char *name, int least, int most, int otherwise);
Money call_money(Call *call, const char *name);
int call_keyword(Call *call, const char *name, Keyword *words);
Date call_date(Call *call, const char *name);
Duration call_duration(Call *call, const char *name);

/* A date that ends a period, so that a year alone takes in all of its days. */
Date call_until(Call *call, const char *name);
/* --on, as the last date to read: DATE_END if it is absent. */
Date call_on(Call *call);
#define ON_FLAG                                                                                    \
    {                                                                                              \
        "on", "DATE", "show how things stood at the end of that day"                               \
    }
/* One line, such as a battle's name; "" for `none`, where `may_clear`. */
const char *call_name(Call *call, const char *name, gboolean may_clear);
/* Notes; "" where they are empty. */
const char *call_text(Call *call, const char *name);
/* The same, but NULL where they are empty. */
const char *call_note(Call *call);

/* --date and --note. */
Occasion call_occasion(Call *call);
#define OCCASION_FLAGS                                                                             \
    {"date", "DATE", "when it happened, if not today"},                                            \
    {                                                                                              \
        "note", "TEXT", "a note to keep with the entry"                                            \
    }
/* --limit and --all: 20 rows unless told otherwise, and 0 for all. */
int call_limit(Call *call);
#define LIMIT_FLAGS                                                                                \
    {"limit", "N", "show N rows instead of 20"},                                                   \
    {                                                                                              \
        "all", NULL, "show every row"                                                              \
    }

/* The flags that are fields of a sheet. `name` reads the sheet's name too, and may be NULL. */
Form call_form(Call *call, const char *name);
