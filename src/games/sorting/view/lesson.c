/* The tutorial's instructions, and the hand that shows each gesture. */
#include "state.h"

#include "view/power_bar.h"

static const char *const HEADINGS[LESSON_STEP_COUNT] = {
    [LESSON_HOVER] = MSG("Look closer"),   [LESSON_ACCEPT] = MSG("Accept"),
    [LESSON_REJECT] = MSG("Reject"),       [LESSON_EXIT_LINE] = MSG("Watch the line"),
    [LESSON_COMBO] = MSG("Build a combo"), [LESSON_POWER] = MSG("Use a power-up"),
};

static const char *card_meaning(Canvas canvas, Zone zone)
{
    const bool is_blue = canvas.list->theme.blue_and_orange;
    if (zone == ZONE_ACCEPT) {
        return is_blue ? tr("The blue card with a check mark is healthy.")
                       : tr("The green card with a check mark is healthy.");
    }
    return is_blue ? tr("The orange card with a cross is cancer.")
                   : tr("The red card with a cross is cancer.");
}

static Phrase how_to_send(Zone zone, const KeyLabels *keys)
{
    if (device_points(keys->device)) {
        return zone == ZONE_REJECT ? say("Drag it to Reject.") : say("Drag it to Accept.");
    }
    const char *key = keys->send[zone].text;
    /* TRANSLATORS: Here and below, the argument is a key. Reject and Accept are the two zones. */
    return zone == ZONE_REJECT ? say("Press %s to send it to Reject.", key)
                               : say("Press %s to send it to Accept.", key);
}

static Phrase instruction(Canvas canvas, const Sorting *game, const KeyLabels *keys)
{
    switch (game->lesson.step) {
    case LESSON_HOVER:
        if (keys_are_touch(keys)) {
            return say("All cells look alike. Touch one to read its card.");
        }
        return keys->device == DEVICE_MOUSE
                   ? say("All cells look alike. Point at one to read its card.")
                   /* TRANSLATORS: With “the arrow keys”, “the stick” or a list of four keys. */
                   : say("All cells look alike. Pick one with %s to read its card.",
                         keys->steps.text);
    case LESSON_ACCEPT:
        return phrase("%s %s", card_meaning(canvas, ZONE_ACCEPT),
                      how_to_send(ZONE_ACCEPT, keys).text);
    case LESSON_REJECT:
        return phrase("%s %s", card_meaning(canvas, ZONE_REJECT),
                      how_to_send(ZONE_REJECT, keys).text);
    case LESSON_EXIT_LINE:
        return say("A healthy cell may pass the dotted line. Cancer that passes it costs a "
                   "life. Catch it!");
    case LESSON_COMBO:
        return say("Sort %d correctly in a row and your points count ×%d.",
                   game->tuning.combo[0].streak, game->tuning.combo[0].multiplier);
    default:
        if (keys_are_touch(keys)) {
            return say("Too many? Tap the snowflake to freeze them.");
        }
        return keys->device == DEVICE_MOUSE
                   ? say("Too many? Press %s or click the snowflake to freeze them.",
                         keys->powers[POWER_FREEZE].text)
                   : say("Too many? Press %s to freeze them.", keys->powers[POWER_FREEZE].text);
    }
}

static void draw_hand(const SortingView *view, const Scene *scene, Canvas canvas)
{
    const Sorting *game = scene->round->state;
    const LessonStep step = game->lesson.step;
    const float ticks = (float)view->ticks + scene->blend;
    if (step == LESSON_POWER) {
        const Vec dial = rect_centre(power_bar_slot(POWER_FREEZE));
        hud_gesture_draw(canvas, vec_moved(dial, 70, -110), dial, false, ticks);
        return;
    }
    /* By the combo, the player has to read the cards unaided. */
    if (game->cell_count == 0 || game->held != 0 || step == LESSON_COMBO) {
        return;
    }
    const Vec cell = sorting_cell_place(view, &game->cells[0], scene);
    if (step == LESSON_HOVER) {
        hud_gesture_draw(canvas, vec_moved(cell, 150, 130), cell, false, ticks);
    } else {
        hud_gesture_draw(
            canvas, cell,
            sorting_emblem_place(game, step == LESSON_ACCEPT ? ZONE_ACCEPT : ZONE_REJECT), true,
            ticks);
    }
}

void sorting_draw_lesson(const SortingView *view, const Scene *scene, Canvas canvas)
{
    const Sorting *game = scene->round->state;
    const Lesson *lesson = &game->lesson;
    const bool done = lesson->practice_ticks > 0;
    /* TRANSLATORS: A step of the tutorial, and its heading. */
    const Phrase heading = say("%d of %d: %s", (int32_t)lesson->step + 1, LESSON_STEP_COUNT,
                               tr(HEADINGS[lesson->step]));
    hud_coach_draw(canvas, heading.text, instruction(canvas, game, scene->keys).text, done);
    if (!done && device_points(scene->keys->device)) {
        draw_hand(view, scene, canvas);
    }
}
