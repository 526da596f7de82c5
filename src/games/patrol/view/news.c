/* Announcements: an organ, a stretch, a tumour, a new kind of cell. They lie low in the vessel and
 * under the cells, so that play never waits for them, and they fade while a cell nears the exit. */
#include "state.h"

#include "games/patrol/rules/crowd.h"
#include "generated/patrol/sprites.h"

#include "ui/parts.h"

#define DIMMED_OPACITY 0.2F

enum {
    NEWS_TICKS = 4 * TICKS_PER_SECOND,
    SHORT_NEWS_TICKS = 100,
    ENTRANCE_TICKS = 18,
    PLAQUE_WIDTH = 620,
    PLAQUE_GAP = 6,
    PLAQUE_PADDING = 16,
    PICTURE_WIDTH = 104
};

/* Its words are still in English. */
typedef struct Plaque {
    const char *heading;
    const char *line;
    Ink ink;
    TextRole role;
    bool pictured;
} Plaque;

static void announce(PatrolView *view, News news)
{
    view->news = news;
    view->announced = view->ticks;
    view->shows_plaque = true;
}

void patrol_news_advance(PatrolView *view, const Patrol *game)
{
    if (view->news == NEWS_EXIT && patrol_age(view, view->announced, 0) >= NEWS_TICKS) {
        announce(view, NEWS_ORGAN);
    }
    const bool introduces = game->new_kind != KIND_PLAIN;
    const bool announces = patrol_age(view, view->announced, 0) < NEWS_TICKS;
    /* The two share a place, so an announcement waits for an introduction to end. */
    view->announced += introduces && announces ? 1 : 0;
    view->shows_plaque = introduces || announces;
    /* A rage comes in the thick of a fight, and is explained nowhere else. */
    const bool gives_way = view->news != NEWS_RAGE && patrol_exit_is_alarmed(game);
    view->news_dimmed = ease_toward(view->news_dimmed, gives_way ? 1 : 0, 1.0F / ENTRANCE_TICKS);
}

void patrol_news_take(PatrolView *view, const Patrol *game, Event event)
{
    const bool opens_leg = game->stretch % PATROL_LEG_STRETCHES == 0;
    if (event.kind == PATROL_STRETCH_BEGAN) {
        view->effects.floater_count = 0;
    }
    if (event.kind == PATROL_STRETCH_BEGAN && patrol_stretch(game)->tumour_health == 0) {
        announce(view, opens_leg ? NEWS_ORGAN : NEWS_STRETCH);
    } else if (event.kind == PATROL_LESSON_LEARNT) {
        /* This waits for the last lesson, when the flow starts, and the organ's name follows. */
        announce(view, NEWS_EXIT);
        patrol_sparkle(view, (Vec){FIELD_WIDTH / 2.0F, ENTRY_Y + 30}, INK_GOLD, 30, 420);
    } else if (event.kind == PATROL_TUMOUR_ARRIVED) {
        announce(view, NEWS_TUMOUR);
    } else if (event.kind == PATROL_TUMOUR_CHANGED) {
        announce(view, NEWS_PHASE);
    } else if (event.kind == PATROL_TUMOUR_RAGED) {
        announce(view, NEWS_RAGE);
    } else if (event.kind == PATROL_TUMOUR_BEATEN) {
        /* The finale has a show of its own. */
        announce(view, event.subject == TUMOUR_SOURCE ? NEWS_NONE : NEWS_VICTORY);
    } else if (event.kind == PATROL_KIND_MET) {
        view->newcomer = event.value;
        view->introduced = view->ticks;
    }
}

/* Returns the middle of the room that is left for its picture. */
static Vec draw_plaque(Plaque plaque, Canvas canvas)
{
    const float picture = plaque.pictured ? PICTURE_WIDTH : 0;
    const float heading = text_height(canvas, plaque.role);
    const float height = heading + 2 * PLAQUE_PADDING +
                         text_wrapped_height(canvas, tr(plaque.line), TEXT_BODY,
                                             PLAQUE_WIDTH - picture - 2 * PLAQUE_PADDING);
    const Rect area = {(FIELD_WIDTH - PLAQUE_WIDTH) / 2.0F,
                       patrol_exit_sign(canvas).y - PLAQUE_GAP - height, PLAQUE_WIDTH, height};
    draw_box(canvas, area, figure_panel(canvas, plaque.ink, false));

    Rect inside = rect_inset(area, PLAQUE_PADDING, PLAQUE_PADDING - 2);
    const Vec middle = rect_centre(rect_cut_left(&inside, picture));
    draw_centred(canvas, tr(plaque.heading), rect_cut_top(&inside, heading), plaque.role,
                 plaque.ink);
    draw_centred(canvas, tr(plaque.line), inside, TEXT_BODY, INK_TEXT);
    return middle;
}

static Canvas entering(Canvas canvas, float age, float ticks_left)
{
    const float arrived = ease_progress(age, 0, ENTRANCE_TICKS);
    const float rise = canvas_liveliness(canvas) * 40 * (1 - ease_overshoot(arrived));
    return canvas_faded(canvas_moved(canvas, 0, rise),
                        fminf(2 * arrived, ticks_left / ENTRANCE_TICKS));
}

static void draw_introduction(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const KindInfo *kind = &KINDS[game->new_kind];
    const CellFigure figure = {game->new_kind, .ticks = patrol_clock(view, scene)};
    const Canvas sliding = entering(canvas, patrol_age(view, view->introduced, scene->blend),
                                    (float)game->new_kind_ticks_left);
    const Vec at =
        draw_plaque((Plaque){kind->title, kind->line, INK_GOLD, TEXT_HEADING, true}, sliding);
    const float apart = game->new_kind == KIND_PAIR ? 0.6F * PATROL_CELL_RADIUS : 0;
    /* Small and in a frame, or it could be taken for a cell in play. */
    const Canvas small = canvas_zoomed(sliding, apart > 0 ? 0.6F : 0.75F);
    draw_box(sliding, rect_around(at, 96, 68), style_lit_panel(canvas, INK_GOLD));
    figure_draw_body(small, figure, vec_moved(at, apart, 0));
    if (apart > 0) {
        figure_draw_body(small, figure, vec_moved(at, -apart, 0));
        figure_draw_glue(small, vec_moved(at, -apart, 0), vec_moved(at, apart, 0));
    }

    const PatrolCell *cell = crowd_find(game, view->newcomer);
    if (cell != NULL && !cell->held) {
        draw_tinted(canvas_faded(canvas, sliding.opacity), &SPRITE_PATROL_RAYS,
                    (int32_t)(canvas_liveliness(canvas) * figure.ticks / 4),
                    patrol_cell_place(view, cell, scene), INK_GOLD);
    }
}

static Plaque plaque_for(News news, const Patrol *game)
{
    const OrganInfo *organ = &ORGANS[patrol_organ(game)];
    const char *name = TUMOURS[game->tumour.kind].title;
    if (news == NEWS_EXIT) {
        return (Plaque){MSG("Guard the exit!"),
                        MSG("Cancer that crosses the striped line costs a life."), INK_REJECT,
                        TEXT_TITLE, false};
    }
    if (news == NEWS_ORGAN) {
        return (Plaque){organ->title, organ->line, ORGAN_LOOKS[patrol_organ(game)].ink, TEXT_TITLE,
                        false};
    }
    if (news == NEWS_RAGE) {
        return (Plaque){name, MSG("It is out of patience! Nothing scores now, so finish it."),
                        INK_REJECT, TEXT_HEADING, false};
    }
    if (news == NEWS_VICTORY) {
        return (Plaque){MSG("Tumour beaten!"), MSG("This organ is clear."), INK_GOLD, TEXT_TITLE,
                        false};
    }
    return (Plaque){name, patrol_tumour_phase(game)->line,
                    patrol_rallies(game) ? INK_GOLD : INK_REJECT,
                    news == NEWS_TUMOUR ? TEXT_TITLE : TEXT_HEADING, false};
}

void patrol_news_draw(const PatrolView *view, const Scene *scene, Canvas canvas)
{
    const Patrol *game = scene->round->state;
    const float age = patrol_age(view, view->announced, scene->blend);
    if (game->coach != COACH_DONE || game->phase == PATROL_RESTING) {
        return;
    }
    canvas = canvas_faded(canvas, float_mix(1, DIMMED_OPACITY, view->news_dimmed));
    if (game->new_kind != KIND_PLAIN) {
        draw_introduction(view, scene, canvas);
    } else if (view->news == NEWS_STRETCH) {
        draw_text(entering(canvas, age, SHORT_NEWS_TICKS - age), tr("A tumour lies ahead"),
                  rect_around((Vec){FIELD_WIDTH / 2.0F, EXIT_Y - 80}, PLAQUE_WIDTH, 60),
                  (TextStyle){TEXT_HEADING, ORGAN_LOOKS[patrol_organ(game)].ink, .shadowed = true});
    } else if (view->news != NEWS_NONE && age < NEWS_TICKS) {
        draw_plaque(plaque_for(view->news, game), entering(canvas, age, NEWS_TICKS - age));
    }
}
