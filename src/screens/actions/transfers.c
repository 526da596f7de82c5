#include "transfers.h"

#include "handing.h"
#include "players.h"
#include "rounds.h"

#include "play/saved_run.h"
#include "player/transfer.h"
#include "screens/stack.h"

#include <stdlib.h>

bool transfers_offer(Stage *stage, Bytes file, Error *error)
{
    Import *import = malloc(sizeof *import);
    if (import == NULL) {
        return FAIL(error, "There is not enough memory.");
    }
    players_refresh(stage);
    player_refresh(&stage->player);
    saved_run_keep(&stage->play, &stage->player); /* so that it is compared as it stands */
    if (!transfer_consider(import, file, &stage->roster, &stage->player, error)) {
        free(import);
        return false;
    }
    rounds_interrupt(stage);
    stack_push_with(stage, SCREEN_IMPORT, import);
    return true;
}

static bool offer_listed(Stage *stage, const char *name, Error *error)
{
    const Host *host = stage->player.host;
    Bytes file = {0};
    if (host->read(host->self, PLACE_DATA, phrase(PROGRESS_FOLDER "/%s", name).text, &file,
                   error) != READ_OK) {
        return false;
    }
    const bool offered = progress_is_one(host, file)
                             ? transfers_offer(stage, file, error)
                             : FAIL(error, "That is not a progress file from this game.");
    free(file.data);
    return offered || error_locate(error, name);
}

/* A player keeps the name that they have here. A file with none says nothing of who they are. */
static bool take_identity(Stage *stage, const Progress *progress, Error *error)
{
    const Member own = stage->player.member;
    return progress->name[0] == '\0' ||
           roster_change(&stage->roster, own.number,
                         own.name[0] != '\0' ? own.name : progress->name, progress->picture, error);
}

static bool import_for(Stage *stage, const Import *import, bool as_new, Error *error)
{
    Roster *roster = &stage->roster;
    int32_t number = import->target;
    session_leave(&stage->play, &stage->player);
    players_refresh(stage);
    if (as_new &&
        !roster_add(roster, import->new_name, import->progress->picture, &number, error)) {
        return false;
    }
    /* A sync may have taken them away since the question was asked. */
    const Member *member = roster_find(roster, number);
    return (member != NULL || FAIL(error, "The progress was not imported.")) &&
           players_switch_to(stage, number, as_new, error) &&
           transfer_import(&stage->player, import->progress, error) &&
           take_identity(stage, import->progress, error);
}

/* However it goes, the round that was under way is over, and the screens about it with it. */
static bool import_offered(Stage *stage, bool as_new, Error *error)
{
    const bool imported = import_for(stage, stack_top(stage)->state, as_new, error);
    players_refresh(stage);
    stack_restart(stage, SCREEN_TITLE);
    return imported;
}

static bool export_progress(Stage *stage, Error *error)
{
    Phrase path;
    return transfer_export(&stage->player, &path, error) &&
           handing_give(stage->player.host, (const char *[]){path.text, NULL}, error);
}

static bool download_level(const Stage *stage, Error *error)
{
    const Library *library = &stage->library;
    const LevelRef ref = level_list_ref(&library->list, library->selected);
    const Phrase path = level_path(mode_rules(library->mode), &ref);
    return stage->host->hand_over(stage->host->self, (const char *[]){path.text, NULL}, error);
}

static bool download_replay(Stage *stage, Bytes file, Error *error)
{
    const Play *play = stack_top_kind(stage)->own_play(stack_top(stage));
    const int32_t day = play->round.setup.played_day;
    return handing_give_replay(stage->host, play, file,
                               day != 0 ? day : player_today(&stage->player), error);
}

bool transfers_act(Stage *stage, const Action *action, Error *error)
{
    const Host *own = stage->player.host;
    switch (action->kind) {
    case ACTION_ASK_FOR_FILES:
        own->ask_for_files(own->self);
        return true;
    case ACTION_DOWNLOAD_LEVEL:
        return download_level(stage, error);
    case ACTION_DOWNLOAD_REPLAY:
        return download_replay(stage, action->bytes, error);
    case ACTION_EXPORT:
        return export_progress(stage, error);
    case ACTION_SHOW_PROGRESS_FOLDER:
        return own->show_folder(own->self, PROGRESS_FOLDER, error);
    case ACTION_OFFER_IMPORT:
        return offer_listed(stage, action->text.text, error);
    default:
        return import_offered(stage, action->number != 0, error);
    }
}
