/* The chronicle as Markdown notes that link to one another. */
#pragma once

#include "view/vault/subjects.h"

/* What a file must become. */
typedef struct {
    const char *path; /* within the vault */
    const char *text; /* NULL removes it */
    gboolean is_new;
} Revision;

typedef struct {
    GPtrArray *revisions; /* of Revision: only those that change something */
    int notes;            /* that the vault then has */
} Vault;

/* `found` is of Found. A note on something that is gone or renamed is removed, unless the GM has
 * written in it. */
Vault vault_revise(const Out *out, const Chronicle *chronicle, const GPtrArray *found);
void view_vault(Out *out, const char *folder, const Vault *vault, gboolean for_players);
