#include "replay_header.h"

#include "base/numbers.h"
#include "player/name.h"
#include "player/profile.h"

#include <inttypes.h>
#include <string.h>

static const char *const STATUS_NAMES[] = {
    [ROUND_PLAYING] = "left", [ROUND_WON] = "won", [ROUND_LOST] = "lost"};

const char *replay_status_name(RoundStatus status)
{
    return STATUS_NAMES[status];
}

Outcome replay_outcome(const Round *round)
{
    const Result result = round_result(round);
    return (Outcome){round->status, round->tick, result.score, result.stars, result_coins(&result)};
}

static bool put_if_any(cJSON *object, const char *name, const char *text)
{
    return text[0] == '\0' || json_put_text(object, name, text);
}

bool replay_describe(const Replay *replay, cJSON *object)
{
    const Outcome *outcome = &replay->outcome;
    /* The seed is text, because JSON's numbers cannot hold 64 bits. */
    return json_put_text(object, "mode", replay->mode_name.text) &&
           json_put_text(object, "seed", phrase("%" PRIu64, replay->setup.seed).text) &&
           json_put_text(object, "status", STATUS_NAMES[outcome->status]) &&
           json_put_whole(object, "tick", outcome->ticks) &&
           json_put_whole(object, "score", outcome->score) &&
           json_put_whole(object, "stars", outcome->stars) &&
           json_put_whole(object, "earned", outcome->coins) &&
           json_put_flag(object, "assisted", replay->setup.assisted) &&
           json_put_flag(object, "practice", replay->setup.practice) &&
           put_if_any(object, "code", replay->setup.code) &&
           put_if_any(object, "player", replay->setup.player);
}

/* Only what differs from the usual is written, so that other modes' headers stay as they were. The
 * tools are text, like the seed. */
static bool put_run(cJSON *header, RunSetup run)
{
    return (run.kit == 0 || json_put_whole(header, "kit", run.kit)) &&
           (run.tier == 0 || json_put_whole(header, "tier", run.tier)) &&
           (run.unlocked == 0 ||
            json_put_text(header, "unlocked", phrase("%" PRIu64, run.unlocked).text)) &&
           (!run.teaches || json_put_flag(header, "teaches", true));
}

/* What a run needs in order to go on, and to be settled, after a restart. */
static bool put_standing(cJSON *header, const Round *round)
{
    const RoundSetup *setup = &round->setup;
    return !mode_is_run(round_mode(round)) ||
           (json_put_whole(header, "runs_before", setup->rounds_before) &&
            json_put_flag(header, "daily", setup->daily) &&
            json_put_whole(header, "day", setup->day));
}

static bool put_date(cJSON *header, const RoundSetup *setup)
{
    return !setup_is_for_class(setup) || json_put_whole(header, "played", setup->played_day);
}

char *replay_header_print(const Round *round, const Level *level, size_t level_size)
{
    const RoundSetup *setup = &round->setup;
    const Replay replay = {.mode_name = phrase("%s", round_mode(round)->name),
                           .setup = *setup,
                           .outcome = replay_outcome(round)};
    cJSON *header = cJSON_CreateObject();
    bool built = json_put_whole(header, "version", REPLAY_VERSION) &&
                 json_put_whole(header, "rules", setup->revision) &&
                 replay_describe(&replay, header) && put_run(header, setup->run) &&
                 put_standing(header, round) && put_date(header, setup) &&
                 json_put_flag(header, "unpaid", setup->unpaid) &&
                 json_put_whole(header, "stars_before", setup->stars_before) &&
                 json_put_whole(header, "paid_before", setup->coins_paid_before) &&
                 json_put_whole(header, "level", level_number(level)) &&
                 json_put_whole(header, "level_bytes", (int32_t)level_size) &&
                 json_put_whole(header, "recording_bytes", (int32_t)round->recording->size);
    for (int32_t kind = 0; built && kind < POWER_COUNT; kind++) {
        built = json_put_whole(header, POWERS[kind].name, setup->stock.count[kind]);
    }
    char *text = built ? cJSON_PrintUnformatted(header) : NULL;
    cJSON_Delete(header);
    return text;
}

bool replay_read_status(const char *name, RoundStatus *status)
{
    for (int32_t i = 0; i < COUNT_OF(STATUS_NAMES); i++) {
        if (text_equal(STATUS_NAMES[i], name)) {
            *status = (RoundStatus)i;
            return true;
        }
    }
    return false;
}

/* Whether the mode has such a run is for replay_prepare to say. */
static bool read_run(const cJSON *header, RunSetup *run)
{
    const char *unlocked = json_text(header, "unlocked");
    run->teaches = json_flag(header, "teaches");
    return json_get_count(header, "kit", &run->kit) && json_get_count(header, "tier", &run->tier) &&
           (unlocked[0] == '\0' || text_to_whole(unlocked, UINT64_MAX, &run->unlocked));
}

bool replay_read_code(const char *text, char code[CLASS_CODE_SIZE])
{
    return text[strspn(text, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")] == '\0' &&
           text_copy(code, CLASS_CODE_SIZE, text);
}

static bool read_class(const cJSON *header, RoundSetup *setup)
{
    const char *player = json_text(header, "player");
    Error ignored;
    return replay_read_code(json_text(header, "code"), setup->code) &&
           json_get_day(header, "played", &setup->played_day) &&
           (player[0] == '\0' || name_tidy(setup->player, player, &ignored));
}

bool replay_header_read(Replay *replay, const cJSON *header)
{
    RoundSetup *setup = &replay->setup;
    Outcome *outcome = &replay->outcome;
    int32_t level = 0;
    int32_t level_size = 0;
    int32_t recording_size = 0;
    setup->revision = 1;
    bool valid =
        json_get_optional(header, "rules", 1, INT32_MAX, &setup->revision) &&
        text_to_whole(json_text(header, "seed"), UINT64_MAX, &setup->seed) &&
        json_get_optional(header, "runs_before", 0, INT32_MAX - 1, &setup->rounds_before) &&
        json_get_day(header, "day", &setup->day) && read_run(header, &setup->run) &&
        read_class(header, setup) && json_get_count(header, "tick", &outcome->ticks) &&
        json_get_count(header, "score", &outcome->score) &&
        json_get_optional(header, "stars", 0, MOST_STARS, &outcome->stars) &&
        json_get_count(header, "earned", &outcome->coins) &&
        json_get_optional(header, "stars_before", 0, MOST_STARS, &setup->stars_before) &&
        json_get_count(header, "paid_before", &setup->coins_paid_before) &&
        json_get_optional(header, "level", 0, INT16_MAX, &level) &&
        json_get_optional(header, "level_bytes", 0, LARGEST_LEVEL_TEXT, &level_size) &&
        json_get_whole(header, "recording_bytes", 0, LARGEST_RECORDING_BYTES, &recording_size);
    for (int32_t kind = 0; valid && kind < POWER_COUNT; kind++) {
        valid =
            json_get_optional(header, POWERS[kind].name, 0, STOCK_LIMIT, &setup->stock.count[kind]);
    }
    replay->mode_name = phrase("%s", json_text(header, "mode"));
    replay->level.ref =
        (LevelRef){.source = level > 0 ? LEVEL_SHIPPED : LEVEL_OWN, .index = level - 1};
    replay->level_text.size = (size_t)level_size;
    replay->recording.size = (size_t)recording_size;
    setup->assisted = json_flag(header, "assisted");
    setup->daily = json_flag(header, "daily");
    setup->practice = json_flag(header, "practice");
    setup->unpaid = json_flag(header, "unpaid");
    return valid && replay_read_status(json_text(header, "status"), &outcome->status);
}
