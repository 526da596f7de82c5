#include "mute.h"

#include "play/controls.h"

Key mute_key(const Player *player)
{
    for (int32_t i = 0; i < player->games.count; i++) {
        const Controls controls = controls_of(&player->settings, &player->games.games[i]);
        if (controls_find(&controls, KEY_M) != NULL) {
            return KEY_NONE;
        }
    }
    return KEY_M;
}

Phrase mute_sign_words(const Player *player, bool by_touch)
{
    if (!settings_is_on(&player->settings, SETTING_MUTE)) {
        return say("Sound is on.");
    }
    const Key key = by_touch ? KEY_NONE : mute_key(player);
    return key == KEY_NONE ? say("Sound is off. You can turn it on in Settings.")
                           : say("Sound is off. Press %s to turn it on.",
                                 player->host->key_label(player->host->self, (int32_t)key).text);
}
