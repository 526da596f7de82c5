#include "level_panel.h"

#include "generated/common/sprites.h"
#include "screens/parts/stars.h"
#include "ui/parts.h"
#include "view/campaign_view.h"

enum {
    BIG_STARS_HEIGHT = 104,
    SMALL_STARS_HEIGHT = 44,
    FAULT_GAP = 8
};

/* At the foot of the room, and large if the note leaves space for that. */
static void draw_stars(Canvas canvas, int32_t earned, float note_height, Rect *room)
{
    if (note_height + BIG_STARS_HEIGHT > room->height) {
        stars_draw(canvas, earned, rect_centre(rect_cut_bottom(room, SMALL_STARS_HEIGHT)));
        return;
    }
    const Rect well = rect_cut_bottom(room, BIG_STARS_HEIGHT);
    draw_box(canvas, well, style_well(canvas));
    for (int32_t star = 0; star < MOST_STARS; star++) {
        draw_sprite(canvas, &SPRITE_BIG_STAR, star < earned ? STAR_EARNED : STAR_EMPTY,
                    stars_big_place(star, rect_centre(well)));
    }
}

/* As many as fit. Each takes its room off the top. */
static void draw_faults(const LevelFaults *faults, Canvas canvas, Rect *room)
{
    const float line = text_height(canvas, TEXT_CAPTION);
    for (int32_t i = 0; i < faults->count; i++) {
        const Phrase words = level_fault_words(&faults->list[i]);
        const float height = text_wrapped_height(canvas, words.text, TEXT_CAPTION, room->width);
        const int32_t left = faults->count - i;
        TextStyle style = {TEXT_CAPTION, INK_SOFT_TEXT, ALIGN_LEFT, .from_top = true};
        if (i > 0 && height + (left > 1 ? line + FAULT_GAP : 0) > room->height) {
            draw_text(canvas, say_count(left, "And %d more.", "And %d more.", left).text,
                      rect_cut_top(room, line), style);
            return;
        }
        style.ink = faults->list[i].is_warning ? INK_GOLD : INK_TEXT;
        const float spare = room->height - (left > 1 ? line + FAULT_GAP : 0);
        draw_text(canvas, words.text, rect_cut_top(room, fminf(height, spare)), style);
        rect_cut_top(room, FAULT_GAP);
    }
}

static void draw_note(const World *world, Canvas canvas, const char *note, Rect room)
{
    const Library *library = world->library;
    const float height = text_wrapped_height(canvas, note, TEXT_BODY, room.width);
    if (level_is_official(&library->preview.ref)) {
        draw_stars(canvas, library_stars(library, library->selected, &world->player->profile),
                   height, &room);
    }
    const TextRole role = height <= room.height ? TEXT_BODY : TEXT_CAPTION;
    draw_text(canvas, note, room, (TextStyle){role, INK_TEXT, .from_top = true});
}

void level_panel_draw(const World *world, Canvas canvas, Rect area, float ticks)
{
    const Library *library = world->library;
    const Level *level = &library->preview;
    const ModeView *view = mode_view(library->mode);
    const bool unlocked = library_is_unlocked(library, library->selected, &world->player->profile);
    draw_box(canvas, area, style_panel(canvas, view->accent));
    Rect inside = rect_inset(area, 14, 14);

    if (level->data != NULL && view->campaign->draw_preview != NULL) {
        const Rect picture = rect_cut_top(&inside, 170);
        draw_box(canvas, picture, style_well(canvas));
        view->campaign->draw_preview(canvas_faded(canvas, unlocked ? 1 : 0.3F), level->data,
                                     picture, ticks);
    }
    draw_centred(canvas, library_title(library, library->selected),
                 rect_inset(rect_cut_top(&inside, 58), 0, 7), TEXT_HEADING,
                 level->data != NULL ? view->accent : INK_REJECT);
    if (library->faults.count > 0 || level->data == NULL) {
        draw_faults(&library->faults, canvas, &inside);
        return;
    }
    const LevelCard card = mode_rules(library->mode)->campaign->card(level->data);
    if (card.author[0] != '\0') {
        /* TRANSLATORS: Who made a level. */
        draw_centred(canvas, say("By %s", card.author).text,
                     rect_cut_top(&inside, text_height(canvas, TEXT_CAPTION) + FAULT_GAP),
                     TEXT_CAPTION, INK_SOFT_TEXT);
    }
    const Phrase note = unlocked ? phrase("%s", level_words(&level->ref, card.hint))
                                 : say("Earn a star in the one before to open this one.");
    draw_note(world, canvas, note.text, inside);
}
