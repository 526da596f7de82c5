#include "editing.h"

#include "rounds.h"

#include "player/level_import.h"
#include "screens/editor/editor.h"
#include "screens/stack.h"

#include <stdlib.h>

static bool copy_shipped(const Stage *stage, LevelRef *level, Error *error)
{
    const ModeRules *rules = mode_rules(stage->library.mode);
    const Host *host = stage->host;
    const Phrase path = level_path(rules, level);
    const Phrase title = level_list_summary(&stage->library.list, level->index)->title;
    Bytes file = {0};
    const bool copied = host->read(host->self, PLACE_ASSETS, path.text, &file, error) == READ_OK &&
                        level_keep(rules, host, title.text, file.data, file.size, level, error);
    free(file.data);
    return copied;
}

static bool open_editor(Stage *stage, int32_t index, Error *error)
{
    LevelRef level = level_list_ref(&stage->library.list, index);
    if (level_is_official(&level) && !copy_shipped(stage, &level, error)) {
        return false;
    }
    Editor *editor = calloc(1, sizeof *editor);
    if (editor == NULL) {
        return FAIL(error, "There is not enough memory.");
    }
    if (!editor_open(editor, stage->library.mode, stage->host, &level, error)) {
        free(editor);
        return false;
    }
    stack_restart(stage, SCREEN_TITLE);
    stack_push_with(stage, SCREEN_EDITOR, editor);
    return true;
}

bool editing_act(Stage *stage, const Action *action, Error *error)
{
    switch (action->kind) {
    case ACTION_EDIT_LEVEL:
        return open_editor(stage, action->number, error);
    case ACTION_TRY_LEVEL: {
        const LevelRef held = level_held("", action->bytes.data, action->bytes.size);
        return rounds_try(stage, &held, action->number, error);
    }
    case ACTION_END_TRIAL:
        rounds_end_trial(stage);
        return true;
    case ACTION_WATCH_BYTES:
        return rounds_watch_copy(stage, action->bytes, error);
    default: {
        const LevelRef edited = level_own(action->text.text);
        library_show(&stage->library, &edited);
        stack_restart(stage, SCREEN_LEVELS);
        return true;
    }
    }
}
