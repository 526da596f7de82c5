#include "reports.h"

#include "handing.h"
#include "players.h"

#include "base/calendar.h"
#include "base/file_name.h"
#include "play/report_page.h"
#include "player/progress.h"
#include "screens/stack.h"

#include <stdlib.h>

static bool open_report(Stage *stage, Error *error)
{
    players_refresh(stage);
    report_gather(&stage->report, stage->games, stage->host, &stage->roster);
    const bool made = summary_make(&stage->summary, &stage->report, (Scope){0}, error);
    stack_push(stage, SCREEN_REPORT);
    return made;
}

static bool narrow(Stage *stage, const Action *action, Error *error)
{
    Scope scope = {action->number != 0, .day = player_today(&stage->player)};
    text_copy(scope.code, sizeof scope.code, action->text.text);
    return summary_make(&stage->summary, &stage->report, scope, error);
}

/* The date and the scope are in the name, so that one lesson's report does not replace another's.
 */
static bool save(Stage *stage, Error *error)
{
    const Host *host = stage->host;
    const Scope *scope = &stage->summary.scope;
    const char *part = scope->one_day ? "day" : "all";
    const Phrase stem = phrase("report-%s-%s", calendar_date(player_today(&stage->player)).text,
                               scope->code[0] != '\0' ? scope->code : part);
    const Phrase page_name = phrase(PRINTOUT_FOLDER "/%s.html", stem.text);
    const Phrase csv_name = phrase(PRINTOUT_FOLDER "/%s.csv", stem.text);
    Printout page = report_page(&stage->report, &stage->summary);
    Buffer csv = {0};
    const bool saved = printout_save(&page, host, file_name_of(page_name.text), error) &&
                       summary_write_csv(&stage->summary, stage->games, &csv, error) &&
                       host->replace(host->self, csv_name.text, csv.data, csv.size, error);
    buffer_free(&csv);
    return saved &&
           handing_give(host, (const char *[]){page_name.text, csv_name.text, NULL}, error);
}

bool reports_act(Stage *stage, const Action *action, Error *error)
{
    switch (action->kind) {
    case ACTION_OPEN_REPORT:
        return open_report(stage, error);
    case ACTION_NARROW_REPORT:
        return narrow(stage, action, error);
    case ACTION_SAVE_REPORT:
        return save(stage, error);
    default:
        return handing_give_replay(stage->host, &stage->play, stage->play.replay_file,
                                   player_today(&stage->player), error);
    }
}

static bool is_in_classroom(const Stage *stage)
{
    bool found = false;
    for (int32_t i = 0; i < stage->depth; i++) {
        found = found || stage->stack[i].id == SCREEN_CLASSROOM;
    }
    return found && !stack_top_kind(stage)->has_round &&
           stage->stack[stage->depth - 1].id != SCREEN_IMPORT;
}

static bool is_progress(const Host *host, const char *path)
{
    Bytes file = {0};
    Error ignored;
    const bool is = host->read(host->self, PLACE_GIVEN, path, &file, &ignored) == READ_OK &&
                    progress_is_one(host, file);
    free(file.data);
    return is;
}

bool reports_want_drop(const Stage *stage, Input drop)
{
    if (drop.more_follow) {
        return is_in_classroom(stage) || text_ends_with(drop.text, REPLAY_ENDING);
    }
    return is_in_classroom(stage) && !is_progress(stage->host, drop.text);
}

bool reports_receive(Stage *stage, const char *path, Error *error)
{
    if (!is_in_classroom(stage)) {
        session_leave(&stage->play, &stage->player);
        stack_restart(stage, SCREEN_CLASSROOM);
    }
    if (stack_top(stage)->id != SCREEN_REPORT && !open_report(stage, error)) {
        return false;
    }
    report_receive(&stage->report, stage->host, path);
    return summary_make(&stage->summary, &stage->report, stage->summary.scope, error);
}
