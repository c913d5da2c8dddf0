#include "api/completion.h"

#include "api/cursor.h"
#include "api/run.h"
#include "campaign/names/completion.h"
#include "model/names/name_key.h"
#include "present/completion.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Cursor cursor;
    const char *word;  /* as far as it is typed */
    const char *typed; /* its end: what follows "--flag=", or a list's last comma */
    GPtrArray *offers; /* of Offer, each for `typed` */
    int names;         /* to ask the campaign for */
    gboolean files;
    const char *path; /* of the campaign */
} Completion;

/* At the table and in morale, a name may also be one that only the open battle has. */
static const struct {
    const char *placeholder;
    int names;
    int in_battle;
} NAMED[] = {{"PERSON", SORT_PERSON, COMPLETE_PEOPLE},
             {"UNIT", SORT_UNIT},
             {"HENCHMAN", SORT_HENCHMAN | SORT_DEPARTED},
             {"FOLLOWER", SORT_FOLLOWER, COMPLETE_FORCES},
             {"PARTY", SORT_PARTY},
             {"WHO", SORT_ANY},
             {"FORCE", COMPLETE_FORCES},
             {"BATTLE", COMPLETE_BATTLES},
             {"SIDE", COMPLETE_SIDES},
             {"FACTION", COMPLETE_FACTIONS},
             {"PLACE", COMPLETE_PLACES}};

static gboolean is_among(const Command *command, const Command *commands)
{
    while (commands->name && commands != command)
        commands++;
    return commands == command;
}

static void offer(Completion *completion, const char *word, const char *help)
{
    FOR_EACH (const Offer, made, completion->offers)
        if (g_str_equal(made->word, word))
            return;
    Offer *made = ARENA_NEW(completion->arena, Offer);
    *made = (Offer){word, help};
    g_ptr_array_add(completion->offers, made);
}

static void offer_words(Completion *completion, Keyword *words)
{
    for (; words && *words; words++)
        offer(completion, *words, "");
}

/* `before` holds the words of the command's name that are typed already. */
static void offer_commands(Completion *completion, const GPtrArray *before)
{
    Arena *arena = completion->arena;
    const GPtrArray *commands = commands_under(arena, before->len ? before->pdata[0] : NULL);
    FOR_EACH (const Command, command, commands) {
        const GPtrArray *words = text_split(arena, command->name, " ");
        if (words->len > before->len)
            offer(completion, words->pdata[before->len],
                  words->len == before->len + 1 ? command->summary : "");
    }
}

static void offer_setting_values(Completion *completion)
{
    const GPtrArray *arguments = completion->cursor.arguments;
    World world = campaign_completion_world(completion->arena, completion->path);
    const char *key = arguments->len ? arguments->pdata[0] : "";
    const Setting *setting =
        g_utf8_validate(key, -1, NULL) ? settings_find(&world.settings, key, NULL) : NULL;
    if (!setting)
        return;
    offer(completion, setting_standard(completion->arena, setting), "the default");
    if (setting == &SETTINGS[SET_PLAYERS])
        completion->names |= COMPLETE_FACTIONS;
    offer_words(completion, setting->words);
}

static void offer_settings(Completion *completion)
{
    World world = campaign_completion_world(completion->arena, completion->path);
    FOR_EACH (const Setting, setting, world.settings.all)
        offer(completion, setting->key, setting->meaning);
}

static void offer_modifiers(Completion *completion)
{
    World world = campaign_completion_world(completion->arena, completion->path);
    const GPtrArray *ids = world_modifier_ids(completion->arena, &world);
    FOR_EACH (const char, id, ids)
        offer(completion, id, "");
}

static void offer_systems(Completion *completion)
{
    World world = campaign_completion_world(completion->arena, completion->path);
    const GPtrArray *ids = shelf_ids(completion->arena, world.shelf);
    FOR_EACH (const char, id, ids)
        offer(completion, id, "");
}

/* The kinds of troops, or else the circumstances, that the campaign's files name. */
static void offer_from_books(Completion *completion, gboolean troops)
{
    World world = campaign_completion_world(completion->arena, completion->path);
    if (!troops)
        offer_words(completion, CIRCUMSTANCES);
    FOR_EACH (const System, system, world.shelf->kept)
        if (system->book)
            FOR_EACH (const NamedNumber, named,
                      (troops ? system->book->troops : system->book->modifiers))
                offer(completion, named->name, "");
}

static void want_names(Completion *completion, const char *placeholder)
{
    const Command *command = completion->cursor.command;
    gboolean at_table = is_among(command, FIGHT_COMMANDS);
    for (gsize i = 0; i < G_N_ELEMENTS(NAMED); i++) {
        if (!g_str_equal(placeholder, NAMED[i].placeholder))
            continue;
        int in_battle = at_table || is_among(command, MORALE_COMMANDS) ? NAMED[i].in_battle : 0;
        /* Whoever falls is there already; a flag such as --leader may bring someone. */
        gboolean there = at_table && in_battle && !completion->cursor.awaited;
        completion->names |= in_battle | (there ? 0 : NAMED[i].names);
    }
}

static void offer_placeholder(Completion *completion, const char *placeholder)
{
    if (g_str_equal(placeholder, "CIRCUMSTANCE") || g_str_equal(placeholder, "TRAIT")) {
        const char *comma = strrchr(completion->typed, ',');
        completion->typed = comma ? comma + 1 : completion->typed;
    }
    if (g_ascii_islower(*placeholder))
        offer(completion, placeholder, "");
    else if (g_str_equal(placeholder, "FILE"))
        completion->files = TRUE;
    else if (g_str_equal(placeholder, "DATE"))
        offer(completion, "today", "");
    else if (g_str_equal(placeholder, "CIRCUMSTANCE") || g_str_equal(placeholder, "SCORE"))
        offer_from_books(completion, *placeholder == 'S');
    else if (g_str_equal(placeholder, "SYSTEM"))
        offer_systems(completion);
    else if (g_str_equal(placeholder, "COMMAND"))
        offer_commands(completion, completion->cursor.arguments);
    else if (g_str_equal(placeholder, "MODIFIER"))
        offer_modifiers(completion);
    else if (g_str_equal(placeholder, "VALUE"))
        offer_setting_values(completion);
    else if (g_str_equal(placeholder, "KEY"))
        offer_settings(completion);
    else
        want_names(completion, placeholder);
}

/* `place` is as the table has it: "[CIRCUMSTANCE...]", "attacker|defender|FORCE". */
static void offer_place(Completion *completion, const char *place)
{
    place += *place == '[';
    const char *bare = arena_printf(completion->arena, "%.*s", (int)strcspn(place, "[]."), place);
    const GPtrArray *choices = text_split(completion->arena, bare, "|");
    FOR_EACH (const char, choice, choices)
        offer_placeholder(completion, choice);
}

static void offer_argument(Completion *completion)
{
    const Cursor *cursor = &completion->cursor;
    const GPtrArray *places = text_split(completion->arena, cursor->command->arguments, " ");
    guint at = cursor->arguments->len;
    const char *place = places->len ? places->pdata[MIN(at, places->len - 1)] : "";
    /* As in "[FORCE N]...", which repeats as a pair. */
    if (at >= places->len && *place != '[' && strchr(place, ']'))
        place = places->pdata[places->len - 2 + (at - places->len) % 2];
    if (at < places->len || g_str_has_suffix(cursor->command->arguments, "...") ||
        g_str_has_suffix(place, "...]"))
        offer_place(completion, place);
}

static void gather(Completion *completion)
{
    Cursor *cursor = &completion->cursor;
    const char *word = completion->word;
    gboolean at_flag = cursor_at_flag(cursor, word);
    if (at_flag && g_str_has_prefix(word, "--") && strchr(word, '='))
        cursor->awaited = cursor_flag(cursor, word, &completion->typed);
    if (cursor->awaited) {
        offer_words(completion, cursor->awaited->words);
        offer_place(completion, cursor->awaited->value ? cursor->awaited->value : "");
    } else if (at_flag) {
        FOR_EACH (const Flag, flag, cursor->flags)
            offer(completion, arena_printf(completion->arena, "--%s", flag->name),
                  flag_help(completion->arena, flag));
    } else if (cursor->command) {
        offer_argument(completion);
    } else {
        offer_commands(completion, cursor->arguments);
    }
}

/* A key has no space at its end, but "Red " is no beginning of "Redwald". */
static const char *beginning_key(Arena *arena, const char *typed)
{
    const char *key = name_key(arena, typed);
    return *key && g_str_has_suffix(typed, " ") ? arena_printf(arena, "%s ", key) : key;
}

/* The offers that begin as typed. Failing those, one with a later word that does, if it is the only
 * one: a shell would put the beginning that several share in place of what was typed. */
static GPtrArray *fitting(const Completion *completion, gboolean more)
{
    Arena *arena = completion->arena;
    const char *typed = beginning_key(arena, completion->typed);
    int kept = (int)(completion->typed - completion->word);
    GPtrArray *begun = arena_list(arena);
    GPtrArray *within = arena_list(arena);
    FOR_EACH (Offer, made, completion->offers) {
        const char *key = name_key(arena, made->word);
        if (g_str_has_prefix(key, typed))
            g_ptr_array_add(begun, made);
        else if (name_begins(key, typed))
            g_ptr_array_add(within, made);
        made->word = arena_printf(arena, "%.*s%s", kept, completion->word, made->word);
    }
    if (more && begun->len) {
        /* This also keeps the shell from filling in what only the names shown have in common. */
        Offer *rest = ARENA_NEW(arena, Offer);
        *rest = (Offer){arena_printf(arena, "%s...", completion->word), "type more to see others"};
        g_ptr_array_add(begun, rest);
    }
    return begun->len == 0 && within->len == 1 && !more ? within : begun;
}

/* The line has not been through the shell, which would have expanded a tilde. */
static const char *campaign_of(const Call *call, const GPtrArray *words)
{
    const char *file = cursor_after(call->arena, words, words->len).file;
    if (file && g_str_has_prefix(file, "~/"))
        return arena_printf(call->arena, "%s%s", g_get_home_dir(), file + 1);
    return file ? file : call_campaign_path(call, TRUE);
}

GPtrArray *complete_word(Arena *arena, const Incomplete *line, gboolean *files)
{
    Completion completion = {arena,
                             cursor_after(arena, line->words, line->before),
                             line->typed,
                             line->typed,
                             arena_list(arena),
                             line->names,
                             .path = line->path};
    gather(&completion);
    gboolean more = FALSE;
    if (completion.names) {
        const GPtrArray *names =
            campaign_completions(arena, completion.path, completion.names, completion.typed, &more);
        FOR_EACH (const char, name, names)
            offer(&completion, name, "");
    }
    *files = completion.files;
    return fitting(&completion, more);
}

void complete_line(Call *call)
{
    Incomplete line = {call->arguments, (guint)call_number(call, "0", 0, G_MAXINT, 0),
                       call_argument(call, 1)};
    g_ptr_array_remove_range(call->arguments, 0, 2);
    line.path = campaign_of(call, line.words);
    gboolean files = FALSE;
    const GPtrArray *offers = complete_word(call->arena, &line, &files);
    view_offers(call->out, offers, files);
}
