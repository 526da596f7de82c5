#include "sharing.h"

#include "campaigns.h"
#include "rounds.h"
#include "transfers.h"

#include "base/file_name.h"
#include "levels/chat.h"
#include "levels/file.h"
#include "player/level_import.h"
#include "player/progress.h"
#include "player/replay.h"
#include "screens/stack.h"

#include <stdlib.h>

typedef struct Arrival {
    Mode mode;
    LevelRef held;
    const char *name; /* for its file; NULL to use the level's own */
    bool starts;      /* at once, and not from the picker */
} Arrival;

/* Refuses a level with an error, and passes a warning on. */
static bool inspect(Stage *stage, const Arrival *arrival, Phrase *name, Error *error)
{
    const ModeRules *rules = mode_rules(arrival->mode);
    Level level = {0};
    LevelFaults faults = {0};
    const bool valid = level_examine(&level, rules, stage->host, &arrival->held, &faults);
    if (!valid || faults.count > 0) {
        level_explain(&arrival->held, level_faults_worst(&faults), error);
    }
    if (valid) {
        *name = phrase("%s", arrival->name != NULL ? arrival->name
                                                   : rules->campaign->card(level.data).name);
    }
    if (valid && faults.count > 0) {
        notice_post(&stage->notice, error);
    }
    level_faults_free(&faults);
    level_free(&level);
    return valid;
}

/* A level that cannot be kept, for want of a data folder or of room in it, is still played. */
static bool take_in(Stage *stage, const Arrival *arrival, Error *error)
{
    Phrase name = {""};
    if (!inspect(stage, arrival, &name, error)) {
        return false;
    }
    LevelRef kept;
    if (!level_keep(mode_rules(arrival->mode), stage->host, name.text, arrival->held.bytes,
                    arrival->held.size, &kept, error)) {
        notice_post(&stage->notice, error);
        kept = arrival->held;
    }
    Library *library = &stage->library;
    library_open(library, arrival->mode, stage->host, &stage->player.profile);
    if (kept.source != LEVEL_OWN || !library_show(library, &kept)) {
        return rounds_start(stage, (Start){arrival->mode, .level = &arrival->held}, error);
    }
    if (!arrival->starts) {
        campaigns_show_levels(stage);
        return true;
    }
    return stage->options.skips_introductions
               ? campaigns_start_selected(stage, error)
               : campaigns_choose_level(stage, library->selected, error);
}

bool sharing_open_file(Stage *stage, const char *path, Error *error)
{
    Bytes file = {0};
    if (stage->host->read(stage->host->self, PLACE_GIVEN, path, &file, error) != READ_OK) {
        return false;
    }
    /* In a browser, the folders are not the player's own. */
    const char *shown = stage->host->in_browser ? file_name_of(path) : path;
    if (progress_is_one(stage->host, file)) {
        const bool offered = transfers_offer(stage, file, error);
        free(file.data);
        return offered || error_locate(error, shown);
    }
    /* Before levels, because a replay may have a level's headings inside it. */
    if (replay_is_one(file)) {
        return rounds_watch_bytes(stage, file, error) || error_locate(error, shown);
    }
    const Phrase stem = file_name_stem(path);
    const Arrival arrival = {level_identify(stage->games, stage->host, file.data, file.size),
                             level_held(shown, file.data, file.size), stem.text, .starts = true};
    if (arrival.mode.game == NULL) {
        free(file.data);
        if (stack_top(stage)->id == SCREEN_TRANSFER) {
            error_set(error, "That is not a progress file from this game.");
        } else {
            error_set(error, "The file is not a replay, a level or a shift of this game.");
        }
        return error_locate(error, shown);
    }
    const bool opened = take_in(stage, &arrival, error);
    free(file.data);
    return opened;
}

static bool take_in_text(Stage *stage, Mode mode, Bytes text, bool starts, Error *error)
{
    const Arrival arrival = {mode, level_held("", text.data, text.size), .starts = starts};
    const bool taken = take_in(stage, &arrival, error);
    free(text.data);
    return taken;
}

bool sharing_play_watched(Stage *stage, Error *error)
{
    const Play *watched = stack_top_kind(stage)->own_play(stack_top(stage));
    Bytes text = {0};
    return level_write(mode_rules(watched->mode)->campaign->format, watched->level.data, &text,
                       error) &&
           take_in_text(stage, watched->mode, text, true, error);
}

bool sharing_copy_selected(const Stage *stage, Error *error)
{
    const Host *host = stage->host;
    const LevelRef ref = level_list_ref(&stage->library.list, stage->library.selected);
    LevelFaults faults = {0};
    Bytes text = {0};
    Bytes message = {0};
    const bool copied = (level_fetch(mode_rules(stage->library.mode), host, &ref, &text, &faults) ||
                         level_explain(&ref, level_faults_worst(&faults), error)) &&
                        level_wrap(text.data, text.size, &message, error) &&
                        host->copy_text(host->self, message.data, error);
    level_faults_free(&faults);
    free(text.data);
    free(message.data);
    return copied;
}

bool sharing_paste(Stage *stage, Error *error)
{
    Bytes message = {0};
    Bytes text = {0};
    Mode mode = {0};
    const bool found =
        stage->host->paste_text(stage->host->self, &message, error) &&
        level_find_in_message(stage->games, message.data, message.size, &mode, &text, error);
    free(message.data);
    return found && take_in_text(stage, mode, text, false, error);
}
