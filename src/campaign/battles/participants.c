#include "campaign/battles/participants.h"

#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "campaign/internal/sheets.h"
#include "rules/morale/classic.h"
#include "store/sheets.h"

#include <string.h>

typedef struct {
    Campaign *campaign;
    const Invitation *invitation;
    GPtrArray *named;   /* of Entrant */
    GPtrArray *without; /* of Listing */
} Gathering;

static Entrant *entrant_find(const GPtrArray *entrants, Id id)
{
    FOR_EACH (Entrant, entrant, entrants)
        if (entrant->sheet->id == id)
            return entrant;
    return NULL;
}

static Entrant *entrant_add(Campaign *campaign, GPtrArray *entrants, Sheet *sheet, int group)
{
    Entrant *entrant = ARENA_NEW(campaign->arena, Entrant);
    *entrant = (Entrant){.sheet = sheet, .group = group};
    g_ptr_array_add(entrants, entrant);
    return entrant;
}

static gboolean left_out(const Gathering *gathering, Id id)
{
    FOR_EACH (const Listing, listing, gathering->without)
        if (listing->id == id)
            return TRUE;
    return FALSE;
}

static gboolean is_taken(const Gathering *gathering, Id id)
{
    const Fight fight = {.combatants = (GPtrArray *)gathering->invitation->taken};
    return fight.combatants && fight_find(&fight, id);
}

static gboolean name_is_used(const Gathering *gathering, const char *name)
{
    Campaign *campaign = gathering->campaign;
    const GPtrArray *taken = gathering->invitation->taken;
    const char *key = name_key(campaign->arena, name);
    FOR_EACH (const Entrant, entrant, gathering->named)
        if (g_str_equal(name_key(campaign->arena, entrant->sheet->name), key))
            return TRUE;
    return lookup_exact(campaign, name) || (taken && lookup_seated(campaign, taken, name));
}

/* The length of the count in "1,200 orcs"; 0 if the text is no count and name. */
static gsize count_length(const char *text)
{
    gsize length = g_ascii_isdigit(*text) ? strspn(text, "0123456789,") : 0;
    return text[length] == ' ' ? length : 0;
}

/* Reads what follows the colon of "12 orcs:high" or "12 orcs:9". */
static gboolean read_classic(Sheet *sheet, const char *text, GError **error)
{
    sheet->rules = SYSTEM_CLASSIC;
    if (g_ascii_isdigit(*text))
        return number_parse(text, 0, SCORE_MOST, &sheet->base, error);
    return keyword_parse(CLASSES, text, &sheet->morale_class, error);
}

static gboolean add_one_off(Gathering *gathering, char *text, int group, GError **error)
{
    Campaign *campaign = gathering->campaign;
    Sheet *sheet = roster_blank(campaign, ROLE_UNIT, NULL);
    char *rest = text + count_length(text);
    *rest++ = '\0';
    char *colon = strrchr(rest, ':');
    if (colon)
        *colon = '\0';
    const char *name = name_parse_roster(campaign->arena, rest, error);
    if (!name)
        return FALSE;
    sheet->morale_class = classic_class_of(campaign->arena, name);
    if (!number_parse(text, 1, STRENGTH_MOST, &sheet->size, error) ||
        (colon && !read_classic(sheet, g_strstrip(colon + 1), error))) {
        g_prefix_error(error, "%s: ", name);
        return FALSE;
    }
    sheet->name = name;
    for (int number = 2; name_is_used(gathering, sheet->name); number++)
        sheet->name = arena_printf(campaign->arena, "%s %d", name, number);
    entrant_add(campaign, gathering->named, sheet, group)->foe =
        arena_printf(campaign->arena, "%s %s", number_text(campaign->arena, sheet->size), name);
    return TRUE;
}

static gboolean add_sheet(Gathering *gathering, Sheet *sheet, int group, gboolean in_party,
                          GError **error)
{
    if (left_out(gathering, sheet->id) || is_taken(gathering, sheet->id))
        return in_party || REFUSE(error, "%s is %s", sheet->name,
                                  is_taken(gathering, sheet->id)
                                      ? "already in the battle"
                                      : "both named and left out by --without; choose one");
    Entrant *earlier = entrant_find(gathering->named, sheet->id);
    if (earlier && earlier->group != group && earlier->in_party == in_party)
        return REFUSE(error, "%s is named on both sides; choose one", sheet->name);
    /* Someone named for himself goes where he is named, and not with his party. */
    if (earlier && (earlier->group == group || in_party)) {
        earlier->in_party &= in_party;
        return TRUE;
    }
    g_ptr_array_remove(gathering->named, earlier);
    entrant_add(gathering->campaign, gathering->named, sheet, group)->in_party = in_party;
    return TRUE;
}

static gboolean add_party(Gathering *gathering, const Sheet *party, int group, GError **error)
{
    gboolean anyone = FALSE;
    const GPtrArray *members = sheets_party(gathering->campaign->store, party->id);
    FOR_EACH (Sheet, member, members) {
        anyone |= member->status == STATUS_ACTIVE;
        if (member->status == STATUS_ACTIVE && !add_sheet(gathering, member, group, TRUE, error))
            return FALSE;
    }
    return anyone || REFUSE(error, "the party %s has no active members", party->name);
}

static Sheet *create_leader(Campaign *campaign, const char *text, GError **error)
{
    const char *name = name_parse_roster(campaign->arena, text, error);
    if (!name)
        return NULL;
    Sheet *sheet = roster_blank(campaign, ROLE_LEADER, name);
    sheets_save(campaign->store, sheet);
    campaign_tell(campaign, "Added %s as a leader.", name);
    return sheet;
}

static Sheet *find_named(const Gathering *gathering, const char *text, GError **error)
{
    gboolean active_only = gathering->invitation->active_only;
    g_autoptr(GError) fault = NULL;
    Sheet *sheet = lookup_sheet(gathering->campaign, text, SORT_ANY,
                                active_only ? MATCH_ACTIVE : MATCH_ANY, &fault);
    if (sheet)
        return sheet;
    const char *advice = active_only ? " A one-off group has a count, as in \"12 hobgoblins\""
                                     : " --create adds a new leader, and --foe names an enemy who "
                                       "is not on the roster";
    if (fault->code == FAULT_NO_MATCH)
        return REFUSE_NULL(error, "%s.%s", fault->message, advice);
    return REFUSE_NULL(error, "%s", fault->message);
}

static gboolean add_naming(Gathering *gathering, const Naming *naming, GError **error)
{
    Campaign *campaign = gathering->campaign;
    char *text = g_strstrip(arena_text(campaign->arena, naming->text));
    gboolean known = lookup_exact(campaign, text) != NULL;
    if (!known && count_length(text))
        return add_one_off(gathering, text, naming->group, error);
    Sheet *sheet = !known && gathering->invitation->create ? create_leader(campaign, text, error)
                                                           : find_named(gathering, text, error);
    if (!sheet)
        return FALSE;
    return sheet->kind == KIND_PARTY ? add_party(gathering, sheet, naming->group, error)
                                     : add_sheet(gathering, sheet, naming->group, FALSE, error);
}

/* Adds the leader whom `entrant` brings, if there is one, to `entrants`. */
static gboolean bring(const Gathering *gathering, const Entrant *entrant, GPtrArray *entrants,
                      GError **error)
{
    Campaign *campaign = gathering->campaign;
    Id id = entrant->sheet->kind == KIND_PERSON
                ? load_service(campaign, entrant->sheet->id, gathering->invitation->on).liege
                : entrant->sheet->leader;
    if (!id || entrant_find(gathering->named, id) || left_out(gathering, id) ||
        is_taken(gathering, id))
        return TRUE;
    Sheet *leader = sheets_load(campaign->store, id);
    const Entrant *earlier = entrant_find(entrants, id);
    if (earlier && earlier->group != entrant->group)
        return REFUSE(error,
                      "%s leads both %s and %s, who are on different sides; name him on one, or "
                      "leave him out with --without %s",
                      leader->name, earlier->brought_by->name, entrant->sheet->name,
                      campaign_quote(campaign, leader->name));
    if (!earlier && leader->status == STATUS_ACTIVE)
        entrant_add(campaign, entrants, leader, entrant->group)->brought_by = entrant->sheet;
    return TRUE;
}

GPtrArray *participants_gather(Campaign *campaign, const Invitation *invitation, GError **error)
{
    Gathering gathering = {campaign, invitation, arena_list(campaign->arena),
                           arena_list(campaign->arena)};
    for (guint i = 0; invitation->without && i < invitation->without->len; i++) {
        Listing *listing =
            lookup_listing(campaign, invitation->without->pdata[i], SORT_FIGHTER, MATCH_ANY, error);
        if (!listing)
            return NULL;
        g_ptr_array_add(gathering.without, listing);
    }
    FOR_EACH (const Naming, naming, invitation->namings)
        if (!add_naming(&gathering, naming, error))
            return NULL;
    GPtrArray *entrants = arena_list(campaign->arena);
    FOR_EACH (Entrant, entrant, gathering.named) {
        g_ptr_array_add(entrants, entrant);
        if (!bring(&gathering, entrant, entrants, error))
            return NULL;
    }
    return entrants;
}

void participant_add_foe(Campaign *campaign, Battle *battle, const Entrant *entrant)
{
    if (entrant->foe)
        battle->foe = battle->foe
                          ? arena_printf(campaign->arena, "%s, %s", battle->foe, entrant->foe)
                          : entrant->foe;
}

void participant_tell_brought(Campaign *campaign, const Entrant *entrant)
{
    if (entrant->brought_by)
        campaign_tell(campaign, "%s brought %s.", entrant->brought_by->name, entrant->sheet->name);
}
