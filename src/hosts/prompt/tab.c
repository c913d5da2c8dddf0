#include "hosts/prompt/tab.h"

#include "campaign/names/completion.h"
#include "hosts/prompt/shorthand.h"
#include "hosts/prompt/words.h"
#include "hosts/terminal/completion.h"
#include "present/completion.h"

static void add_files(Arena *arena, GPtrArray *choices, const char *typed)
{
    const char *slash = strrchr(typed, '/');
    const char *folder = arena_printf(arena, "%.*s", slash ? (int)(slash + 1 - typed) : 0, typed);
    g_autoptr(GDir) listing = g_dir_open(*folder ? folder : ".", 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        char *path = arena_printf(arena, "%s%s", folder, name);
        if (g_str_has_prefix(path, typed) && (*name != '.' || typed[strlen(folder)]) &&
            g_utf8_validate(path, -1, NULL))
            g_ptr_array_add(choices, g_file_test(path, G_FILE_TEST_IS_DIR)
                                         ? arena_printf(arena, "%s/", path)
                                         : path);
    }
}

static GPtrArray *find_choices(Arena *arena, const char *campaign, GPtrArray *words,
                               const char *typed)
{
    if (words->len && g_str_equal(words->pdata[0], "muster"))
        g_ptr_array_remove_index(words, 0);
    if (words->len && commands_under(arena, words->pdata[0])->len == 0 &&
        !shorthand_is_command(arena, words))
        g_ptr_array_insert(words, 0, "hit");
    /* A line may also begin with a name. */
    Incomplete line = {words, words->len, typed, campaign,
                       words->len == 0 && *typed ? COMPLETE_FORCES | COMPLETE_PEOPLE | SORT_ANY
                                                 : 0};
    gboolean files = FALSE;
    const GPtrArray *offers = complete_word(arena, &line, &files);
    GPtrArray *choices = arena_list(arena);
    FOR_EACH (const Offer, offer, offers)
        g_ptr_array_add(choices, (char *)offer->word);
    if (files)
        add_files(arena, choices, typed);
    return choices;
}

static const char *shared_beginning(Arena *arena, const GPtrArray *choices)
{
    char *shared = arena_text(arena, choices->pdata[0]);
    FOR_EACH (const char, choice, choices)
        while (!g_str_has_prefix(choice, shared))
            *g_utf8_prev_char(shared + strlen(shared)) = '\0';
    return shared;
}

Tab tab_complete(Arena *arena, const char *campaign, const char *typed)
{
    Words words = words_split(arena, g_utf8_validate(typed, -1, NULL) ? typed : "");
    GPtrArray *command = words.commands->pdata[words.commands->len - 1];
    const char *word = *words.last_word ? g_ptr_array_steal_index(command, command->len - 1) : "";
    Tab tab = {words.last_word, NULL, find_choices(arena, campaign, command, word)};
    const char *shared = tab.choices->len ? shared_beginning(arena, tab.choices) : "";
    if (tab.choices->len == 1 && !g_str_has_suffix(shared, "/"))
        tab.replacement = arena_printf(arena, "%s ", words_quote(arena, shared, TRUE));
    else if (g_utf8_strlen(shared, -1) > g_utf8_strlen(word, -1))
        tab.replacement = words_quote(arena, shared, FALSE);
    return tab;
}
