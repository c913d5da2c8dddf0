#include "import/formats/workbook.h"

#include "base/error.h"
#include "import/formats/archive.h"
#include "import/formats/ods.h"
#include "import/formats/sheets.h"
#include "import/formats/xlsx.h"
#include "model/battle/creature.h"
#include "model/names/name_key.h"

static gboolean refuse_choice(const Workbook *book, const char *why, GError **error)
{
    enum { SHEETS_LISTED = 30 };
    GPtrArray *names = arena_list(book->arena);
    FOR_EACH (const Worksheet, sheet, book->sheets)
        g_ptr_array_add(names, arena_printf(book->arena, "%u \"%s\"", sheet_at + 1, sheet->name));
    return REFUSE(error, "%s; choose one with --sheet, by its name or number: %s", why,
                  text_join(book->arena, names, SHEETS_LISTED));
}

static gboolean find_named(const Workbook *book, const char *typed, guint *chosen, GError **error)
{
    int number = 0;
    FOR_EACH (const Worksheet, sheet, book->sheets)
        if (!number &&
            g_str_equal(name_key(book->arena, sheet->name), name_key(book->arena, typed)))
            number = (int)sheet_at + 1;
    if (!number && !number_parse(typed, 1, (int)book->sheets->len, &number, NULL))
        return refuse_choice(
            book, arena_printf(book->arena, "the workbook has no sheet \"%s\"", typed), error);
    *chosen = (guint)number - 1;
    return TRUE;
}

/* The only sheet that is in use, or else the only one that is named for `content`, in the singular
 * or the plural. */
static gboolean find_likely(const Workbook *book, const char *content, guint *chosen,
                            GError **error)
{
    const char *wanted = creature_key(book->arena, content ? content : "");
    int in_use = 0;
    int best = 0;
    int rivals = 0;
    FOR_EACH (const Worksheet, sheet, book->sheets) {
        const char *key = creature_key(book->arena, sheet->name);
        int fit = sheet->in_use
                      ? 1 + (*wanted && name_begins(key, wanted)) + g_str_equal(key, wanted)
                      : 0;
        in_use += sheet->in_use;
        rivals = fit > best ? 0 : rivals + (fit == best);
        *chosen = fit > best ? sheet_at : *chosen;
        best = MAX(best, fit);
    }
    return in_use <= 1 || rivals == 0 ||
           refuse_choice(book, "the workbook has several sheets", error);
}

/* Takes the cells of the book's wanted sheet. */
static Cells *read_once(Workbook *book, GError **error)
{
    g_autoptr(Cells) cells = book->cells = cells_new("row");
    book->sheets = arena_list(book->arena);
    g_clear_error(&book->fault);
    return (xlsx_fits(book->archive) ? xlsx_read : ods_read)(book, error) ? g_steal_pointer(&cells)
                                                                          : NULL;
}

static Cells *read_chosen(Workbook *book, const ImportSource *source, GError **error)
{
    g_autoptr(Cells) first = read_once(book, error);
    if (!first)
        return NULL;
    if (book->sheets->len == 0)
        return REFUSE_NULL(error, "the workbook has no sheets");
    if (!(source->sheet ? find_named(book, source->sheet, &book->wanted, error)
                        : find_likely(book, source->content, &book->wanted, error)))
        return NULL;
    if (book->wanted == 0)
        return g_steal_pointer(&first);
    g_clear_pointer(&first, cells_free);
    return read_once(book, error);
}

Cells *workbook_read(const ImportSource *source, ImportReport *report, GError **error)
{
    g_autoptr(Archive) archive = archive_open(source->path, error);
    if (!archive)
        return NULL;
    if (!xlsx_fits(archive) && !ods_fits(archive))
        return REFUSE_NULL(error, "this is a zip file, but no workbook that muster can read; save "
                                  "it as .xlsx, .ods or CSV");
    g_autoptr(Arena) arena = arena_new();
    Workbook book = {arena, archive};
    g_autoptr(Cells) cells = read_chosen(&book, source, error);
    g_autoptr(GError) fault = book.fault;
    if (cells && fault)
        return REFUSE_NULL(error, "%s", fault->message);
    if (cells && book.sheets->len > 1 && !source->sheet)
        g_ptr_array_add(report->readings,
                        arena_printf(report->arena,
                                     "read the sheet \"%s\"; --sheet chooses another",
                                     ((const Worksheet *)book.sheets->pdata[book.wanted])->name));
    return g_steal_pointer(&cells);
}
