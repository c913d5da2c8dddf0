#include "present/completion.h"

#include "render/values.h"

#include <string.h>

void view_offers(Document *doc, const GPtrArray *offers, gboolean files)
{
    json_t *words = json_array();
    doc_verbatim(doc, files ? "files\n" : "words\n");
    FOR_EACH (const Offer, offer, offers) {
        /* Only a file that was edited from outside holds such a name. */
        if (strchr(offer->word, '\n'))
            continue;
        doc_verbatim(doc, arena_printf(doc->arena, "%s\n%s\n", offer->word, offer->help));
        json_array_append_new(words, json_text(offer->word));
    }
    doc_data(doc, json_pack("{sb so}", "files", files, "words", words));
}
