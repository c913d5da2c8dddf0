#include "present/play.h"

#include "render/terminal.h"

enum { NAME_CHARACTERS = 20 };

const char *prompt_text(Arena *arena, const Fight *fight)
{
    if (!fight)
        return "muster> ";
    char *name = g_strdelimit(terminal_clean(arena, fight->battle->name), "\n", ' ');
    gboolean shortened = g_utf8_strlen(name, -1) > NAME_CHARACTERS;
    if (shortened)
        *g_utf8_offset_to_pointer(name, NAME_CHARACTERS - 1) = '\0';
    int due = 0;
    FOR_EACH (const Combatant, force, fight->combatants)
        due += force->outlook.due != NULL;
    return arena_printf(arena, "%s%s, round %d%s> ", name, shortened ? "…" : "", fight->round,
                        due ? arena_printf(arena, ", %d due", due) : "");
}
