/* The sheets of the leaders, the units and the henchmen. */
#include "present/morale.h"
#include "present/profile.h"
#include "present/report/parts.h"

enum { MOST_UNFOLDED = 20 };

static void write_row(Out *out, const char *label, int value, gboolean with_sign,
                      const char *reason)
{
    html(out, "<tr><th>%s</th><td class='%s'>%s</td><td>%s</td></tr>\n", label,
         value < 0 ? "fall" : "rise", html_number(out, value, with_sign), reason);
}

/* Returns their sum. */
static int write_modifiers(Out *out, const char *caption, const GPtrArray *modifiers)
{
    int sum = 0;
    html(out, "<table class='modifiers'><caption>%s</caption>\n", caption);
    FOR_EACH (const Modifier, modifier, modifiers) {
        write_row(out, modifier_label(modifier), modifier->value,
                  !g_str_equal(modifier->id, "base"),
                  arena_printf(out->arena, "%s%s", modifier->reason,
                               modifier->house_rule ? " (house rule)" : ""));
        sum += modifier->value;
    }
    return sum;
}

static const char *morale_text(const Out *out, const Morale *morale)
{
    return html_number(out, morale->total, morale->system->test == TEST_ADD);
}

static void write_morale(Out *out, const char *purpose, const Morale *morale)
{
    int sum = write_modifiers(out, arena_printf(out->arena, "%s (%s)", purpose, morale->system->id),
                              morale->modifiers);
    if (sum != morale->total)
        write_row(out, "limit", morale->total - sum, TRUE, "the rules allow no more than this");
    html(out, "<tr class='sum'><th>%s</th><td class='even'>%s</td><td>",
         total_title(morale->system), morale_text(out, morale));
    if (morale->system->holds_score)
        html(out, "Taking %d gives %s: <b>%s</b>. %s", morale->usual_die,
             html_number(out, morale->usual_score, FALSE), morale->usual.id, morale->usual.words);
    else
        html(out, "%s", out_plain(out, chance_text(out, morale)));
    html(out, "</td></tr></table>\n");
}

static void write_facts(const Teller *page, const Profile *profile)
{
    Out *out = page->out;
    const GPtrArray *facts = profile_facts(out, profile, TRUE);
    html(out, "<dl class='facts'>\n");
    FOR_EACH (const Fact, fact, facts)
        html_term(out, fact->label, out_plain(out, fact->text));
    html(out, "</dl>\n");
}

static void write_card(const Teller *page, const Card *card)
{
    Out *out = page->out;
    const Profile *profile = card->profile;
    const Figure *figure =
        g_hash_table_lookup(page->chronicle->figure_by_id, GINT_TO_POINTER(profile->sheet->id));
    gboolean has_morale =
        profile->role == ROLE_UNIT || (profile->role == ROLE_HENCHMAN && profile->follower->liege);
    const Morale *headline = card->in_battle ? card->in_battle : profile->morale;
    html(out, "<article class='card' id='s%d'>", figure->id);
    if (has_morale)
        html(out, "<p class='seal'><b>%s</b> %s</p>", morale_text(out, headline),
             headline->system->id);
    html(out, "<h3>");
    html_phrase(out, phrase_name(page, figure));
    report_badge(page, figure);
    html(out, "</h3>\n");
    if (profile->role == ROLE_HENCHMAN)
        html(out, "<p class='dateline'>level %d</p>", profile->follower->level);
    report_paragraph(page, "dateline", phrase_holding(page, figure));
    write_facts(page, profile);
    if (has_morale)
        write_morale(out, card->in_battle ? "In battle" : "Morale", headline);
    if (card->in_battle)
        write_morale(out, "For abuse and neglect", profile->morale);
    if (profile->reputation && profile->reputation->len &&
        (profile->role == ROLE_LEADER || (figure->holding && figure->holding->followers->len))) {
        write_modifiers(out, "Reputation", profile->reputation);
        html(out, "</table>\n");
    }
    if (profile->role == ROLE_HENCHMAN)
        report_loyalty(page, profile);
    html_paragraph(out, "notes", profile->sheet->notes);
    html(out, "</article>\n");
}

static void write_cards(const Teller *page, const Excerpt *cards, const char *things,
                        const char *command)
{
    Out *out = page->out;
    guint count = cards->items->len;
    report_left_out(page, cards, "first", things, command);
    html(out, "<div class='cards'>\n");
    FOR_EACH (const Card, card, cards->items) {
        if (card_at == MOST_UNFOLDED) {
            html(out, "</div>\n");
            html_fold_open(out, TRUE, arena_printf(out->arena, "%u more", count - MOST_UNFOLDED));
            html(out, "<div class='cards'>\n");
        }
        write_card(page, card);
    }
    html(out, "</div>\n");
    html_fold_close(out, count > MOST_UNFOLDED);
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
