#include "present/screen/decisions.h"

#include "model/names/name.h"
#include "present/words/words.h"

#include <string.h>

/* A command other than the one that `status` suggests has a %s for the name. */
static const struct {
    const char *kind, *label, *line;
} CHOICES[] = {{"quitting", "Keep"},
               {"quitting", "Let go", "muster henchman leave %s"},
               {"neglect", "Pay instead", "muster pay %s"},
               {"neglect", "Roll the check"},
               {"wages", "Pay"},
               {"leaderless", "Choose a leader"},
               {"captured", "They are free"},
               {"captured", "They are dead", "muster fate %s dead"},
               {"broken", "They regroup"},
               {"broken", "They disband", "muster fate %s disbanded"}};

/* Where the GM must pick someone, the words end in the flag that takes their name. */
static json_t *choice_json(const char *label, const char *line)
{
    g_auto(GStrv) words = NULL;
    int count = 0;
    g_shell_parse_argv(line, &count, &words, NULL);
    gboolean picks = count > 2 && g_str_equal(words[count - 1], "NAME") &&
                     g_str_has_prefix(words[count - 2], "--");
    json_t *args = json_array();
    for (int i = 1; i < count - picks; i++)
        json_array_append_new(args, json_string(words[i]));
    return json_pack("{ss so sb}", "label", label, "args", args, "picks", picks);
}

static json_t *choices_json(const Attention *attention)
{
    g_autoptr(Arena) arena = arena_new();
    json_t *choices = json_array();
    if (g_str_equal(attention->kind, "reminder"))
json_array_append_new(choices, choice_json("Done", action_line(arena, attention->action)));
else if (!attention->name)
        json_array_append_new(
            choices,
            choice_json(g_str_equal(attention->kind, "wages") ? "Pay them all" : "Show them",
                        action_line(arena, attention->action)));
    for (gsize i = 0; attention->name && i < G_N_ELEMENTS(CHOICES); i++)
        if (g_str_equal(CHOICES[i].kind, attention->kind))
            json_array_append_new(
                choices,
                choice_json(CHOICES[i].label, CHOICES[i].line
                                                  ? arena_printf(arena, CHOICES[i].line,
                                                                 name_quote(arena, attention->name))
                                                  : action_line(arena, attention->action)));
    return choices;
}

json_t *decisions_json(const GPtrArray *decisions)
{
    g_autoptr(Arena) arena = arena_new();
    json_t *rows = json_array();
    FOR_EACH (const Attention, attention, decisions)
        json_array_append_new(rows,
                              json_pack("{ss so}", "text", notice_text(arena, attention->notice),
                                        "choices", choices_json(attention)));
    return rows;
}
