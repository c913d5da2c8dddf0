#include "base/error.h"

/* Counted, because the copies of an error share it. */
typedef struct {
    Arena *arena;
    const void *detail;
} Attachment;

typedef struct {
    Attachment *attachment;
} MusterErrorPrivate;

static void muster_error_private_init(MusterErrorPrivate *own)
{
    own->attachment = NULL;
}

static void muster_error_private_copy(const MusterErrorPrivate *from, MusterErrorPrivate *to)
{
    to->attachment = from->attachment ? g_rc_box_acquire(from->attachment) : NULL;
}

static void free_attachment(void *attachment)
{
    arena_free(((Attachment *)attachment)->arena);
}

static void muster_error_private_clear(MusterErrorPrivate *own)
{
    if (own->attachment)
        g_rc_box_release_full(own->attachment, free_attachment);
}

G_DEFINE_EXTENDED_ERROR(MusterError, muster_error)

void error_attach(GError *error, Arena *arena, const void *detail)
{
    Attachment attachment = {arena, detail};
    muster_error_get_private(error)->attachment = g_rc_box_dup(sizeof attachment, &attachment);
}

const void *error_detail(const GError *error)
{
    const Attachment *attachment =
        error->domain == MUSTER_ERROR ? muster_error_get_private(error)->attachment : NULL;
    return attachment ? attachment->detail : NULL;
}
