#include "header.h"

#include "generated/common/sounds.h"
#include "generated/common/sprites.h"
#include "ui/parts.h"

const Rect PAGE_AREA = {40, 104, FIELD_WIDTH - 80, 520};
const Rect PAGE_BUTTON_ROW = {40, 638, FIELD_WIDTH - 80, 56};

void header_draw_title(Canvas canvas, const char *title)
{
    draw_text(canvas, title, (Rect){290, 16, 700, 74},
              (TextStyle){TEXT_TITLE, INK_TEXT, .shadowed = true});
}

void header_draw_wallet(const World *world, const Screen *screen, int32_t coins, Canvas canvas)
{
    const bool spinning = coins != world->player->profile.money;
    const Phrase amount = phrase_number(coins);
    const Rect widest = {0, 0, 166, 46};
    const float width = fmaxf(text_width_in(canvas, amount.text, TEXT_HEADING, widest), 40) + 80;
    Rect area = {FIELD_WIDTH - 40 - width, 26, width, 54};
    BoxStyle style = style_panel(canvas, INK_GOLD);
    style.radius = area.height;
    draw_box(canvas, area, style);

    draw_sprite(canvas, &SPRITE_COIN, spinning ? screen->age_ticks / 2 : 0,
                rect_centre(rect_cut_left(&area, 58)));
    rect_cut_right(&area, 22);
    draw_text(canvas, amount.text, rect_inset(area, 0, 4),
              (TextStyle){TEXT_HEADING, INK_GOLD, .align = ALIGN_RIGHT});
}

void header_add_tabs(Menu *menu, Widget *tabs, int32_t count, int32_t open)
{
    for (int32_t i = 0; i < count; i++) {
        tabs[i].look = i == open ? WIDGET_MAIN_BUTTON : WIDGET_BUTTON;
        tabs[i].takes_first_focus = i == open;
        tabs[i].turn = (i == open + 1) - (i == open - 1);
        tabs[i].sound = &SOUND_CLICK;
    }
    /* A few stay centred under the screen; many take all the room on the right. */
    const Rect few = {230, 26, FIELD_WIDTH - 460, 54};
    const Rect many = {202, 26, FIELD_WIDTH - 242, 54};
    menu_add_row(menu, (RowShape){count <= 4 ? few : many, count <= 6 ? 12 : 8, .widest = 240},
                 tabs, count);
}

void header_draw_pad_prompts(const Host *host, bool can_go_back, Canvas canvas)
{
    /* TRANSLATORS: A gamepad button, and what it does. */
    const Phrase choose = say("%s: choose", host->key_label(host->self, KEY_PAD_A).text);
    const Phrase both = phrase("%s    %s", choose.text,
                               say("%s: back", host->key_label(host->self, KEY_PAD_B).text).text);
    const float height = text_height(canvas, TEXT_CAPTION);
    draw_text(canvas, can_go_back ? both.text : choose.text,
              (Rect){0, FIELD_HEIGHT - height, FIELD_WIDTH - 40, height},
              (TextStyle){TEXT_CAPTION, INK_TEXT, ALIGN_RIGHT, .shadowed = true});
}
