/* One builder, rendered in every format. */
#include "unit.h"

#include "render/grid.h"
#include "render/list.h"

#include <string.h>

static const Column COLUMNS[] = {
    {"name", "name"}, {"size", "men", COLUMN_NUMBER}, {"note", "note", COLUMN_TEXT, TRUE}, {0}};

static void build_sheet(Document *doc)
{
    GPtrArray *facts = arena_list(arena);
    facts_add(facts, arena, "at", "<Weir>");
    facts_add(facts, arena, "faction", NULL);
    doc_title(doc, "%s", doc_paint(doc, STYLE_BOLD, "*Wat*"));
    doc_facts(doc, facts);
    doc_section(doc, "Notes");
    doc_quote(doc, "a\033b");
    doc_suggest(doc, ACTION(arena, "pay", {"all", ""}), "Pay", "Pay him.");
    doc_data(doc, json_pack("{ss}", "name", "*Wat*"));
}

static void build_list(Document *doc)
{
    List *list = list_new(doc, COLUMNS, 0);
    json_t *row = json_pack("{ss si ss}", "name", "=Pikes", "size", 1200, "note", "new");
    row_show_as(row, "name", json_cell("Pikes"));
    list_add(list, row);
    list_end(list, NULL);
}

static const char *rendered(Format format, void (*build)(Document *doc))
{
    g_auto(Document) doc = doc_new(arena, NULL);
    doc.format = format;
    doc.keeper = g_string_new(NULL);
    build(&doc);
    assert_int_equal(doc_finish(&doc), 0);
    return arena_keep(arena, g_string_free(doc.keeper, FALSE));
}

TEST(a_sheet_in_each_format)
{
    assert_string_equal(rendered(FORMAT_TEXT, build_sheet),
                        "*Wat*\n  at  <Weir>\n\nNotes\n  a\\x1bb\nPay him.\n");
    assert_string_equal(rendered(FORMAT_MARKDOWN, build_sheet),
                        "# \\*Wat\\*\n\n- at: \\<Weir\\>\n\n## Notes\n\n> a\\\\x1bb\n\nPay him.\n");
    assert_string_equal(
        rendered(FORMAT_HTML, build_sheet),
        "<p class='title'><b class='bold'>*Wat*</b></p>\n<table "
        "class='facts'>\n<tr><th><small>at</small></th><td>&lt;Weir&gt;</td></tr>\n</table>\n<h4 "
        "class='section'>Notes</h4>\n<p class='notes'>a\\x1bb</p>\n<p class='line'>Pay him.</p>\n");
    assert_string_equal(rendered(FORMAT_JSON, build_sheet), "{\n  \"name\": \"*Wat*\"\n}\n");
}

TEST(blocks_keep_their_kinds_and_actions)
{
    static Keyword kinds[] = {"title", "table", "section", "quote", "action"};
    json_auto_t *blocks = json_loads(rendered(FORMAT_BLOCKS, build_sheet), 0, NULL);
    assert_int_equal(json_array_size(blocks), G_N_ELEMENTS(kinds));
    EACH_ROW (kind, kinds)
        assert_string_equal(json_string_value(json_object_get(
                                json_array_get(blocks, (size_t)(kind - kinds)), "kind")),
                            *kind);
    json_auto_t *title = json_pack("[{ss ss}]", "text", "*Wat*", "style", "bold");
    json_auto_t *pay =
        json_pack("{ss s[{ss ss}]}", "command", "pay", "arguments", "name", "all", "value", "");
    assert_true(json_equal(json_object_get(json_array_get(blocks, 0), "text"), title));
    assert_true(json_equal(json_object_get(json_array_get(blocks, 4), "action"), pay));
}

TEST(programs_get_a_rows_data_and_people_its_words)
{
    assert_string_equal(rendered(FORMAT_TEXT, build_list),
                        "name     men  note\nPikes  1,200  new\n");
    assert_string_equal(rendered(FORMAT_MARKDOWN, build_list),
                        "| name | men | note |\n|---|--:|---|\n| Pikes | 1,200 | new |\n");
    assert_string_equal(rendered(FORMAT_CSV, build_list), "name,size\n'=Pikes,1200\n");
    assert_string_equal(rendered(FORMAT_JSON, build_list),
                        "[\n  {\"name\": \"=Pikes\", \"size\": 1200}\n]\n");
}

TEST(a_long_list_is_never_held_whole)
{
    enum { ROWS = 30000, HELD_MOST = 300000 };
    for (Format format = FORMAT_TEXT; format <= FORMAT_BLOCKS; format++) {
        g_autoptr(GString) written = g_string_new(NULL);
        g_auto(Document) doc = doc_new(arena, NULL);
        doc.format = format;
        doc.flow = FLOW_STREAMED;
        doc.keeper = written;
        List *list = list_new(&doc, COLUMNS, 0);
        for (int row = 0; row < ROWS; row++) {
            list_add(list, json_pack("{ss si}", "name", "The Company of the Wend", "size", row));
            assert_true(doc.pending->len < HELD_MOST);
        }
        assert_true(written->len > HELD_MOST);
        assert_int_equal(list_end(list, NULL), ROWS);
        assert_int_equal(doc_finish(&doc), 0);
        assert_non_null(strstr(written->str,
                               format == FORMAT_JSON || format == FORMAT_CSV ? "29999" : "29,999"));
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_sheet_in_each_format),
              cmocka_unit_test(blocks_keep_their_kinds_and_actions),
              cmocka_unit_test(programs_get_a_rows_data_and_people_its_words),
              cmocka_unit_test(a_long_list_is_never_held_whole));
}
