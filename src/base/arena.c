#include "base/arena.h"

#include "base/number.h"

typedef struct {
    void *memory;
    GDestroyNotify destroy;
} Block;

struct Arena {
    GArray *blocks;
};

Arena *arena_new(void)
{
    Arena *arena = g_new(Arena, 1);
    arena->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    return arena;
}

void arena_free(Arena *arena)
{
    arena_release(arena, 0);
    g_array_unref(arena->blocks);
    g_free(arena);
}

static void *keep(Arena *arena, void *memory, GDestroyNotify destroy)
{
    Block block = {memory, destroy};
    g_array_append_val(arena->blocks, block);
    return memory;
}

void *arena_keep(Arena *arena, void *memory)
{
    return keep(arena, memory, g_free);
}

char *arena_text(Arena *arena, const char *text)
{
    return text ? arena_keep(arena, g_strdup(text)) : NULL;
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return arena_keep(arena, text);
}

static void free_list(void *list)
{
    g_ptr_array_unref(list);
}

GPtrArray *arena_list(Arena *arena)
{
    return keep(arena, g_ptr_array_new(), free_list);
}

char *arena_join(Arena *arena, const GPtrArray *texts, guint most)
{
    guint shown = most ? MIN(most, texts->len) : texts->len;
    GString *joined = g_string_new(NULL);
    for (guint i = 0; i < shown; i++)
        g_string_append_printf(joined, "%s%s", i ? ", " : "", (const char *)texts->pdata[i]);
    if (shown < texts->len)
        g_string_append_printf(joined, " and %s more", number_text(arena, texts->len - shown));
    return arena_keep(arena, g_string_free(joined, FALSE));
}

guint arena_mark(const Arena *arena)
{
    return arena->blocks->len;
}

void arena_release(Arena *arena, guint mark)
{
    for (guint i = mark; i < arena->blocks->len; i++) {
        const Block *block = &g_array_index(arena->blocks, Block, i);
        block->destroy(block->memory);
    }
    g_array_set_size(arena->blocks, mark);
}
