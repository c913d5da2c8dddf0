#include "campaign/report/gathering.h"

#include "campaign/internal/labels.h"
#include "campaign/internal/postings.h"

guint gathering_limit(const Gathering *gathering, guint most)
{
    return gathering->query->whole ? G_MAXUINT : most;
}

gboolean gathering_covers(const Gathering *gathering, Id who, Date on)
{
    Campaign *campaign = gathering->campaign;
    if (gathering->faction)
        return label_same(campaign, posting_faction(campaign, who, on), gathering->faction);
    return !gathering->who || who == gathering->who ||
           (who && posting_on(campaign, who, on)->superior == gathering->who);
}

gboolean gathering_knows(const Gathering *gathering, Id who, Date on)
{
    Campaign *campaign = gathering->campaign;
    return !gathering->query->for_players || posting_is_players(campaign, who, on);
}

Figure *gathering_figure(const Gathering *gathering, Id who, const char *name)
{
    Figure *figure = g_hash_table_lookup(gathering->chronicle->figure_by_id, GINT_TO_POINTER(who));
    if (!figure) {
        figure = ARENA_NEW(gathering->campaign->arena, Figure);
        *figure = (Figure){.name = name, .luck = LUCK_NONE};
    }
    return figure;
}
