/* The running program: the stage, joined to a display, sound and the player's files. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/options.h"
#include "app/pacer.h"
#include "platform/audio.h"
#include "platform/computer.h"
#include "platform/display.h"
#include "screens/stage.h"

typedef struct App {
    Options options;
    Computer computer;
    Phrase system_languages;
    Stage stage;
    Display *display;
    Audio *audio;
    DrawList frame;
    Pacer pacer;
    int64_t frame_began; /* the last one */
    Motion motion;
    bool waiting; /* for pictures, while time stands still */
    int64_t waiting_since;
    int32_t notices_printed;
    int32_t player_tidied;  /* the one whose folder was last cleared of drafts */
    int32_t changes_stored; /* of the computer's, those that a web page has been told of */
    bool quiet;             /* notices are shown, and not printed too */

    bool failed;
    bool misused; /* it failed because of an option */
    Error error;
} App;

/* Everything from the arguments to the exit status. */
int app_main(int32_t count, const char *const *arguments);

void app_print_error(const Error *error);
/* Prints the stage's notice, if it is new. */
void app_print_notice(App *app);
/* Keeps the saves going, and makes a notice of what has become of them. */
void app_keep_folder(App *app);

/* The program's life is open, any number of frames, and close. None of these waits: that is left to
 * the caller, which is app_drive on a desktop. The App starts as all zero but for its options, and
 * must be closed even if it fails to open. */
bool app_open(App *app);
/* Takes the devices' input, runs the ticks that are due by `now` (as system_now gives it) and shows
 * the picture. While that is still loading, the last one stays and no ticks are due. Afterwards
 * `motion` says how soon the next frame is wanted. */
void app_frame(App *app, int64_t now);
/* How long after the last frame the next is wanted, if no input comes. 0 for at once. */
int64_t app_resting_time(const App *app);
/* Saves, and returns false if anything has failed since the start. */
bool app_close(App *app);

/* Calls for frames, or obeys a script, until the player quits or something fails. */
void app_drive(App *app);

bool app_is_running(const App *app);

/* Each passes the stage's sounds and settings on to the devices afterwards. The sounds are gathered
 * until the last of these, which is called once a frame. */
void app_take(App *app, Input input);
void app_tick(App *app);
void app_update_devices(App *app);

/* Leaves the frame ready to be presented or saved. Unlike app_frame, it waits for pictures. */
bool app_paint(App *app, float blend);
/* Paints and presents it, unless nobody can see it. */
void app_show(App *app, float blend);

#endif
