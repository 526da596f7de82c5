#include "level_panel.h"

#include "furniture.h"

#include "ui/parts.h"
#include "view/campaign_view.h"

void level_panel_draw(const Stage *stage, Canvas canvas, Rect area, float ticks)
{
    const Library *library = &stage->library;
    const LevelEntry *entry = &library->list.entries[library->selected];
    const ModeView *view = mode_view(library->mode);
    const bool unlocked = library_is_unlocked(library, library->selected, &stage->profile);
    draw_box(canvas, area, style_panel(canvas, view->accent));
    Rect inside = rect_inset(area, 14, 14);

    if (library->preview.data != NULL && view->campaign->draw_preview != NULL) {
        const Rect picture = rect_cut_top(&inside, 170);
        draw_box(canvas, picture, style_well(canvas));
        view->campaign->draw_preview(canvas_faded(canvas, unlocked ? 1 : 0.3F),
                                     library->preview.data, picture, ticks);
    }
    draw_centred(canvas, entry->title.text, rect_inset(rect_cut_top(&inside, 58), 0, 7),
                 TEXT_HEADING, entry->broken ? INK_REJECT : view->accent);
    if (level_is_official(&entry->ref)) {
        furniture_draw_stars(canvas, library_stars(library, library->selected, &stage->profile),
                             rect_centre(rect_cut_bottom(&inside, 44)));
    }
    const Phrase locked = phrase("Earn a star in %s %d to open this one.",
                                 view->campaign->level_word, library->selected);
    const char *note = unlocked ? entry->note : locked.text;
    const TextRole role =
        text_wrapped_height(canvas, note, TEXT_BODY, inside.width) <= inside.height ? TEXT_BODY
                                                                                    : TEXT_CAPTION;
    draw_text(canvas, note, inside, (TextStyle){role, INK_TEXT, .from_top = true});
}
