#include "present/maintenance.h"

#include "render/list.h"

static json_t *time_json(GDateTime *time, const char *format)
{
    g_autofree char *text = time ? g_date_time_format(time, format) : NULL;
    return json_text(text);
}

static json_t *line_json(const LogLine *line)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(line->time);
    return json_pack("{si so ss sb ss}", "number", line->number, "time",
                     time_json(time, "%Y-%m-%dT%H:%M:%SZ"), "command", line->command, "undone",
                     line->undone, "mark", line->mark);
}

void view_log(Out *out, const GPtrArray *lines, int limit)
{
    static const Column columns[] = {{"number", "#", COLUMN_LABEL},        {"time"},
                                     {"local", "time", COLUMN_WORD, TRUE}, {"command", "command"},
                                     {"undone", "undone", COLUMN_WORD},    {0}};
    List *list = list_new(out, columns, limit);
    FOR_EACH (const LogLine, line, lines) {
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(line->time);
        json_t *row = line_json(line);
        json_object_set_new(row, "local", time_json(time, "%Y-%m-%d %H:%M"));
        list_add(list, row);
    }
    list_end(list, "The log is empty.");
}

void view_rewound(Out *out, const GPtrArray *lines, gboolean redone)
{
    json_t *rows = json_array();
    FOR_EACH (const LogLine, line, lines) {
        out_line(out, "%s: %s", redone ? "Redid" : "Undid", line->command);
        if (line->final)
            out_line(out, "  An import of battles cannot be redone; run it again instead.");
        json_array_append_new(rows, line_json(line));
    }
    out_document(out, json_pack("{so}", redone ? "redone" : "undone", rows));
}

void view_backup(Out *out, const char *copy)
{
    out_line(out, "Backed up to %s.", copy);
    out_document(out, json_pack("{so}", "file", json_text(copy)));
}

void view_restored(Out *out, const char *path, const char *copy, const char *aside)
{
    out_line(out, "Restored %s from %s.", path, copy);
    if (aside)
        out_line(out, "The campaign as it was until now is kept as %s.", aside);
    out_document(out, json_pack("{so so so}", "file", json_text(path), "from", json_text(copy),
                                "kept", json_text(aside)));
}

void view_comparison(Out *out, const char *path, const char *copy, const Comparison *comparison)
{
    static Keyword kinships[] = {"same", "older", "newer", "diverged", "unrelated"};
    const char *here = count_text(out->arena, comparison->only_here, "change", "changes");
    const char *there = count_text(out->arena, comparison->only_there, "change", "changes");
    if (comparison->kinship == KIN_SAME)
        out_line(out, "%s is the same as %s.", copy, path);
    else if (comparison->kinship == KIN_OLDER)
        out_line(out, "%s is an older copy of %s, and lacks its last %s.", copy, path, here);
    else if (comparison->kinship == KIN_NEWER)
        out_line(out, "%s is a newer copy of %s, with %s more.", copy, path, there);
    else if (comparison->kinship == KIN_DIVERGED)
        out_line(out,
                 "Both have changed since they were the same: %s has %s of its own, and %s has %s. "
                 "`muster log` lists them.",
                 path, here, copy, there);
    else
        out_line(out, "%s is another campaign, and not a copy of %s.", copy, path);
    out_document(out, json_pack("{so ss si si}", "file", json_text(copy), "relation",
                                kinships[comparison->kinship], "only_here", comparison->only_here,
                                "only_there", comparison->only_there));
}

void view_findings(Out *out, const char *path, const GPtrArray *findings)
{
    json_t *rows = json_array();
    if (findings->len == 0)
        out_line(out, "%s is sound. It passes all of SQLite's checks, and muster's own.", path);
    FOR_EACH (const Finding, finding, findings) {
        out_line(out, "%s %s.", out_paint(out, STYLE_BAD, "Problem:"), finding->problem);
        out_line(out, "  Remedy: %s.", finding->remedy);
        json_array_append_new(rows, json_pack("{so so}", "problem", json_text(finding->problem),
                                              "remedy", json_text(finding->remedy)));
    }
    out_document(out, json_pack("{sb so}", "ok", findings->len == 0, "findings", rows));
}

void view_written(Out *out, const char *path, const char *what)
{
    out_line(out, "Wrote %s to %s.", what, path);
    out_document(out, json_pack("{so}", "file", json_text(path)));
}
