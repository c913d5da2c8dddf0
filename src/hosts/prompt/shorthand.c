#include "hosts/prompt/shorthand.h"

#include "api/command.h"
#include "campaign/names/meaning.h"
#include "hosts/terminal/parse.h"
#include "model/battle/hit.h"

gboolean shorthand_is_command(Arena *arena, const GPtrArray *words)
{
    return (!strchr(words->pdata[0], ' ') && command_named(words->pdata[0])) ||
           (words->len > 1 && command_named(text_phrase(arena, words, 0, 2)));
}

/* The words before any flag. */
static GPtrArray *leading(Arena *arena, const GPtrArray *words)
{
    GPtrArray *plain = arena_list(arena);
    while (plain->len < words->len && !word_is_flag(words->pdata[plain->len]))
        g_ptr_array_add(plain, words->pdata[plain->len]);
    return plain;
}

static const char *letter_command(const char *word)
{
    static const char *const letters[][2] = {
        {"n", "next"}, {"u", "undo"}, {"f", "field"}, {"?", "help"}};
    for (gsize i = 0; i < G_N_ELEMENTS(letters); i++)
        if (g_str_equal(word, letters[i][0]))
            return letters[i][1];
    return NULL;
}

/* Gives each number to a force whose check is due, in the order in which they are shown. */
static gboolean expand_dice(Arena *arena, const Fight *fight, GPtrArray *words, guint count,
                            GError **error)
{
    const GPtrArray *dice = text_split(arena, text_phrase(arena, words, 0, count), " ,");
    g_ptr_array_remove_range(words, 0, count);
    guint given = 0;
    if (fight)
        FOR_EACH (const Combatant, force, fight->combatants) {
            if (!force->outlook.due || given == dice->len)
                continue;
            g_ptr_array_insert(
                words, (int)given,
                arena_printf(arena, "%s=%s", force->name, (const char *)dice->pdata[given]));
            given++;
        }
    g_ptr_array_insert(words, 0, "check");
    if (given == 0)
        return REJECT(error, "no_check_for_dice");
    return given == dice->len || REJECT(error, "too_many_dice", dice->len, given);
}

static Meaning meaning_of(Campaign *campaign, const Fight *fight, const char *text)
{
    return campaign ? campaign_meaning(campaign, fight, text) : MEANS_NOTHING;
}

/* A single word before a number is taken for a force even if it is none, so that the refusal is
 * about the name. */
static gboolean is_hit(Arena *arena, Campaign *campaign, const Fight *fight, const GPtrArray *plain)
{
    guint length = hit_name_words(plain, 0);
    if (length == plain->len || !hit_is_losses(plain->pdata[length]))
        return FALSE;
    const char *name = text_phrase(arena, plain, 0, length);
    if (meaning_of(campaign, fight, name) >= MEANS_PERSON)
        return TRUE;
    return length == 1 && !letter_command(name) && commands_under(arena, name)->len == 0 &&
           meaning_of(campaign, fight, text_phrase(arena, plain, 0, plain->len)) == MEANS_NOTHING;
}

gboolean shorthand_expand(Arena *arena, Campaign *campaign, GPtrArray *words, GError **error)
{
    const GPtrArray *plain = leading(arena, words);
    if (plain->len == 0)
        return TRUE;
    const Fight *fight = campaign ? campaign_open_fight(campaign) : NULL;
    const char *phrase = text_phrase(arena, plain, 0, plain->len);
    const char *command = letter_command(plain->pdata[0]);
    if (g_ascii_isdigit(*phrase) && !phrase[strspn(phrase, "0123456789, ")])
        return expand_dice(arena, fight, words, plain->len, error);
    if (is_hit(arena, campaign, fight, plain)) {
        g_ptr_array_insert(words, 0, "hit");
    } else if (command) {
        words->pdata[0] = (char *)command;
        if (g_str_equal(phrase, "?"))
            g_ptr_array_insert(words, 1, "play");
    } else if (meaning_of(campaign, fight, phrase) != MEANS_NOTHING) {
        g_ptr_array_remove_range(words, 0, plain->len);
        g_ptr_array_insert(words, 0, (char *)phrase);
        g_ptr_array_insert(words, 0,
                           meaning_of(campaign, fight, phrase) == MEANS_FORCE ? "morale" : "show");
    }
    return TRUE;
}
