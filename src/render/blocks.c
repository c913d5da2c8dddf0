/* A document as a JSON array of its blocks. pages/data.d.ts describes them. */
#include "render/document.h"
#include "render/renderer.h"
#include "render/values.h"

#include <string.h>

static json_t *text_json(Arena *arena, const char *text)
{
    json_t *stretches = json_array();
    Stretch stretch = {0};
    while (terminal_stretch(arena, &text, &stretch))
        json_array_append_new(
            stretches, json_pack("{ss ss}", "text", stretch.text, "style", STYLES[stretch.style]));
    return stretches;
}

static void put(Document *doc, BlockKind kind, json_t *block)
{
    g_string_append(doc->pending, doc->last == BLOCK_NONE ? "[" : ",");
    doc->last = kind;
    append_json(doc->pending, block, FALSE);
    json_decref(block);
}

static void write_block(Document *doc, const Block *block)
{
    static Keyword kinds[] = {
        [BLOCK_TITLE] = "title", "section", "paragraph", "item", "quote", "code", "action"};
    if (!block->text[strspn(block->text, "\n")])
        return;
    put(doc, block->kind,
        json_pack("{ss so ss* so*}", "kind", kinds[block->kind], "text",
                  text_json(doc->arena, block->text), "label", block->label, "action",
                  block->action ? json_action(block->action) : NULL));
}

static json_t *row_json(const Grid *grid, char *const *cells)
{
    json_t *row = json_array();
    for (int i = 0; i < grid->count; i++)
        if (grid_keeps(grid, i))
            json_array_append_new(row, text_json(grid->arena, cells[i]));
    return row;
}

/* Each page is a table of its own. */
static void write_page(Grid *grid)
{
    json_t *rows = json_array();
    json_t *right = json_array();
    for (int i = 0; i < grid->count; i++)
        if (grid_keeps(grid, i))
            json_array_append_new(right, json_boolean(grid->shape[i] == 'r'));
    for (guint at = 0; at < grid->cells->len; at += (guint)grid->count)
        json_array_append_new(rows, row_json(grid, (char **)grid->cells->pdata + at));
    put(grid->doc, BLOCK_TABLE,
        json_pack("{ss so so so}", "kind", "table", "titles",
                  grid->titles ? row_json(grid, grid->titles) : json_null(), "right", right, "rows",
                  rows));
}

static void finish(Document *doc)
{
    g_string_append(doc->pending, doc->last == BLOCK_NONE ? "[]\n" : "]\n");
}

const Renderer BLOCKS_RENDERER = {write_block, write_page, .finish = finish};
