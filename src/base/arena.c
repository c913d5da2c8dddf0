#include "base/arena.h"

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

static void free_table(void *table)
{
    g_hash_table_unref(table);
}

GHashTable *arena_table(Arena *arena, GHashFunc hash, GEqualFunc equal)
{
    return keep(arena, g_hash_table_new(hash, equal), free_table);
}

static void free_arena(void *arena)
{
    arena_free(arena);
}

Arena *arena_child(Arena *arena)
{
    return keep(arena, arena_new(), free_arena);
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
