#include "ui/menu.h"

#include "generated/common/sprites.h"
#include "ui/parts.h"

enum {
    BUTTON_RADIUS = 18
};

/* A widget answers the pointer in the same frame, before its glow has had a tick to rise. */
static float glow_of(const Menu *menu, int32_t index)
{
    return fmaxf(menu->glow[index], index == menu_lit(menu) ? 0.4F : 0);
}

static void draw_glowing_box(Canvas canvas, Rect area, BoxStyle plain, BoxStyle lit, float glow)
{
    if (glow < 1) {
        draw_box(canvas, area, plain);
    }
    draw_box(canvas_faded(canvas, glow), area, lit);
}

static void draw_focus_ring(const Menu *menu, int32_t index, Canvas canvas, float radius)
{
    if (menu->lead == LEAD_KEYS && menu->focused == index) {
        const Colour text = canvas_colour(canvas, INK_TEXT);
        draw_box(canvas, rect_inset(menu->widgets[index].area, -6, -6),
                 (BoxStyle){.edge = text, .edge_width = 3, .radius = radius + 6});
    }
}

Canvas menu_widget_canvas(const Menu *menu, int32_t index, Canvas canvas)
{
    return canvas_moved(canvas, 0, menu->pressed == index ? 2 : -3 * glow_of(menu, index));
}

void menu_draw_panel(const Menu *menu, int32_t index, Canvas canvas, Ink accent)
{
    const BoxStyle plain = style_panel(canvas, accent);
    draw_glowing_box(canvas, menu->widgets[index].area, plain, style_lit_panel(canvas, accent),
                     glow_of(menu, index));
    draw_focus_ring(menu, index, canvas, plain.radius);
}

Canvas menu_draw_card(const Menu *menu, int32_t index, Canvas canvas, Ink accent)
{
    canvas = menu_widget_canvas(menu, index, canvas);
    menu_draw_panel(menu, index, canvas, accent);
    return canvas;
}

static BoxStyle style_button(Canvas canvas, Ink fill, float light)
{
    const Colour text = canvas_colour(canvas, INK_TEXT);
    const Colour ground = canvas_colour(canvas, INK_GROUND);
    const Colour base = canvas_colour(canvas, fill);
    const Colour shine = fill == INK_GOLD ? text : canvas_colour(canvas, INK_DESTROY);
    const Colour shade = fill == INK_GOLD ? canvas_colour(canvas, INK_REJECT) : ground;
    return (BoxStyle){
        .top = colour_mix(base, shine, 0.1F + light),
        .bottom = colour_mix(colour_mix(base, shade, 0.28F), shine, light),
        .edge = colour_mix(base, shine, 0.3F + 2 * light),
        .edge_width = 2,
        .radius = BUTTON_RADIUS,
        .halo = colour_faded(ground, 0.75F),
        .halo_size = 8,
        .halo_drop = 4,
    };
}

static Rect label_room(const Widget *button)
{
    return rect_inset(button->area, 8, 6);
}

/* The labels of a row or a column of like buttons all shrink as far as the longest must. */
static int32_t label_size(const Menu *menu, const Widget *button, Canvas canvas)
{
    int32_t size = INT32_MAX;
    for (int32_t i = 0; i < menu->count; i++) {
        const Widget *other = &menu->widgets[i];
        const bool in_line = other->area.x == button->area.x || other->area.y == button->area.y;
        const bool alike = button->group != 0 ? other->group == button->group
                                              : in_line && other->area.width == button->area.width;
        if (alike && other->look <= WIDGET_DIM_BUTTON) {
            Rect room = label_room(other);
            rect_cut_left(&room, other->icon != NULL ? (float)other->icon->width + ICON_GAP : 0);
            size = int_min(size, text_size_in(canvas, other->label.text, TEXT_LABEL, room));
        }
    }
    return size;
}

static void draw_button(const Menu *menu, int32_t index, Canvas canvas)
{
    static const struct {
        Ink fill;
        Ink text;
    } INKS[] = {
        [WIDGET_BUTTON] = {INK_RAISED, INK_TEXT},
        [WIDGET_MAIN_BUTTON] = {INK_GOLD, INK_GROUND},
        [WIDGET_QUIET_BUTTON] = {INK_PANEL, INK_TEXT},
        [WIDGET_DIM_BUTTON] = {INK_PANEL, INK_SOFT_TEXT},
    };
    const Widget *button = &menu->widgets[index];
    const Ink fill = INKS[button->look].fill;
    const Ink text = INKS[button->look].text;
    canvas = menu_widget_canvas(menu, index, canvas);
    draw_glowing_box(canvas, button->area, style_button(canvas, fill, 0),
                     style_button(canvas, fill, 0.16F), glow_of(menu, index));
    draw_focus_ring(menu, index, canvas, BUTTON_RADIUS);
    canvas.largest_text = label_size(menu, button, canvas);
    draw_labelled(canvas, button->icon, button->icon_has_colour ? INK_NONE : text,
                  button->label.text, label_room(button),
                  (TextStyle){.role = TEXT_LABEL, .ink = text});
}

static void draw_knob(const Menu *menu, int32_t index, Canvas canvas, Vec centre)
{
    const float size = 30 + roundf(4 * glow_of(menu, index));
    BoxStyle style = style_button(canvas, INK_TEXT, 0);
    style.edge_width = 0;
    draw_box(canvas, rect_around(centre, size, size), style);
}

static void draw_slider(const Menu *menu, int32_t index, Canvas canvas)
{
    const Widget *slider = &menu->widgets[index];
    const Rect track = menu_slider_track(slider);
    Rect filled = track;
    filled.width *= (float)slider->value / (float)slider->most;
    draw_pill(canvas, track, INK_RAISED);
    draw_pill(canvas, filled, INK_GOLD);
    draw_knob(menu, index, canvas, (Vec){track.x + filled.width, rect_centre(track).y});
    draw_focus_ring(menu, index, canvas, BUTTON_RADIUS);
}

static void draw_switch(const Menu *menu, int32_t index, Canvas canvas)
{
    const Widget *toggle = &menu->widgets[index];
    const bool on = toggle->value != 0;
    const Vec centre = rect_centre(toggle->area);
    const float reach = on ? 21 : -21;
    draw_pill(canvas, rect_around(centre, 84, 42), on ? INK_GOLD : INK_RAISED);
    draw_tinted(canvas_zoomed(canvas, 0.75F), on ? &SPRITE_ICON_TICK : &SPRITE_ICON_CROSS, 0,
                vec_moved(centre, -reach * 0.85F, 0), on ? INK_GROUND : INK_SOFT_TEXT);
    draw_knob(menu, index, canvas, vec_moved(centre, reach, 0));
    draw_focus_ring(menu, index, canvas, BUTTON_RADIUS);
}

static void draw_scroll_bar(const Menu *menu, int32_t index, Canvas canvas)
{
    draw_pill(canvas, rect_inset(list_bar(&menu->list), 7, 0), INK_PANEL);
    draw_pill(canvas, rect_inset(list_thumb(&menu->list), 5, 0),
              index == menu_lit(menu) ? INK_GOLD : INK_SOFT_TEXT);
    draw_focus_ring(menu, index, canvas, BUTTON_RADIUS);
}

static void ask_for_second_tap(Rect area, Canvas canvas)
{
    /* TRANSLATORS: A small label. The first tap only showed what this is. At most 16 letters. */
    const char *words = tr("Tap again");
    const float margin = text_width(canvas, words, TEXT_CAPTION) / 2 + 16;
    draw_badge(canvas, words,
               (Vec){float_clamp(rect_centre(area).x, margin, FIELD_WIDTH - margin),
                     area.y + area.height + 6},
               TEXT_CAPTION, INK_GOLD);
}

void menu_draw(const Menu *menu, Canvas canvas)
{
    for (int32_t i = 0; i < menu->count; i++) {
        switch (menu->widgets[i].look) {
        case WIDGET_SLIDER:
            draw_slider(menu, i, canvas);
            break;
        case WIDGET_SWITCH:
            draw_switch(menu, i, canvas);
            break;
        case WIDGET_FIELD:
            text_field_draw(menu->widgets[i].field, canvas, menu->widgets[i].area,
                            menu->widgets[i].field == menu->field);
            draw_focus_ring(menu, i, canvas, BUTTON_RADIUS);
            break;
        case WIDGET_SCROLL_BAR:
            draw_scroll_bar(menu, i, canvas);
            break;
        case WIDGET_CUSTOM:
            break;
        default:
            draw_button(menu, i, canvas);
        }
    }
    if (menu->stroke.only_lit && menu->lead == LEAD_FINGER && menu->focused != NO_WIDGET) {
        ask_for_second_tap(menu->widgets[menu->focused].area, canvas);
    }
    if (menu->hovered != NO_WIDGET) {
        canvas.list->pointer = POINTER_FINGER;
    }
}
