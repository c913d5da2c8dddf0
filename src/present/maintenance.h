/* The log, undo, backups and the doctor's findings. */
#pragma once

#include "model/results/results.h"
#include "render/out.h"

/* `lines` are of LogLine. */
void view_log(Out *out, const GPtrArray *lines, int limit);
void view_rewound(Out *out, const GPtrArray *lines, gboolean redone);
void view_backup(Out *out, const char *copy);
/* `aside` may be NULL. */
void view_restored(Out *out, const char *path, const char *copy, const char *aside);
void view_comparison(Out *out, const char *path, const char *copy, const Comparison *comparison);
/* `findings` are of Finding. */
void view_findings(Out *out, const char *path, const GPtrArray *findings);
/* A file that a command has written, and what it holds: "12 rows". */
void view_written(Out *out, const char *path, const char *what);
