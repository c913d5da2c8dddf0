#include "store/internal/pool.h"

#include <glib.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

/* The sanitizers have to see each block, to find its misuse or its leak. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED TRUE
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED FALSE
#endif

/* SQLite asks for blocks that are aligned to 8 bytes, and that know their size. */
typedef struct Block {
    gint64 size;
    struct Block *next_free; /* While the block is in use, its contents start here. */
} Block;

enum { GRAIN = 8, HEAD = offsetof(Block, next_free), LARGEST_POOLED = 512, SLAB = 1 << 16 };

static Block *free_blocks[LARGEST_POOLED / GRAIN + 1];
static char *slab;
static gsize slab_left;

static Block *block_of(void *memory)
{
    return (Block *)((char *)memory - HEAD);
}

static int round_up(int size)
{
    return (size + GRAIN - 1) & -GRAIN;
}

/* Slabs are kept until the program ends. */
static Block *carve(gsize bytes)
{
    if (slab_left < bytes) {
        slab = malloc(SLAB);
        slab_left = slab ? SLAB : 0;
    }
    if (!slab)
        return NULL;
    slab_left -= bytes;
    slab += bytes;
    return (Block *)(slab - bytes);
}

static void *take(int asked)
{
    int size = round_up(asked);
    Block *block = size > LARGEST_POOLED ? malloc((gsize)size + HEAD) : free_blocks[size / GRAIN];
    if (size <= LARGEST_POOLED && block)
        free_blocks[size / GRAIN] = block->next_free;
    else if (size <= LARGEST_POOLED)
        block = carve((gsize)size + HEAD);
    if (!block)
        return NULL;
    block->size = size;
    return (char *)block + HEAD;
}

static void give_back(void *memory)
{
    Block *block = block_of(memory);
    if (block->size > LARGEST_POOLED) {
        free(block);
        return;
    }
    block->next_free = free_blocks[block->size / GRAIN];
    free_blocks[block->size / GRAIN] = block;
}

static int size_of(void *memory)
{
    return (int)block_of(memory)->size;
}

static void *resize(void *memory, int asked)
{
    int size = round_up(asked);
    if (size > LARGEST_POOLED && size_of(memory) > LARGEST_POOLED) {
        Block *block = realloc(block_of(memory), (gsize)size + HEAD);
        if (block)
            block->size = size;
        return block ? (char *)block + HEAD : NULL;
    }
    void *moved = take(size);
    if (moved) {
        memcpy(moved, memory, (gsize)MIN(size, size_of(memory)));
        give_back(memory);
    }
    return moved;
}

static int start(G_GNUC_UNUSED void *data)
{
    return SQLITE_OK;
}

static void stop(G_GNUC_UNUSED void *data)
{
}

void pool_install(void)
{
    static const sqlite3_mem_methods methods = {take,     give_back, resize, size_of,
                                                round_up, start,     stop};
    if (!SANITIZED && sqlite3_config(SQLITE_CONFIG_SINGLETHREAD) == SQLITE_OK)
        sqlite3_config(SQLITE_CONFIG_MALLOC, &methods);
}
