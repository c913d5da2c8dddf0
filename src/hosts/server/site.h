/* One run of the screen's server: what it serves, and who may ask. */
#pragma once

#include <glib.h>

enum { TOKEN_BYTES = 16 };

typedef struct {
    char *muster, *campaign; /* paths */
    int port;
    GPtrArray *hosts; /* of strings: each name that it may be reached by, the one to print first */
    char gm_token[2 * TOKEN_BYTES + 1], players_token[2 * TOKEN_BYTES + 1];
} Site;

typedef enum { VISITOR_STRANGER, VISITOR_PLAYER, VISITOR_GM } Visitor;

/* Makes its tokens and finds its hosts. FALSE if the system has no randomness to give. */
gboolean site_prepare(Site *site, gboolean on_network);
/* The link to a visitor's page through `host`, which the caller frees. */
char *site_link(const Site *site, const char *host, Visitor visitor);

/* Whether a request's Host and Origin headers are the site's own. Either may be NULL. */
gboolean site_is_addressed(const Site *site, const char *host, const char *origin);
/* Whose token is in an Authorization header, which may be NULL. */
Visitor site_visitor(const Site *site, const char *authorization);
