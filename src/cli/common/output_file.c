#include "cli/common/output_file.h"

#include "base/draft.h"
#include "base/file.h"
#include "view/maintenance.h"

#include <errno.h>

static const char *write_to(Call *call, const char *file, const char *path, Format format,
                            Writer writer)
{
    FILE *stream = file_open(file, "w");
    int failure = stream ? 0 : errno;
    const char *what = NULL;
    if (stream) {
        g_auto(Out) out = out_new(call->arena, stream);
        out.world = call->out->world;
        out.format = format;
        out.flow = FLOW_STREAMED;
        what = writer(call, &out);
        failure = out_finish(&out);
        if (fclose(stream) != 0 && !failure)
            failure = errno;
    }
    if (failure)
        call_fail(call, FAULT_REFUSED, "cannot write %s: %s", path, g_strerror(failure));
    return what;
}

void call_write_file(Call *call, const char *path, Format format, Writer writer)
{
    g_auto(Draft) draft = {0};
    /* A device or a pipe has nothing to keep whole, and must not be replaced. */
    gboolean direct =
        g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
    if (!*path)
        call_fail(call, FAULT_REFUSED, "--output: the path is empty");
    else if (path_same(path, call->path))
        call_fail(call, FAULT_REFUSED, "%s is the campaign itself; choose another name", path);
    else if (!direct && file_is_database(path))
        call_fail(call, FAULT_REFUSED,
                  "%s is a database, perhaps a backup, and muster will not overwrite it; choose "
                  "another name",
                  path);
    if (call->error || (!direct && !draft_start(&draft, path, &call->error)))
        return;
    const char *what = write_to(call, direct ? path : draft.path, path, format, writer);
    if (call->error || !campaign_sound(call->campaign, &call->error) ||
        (!direct && !draft_publish(&draft, TRUE, &call->error)))
        return;
    call->saved = TRUE;
    if (!path_same(path, "/dev/stdout"))
        view_written(call->out, path, what);
}
