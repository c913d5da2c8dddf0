#include "store/internal/recording.h"

#include "store/marks.h"

enum { STEPS_KEPT = 1000 };

void recording_start(Store *store)
{
    if (!store->failure &&
        store_accept(store, sqlite3session_create(store->db, "main", &store->session)))
        store_accept(store, sqlite3session_attach(store->session, NULL));
}

void recording_finish(Store *store, const char *command)
{
    if (!store->session) {
        marks_add(store, command, NULL, 0);
        return;
    }
    int size = 0;
    void *changeset = NULL;
    store_accept(store, sqlite3session_changeset(store->session, &size, &changeset));
    g_clear_pointer(&store->session, sqlite3session_delete);
    if (size > 0 || store->bulk.count > 0) {
        /* The battles of an import are not in the changeset, so their digest stands for them. */
        gint64 id = store->bulk.count ? marks_add(store, command, &store->bulk, sizeof store->bulk)
                                      : marks_add(store, command, changeset, size);
        /* A new change ends the redo line, and the oldest step makes room. */
        RUN(store,
            "DELETE FROM step WHERE id IN (SELECT id FROM step WHERE undone = 1 UNION ALL SELECT "
            "id FROM "
            "(SELECT id FROM step WHERE undone = 0 ORDER BY id DESC LIMIT -1 OFFSET ?))",
            INT(STEPS_KEPT - 1));
        RUN(store,
            "INSERT INTO step (id, undone, first_battle, battles, digest, changeset) VALUES (?, 0, "
            "?, ?, ?, ?)",
            INT(id), INT(store->bulk.first), INT(store->bulk.count), INT(store->bulk.digest),
            value_blob(changeset, size));
    }
    sqlite3_free(changeset);
}
