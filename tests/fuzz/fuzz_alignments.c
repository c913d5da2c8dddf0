#include "fuzz.h"

#include "model/roster/alignment.h"

void fuzz(G_GNUC_UNUSED Arena *arena, const char *bytes, gsize size)
{
    GError *error = NULL;
    int alignment = UNKNOWN;
    if (fuzz_is_text(bytes, size) && fuzz_done(alignment_parse(bytes, &alignment, &error), &error))
        g_assert_true(alignment >= UNKNOWN && alignment <= ALIGNMENT_CE);
}
