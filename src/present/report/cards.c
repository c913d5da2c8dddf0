/* The sheets of the leaders, the units and the henchmen. */
#include "present/morale.h"
#include "present/profile.h"
#include "present/report/parts.h"
#include "present/words/words.h"

enum { MOST_UNFOLDED = 20 };

static void write_row(Document *doc, const char *label, int value, gboolean with_sign,
                      const char *reason)
{
    html(doc, "<tr><th>%s</th><td class='%s'>%s</td><td>%s</td></tr>\n", label,
         value < 0 ? "fall" : "rise", html_number(doc, value, with_sign), reason);
}

/* Returns their sum. */
static int write_modifiers(Document *doc, const char *caption, const GPtrArray *modifiers)
{
    int sum = 0;
    html(doc, "<table class='modifiers'><caption>%s</caption>\n", caption);
    FOR_EACH (const Modifier, modifier, modifiers) {
        write_row(doc, modifier_label(modifier), modifier->value,
                  !g_str_equal(modifier->id, "base"),
                  arena_printf(doc->arena, "%s%s", notice_text(doc->arena, modifier->why),
                               modifier->house_rule ? " (house rule)" : ""));
        sum += modifier->value;
    }
    return sum;
}

static const char *morale_text(const Document *doc, const Morale *morale)
{
    return morale->system->test == TEST_ADD ? html_number(doc, morale->total, TRUE)
                                            : total_text(doc, morale);
}

static void write_morale(Document *doc, const char *purpose, const Morale *morale)
{
    int sum = write_modifiers(doc, arena_printf(doc->arena, "%s (%s)", purpose, morale->system->id),
                              morale->modifiers);
    if (sum != morale->total)
        write_row(doc, "limit", morale->total - sum, TRUE, "the rules allow no more than this");
    html(doc, "<tr class='sum'><th>%s</th><td class='even'>%s</td><td>",
         total_title(morale->system), morale_text(doc, morale));
    if (morale->system->holds_score)
        html(doc, "Taking %d gives %s: <b>%s</b>. %s", morale->usual_die,
             html_number(doc, morale->usual_score, FALSE), morale->usual.id, morale->usual.words);
    else
        html(doc, "%s", doc_plain(doc, chance_text(doc, morale)));
    html(doc, "</td></tr></table>\n");
}

static void write_facts(const Teller *page, const Profile *profile)
{
    Document *doc = page->doc;
    const GPtrArray *facts = profile_facts(doc, profile, TRUE);
    html(doc, "<dl class='facts'>\n");
    FOR_EACH (const Fact, fact, facts)
        html_term(doc, fact->label, doc_plain(doc, fact->text));
    html(doc, "</dl>\n");
}

static void write_card(const Teller *page, const Card *card)
{
    Document *doc = page->doc;
    const Profile *profile = card->profile;
    const Figure *figure =
        g_hash_table_lookup(page->chronicle->figure_by_id, GINT_TO_POINTER(profile->sheet->id));
    gboolean has_morale =
        profile->role == ROLE_UNIT || (profile->role == ROLE_HENCHMAN && profile->follower->liege);
    const Morale *headline = card->in_battle ? card->in_battle : profile->morale;
    html(doc, "<article class='card' id='s%d'>", figure->id);
    if (has_morale)
        html(doc, "<p class='seal'><b>%s</b> %s</p>", morale_text(doc, headline),
             headline->system->id);
    html(doc, "<h3>");
    html_phrase(doc, phrase_name(page, figure));
    report_badge(page, figure);
    html(doc, "</h3>\n");
    if (profile->role == ROLE_HENCHMAN)
        html(doc, "<p class='dateline'>level %d</p>", profile->follower->level);
    html_paragraph(page->doc, "dateline", phrase_holding(page, figure));
    write_facts(page, profile);
    if (has_morale)
        write_morale(doc, card->in_battle ? "In battle" : "Morale", headline);
    if (card->in_battle)
        write_morale(doc, "For abuse and neglect", profile->morale);
    if (profile->reputation && profile->reputation->len &&
        (profile->role == ROLE_LEADER || (figure->holding && figure->holding->followers->len))) {
        write_modifiers(doc, "Reputation", profile->reputation);
        html(doc, "</table>\n");
    }
    if (profile->role == ROLE_HENCHMAN)
        report_loyalty(page, profile);
    html_paragraph(doc, "notes", profile->sheet->notes);
    html(doc, "</article>\n");
}

static void write_cards(const Teller *page, const Excerpt *cards, const char *things,
                        const char *command)
{
    Document *doc = page->doc;
    guint count = cards->items->len;
    report_left_out(page, cards, "first", things, command);
    html(doc, "<div class='cards'>\n");
    FOR_EACH (const Card, card, cards->items) {
        if (card_at == MOST_UNFOLDED) {
            html(doc, "</div>\n");
            html_fold_open(doc, TRUE, arena_printf(doc->arena, "%u more", count - MOST_UNFOLDED));
            html(doc, "<div class='cards'>\n");
        }
        write_card(page, card);
    }
    html(doc, "</div>\n");
    html_fold_close(doc, count > MOST_UNFOLDED);
}

void report_leaders(const Teller *page)
{
    write_cards(page, &page->chronicle->secrets->leaders, "leaders", "leader list --inactive");
}

void report_units(const Teller *page)
{
    write_cards(page, &page->chronicle->secrets->units, "units", "unit list --inactive");
}

void report_henchmen(const Teller *page)
{
    write_cards(page, &page->chronicle->secrets->henchmen, "henchmen", "henchman list --inactive");
}
