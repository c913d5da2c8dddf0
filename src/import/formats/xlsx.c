#include "import/formats/xlsx.h"

#include "base/error.h"

#define WORKBOOK "xl/workbook.xml"

enum { DAYS_1900_TO_1904 = 1462, FALSE_LEAP_DAY = 60, LAST_DAY = 2958465, LETTERS = 26 };

/* How a style shows a number. */
typedef enum { SHOWN_PLAIN, SHOWN_DATE, SHOWN_PERCENT } Showing;

typedef struct {
    Workbook *book;
    XmlReader reader;
    GString *text, *cell;
    GHashTable *targets; /* from the id of a relationship, and from its type, to a member */
    GPtrArray *sheet_ids;
    gboolean from_1904, by_libreoffice;
    GHashTable *formats; /* from the id of the workbook's own format to its Showing */
    GByteArray *styles;  /* of Showing */
    gboolean in_cell_styles, in_phonetics;
    GString *strings;      /* the shared ones, each with its NUL */
    GArray *string_starts; /* of gsize */
    Worksheet *sheet;      /* that is being read */
    Cells *cells;          /* NULL unless that is the wanted one */
    int row, column, next_column;
    char type[2]; /* the start of the cell's: shared, str, inline, boolean, date, error or number */
    guint style;
} Xlsx;

gboolean xlsx_fits(Archive *archive)
{
    return archive_has(archive, WORKBOOK);
}

static gint64 number_in(const Element *element, const char *key)
{
    return g_ascii_strtoll(element_value(element, key), NULL, 10);
}

static gboolean open_relationship(void *data, const Element *element, G_GNUC_UNUSED GError **error)
{
    Xlsx *xlsx = data;
    Arena *arena = xlsx->book->arena;
    const char *target = element_value(element, "Target");
    const char *type = strrchr(element_value(element, "Type"), '/');
    char *member =
        *target == '/' ? arena_text(arena, target + 1) : arena_printf(arena, "xl/%s", target);
    g_hash_table_insert(xlsx->targets, arena_text(arena, element_value(element, "Id")), member);
    if (type)
        g_hash_table_insert(xlsx->targets, arena_text(arena, type), member);
    return TRUE;
}

static gboolean open_in_workbook(void *data, const Element *element, G_GNUC_UNUSED GError **error)
{
    Xlsx *xlsx = data;
    const char *from_1904 = element_value(element, "date1904");
    xlsx->from_1904 |= *from_1904 == '1' || *from_1904 == 't';
    xlsx->by_libreoffice |= g_str_equal(element_value(element, "appName"), "Calc");
    if (!g_str_equal(element->name, "sheet"))
        return TRUE;
    workbook_add_sheet(xlsx->book, element_value(element, "name"))->in_use =
        !strstr(element_value(element, "state"), "idden");
    g_ptr_array_add(xlsx->sheet_ids, arena_text(xlsx->book->arena, element_value(element, "id")));
    return TRUE;
}

/* What is quoted, escaped or in brackets is no part of a format's pattern. */
static Showing showing_of_code(const char *code)
{
    g_autoptr(GRegex) asides = g_regex_new("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]", 0, 0, NULL);
    g_autofree char *pattern = g_regex_replace_literal(asides, code, -1, 0, "", 0, NULL);
    if (pattern && strpbrk(pattern, "dyDY"))
        return SHOWN_DATE;
    return pattern && strchr(pattern, '%') ? SHOWN_PERCENT : SHOWN_PLAIN;
}

/* The formats that every workbook has, by the numbers that the standard gives them. */
static Showing showing_of_id(gint64 id)
{
    if ((id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 36 ||
        (id >= 50 && id <= 58))
        return SHOWN_DATE;
    return id == 9 || id == 10 ? SHOWN_PERCENT : SHOWN_PLAIN;
}

static gboolean open_in_styles(void *data, const Element *element, G_GNUC_UNUSED GError **error)
{
    Xlsx *xlsx = data;
    int id = (int)CLAMP(number_in(element, "numFmtId"), 0, G_MAXINT);
    void *own = NULL;
    if (g_str_equal(element->name, "numFmt"))
        g_hash_table_insert(xlsx->formats, GINT_TO_POINTER(id),
                            GINT_TO_POINTER(showing_of_code(element_value(element, "formatCode"))));
    if (g_str_equal(element->name, "xf") && xlsx->in_cell_styles) {
        guint8 showing =
            (guint8)(g_hash_table_lookup_extended(xlsx->formats, GINT_TO_POINTER(id), NULL, &own)
                         ? (Showing)GPOINTER_TO_INT(own)
                         : showing_of_id(id));
        g_byte_array_append(xlsx->styles, &showing, 1);
    }
    xlsx->in_cell_styles |= g_str_equal(element->name, "cellXfs");
    return TRUE;
}

/* Excel writes a character that XML cannot hold as _x000D_. */
static void unescape(GString *text)
{
    static const char shape[] = "_x000D_";
    for (gsize at = 0; at + strlen(shape) <= text->len; at++) {
        const char *start = text->str + at;
        if (start[0] != '_' || start[1] != 'x' ||
            strspn(start + 2, "0123456789ABCDEFabcdef") != 4 || start[strlen(shape) - 1] != '_')
            continue;
        gunichar character = (gunichar)g_ascii_strtoull(start + 2, NULL, 16);
        if (character && g_unichar_validate(character))
            g_string_insert_unichar(g_string_erase(text, (gssize)at, (gssize)strlen(shape)),
                                    (gssize)at, character);
    }
}

/* Collects the text of a value or of a string's runs, but not of the hints on how to say it. */
static void follow_text(Xlsx *xlsx, const char *name, gboolean opens)
{
    if (strcmp(name, "rPh") == 0)
        xlsx->in_phonetics = opens;
    xlsx->reader.text = opens && (*name == 't' || *name == 'v') && !name[1] && !xlsx->in_phonetics
                            ? xlsx->text
                            : NULL;
}

static gboolean open_in_strings(void *data, const Element *element, G_GNUC_UNUSED GError **error)
{
    follow_text(data, element->name, TRUE);
    return TRUE;
}

static gboolean close_in_strings(void *data, const char *name, GError **error)
{
    Xlsx *xlsx = data;
    follow_text(xlsx, name, FALSE);
    if (strcmp(name, "si") != 0)
        return TRUE;
    unescape(xlsx->text);
    g_array_append_val(xlsx->string_starts, xlsx->strings->len);
    g_string_append_len(xlsx->strings, xlsx->text->str, (gssize)xlsx->text->len + 1);
    g_string_truncate(xlsx->text, 0);
    return xlsx->strings->len + xlsx->string_starts->len * sizeof(gsize) <= CELLS_MOST_BYTES ||
           REFUSE(error, "the workbook holds over 256 MiB of text; save the sheet as CSV");
}

static void open_cell(Xlsx *xlsx, const Element *element)
{
    int column = 0;
    for (const char *at = element_value(element, "r"); g_ascii_isalpha(*at); at++)
        column = MIN(column * LETTERS + g_ascii_toupper(*at) - 'A' + 1, ROW_MOST_CELLS + 1);
    xlsx->column = MAX(column - 1, xlsx->next_column);
    const char *type = element_value(element, "t");
    memcpy(xlsx->type, *type ? type : "n", sizeof xlsx->type);
    xlsx->style = (guint)CLAMP(number_in(element, "s"), 0, G_MAXINT);
    g_string_truncate(xlsx->text, 0);
}

static gboolean open_in_sheet(void *data, const Element *element, G_GNUC_UNUSED GError **error)
{
    Xlsx *xlsx = data;
    follow_text(xlsx, element->name, TRUE);
    if (strcmp(element->name, "c") == 0)
        open_cell(xlsx, element);
    if (strcmp(element->name, "row") != 0)
        return TRUE;
    xlsx->row = (int)CLAMP(number_in(element, "r"), MIN(xlsx->row + 1, G_MAXINT / 2), G_MAXINT / 2);
    xlsx->next_column = 0;
    if (xlsx->cells)
        cells_start_row(xlsx->cells, xlsx->row);
    return TRUE;
}

static const char *number_cell(const Xlsx *xlsx)
{
    Showing showing =
        xlsx->style < xlsx->styles->len ? xlsx->styles->data[xlsx->style] : SHOWN_PLAIN;
    double number = showing == SHOWN_DATE ? g_ascii_strtod(xlsx->text->str, NULL) : LAST_DAY + 1;
    if (!(ABS(number) <= LAST_DAY)) {
        sheet_number(xlsx->cell, xlsx->text->str, showing == SHOWN_PERCENT);
        return xlsx->cell->str;
    }
    gint64 day = (gint64)(number + LAST_DAY) - LAST_DAY;
    /* Excel counts a 29 February 1900 that never was. */
    if (xlsx->from_1904)
        day += DAYS_1900_TO_1904;
    else if (day > 0 && day < FALSE_LEAP_DAY && !xlsx->by_libreoffice)
        day++;
    sheet_date(xlsx->cell, day, xlsx->by_libreoffice);
    return xlsx->cell->str;
}

/* NULL for a shared string that is not there. */
static const char *cell_text(const Xlsx *xlsx)
{
    if (xlsx->text->len == 0)
        return "";
    if (*xlsx->type == 'n')
        return number_cell(xlsx);
    if (*xlsx->type == 'b')
        return *xlsx->text->str == '0' ? "FALSE" : "TRUE";
    if (*xlsx->type != 's' || xlsx->type[1]) {
        unescape(xlsx->text);
        return xlsx->text->str;
    }
    guint64 index = g_ascii_strtoull(xlsx->text->str, NULL, 10);
    return index < xlsx->string_starts->len
               ? xlsx->strings->str + g_array_index(xlsx->string_starts, gsize, index)
               : NULL;
}

static gboolean close_in_sheet(void *data, const char *name, GError **error)
{
    Xlsx *xlsx = data;
    GError **fault = &xlsx->book->fault;
    follow_text(xlsx, name, FALSE);
    if (strcmp(name, "row") == 0 && xlsx->cells)
        xlsx->reader.done = !cells_end_row(xlsx->cells, 1, fault);
    if (strcmp(name, "c") != 0)
        return TRUE;
    const char *text = cell_text(xlsx);
    if (!text)
        return REFUSE(error,
                      "the workbook is damaged: row %d points to a text that it does not hold",
                      xlsx->row);
    xlsx->sheet->in_use |= *text != '\0';
    xlsx->reader.done =
        xlsx->cells ? !cells_add(xlsx->cells, "", xlsx->column - xlsx->next_column, fault) ||
                          !cells_add(xlsx->cells, text, 1, fault)
                    : xlsx->sheet->in_use;
    xlsx->next_column = MIN(xlsx->column + 1, ROW_MOST_CELLS + 1);
    return TRUE;
}

static gboolean read_member(Xlsx *xlsx, const char *member, XmlReader reader, GError **error)
{
    xlsx->reader = reader;
    xlsx->reader.data = xlsx;
    return !member || archive_read(xlsx->book->archive, member, &xlsx->reader, error);
}

/* The part of that type, or else the one with its usual name; NULL if there is none. */
static const char *part_of(const Xlsx *xlsx, const char *type)
{
    const char *member = g_hash_table_lookup(xlsx->targets, type);
    member = member ? member : arena_printf(xlsx->book->arena, "xl%s.xml", type);
    return archive_has(xlsx->book->archive, member) ? member : NULL;
}

static gboolean read_sheets(Xlsx *xlsx, GError **error)
{
    Workbook *book = xlsx->book;
    FOR_EACH (Worksheet, sheet, book->sheets) {
        const char *member = g_hash_table_lookup(xlsx->targets, xlsx->sheet_ids->pdata[sheet_at]);
        gboolean shown = sheet->in_use;
        sheet->in_use = FALSE;
        xlsx->sheet = sheet;
        xlsx->row = 0;
        xlsx->cells = sheet_at == book->wanted ? book->cells : NULL;
        if (!read_member(xlsx, member ? member : "", (XmlReader){open_in_sheet, close_in_sheet},
                         error))
            return FALSE;
        sheet->in_use &= shown;
    }
    return TRUE;
}

gboolean xlsx_read(Workbook *book, GError **error)
{
    Arena *arena = book->arena;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) cell = g_string_new(NULL);
    g_autoptr(GString) strings = g_string_new(NULL);
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(gsize));
    g_autoptr(GByteArray) styles = g_byte_array_new();
    Xlsx xlsx = {book,
                 .text = text,
                 .cell = cell,
                 .targets = arena_table(arena, g_str_hash, g_str_equal),
                 .sheet_ids = arena_list(arena),
                 .formats = arena_table(arena, NULL, NULL),
                 .styles = styles,
                 .strings = strings,
                 .string_starts = starts};
    return read_member(&xlsx, "xl/_rels/workbook.xml.rels", (XmlReader){open_relationship},
                       error) &&
           read_member(&xlsx, WORKBOOK, (XmlReader){open_in_workbook}, error) &&
           read_member(&xlsx, part_of(&xlsx, "/styles"), (XmlReader){open_in_styles}, error) &&
           read_member(&xlsx, part_of(&xlsx, "/sharedStrings"),
                       (XmlReader){open_in_strings, close_in_strings}, error) &&
           read_sheets(&xlsx, error);
}
