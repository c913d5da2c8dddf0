#include "present/campaign.h"

#include "model/time/calendar_file.h"
#include "present/fight/field.h"
#include "present/morale.h"
#include "render/grid.h"
#include "render/list.h"

static json_t *world_json(const Out *out)
{
    const World *world = out->world;
    return json_pack("{ss? ss ss so}", "name", world->name, "rules", world->system->id, "calendar",
                     world->calendar.name, "today", json_date(out, world->today));
}

static void document_new_file(Out *out, const char *path)
{
    json_t *json = world_json(out);
    json_object_set_new(json, "file", json_text(path));
    out_document(out, json);
}

void view_founded(Out *out, const char *path)
{
    const World *world = out->world;
    out_line(out, "Started %s in %s: %s rules, %s calendar%s%s.",
             world->name ? out_paint(out, STYLE_BOLD, world->name) : "a campaign", path,
             world->system->id, world->calendar.name, world->today ? ", " : "",
             world->today ? out_day(out, world->today) : "");
    out_line(out, "Next, add someone with `muster leader add NAME`, bring in a spreadsheet with "
                  "`muster import`, or go straight to `muster fight`.");
    document_new_file(out, path);
}

void view_demo_start(Out *out, const char *path)
{
    out_line(out, "Made a sample campaign in %s.", path);
}

void view_demo_command(Out *out, const char *command)
{
    out_gap(out);
    out_line(out, "%s", out_paint(out, STYLE_DIM, arena_printf(out->arena, "$ muster%s", command)));
}

void view_demo_end(Out *out, const char *path, const char *henchman, const char *unit)
{
    out_gap(out);
    out_line(out,
             "Try `muster`, `muster list`, `muster show %s`, `muster journal`, `muster odds %s` or "
             "`muster report`.",
             henchman, unit);
    document_new_file(out, path);
}

static json_t *attention_json(const GPtrArray *attention)
{
    json_t *rows = json_array();
    FOR_EACH (const Attention, item, attention)
        json_array_append_new(rows,
                              json_pack("{ss ss? ss ss}", "kind", item->kind, "name", item->name,
                                        "text", item->text, "command", item->command));
    return rows;
}

static void show_decisions(Out *out, const Overview *overview)
{
    enum { NAMES_SHOWN = 3 };
    Grid *grid = grid_new(out, 0, "wl", NULL);
    FOR_EACH (const Attention, item, overview->decisions)
        GRID_ROW(grid, item->text, out_paint(out, STYLE_DIM, item->command));
    grid_end(grid);
    if (overview->left_out)
        out_line(
            out, "%s other factions than the players'; `muster status --all` lists everything.",
            count_text(out->arena, overview->left_out, "decision concerns", "decisions concern"));
    else if (overview->decisions->len == 0)
        out_line(out, "Nothing needs a decision. `muster help` lists the commands.");
    const GPtrArray *names[] = {[LUCK_LUCKY] = overview->lucky, [LUCK_UNLUCKY] = overview->unlucky};
    g_autoptr(GString) line = g_string_new(NULL);
    for (Luck luck = LUCK_LUCKY; luck <= LUCK_UNLUCKY; luck++)
        if (names[luck]->len)
            g_string_append_printf(line, "%s%s: %s.", line->len ? " " : "",
                                   mood_paint(out, luck_title(luck)),
                                   text_join(out->arena, names[luck], NAMES_SHOWN));
    out_gap_if_more(out);
    if (line->len)
        out_line(out, "%s", line->str);
}

void view_status(Out *out, const Overview *overview)
{
    const World *world = out->world;
    Arena *arena = out->arena;
    if (overview->fight) {
        view_field(out, overview->fight);
        json_object_update_new(out->document, json_pack("{so s[]}", "today",
                                                        json_date(out, world->today), "attention"));
        return;
    }
    out_line(out, "%s%s%s", world->name ? out_paint(out, STYLE_BOLD, world->name) : "",
             world->name ? ", " : "", world->today ? out_day(out, world->today) : "No date set");
    out_line(out, "%s, %s, %s, %s", count_text(arena, overview->leaders, "leader", "leaders"),
             count_text(arena, overview->units, "unit", "units"),
             count_text(arena, overview->henchmen, "henchman", "henchmen"),
             count_text(arena, overview->battles, "battle", "battles"));
    out_gap(out);
    show_decisions(out, overview);
    json_t *json = world_json(out);
    json_object_update_new(json, json_pack("{sn si si si si si so}", "battle", "left_out",
                                           overview->left_out, "leaders", overview->leaders,
                                           "units", overview->units, "henchmen", overview->henchmen,
                                           "battles", overview->battles, "attention",
                                           attention_json(overview->attention)));
    out_document(out, json);
}

static json_t *calendar_json(const Out *out)
{
    const Calendar *calendar = &out->world->calendar;
    json_t *parts = json_array();
    for (const CalendarPart *part = calendar->parts; part < calendar->parts + calendar->part_count;
         part++)
        json_array_append_new(parts, json_pack("{ss si sb}", "name", part->name, "days", part->days,
                                               "festival", part->festival));
    return json_pack("{ss si so ss}", "name", calendar->name, "week", calendar->week, "parts",
                     parts, "text", calendar_text(out->arena, calendar));
}

void view_calendar(Out *out)
{
    out_verbatim(out, calendar_text(out->arena, &out->world->calendar));
    out_document(out, calendar_json(out));
}

void view_calendar_change(Out *out)
{
    out_line(out, "The calendar is now %s; `muster calendar` prints it.",
             out->world->calendar.name);
    out_document(out, calendar_json(out));
}

static const char *setting_now(const Out *out, const Setting *setting)
{
    return settings_text(out->arena, &out->world->settings, setting);
}

static json_t *value_json(const Setting *setting, int value, const char *text)
{
    return setting->check || setting_word(setting, value) ? json_text(text) : json_integer(value);
}

static json_t *setting_json(const Out *out, const Setting *setting)
{
    const char *standard = setting_standard(out->arena, setting);
    const char *now = setting_now(out, setting);
    return json_pack("{ss so so sb ss}", "key", setting->key, "default",
                     value_json(setting, setting->standard, standard), "value",
                     value_json(setting, settings_value(&out->world->settings, setting), now),
                     "changed", !g_str_equal(now, standard), "meaning", setting->meaning);
}

void view_rules(Out *out)
{
    static const Column columns[] = {{"key", "setting", COLUMN_WORD},
                                     {"default"},
                                     {"standard", "default", COLUMN_LABEL, TRUE},
                                     {"value"},
                                     {"now", "now", COLUMN_LABEL, TRUE},
                                     {"changed"},
                                     {"meaning"},
                                     {"about", "meaning", COLUMN_TEXT, TRUE},
                                     {0}};
    List *list = list_new(out, columns, 0);
    FOR_EACH (const Setting, setting, out->world->settings.all) {
        json_t *row = setting_json(out, setting);
        /* A text may be long, so it goes where there is room. */
        const char *now = setting->check ? "" : setting_now(out, setting);
        if (json_is_true(json_object_get(row, "changed")))
            now = out_paint(out, STYLE_WARN, arena_printf(out->arena, "*%s", now));
        json_object_update_new(
            row, json_pack("{so ss ss}", "now", json_cell(now), "standard",
                           setting->check ? "" : setting_standard(out->arena, setting), "about",
                           setting->check ? arena_printf(out->arena, "%s: %s", setting->meaning,
                                                         setting_now(out, setting))
                                          : setting->meaning));
        list_add(list, row);
    }
    list_end(list, "");
}

void view_rule_change(Out *out, const Setting *setting, const char *before)
{
    const char *now = setting_now(out, setting);
    gboolean same = g_str_equal(now, before);
    out_line(out, "%s (%s) is %s %s%s.", setting->key, setting->meaning, same ? "already" : "now",
             out_paint(out, STYLE_BOLD, now),
             same ? "" : arena_printf(out->arena, "; it was %s", before));
    out_document(out, setting_json(out, setting));
}
