/* The log, undo, backups and the doctor's findings. */
#pragma once

#include "model/results/results.h"
#include "render/document.h"

/* `lines` are of LogLine. */
void view_log(Document *doc, const GPtrArray *lines, int limit);
void view_rewound(Document *doc, const GPtrArray *lines, gboolean redone);
void view_backup(Document *doc, const char *copy);
/* `aside` may be NULL. */
void view_restored(Document *doc, const char *path, const char *copy, const char *aside);
void view_comparison(Document *doc, const char *path, const char *copy,
                     const Comparison *comparison);
/* `findings` are of Finding. */
void view_findings(Document *doc, const char *path, const GPtrArray *findings);
/* A file that a command has written, and what it holds: "12 rows". */
void view_written(Document *doc, const char *path, const char *what);
