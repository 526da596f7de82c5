#include "play/field.h"

#include "generated/common/sprites.h"
#include "ui/parts.h"
#include "view/interlude.h"

#include <stdlib.h>

/* A longer number would run into the score. */
enum {
    LARGEST_LEAD = 9999
};

/* Where the steered pointer is, and the keys that act on it. */
static void draw_steering(const Play *play, const Scene *scene, Canvas canvas)
{
    const Pointing *pointing = play->mode.game->view->pointing;
    for (int32_t side = 0; pointing->drags && side < COUNT_OF(pointing->drop_places); side++) {
        draw_key_cap(canvas, scene->keys->send[side].text,
                     (Vec){side == 0 ? 48 : FIELD_WIDTH - 48, 132});
    }
    if (pointing->gathers && steering_has_arrived(&play->steering)) {
        draw_key_cap(canvas, scene->keys->send[ORDER_GATHER].text,
                     vec_moved(scene->pointer, -pointing->reach - 16, 0));
    }
    if (!pointing->drags && play_is_running(play)) {
        const Vec beside_dials = vec_moved(rect_centre(power_bar_slot(POWER_WALL)), -130, 0);
        const bool ready = steering_has_arrived(&play->steering);
        draw_arc(canvas, scene->pointer, 42, ready ? 6 : 2, 1, ready ? INK_GOLD : INK_SOFT_TEXT);
        draw_arc(canvas, beside_dials, 30, 4, 1, INK_GOLD);
        draw_key_cap(canvas, scene->keys->send[0].text, beside_dials);
    }
}

static void draw_assist_mark(const RoundSetup *setup, Canvas canvas)
{
    /* TRANSLATORS: A badge on a round that is played with help from the settings. */
    const char *mark = setup->practice ? tr("Practice") : tr("Assisted");
    if (setup->practice || setup->assisted) {
        draw_badge(canvas, mark, (Vec){1250 - text_width(canvas, mark, TEXT_CAPTION) / 2, 86},
                   TEXT_CAPTION, INK_SLOW);
    }
}

static Phrase lead_text(int32_t lead)
{
    if (abs(lead) > LARGEST_LEAD) {
        return lead >= 0 ? say("Far ahead") : say("Far behind");
    }
    /* TRANSLATORS: Points, against the player's best round so far. At most 14 letters. */
    return lead >= 0 ? say("%d ahead", lead) : say("%d behind", -lead);
}

void field_draw_lead(const Play *play, const Records *records, Canvas canvas)
{
    const Round *round = &play->round;
    const Board *board = records_board(records, profile_record_name(round).text);
    if (board == NULL || board->ranked_count == 0 || round_mode(round)->campaign != NULL ||
        mode_is_run(round_mode(round)) || play->settled || round->setup.practice) {
        return;
    }
    const int32_t lead =
        round_result(round).score - records_best_at(board, round->tick / TICKS_PER_SECOND);
    const Ink ink = lead >= 0 ? INK_ACCEPT : INK_SOFT_TEXT;
    const Phrase text = lead_text(lead);
    draw_labelled(canvas, &SPRITE_ICON_TROPHY, ink, text.text, (Rect){846, 28, 200, 32},
                  (TextStyle){TEXT_CAPTION, ink, ALIGN_RIGHT, .shadowed = true});
}

void field_draw(const Play *play, const Scene *scene, Canvas canvas)
{
    play->mode.game->view->draw_field(play->view, scene, canvas);
    draw_assist_mark(&play->round.setup, canvas);
}

void field_draw_front(const Play *play, const Scene *scene, Canvas canvas)
{
    if (scene->paused) {
        return;
    }
    if (play->steering.active) {
        draw_steering(play, scene, canvas);
    }
    const Pointing *pointing = play->mode.game->view->pointing;
    Vec picked = {0};
    if (pick_is_adrift(&play->pick, pointing, &play->round, &picked)) {
        draw_arc(canvas, picked, pointing->reach + 4, 3, 1, INK_GOLD);
    }
    play->mode.game->view->draw_front(play->view, scene, canvas);
}

void field_draw_rest(const Play *play, const Scene *scene, const Menu *menu, Canvas canvas)
{
    play->mode.game->view->interlude->draw(play->view, scene, menu, canvas);
}

void field_show_rest(const Play *play, const Scene *scene, Canvas canvas)
{
    Menu menu = {0};
    menu_start(&menu, OFF_FIELD);
    menu_begin(&menu, (Sizer){canvas.list->ruler, canvas.list->theme});
    play->mode.game->view->interlude->list_buttons(play->view, &play->round, &menu);
    menu_end(&menu);
    field_draw_rest(play, scene, &menu, canvas);
}
