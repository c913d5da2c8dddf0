/* The chronicle as headless Chromium lays it out on a phone. */
#include "campaigns.h"

#include <string.h>
#include <unistd.h>

#define FOUND "<pre id=\"found\">"

static json_t *found;

static const char *find_program(const char *const *names)
{
    for (const char *const *name = names; *name; name++) {
        char *path = g_find_program_in_path(*name);
        if (path)
            return arena_keep(arena, path);
    }
    print_message("skipped: %s is not on PATH\n", *names);
    skip();
    return NULL;
}

static char *run_program(const char *line)
{
    char *out = NULL;
    g_autofree char *err = NULL;
    int status = 0;
    assert_done(g_spawn_command_line_sync(line, &out, &err, &status, &fault));
    if (status != 0)
        fail_msg("%s failed:\n%s", line, err);
    return arena_keep(arena, out);
}

/* Opens a file of the current folder, and returns what Chromium prints. */
static char *browse(const char *file, const char *flag)
{
    const char *chromium =
        find_program((const char *[]){"chromium", "chromium-browser", "google-chrome", NULL});
    g_autofree char *profile = g_dir_make_tmp("muster-chromium-XXXXXX", NULL);
    g_autofree char *path = g_canonicalize_filename(file, NULL);
    g_autofree char *address = g_filename_to_uri(path, NULL, NULL);
    char *printed = run_program(
        LINE("'%s' --headless --disable-gpu --disable-quic --no-first-run "
             "--disable-background-networking --disable-component-update --disable-sync %s "
             "'--user-data-dir=%s' %s \"%s\"",
             chromium, geteuid() == 0 ? "--no-sandbox" : "", profile, flag, address));
    run_program(LINE("rm -rf '%s'", profile));
    return printed;
}

/* A window cannot be as narrow as a phone, so the page goes in a frame. Sets `found`. */
static void measure(const char *command)
{
    g_autofree char *page = g_markup_escape_text(ok("%s", command), -1);
    put_file("frame.html",
             LINE("<!DOCTYPE html><meta charset='utf-8'>" FOUND "</pre><script>%s</script>"
                  "<iframe width='375' height='667' scrolling='no' srcdoc='%s'></iframe>",
                  file_text(source_path("tests/report/measure.js")), page));
    char *document = browse("frame.html", "--dump-dom");
    assert_has(document, FOUND);
    char *code = strstr(document, FOUND) + strlen(FOUND);
    code[strcspn(code, "<")] = '\0';
    gsize size = 0;
    g_autofree guchar *text = g_base64_decode(code, &size);
    json_decref(found);
    found = json_loadb((const char *)text, size, 0, NULL);
    assert_non_null(found);
}

static void assert_fits_and_stands_alone(void)
{
    assert_at(found, "overflowing", "[]");
    assert_at(found, "width", "375");
    assert_at(found, "overlapping", "[]");
    assert_at(found, "small_links", "0");
    assert_at(found, "tiny", "0");
    assert_at(found, "fetched", "[]");
    assert_at(found, "scripts", "0");
    assert_at(found, "broken_links", "0");
}

/* Counted from data/demo.json.
 *
 * Barrow Field is classic. The undead check at 16 lost, and not when the last fall; the levy checks
 * at 48 lost and on being rallied. At the Siege of Ashmere four d20 forces open, and then the pikes
 * check three times, the tusk three and the crossbows once; the ogres check twice.
 * A henchman has a point for his hiring, each change of his number, and his leaving. */
TEST(the_demo_has_a_point_for_each_check_and_each_change)
{
    ok("demo");
    measure("report");
    assert_at(found, "charts.*.card+points",
              "Barrow Field 1,Barrow Field 2,Siege of Ashmere 11,Siege of Ashmere 2,"
              "Osric 2,Tamsin 5,Wat 9,Pell 2");
    assert_at(found, "charts.0.axes", "Die/Round");
    assert_at(found, "charts.2.axes", "Morale score/Round");
    assert_at(found, "charts.4.axes", "Morale number/Date");
    assert_fits_and_stands_alone();
}

TEST(the_players_edition_fits_and_charts_no_morale)
{
    ok("demo");
    measure("report --players");
    assert_at(found, "charts", "[]");
    assert_fits_and_stands_alone();
}

/* Wolves open, are set and advance, hobgoblins open, check and flee, and the unit opens; soldiers
 * open and check, and spears open; the orcs fail and are cornered. A check for abuse is not of the
 * battle. */
TEST(extremes_fit)
{
    campaign_of_extremes();
    measure("report");
    assert_at(found, "charts.*.points", "7,3,2,2");
    assert_fits_and_stands_alone();
}

TEST(markup_in_a_name_is_shown_as_typed)
{
    campaign_of_markup();
    measure("report");
    assert_at(found, "title", "<b>Ragna & Co");
    assert_at(found, "charts.0.card", "'><b>Ford");
    assert_fits_and_stands_alone();
}

TEST(a_long_history_fits)
{
    campaign_of_generals();
    measure("report");
    assert_fits_and_stands_alone();
}

TEST(what_is_folded_on_a_screen_is_printed)
{
    const char *reader = find_program((const char *[]){"pdftotext", NULL});
    ok_each("demo", "report -o page.html");
    measure("report");
    assert_string_not_equal(json_at(found, "hidden"), "0");
    browse("page.html", "--print-to-pdf=page.pdf");
    const char *printed = run_program(LINE("'%s' page.pdf -", reader));
    assert_has(printed, "Wat falls, wounded.");
    assert_has(printed, "Drew Hollin Gate.");
    assert_lacks(printed, "Unfold everything");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(the_demo_has_a_point_for_each_check_and_each_change),
              CLI_TEST(the_players_edition_fits_and_charts_no_morale), CLI_TEST(extremes_fit),
              CLI_TEST(markup_in_a_name_is_shown_as_typed), CLI_TEST(a_long_history_fits),
              CLI_TEST(what_is_folded_on_a_screen_is_printed));
}
