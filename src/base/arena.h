/* Memory that lasts as long as one command.
 *
 * Records, lists and strings come from an arena and are freed with it, so a function that takes
 * an arena (or a Store or Campaign, which hold one) returns things that its caller never frees. */
#pragma once

#include <glib.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)

/* Takes over memory from g_malloc, and returns it. */
void *arena_keep(Arena *arena, void *memory);
/* A zeroed `Type`. */
#define ARENA_NEW(arena, Type) ((Type *)arena_keep(arena, g_malloc0(sizeof(Type))))
/* A copy of `text`; NULL stays NULL. */
char *arena_text(Arena *arena, const char *text);
char *arena_printf(Arena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* An empty list that does not own its items. */
GPtrArray *arena_list(Arena *arena);
/* An empty hash table that does not own its keys or values. */
GHashTable *arena_table(Arena *arena, GHashFunc hash, GEqualFunc equal);

/* An arena that is freed with this one, and that its later marks do not reach. */
Arena *arena_child(Arena *arena);

/* Long lists stream in constant memory: release frees all that was taken since the mark. */
guint arena_mark(const Arena *arena);
void arena_release(Arena *arena, guint mark);

/* Runs the next statement with `item`, a pointer to `Type`, set to each item of a GPtrArray. */
// NOLINTBEGIN(bugprone-macro-parentheses): it declares `item`
#define FOR_EACH(Type, item, list)                                                                 \
    for (Type *item = NULL, *item##_next = NULL; !item##_next; item##_next = (void *)1)            \
        for (guint item##_at = 0;                                                                  \
             item##_at < (list)->len && ((item) = (list)->pdata[item##_at], TRUE); item##_at++)
// NOLINTEND(bugprone-macro-parentheses)
