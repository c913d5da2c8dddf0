#include "hosts/server/routes.h"

#include "base/embedded.h"
#include "hosts/server/relay.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* A body that is refused is still read, within reason, or its sender might never see the answer. */
enum { BODY_MOST_BYTES = 64 * 1024, DRAINED_MOST_BYTES = 8 * 1024 * 1024 };
enum { MOST_CONNECTIONS = 900, IDLE_SECONDS = 20, STACK_BYTES = 512 * 1024 };

#define JSON "application/json"
#define POLICY                                                                                     \
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src "        \
    "'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "                        \
    "require-trusted-types-for 'script'"

typedef struct {
    const Site *site;
    struct MHD_Connection *connection;
    const char *method, *path;
    GString *body;
    guint64 length; /* of all that was sent, or is said to be coming */
} Request;

static const char *header(const Request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

/* `tag` may be NULL. */
static enum MHD_Result reply(const Request *request, unsigned status, const char *type,
                             const void *bytes, gsize size, const char *tag)
{
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Content-Security-Policy", POLICY);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Referrer-Policy", "no-referrer");
    MHD_add_response_header(response, "Cache-Control", "no-store");
    if (tag)
        MHD_add_response_header(response, "ETag", tag);
    if (status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    enum MHD_Result queued = MHD_queue_response(request->connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result reply_with(const Request *request, unsigned status, const char *key,
                                  const char *text)
{
    json_auto_t *document = json_pack("{ss}", key, text);
    g_autofree char *body = json_dumps(document, 0);
    return reply(request, status, JSON, body, strlen(body), NULL);
}

static enum MHD_Result refuse(const Request *request, unsigned status, const char *why)
{
    return reply_with(request, status, "error", why);
}

static enum MHD_Result pass_on(const Request *request, GBytes *answer, const char *tag)
{
    if (!answer)
        return refuse(request, MHD_HTTP_INTERNAL_SERVER_ERROR,
                      "muster did not finish. Look at the terminal where the screen was started.");
    if (tag && g_strcmp0(tag, header(request, "If-None-Match")) == 0)
        return reply(request, MHD_HTTP_NOT_MODIFIED, JSON, "", 0, tag);
    return reply(request, MHD_HTTP_OK, JSON, g_bytes_get_data(answer, NULL),
                 g_bytes_get_size(answer), tag);
}

static enum MHD_Result serve_run(const Request *request)
{
    g_autoptr(GBytes) answer = relay_run(request->site, request->body);
    return pass_on(request, answer, NULL);
}

static enum MHD_Result serve_page_data(const Request *request)
{
    g_autofree char *tag = NULL;
    g_autoptr(GBytes) answer = relay_page(
        request->site, g_str_equal(request->path, "/board") ? VISITOR_GM : VISITOR_PLAYER, &tag);
    return pass_on(request, answer, tag);
}

static enum MHD_Result serve_link(const Request *request)
{
    g_autofree char *link =
        site_link(request->site, request->site->hosts->pdata[0], VISITOR_PLAYER);
    return reply_with(request, MHD_HTTP_OK, "players_url", link);
}

/* The pages are the same for every campaign, so they need no token. */
static enum MHD_Result serve_file(const Request *request)
{
    static const struct {
        const char *ending, *type;
        const Embedded *files;
    } kinds[] = {{"", "text/html; charset=utf-8", EMBEDDED_PAGES},
                 {".js", "text/javascript; charset=utf-8", EMBEDDED_SCRIPTS},
                 {".css", "text/css; charset=utf-8", EMBEDDED_SHEETS},
                 {".svg", "image/svg+xml", EMBEDDED_PICTURES}};
    const char *wanted = g_str_equal(request->path, "/") ? "/gm" : request->path;
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        for (const Embedded *file = kinds[i].files; file->name; file++) {
            g_autofree char *path = g_strconcat("/", file->name, kinds[i].ending, NULL);
            if (g_str_equal(path, wanted))
                return reply(request, MHD_HTTP_OK, kinds[i].type, file->text, strlen(file->text),
                             NULL);
        }
    return refuse(request, MHD_HTTP_NOT_FOUND, "There is no such page.");
}

typedef struct {
    const char *path; /* NULL for any other */
    const char *method;
    Visitor least;
    enum MHD_Result (*serve)(const Request *request);
} Route;

static enum MHD_Result route(const Request *request)
{
    static const Route routes[] = {{"/run", "POST", VISITOR_GM, serve_run},
                                   {"/board", "GET", VISITOR_GM, serve_page_data},
                                   {"/link", "GET", VISITOR_GM, serve_link},
                                   {"/players", "GET", VISITOR_PLAYER, serve_page_data},
                                   {NULL, "GET", VISITOR_STRANGER, serve_file}};
    const Route *found = routes;
    while (found->path && !g_str_equal(found->path, request->path))
        found++;
    Visitor visitor = site_visitor(request->site, header(request, "Authorization"));
    if (!site_is_addressed(request->site, header(request, "Host"), header(request, "Origin")))
        return refuse(request, MHD_HTTP_FORBIDDEN,
                      "Open the screen by one of the links that muster printed.");
    if (visitor < found->least && visitor == VISITOR_STRANGER)
        return refuse(
            request, MHD_HTTP_UNAUTHORIZED,
            "This link does not open the screen. Each run of muster screen prints new links.");
    if (visitor < found->least)
        return refuse(request, MHD_HTTP_FORBIDDEN, "The players' link can only watch.");
    if (request->length > BODY_MOST_BYTES)
        return refuse(request, MHD_HTTP_CONTENT_TOO_LARGE, "A request can be at most 64 KiB.");
    if (!g_str_equal(request->method, found->method))
        return refuse(request, MHD_HTTP_METHOD_NOT_ALLOWED, "That method cannot be used here.");
    return found->serve(request);
}

/* Is called for the headers, for each piece of the body, and once more at its end. */
static enum MHD_Result take(void *site, struct MHD_Connection *connection, const char *path,
                            const char *method, G_GNUC_UNUSED const char *version,
                            const char *piece, size_t *size, void **state)
{
    Request *request = *state;
    if (!request) {
        *state = request = g_memdup2(&(Request){site, connection, method, path, g_string_new(NULL)},
                                     sizeof *request);
        const char *declared = header(request, "Content-Length");
        guint64 length = declared ? g_ascii_strtoull(declared, NULL, 10) : 0;
        if (length <= (header(request, "Expect") ? BODY_MOST_BYTES : DRAINED_MOST_BYTES))
            return MHD_YES;
        request->length = length;
        return route(request);
    }
    if (*size == 0)
        return route(request);
    request->length += *size;
    if (request->length <= BODY_MOST_BYTES)
        g_string_append_len(request->body, piece, (gssize)*size);
    *size = 0;
    return request->length <= DRAINED_MOST_BYTES ? MHD_YES : MHD_NO;
}

static void forget(G_GNUC_UNUSED void *site, G_GNUC_UNUSED struct MHD_Connection *connection,
                   void **state, G_GNUC_UNUSED enum MHD_RequestTerminationCode why)
{
    Request *request = g_steal_pointer(state);
    if (request)
        g_string_free(request->body, TRUE);
    g_free(request);
}

struct MHD_Daemon *routes_serve(const Site *site, gintptr listener)
{
    return MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, NULL, NULL,
        take, (void *)site, MHD_OPTION_LISTEN_SOCKET, (MHD_socket)listener,
        MHD_OPTION_NOTIFY_COMPLETED, forget, NULL, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_BYTES, MHD_OPTION_END);
}
