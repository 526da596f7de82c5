#include "teaching.h"

#include "handing.h"

#include "screens/stack.h"
#include "view/campaign_view.h"

/* A file can have gone or broken since it was listed. */
static bool select_level(Library *library, const Stage *stage, const Action *action, Error *error)
{
    library_open(library, games_mode(stage->games, action->number), stage->host,
                 &stage->player.profile);
    library_select(library, action->value);
    return (library->selected == action->value && library->preview.data != NULL) ||
           FAIL(error, "That file has changed, and cannot be read now.");
}

bool teaching_project(Stage *stage, const Action *action, Error *error)
{
    if (!select_level(&stage->library, stage, action, error)) {
        return false;
    }
    stack_push(stage, SCREEN_PROJECTOR);
    return true;
}

/* Saves it first. One that was not written whole is only freed. */
static bool hand_over_page(bool written, Printout *page, const Host *host, const char *name,
                           Error *error)
{
    if (!written) {
        buffer_free(&page->html);
        return false;
    }
    const Phrase path = phrase(PRINTOUT_FOLDER "/%s", name);
    return printout_save(page, host, name, error) &&
           handing_give(host, (const char *[]){path.text, NULL}, error);
}

static bool save_worksheet(const TeachingView *view, const Stage *stage, const Action *action,
                           Error *error)
{
    Library library = {0};
    bool saved = select_level(&library, stage, action, error);
    if (saved) {
        const Phrase title = play_level_title(library.mode, &library.preview);
        const Worksheet sheet = {library.preview.data, level_number(&library.preview), title.text};
        Printout page = printout_begin(title.text);
        saved = hand_over_page(view->print_worksheet(&page, stage->host, &sheet, error), &page,
                               stage->host, phrase("worksheet-%02d.html", action->value + 1).text,
                               error);
    }
    library_close(&library);
    return saved;
}

static bool save_notebook(const TeachingView *view, const Host *host, Error *error)
{
    Printout page = printout_begin(tr("Notebook"));
    return hand_over_page(view->print_notebook(&page, host, error), &page, host, "notebook.html",
                          error);
}

bool teaching_print(const Stage *stage, const Action *action, Error *error)
{
    const Host *host = stage->host;
    const TeachingView *view =
        mode_view(games_mode(stage->games, action->number))->campaign->teaching;
    return action->kind == ACTION_PRINT_NOTEBOOK ? save_notebook(view, host, error)
                                                 : save_worksheet(view, stage, action, error);
}
