#include "present/play.h"

#include "render/terminal.h"

enum { NAME_CHARACTERS = 20 };

static const char *short_name(Arena *arena, const char *whole)
{
    char *name = g_strdelimit(terminal_clean(arena, whole), "\n", ' ');
    if (g_utf8_strlen(name, -1) <= NAME_CHARACTERS)
        return name;
    *g_utf8_offset_to_pointer(name, NAME_CHARACTERS - 1) = '\0';
    return arena_printf(arena, "%s…", name);
}

const char *prompt_text(Arena *arena, const char *party, const Fight *fight)
{
    const char *turn = party ? short_name(arena, party) : NULL;
    if (!fight)
        return arena_printf(arena, "%s> ", turn ? turn : "muster");
    int due = 0;
    FOR_EACH (const Combatant, force, fight->combatants)
        due += force->outlook.due != NULL;
    return arena_printf(arena, "%s%s%s, round %d%s> ", turn ? turn : "", turn ? ": " : "",
                        short_name(arena, fight->battle->name), fight->round,
                        due ? arena_printf(arena, ", %d due", due) : "");
}
