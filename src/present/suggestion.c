#include "present/suggestion.h"

#include "present/words/words.h"

void view_suggestion(Document *doc, const char *aim, const Action *action)
{
    Arena *arena = doc->arena;
    doc_suggest(doc, action, arena_printf(arena, "%c%s", g_ascii_toupper(*aim), aim + 1),
                arena_printf(arena, "To %s, type `%s`.", aim, action_line(arena, action)));
}
