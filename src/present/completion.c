#include "present/completion.h"

#include <string.h>

void view_offers(Out *out, const GPtrArray *offers, gboolean files)
{
    json_t *words = json_array();
    out_verbatim(out, files ? "files\n" : "words\n");
    FOR_EACH (const Offer, offer, offers) {
        /* Only a file that was edited from outside holds such a name. */
        if (strchr(offer->word, '\n'))
            continue;
        out_verbatim(out, arena_printf(out->arena, "%s\n%s\n", offer->word, offer->help));
        json_array_append_new(words, json_text(offer->word));
    }
    out_document(out, json_pack("{sb so}", "files", files, "words", words));
}
