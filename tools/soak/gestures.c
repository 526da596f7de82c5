#include "gestures.h"

#include "setting.h"

#include "base/hash.h"
#include "base/printout.h"
#include "player/hand_in.h"
#include "player/replay.h"
#include "player/transfer.h"

#include <string.h>

void gestures_give(Gestures *gestures, Input input)
{
    gestures->inputs++;
    app_take(gestures->app, input);
    gestures->app->stage.wants_to_quit = false;
    const char *code = stage_code(&gestures->app->stage);
    if (code != NULL) {
        gestures->seen_code = phrase("%s", code);
    }
}

void gestures_click(Gestures *gestures, Vec at)
{
    gestures_give(gestures, (Input){INPUT_POINTER_MOVED, .at = at});
    gestures_give(gestures, (Input){.kind = INPUT_BUTTON_DOWN});
    gestures_give(gestures, (Input){.kind = INPUT_BUTTON_UP});
}

void gestures_tap(Gestures *gestures, Vec at)
{
    gestures_give(gestures, (Input){INPUT_TOUCH_DOWN, .at = at});
    gestures_give(gestures, (Input){INPUT_TOUCH_UP, .at = at});
}

static Vec some_place_in(Gestures *gestures, Rect area)
{
    const float x = random_float(&gestures->random, area.x, area.x + area.width);
    return (Vec){x, random_float(&gestures->random, area.y, area.y + area.height)};
}

/* On a widget, or anywhere in and around the field. */
static Vec some_place(Gestures *gestures)
{
    const Menu *menu = &stage_screen(&gestures->app->stage)->menu;
    return some_place_in(gestures, menu->count > 0 && gestures_one_in(gestures, 4)
                                       ? menu->widgets[gestures_pick(gestures, menu->count)].area
                                       : (Rect){-200, -200, FIELD_WIDTH + 400, FIELD_HEIGHT + 400});
}

void gestures_use_mouse(Gestures *gestures)
{
    static const InputKind KINDS[] = {INPUT_POINTER_MOVED, INPUT_POINTER_MOVED, INPUT_POINTER_MOVED,
                                      INPUT_BUTTON_DOWN,   INPUT_BUTTON_UP,     INPUT_WHEEL};
    Input input = {.kind = KINDS[gestures_pick(gestures, COUNT_OF(KINDS))]};
    if (input.kind == INPUT_POINTER_MOVED) {
        input.at = some_place(gestures);
    } else if (input.kind == INPUT_WHEEL) {
        input.notches = random_between(&gestures->random, -5, 5);
    } else {
        input.secondary = gestures_one_in(gestures, 6);
        input.clicks = gestures_one_in(gestures, 6) ? 2 : 1;
    }
    gestures_give(gestures, input);
}

void gestures_use_key(Gestures *gestures)
{
    static const Key RANGES[][2] = {
        {KEY_A, KEY_SPACE},      {KEY_RETURN, KEY_SPACE},          {KEY_HOME, KEY_UP},
        {KEY_RIGHT, KEY_UP},     {KEY_LEFT_CONTROL, KEY_LEFT_ALT}, {KEY_PAD_A, KEY_STICK_RIGHT},
        {KEY_A, KEY_STICK_RIGHT}};
    const Key *range = RANGES[gestures_pick(gestures, COUNT_OF(RANGES))];
    const Key key = (Key)random_between(&gestures->random, (int32_t)range[0], (int32_t)range[1]);
    gestures_give(gestures,
                  (Input){INPUT_KEY_DOWN, .key = key, .repeated = gestures_one_in(gestures, 8)});
    if (!gestures_one_in(gestures, 4)) {
        gestures_give(gestures, (Input){INPUT_KEY_UP, .key = key});
    }
}

/* In any order, since a system may lose the news that a finger has landed or lifted. */
void gestures_use_finger(Gestures *gestures)
{
    static const InputKind KINDS[] = {INPUT_TOUCH_DOWN,      INPUT_TOUCH_DOWN,  INPUT_TOUCH_MOVED,
                                      INPUT_TOUCH_MOVED,     INPUT_TOUCH_MOVED, INPUT_TOUCH_UP,
                                      INPUT_TOUCH_CANCELLED, INPUT_TOUCH_UP};
    const InputKind kind = KINDS[gestures_pick(gestures, COUNT_OF(KINDS))];
    const int32_t finger =
        gestures_pick(gestures, gestures_one_in(gestures, 4) ? COUNT_OF(gestures->fingers) : 2);
    Vec *at = &gestures->fingers[finger];
    if (kind == INPUT_TOUCH_MOVED && !gestures_one_in(gestures, 4)) {
        *at = some_place_in(gestures, (Rect){at->x - 60, at->y - 60, 120, 120});
    } else if (kind == INPUT_TOUCH_MOVED || kind == INPUT_TOUCH_DOWN) {
        *at = some_place(gestures);
    }
    gestures_give(gestures, (Input){kind, .at = *at, .finger = finger});
}

void gestures_type(Gestures *gestures)
{
    const char *const texts[] = {
        gestures->seen_code.text,
        "",
        " ",
        "a",
        "7",
        "-0.5",
        "99999999999",
        "Zoë",
        "小明",
        "🙂",
        "%s/..\\\"<,=#",
        "Wolfeschlegelsteinhausenbergerdorff, and a great deal more than any field has room for",
    };
    Input input = {.kind = gestures_one_in(gestures, 10) ? INPUT_PASTE : INPUT_TEXT};
    input.text = texts[gestures_pick(gestures, COUNT_OF(texts))];
    input.replaces = input.kind == INPUT_TEXT && gestures_one_in(gestures, 3);
    gestures_give(gestures, input);
}

/* The file whose name has the highest hash, so that the order of the listing does not matter. */
typedef struct Lottery {
    uint64_t salt;
    uint64_t highest;
    Phrase name;
} Lottery;

static void enter_lottery(void *visitor, const char *name, uint64_t stamp)
{
    (void)stamp;
    Lottery *lottery = visitor;
    const uint64_t ticket = random_next(&(Random){hash_text(lottery->salt, name)});
    if (ticket > lottery->highest) {
        lottery->highest = ticket;
        lottery->name = phrase("%s", name);
    }
}

static void go_into(Path *path, const char *name)
{
    text_append(path->text, sizeof path->text, "/", 1);
    text_append(path->text, sizeof path->text, name, strlen(name));
}

/* A folder with no file in it is dropped itself, even if it is not there. */
static Path some_file(Gestures *gestures)
{
    static const struct {
        const char *name;
        Place place;
        bool is_players_own;
    } FOLDERS[] = {
        {"levels", PLACE_ASSETS, false},      {"shifts", PLACE_ASSETS, false},
        {"levels", PLACE_DATA, false},        {"shifts", PLACE_DATA, false},
        {REPLAY_FOLDER, PLACE_DATA, true},    {REPLAY_FOLDER, PLACE_DATA, false},
        {PROGRESS_FOLDER, PLACE_DATA, true},  {PROGRESS_FOLDER, PLACE_DATA, false},
        {HAND_IN_FOLDER, PLACE_DATA, false},  {DOWNLOADS_FOLDER, PLACE_DATA, false},
        {PRINTOUT_FOLDER, PLACE_DATA, false},
    };
    const Stage *stage = &gestures->app->stage;
    const int32_t index = gestures_pick(gestures, COUNT_OF(FOLDERS));
    const bool in_browser = stage->host->in_browser && gestures_one_in(gestures, 2);
    Path path = FOLDERS[index].place == PLACE_ASSETS
                    ? assets_path(".")
                    : setting_data_folder(gestures->folder, in_browser);
    if (FOLDERS[index].is_players_own) {
        go_into(&path, phrase(PLAYERS_FOLDER "/%d", stage->player.member.number).text);
    }
    go_into(&path, FOLDERS[index].name);
    Lottery lottery = {.salt = random_next(&gestures->random)};
    stage->host->list(stage->host->self, PLACE_GIVEN, path.text, enter_lottery, &lottery);
    go_into(&path, lottery.name.text);
    return path;
}

void gestures_drop(Gestures *gestures)
{
    /* A file can be dragged only once it is on the disk. */
    computer_finish_saving(&gestures->app->computer);
    for (bool more = true; more;) {
        const Path path = some_file(gestures);
        more = gestures_one_in(gestures, 6);
        gestures_give(gestures,
                      (Input){INPUT_FILE_DROPPED, .text = path.text, .more_follow = more});
    }
}
