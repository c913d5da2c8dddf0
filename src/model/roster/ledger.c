#include "model/roster/ledger.h"

#include "base/error.h"

Keyword ENTRY_KINDS[] = {"hired",    "transfer", "level",   "adjust",    "service",  "leave",
                         "keep",     "abuse",    "neglect", "adventure", "calamity", "loyalty",
                         "grudge",   "feud",     "pay",     "count",     "recruit",  "discharge",
                         "losses",   "split",    "formed",  "merged",    "absorbed", "active",
                         "captured", "dead",     "retired", "disbanded", "wounded",  "wounds",
                         "heal",     "leader",   "faction", "place",     "broken",   "gift",
                         "forgive",  "debt",     "note", "done",    "wage",      NULL};
Keyword ORIGINS[] = {"command", "edit", "battle", "import", "add", "upgrade", "split", NULL};
Keyword BASES[] = {"head", "upgrade", "whole", NULL};

Matter entry_matter(const Entry *entry)
{
    EntryKind kind = entry->kind;
    if (kind >= ENTRY_COUNT && kind <= ENTRY_ABSORBED)
        return MATTER_STRENGTH;
    if (kind >= ENTRY_ACTIVE && kind <= ENTRY_WOUNDED)
        return MATTER_STATUS;
    if (kind == ENTRY_LEADER)
        return MATTER_LEADER;
    if (kind == ENTRY_FACTION)
        return MATTER_FACTION;
    return kind == ENTRY_PLACE ? MATTER_PLACE : MATTER_NONE;
}

gboolean entry_is_numbered(const Entry *entry)
{
    return entry->kind <= ENTRY_PAY;
}

gboolean entry_is_withheld(const Entry *entry)
{
    return entry->secret || entry->veiled;
}

gboolean entry_is_opening(const Entry *entry)
{
    return entry->origin >= ORIGIN_ADD;
}

G_STATIC_ASSERT(ENTRY_DISBANDED - ENTRY_ACTIVE == STATUS_DISBANDED);

Status entry_status(const Entry *entry)
{
    return entry->kind == ENTRY_WOUNDED ? STATUS_ACTIVE : (Status)(entry->kind - ENTRY_ACTIVE);
}

gboolean entry_is_echo(const Entry *entry)
{
    return entry->lead && entry->lead != entry->id;
}

NoticeValue entry_value(const Entry *entry)
{
    return ENTRY_ID(entry->kind == ENTRY_NOTE && entry->lead ? entry->lead : entry->id);
}

const char *entry_id(Arena *arena, const Entry *entry)
{
    return arena_printf(arena, "e%d", (Id)entry_value(entry).number);
}

gboolean entry_id_parse(const char *text, Id *id, GError **error)
{
    return (g_ascii_tolower(*text) == 'e' && g_ascii_isdigit(text[1]) &&
            number_parse(text + 1, 1, G_MAXINT, id, NULL)) ||
           REFUSE(error,
                  "\"%s\" is not the id of an entry; `muster show NAME` and `muster journal` give "
                  "ids such as e12",
                  text);
}

Entry *entry_copy(Arena *arena, const Entry *entry)
{
    return arena_keep(arena, g_memdup2(entry, sizeof *entry));
}
