/* The command table, which parsing, help, the man page and completion all read. */
#pragma once

#include "campaign/campaign.h"

typedef struct Call Call;

/* A placeholder says what is typed there. PERSON, UNIT, HENCHMAN, FOLLOWER, PARTY, WHO, FORCE,
 * BATTLE, SIDE, FACTION, PLACE, CIRCUMSTANCE, SYSTEM, SCORE, KEY, MODIFIER, COMMAND and FILE can be
 * completed, as can the words of "a|b|c". */
typedef struct {
    const char *name;  /* NULL ends a list */
    const char *value; /* its placeholder; NULL if it takes none, or has `words` */
    const char *help;
    Keyword *words;
    char letter;
    const char *same_as; /* the flag that it is another name for, or NULL */
} Flag;

#define ALIAS(name, value, flag)                                                                   \
    {                                                                                              \
        name, value, "the same as --" flag, .same_as = (flag)                                      \
    }

typedef enum {
    LISTS = 1 << 0,   /* takes --csv and --markdown */
    RENAMES = 1 << 1, /* takes --rename for the name of its sheet */

    UNLISTED = 1 << 2,     /* for the shell and the build, and left out of help */
    STANDS_ALONE = 1 << 3, /* where there is no campaign, it runs as if in a new one */
    SHELL_ONLY = 1 << 4,   /* cannot be typed at the prompt */
    SHOWS = 1 << 5,        /* takes --markdown */
    ON_SCREEN = 1 << 6,    /* the screen may run it, so it must name no file and always end */
    SECRETIVE = 1 << 7,    /* takes --secret, for all that it enters */
} CommandTrait;

typedef struct {
    const char *name;      /* one word or two; NULL ends a list */
    const char *arguments; /* placeholders: [X] may be left out, and X... repeated */
    const char *summary;
    void (*run)(Call *call);
    Access access;
    int traits;
    Role sheet; /* whose fields it takes as flags, or 0 */
    const Flag *flags;
    const char *examples; /* a line each, without "muster " */
    const char *details;  /* a line each: something to type, a tab, and what it means; or NULL */
    int variant;          /* tells apart the commands that share a `run` */
} Command;

typedef struct {
    const char *title; /* NULL ends the list; neighbours with one title are listed together */
    const Command *commands;
} CommandGroup;

extern const CommandGroup COMMAND_GROUPS[];
extern const Flag GLOBAL_FLAGS[];

extern const Command CAMPAIGN_COMMANDS[], ROSTER_COMMANDS[], SERVICE_COMMANDS[], MORALE_COMMANDS[],
    FIGHT_COMMANDS[], BATTLE_COMMANDS[], HISTORY_COMMANDS[], IMPORT_EXPORT_COMMANDS[],
    REPORT_COMMANDS[], VAULT_COMMANDS[], MAINTENANCE_COMMANDS[], HELP_COMMANDS[], TROOPS_COMMANDS[],
    WAGE_COMMANDS[], JOURNAL_COMMANDS[], SYSTEM_COMMANDS[], PLAY_COMMANDS[], SCREEN_COMMANDS[],
    UNLISTED_COMMANDS[];

/* Whether help and the manual begin a new heading at this group. */
gboolean group_opens(const CommandGroup *group);
/* The command of exactly that name, or NULL. */
const Command *command_named(const char *name);
/* The listed commands whose name is `word` or begins with it as a word; with NULL, all of them. */
GPtrArray *commands_under(Arena *arena, const char *word);
/* The command's own flags and those of its sheet, of Flag. */
GPtrArray *command_flags(Arena *arena, const Command *command);
/* Its placeholder or its words as "a|b|c"; NULL if it takes no value. */
const char *flag_value(Arena *arena, const Flag *flag);
/* Its help, with the system under which alone it counts, if there is one. */
const char *flag_help(Arena *arena, const Flag *flag);
/* "-f, --file FILE", with `value` for the last part. */
const char *flag_label(Arena *arena, const Flag *flag, const char *value);
/* "muster hit FORCE N" */
const char *command_usage(Arena *arena, const Command *command);
