#include "platform/assets.h"

#include "disk.h"
#include "os.h"
#include "surroundings.h"

#include <SDL.h>

static void note_file(void *found, const char *name, uint64_t stamp)
{
    (void)name;
    (void)stamp;
    *(bool *)found = true;
}

static Path joined(const char *folder, const char *name)
{
    Path path = {""};
    text_format(path.text, sizeof path.text, "%s%s", folder, name);
    return path;
}

/* No one file decides it, so that whichever file is missing is reported from the right folder. */
static bool holds_assets(const Path *folder)
{
    bool found = false;
    os_list(joined(folder->text, "fonts").text, note_file, &found);
    return found;
}

/* Both places are relative to the program, so an installed game can be moved. In a macOS bundle,
 * SDL's base path is Contents/Resources. */
static Path find_folder(void)
{
    char *base = SDL_GetBasePath();
    const char *start = base != NULL ? base : "";
    const Path beside = joined(start, "assets/");
    const Path installed = joined(start, INSTALLED_ASSETS);
    SDL_free(base);
    return !holds_assets(&beside) && holds_assets(&installed) ? installed : beside;
}

Path assets_path(const char *name)
{
    /* The program does not move while it runs, so it looks only once. */
    static Path folder;
    if (folder.text[0] == '\0') {
        folder = find_folder();
    }
    return joined(folder.text, name);
}

Path assets_sheet_path(const Sheet *sheet, int32_t scale)
{
    return assets_path(sheet_file(sheet, scale).text);
}

Path assets_sound_path(const Sound *sound, int32_t take)
{
    const Phrase name =
        sound->takes == 1 ? phrase("%s.ogg", sound->path) : phrase("%s-%d.ogg", sound->path, take);
    return assets_path(name.text);
}

Path assets_music_path(const Music *music)
{
    return assets_path(phrase("%s.ogg", music->path).text);
}

Path assets_font_path(Typeface typeface)
{
    static const char *const FILES[TYPEFACE_COUNT] = {
        "fonts/Nunito-Bold.ttf", "fonts/Nunito-Black.ttf", "fonts/Fallback-Rounded.ttf"};
    return assets_path(FILES[typeface]);
}

bool assets_has_come(const Path *path)
{
    return surroundings_have_asset(path->text);
}

bool assets_check(const AssetGroup *group, Error *error)
{
    bool found = true;
    for (Typeface typeface = 0; found && typeface < TYPEFACE_COUNT; typeface++) {
        found = disk_can_read(assets_font_path(typeface).text, error);
    }
    for (const Sheet *const *sheet = group->sheets; *sheet != NULL; sheet++) {
        for (int32_t scale = 1; found && scale <= (*sheet)->largest_scale; scale++) {
            found = disk_can_read(assets_sheet_path(*sheet, scale).text, error);
        }
    }
    for (const Sound *const *sound = group->sounds; *sound != NULL; sound++) {
        for (int32_t take = 0; found && take < (*sound)->takes; take++) {
            found = disk_can_read(assets_sound_path(*sound, take).text, error);
        }
    }
    for (const Music *const *music = group->music; found && *music != NULL; music++) {
        found = disk_can_read(assets_music_path(*music).text, error);
    }
    return found;
}
