/* Adding to the roster, and changing it. */
#pragma once

#include "campaign/campaign.h"

/* The form has the name. */
Profile *campaign_add(Campaign *campaign, Role role, const Form *form, GError **error);
/* A name in the form is a new one. */
Profile *campaign_edit(Campaign *campaign, Role role, const char *name, const Form *form,
                       GError **error);
/* Removes the sheet of exactly that name, among a set of Sort, and returns it. */
Sheet *campaign_remove(Campaign *campaign, int sorts, const char *name, GError **error);

/* The set of Sort that the commands of a role take. */
int role_sorts(Role role);

/* For this folder: applies `form` to a new or a loaded sheet, and saves it with its ledger and its
 * wage. With `exact`, the form's names are taken only as they stand. */
gboolean roster_write(Campaign *campaign, Role role, Sheet *sheet, const Form *form, gboolean exact,
                      GError **error);
/* For this folder: a new sheet with the campaign's defaults. */
Sheet *roster_blank(Campaign *campaign, Role role, const char *name);
/* For this folder: the person named as a leader or liege; 0 if refused. */
Id roster_superior(Campaign *campaign, const char *name, gboolean exact, GError **error);
/* For this folder: rolls a base where the sheet has none. `form` is what was given, or NULL. */
void roster_give_base(Campaign *campaign, Sheet *sheet, const Form *form);
/* For this folder: tells who is left without a leader, now that `person` is not active. */
void roster_tell_leaderless(Campaign *campaign, const Sheet *person);
