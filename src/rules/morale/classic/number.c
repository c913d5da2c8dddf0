#include "rules/morale/classic/number.h"

#include "rules/morale/classic/base.h"

enum { SET_FORTUNE, SET_SERVICE, SET_LOYALTY, SET_LUCK };

const Setting CLASSIC_SETTINGS[] = {
    [SET_FORTUNE] =
        SETTING_CHOICE("classic.fortune", "whether a Lucky or Unlucky leader counts", "off", "on"),
    [SET_SERVICE] = SETTING_MODIFIER("classic.service", 1, "per level risen under the liege"),
    [SET_LOYALTY] = SETTING_MODIFIER("classic.loyalty", 1, "per point of loyalty"),
    [SET_LUCK] = SETTING_MODIFIER("classic.lucky", 1, "a Lucky leader, if fortune is on"),
    SETTING_MODIFIER("classic.unlucky", -1, "an Unlucky leader, if fortune is on"),
    {0}};

void classic_weigh(Weighing *weighing, const Situation *situation)
{
    const Follower *follower = weighing->morale->follower;
    const Sheet *sheet = follower->sheet;
    const Service *service = &follower->service;
    weigh(weighing, "base", sheet->base,
          NOTICE("class_base", classic_base_fits(sheet), CLASSES[sheet->morale_class],
                 classic_dice(sheet->morale_class)));
    if (follower->liege) {
        weigh_setting(weighing, "service", SET_SERVICE, service->service,
                      NOTICE("levels_risen", service->service, follower->liege));
        weigh_setting(weighing, "loyalty", SET_LOYALTY, service->loyalty,
                      NOTICE("adjustments_under", follower->liege));
    }
    weigh_leaders_fortune(weighing, SET_FORTUNE, SET_LUCK);
    weigh_bonus(weighing, situation);
}

int faces_under(int number)
{
    return CLAMP(number, 0, CLASSIC_DIE);
}
