#include "hosts/server/site.h"

#include "base/platform.h"

#include <string.h>

#define BEARER "Bearer "

enum { HTTP_PORT = 80 };

static gboolean make_token(char *token)
{
    guchar bytes[TOKEN_BYTES];
    if (!platform_random(bytes, sizeof bytes))
        return FALSE;
    for (gsize i = 0; i < sizeof bytes; i++)
        g_snprintf(token + 2 * i, 3, "%02x", bytes[i]);
    return TRUE;
}

/* A home network is likelier to be the table's than that of a container or a tunnel. */
static int home_first(const void *a, const void *b)
{
    return g_str_has_prefix(*(char *const *)b, "192.168.") -
           g_str_has_prefix(*(char *const *)a, "192.168.");
}

gboolean site_prepare(Site *site, gboolean on_network)
{
    site->hosts = on_network ? network_addresses() : g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_sort(site->hosts, home_first);
    g_ptr_array_add(site->hosts, g_strdup("127.0.0.1"));
    g_ptr_array_add(site->hosts, g_strdup("localhost"));
    return make_token(site->gm_token) && make_token(site->players_token);
}

char *site_link(const Site *site, const char *host, Visitor visitor)
{
    gboolean gm = visitor == VISITOR_GM;
    return g_strdup_printf("http://%s:%d/%s#%s", host, site->port, gm ? "" : "watch",
                           gm ? site->gm_token : site->players_token);
}

/* A name that merely resolves to this machine may be another site's, which is why it is refused. */
gboolean site_is_addressed(const Site *site, const char *host, const char *origin)
{
    gboolean known = FALSE;
    for (guint i = 0; host && i < site->hosts->len; i++) {
        const char *name = site->hosts->pdata[i];
        g_autofree char *own = g_strdup_printf("%s:%d", name, site->port);
        known |= g_ascii_strcasecmp(host, own) == 0 ||
                 (site->port == HTTP_PORT && g_str_equal(host, name));
    }
    g_autofree char *own_origin = g_strconcat("http://", host, NULL);
    return known && (!origin || g_ascii_strcasecmp(origin, own_origin) == 0);
}

/* Takes as long however much of it is right. */
static gboolean is_token(const char *offered, const char *token)
{
    if (strlen(offered) != strlen(token))
        return FALSE;
    int difference = 0;
    for (gsize i = 0; token[i]; i++)
        difference |= offered[i] ^ token[i];
    return difference == 0;
}

Visitor site_visitor(const Site *site, const char *authorization)
{
    if (!authorization || g_ascii_strncasecmp(authorization, BEARER, strlen(BEARER)) != 0)
        return VISITOR_STRANGER;
    const char *offered = authorization + strlen(BEARER);
    if (is_token(offered, site->gm_token))
        return VISITOR_GM;
    return is_token(offered, site->players_token) ? VISITOR_PLAYER : VISITOR_STRANGER;
}
