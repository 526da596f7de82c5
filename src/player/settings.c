#include "player/settings.h"

const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_MASTER_VOLUME] = {"master-volume", MSG("Master volume"), .most = 100, .first = 80},
    [SETTING_MUSIC_VOLUME] = {"music-volume", MSG("Music"), .most = 100, .first = 100},
    [SETTING_EFFECTS_VOLUME] = {"effects-volume", MSG("Effects"), .most = 100, .first = 100},
    [SETTING_MUTE] = {"mute", MSG("Mute"), .most = 1, .first = 0},
    [SETTING_SOUND_BEHIND] = {"sound-behind", MSG("Sound behind other windows"), .most = 1,
                              .first = 0},
    [SETTING_FULL_SCREEN] = {"full-screen", MSG("Full screen"), .most = 1, .first = 0},
    [SETTING_LARGE_TEXT] = {"large-text", MSG("Larger text"), .most = 1, .first = 0},
    [SETTING_BLUE_AND_ORANGE] = {"blue-and-orange", MSG("Blue and orange"), .most = 1, .first = 0},
    [SETTING_PLAIN_BACKGROUND] = {"plain-background", MSG("Plain background"), .most = 1,
                                  .first = 0},
    [SETTING_REDUCED_MOTION] = {"reduced-motion", MSG("Reduced motion"), .most = 1, .first = 0},
    [SETTING_GAME_SPEED] = {"game-speed", MSG("Game speed"), .least = 50, .most = 100,
                            .first = 100},
    [SETTING_PRACTICE] = {"practice", MSG("Practice"), .most = 1, .first = 0},
    [SETTING_HOLD_TO_SWEEP] = {"hold-to-sweep", MSG("Hold to sweep"), .most = 1, .first = 0},
};

Settings settings_new(void)
{
    Settings settings = {0};
    for (int32_t i = 0; i < SETTING_COUNT; i++) {
        settings.value[i] = SETTINGS[i].first;
    }
    return settings;
}

bool setting_is_switch(Setting setting)
{
    return SETTINGS[setting].most == 1;
}

bool settings_is_on(const Settings *settings, Setting setting)
{
    return settings->value[setting] != 0;
}

static bool read_window(const cJSON *document, LastWindow *window)
{
    return json_member(document, "window-width") == NULL ||
           (json_get_whole(document, "window-width", 0, INT32_MAX, &window->width) &&
            json_get_whole(document, "window-height", 0, INT32_MAX, &window->height) &&
            json_get_whole(document, "window-maximised", 0, 1, &window->maximised));
}

static bool write_window(cJSON *document, LastWindow window)
{
    return window.width == 0 || (json_put_whole(document, "window-width", window.width) &&
                                 json_put_whole(document, "window-height", window.height) &&
                                 json_put_whole(document, "window-maximised", window.maximised));
}

static bool read_language(const cJSON *document, LanguageCode *language)
{
    const cJSON *code = json_member(document, "language");
    return code == NULL || (cJSON_IsString(code) &&
                            text_copy(language->text, sizeof language->text, code->valuestring));
}

static bool write_language(cJSON *document, const LanguageCode *language)
{
    return language->text[0] == '\0' || json_put_text(document, "language", language->text);
}

/* A setting that the file lacks keeps its first value, so older files need no migration. */
static bool read_settings(const cJSON *document, void *value)
{
    Settings settings = settings_new();
    for (int32_t i = 0; i < SETTING_COUNT; i++) {
        if (!json_get_optional(document, SETTINGS[i].name, SETTINGS[i].least, SETTINGS[i].most,
                               &settings.value[i])) {
            return false;
        }
    }
    if (!tally_read(document, "keys", &settings.keys) || !read_window(document, &settings.window) ||
        !read_language(document, &settings.language)) {
        return false;
    }
    *(Settings *)value = settings;
    return true;
}

static bool write_settings(cJSON *document, const void *value)
{
    const Settings *settings = value;
    bool written = true;
    for (int32_t i = 0; written && i < SETTING_COUNT; i++) {
        written = json_put_whole(document, SETTINGS[i].name, settings->value[i]);
    }
    return written && tally_write(document, "keys", &settings->keys) &&
           write_window(document, settings->window) &&
           write_language(document, &settings->language);
}

const StoreFormat SETTINGS_FORMAT = {"settings.json", .version = 2, read_settings, write_settings};
