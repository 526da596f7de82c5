#include "support/proofread.h"

#include "base/hash.h"
#include "platform/display.h"
#include "support/check.h"
#include "support/tongue.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SLACK 1.0F
#define LEAST_CONTRAST 4.5F

enum {
    TOLD_CAPACITY = 300,
    NAME_CAPACITY = 100
};

typedef struct Desk {
    Display *display;
    DrawList frame;
    uint64_t told[TOLD_CAPACITY]; /* a hash of each fault that has been printed */
    int32_t told_count;
    Phrase names[NAME_CAPACITY];
    int32_t name_count;
} Desk;

/* The display stays open, since every frame of a test program needs its fonts. */
static Desk *desk(void)
{
    static Desk only;
    if (only.display == NULL) {
        Error error;
        only.display = display_open_offscreen(FIELD_WIDTH, FIELD_HEIGHT, &error);
        if (only.display == NULL) {
            fail_msg("%s", error.message);
        }
        only.frame.ruler = display_ruler(only.display);
    }
    return &only;
}

Canvas proofread_begin(bool large_text)
{
    if (tongue_catalogue() != NULL) {
        words_use(tongue_catalogue());
    }
    return canvas_begin(&desk()->frame, theme_make(large_text));
}

static bool holds(Rect outer, Rect inner)
{
    return inner.x >= outer.x - SLACK && inner.y >= outer.y - SLACK &&
           inner.x + inner.width <= outer.x + outer.width + SLACK &&
           inner.y + inner.height <= outer.y + outer.height + SLACK;
}

static Rect common_part(Rect a, Rect b)
{
    const float x = fmaxf(a.x, b.x);
    const float y = fmaxf(a.y, b.y);
    return (Rect){x, y, fminf(a.x + a.width, b.x + b.width) - x,
                  fminf(a.y + a.height, b.y + b.height) - y};
}

static Rect zoomed_area(const DrawItem *item)
{
    return rect_around(rect_centre(item->area), item->area.width * item->zoom,
                       item->area.height * item->zoom);
}

static bool is_solid_box(const DrawItem *item)
{
    return item->kind == DRAW_BOX && item->box.top.alpha == UINT8_MAX;
}

static bool overlap(const DrawList *list, int32_t under, int32_t over)
{
    const Rect both =
        common_part(zoomed_area(&list->items[under]), zoomed_area(&list->items[over]));
    if (both.width <= SLACK || both.height <= SLACK) {
        return false;
    }
    for (int32_t i = under + 1; i < over; i++) {
        const DrawItem *between = &list->items[i];
        if ((is_solid_box(between) || between->kind == DRAW_VEIL) && holds(between->area, both)) {
            return false;
        }
    }
    return true;
}

/* As WCAG 2 defines them. */
static float luminance(Colour colour)
{
    const uint8_t channels[] = {colour.red, colour.green, colour.blue};
    const float weights[] = {0.2126F, 0.7152F, 0.0722F};
    float sum = 0;
    for (int32_t i = 0; i < 3; i++) {
        const float value = (float)channels[i] / 255;
        sum += weights[i] *
               (value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F));
    }
    return sum;
}

static float contrast(Colour a, Colour b)
{
    return (fmaxf(luminance(a), luminance(b)) + 0.05F) /
           (fminf(luminance(a), luminance(b)) + 0.05F);
}

/* What is wrong between a line and the solid box that it stands on, if there is one. */
static const char *fault_with_box(const DrawList *list, int32_t index)
{
    const DrawItem *text = &list->items[index];
    const Vec centre = rect_centre(text->area);
    for (int32_t i = index - 1; i >= 0; i--) {
        const DrawItem *box = &list->items[i];
        const bool is_well = box->kind == DRAW_BOX && box->box.top.alpha > 0 && !is_solid_box(box);
        if (is_well && rect_contains(box->area, centre) && !text->line.shadowed &&
            !holds(box->area, text->area)) {
            return "leaves the hollow behind it";
        }
        /* A floating word may pass over anything, and brings its own shadow. */
        if (is_solid_box(box) && rect_contains(box->area, centre) && !text->line.shadowed) {
            const Colour behind = colour_mix(box->box.top, box->box.bottom,
                                             (centre.y - box->area.y) / box->area.height);
            if (!holds(box->area, text->area)) {
                return "leaves the box behind it";
            }
            return contrast(behind, text->colour) < LEAST_CONTRAST ? "has too little contrast"
                                                                   : NULL;
        }
    }
    return NULL;
}

static const char *fault_of(const DrawList *list, int32_t index)
{
    const DrawItem *text = &list->items[index];
    if (text->line.cut) {
        return "is cut off";
    }
    /* Squeezing is the room that translations have, so English may not use it up. */
    if (text->line.squeezed && tongue_catalogue() == NULL) {
        return "fits only if it is squeezed";
    }
    if (text->line.split && tongue_catalogue() != NULL) {
        return "has a word that is wider than its room";
    }
    if (!ruler_can_draw(list->ruler, text->line.text)) {
        return "has a letter that no font has";
    }
    if (!holds(text->line.room, text->area)) {
        return "leaves its room";
    }
    if (!holds((Rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT}, text->area)) {
        return "leaves the field";
    }
    return text->line.font.size < SMALLEST_TEXT ? "is too small" : fault_with_box(list, index);
}

void proofread_allow_name(const char *name)
{
    bool is_new = name[0] != '\0';
    for (int32_t i = 0; i < desk()->name_count; i++) {
        is_new = is_new && !text_equal(desk()->names[i].text, name);
    }
    if (is_new) {
        assert_true(desk()->name_count < NAME_CAPACITY);
        desk()->names[desk()->name_count++] = phrase("%s", name);
    }
}

static Phrase without_names(Phrase text)
{
    const Phrase whole = text;
    for (int32_t i = 0; i < desk()->name_count; i++) {
        const char *name = desk()->names[i].text;
        const char *ellipsis = strstr(whole.text, "…");
        if (ellipsis != NULL && ellipsis > whole.text &&
            strncmp(whole.text, name, (size_t)(ellipsis - whole.text)) == 0) {
            return (Phrase){""};
        }
        for (const char *at = strstr(whole.text, name); at != NULL; at = strstr(&at[1], name)) {
            memset(&text.text[at - whole.text], ' ', strlen(name));
        }
    }
    return text;
}

/* Keys such as F11 and LB, class codes and the names of files are the same in every language. */
static bool is_english(const char *word)
{
    size_t letters = 0;
    while (isalpha((uint8_t)word[letters])) {
        letters++;
    }
    const bool is_code = strpbrk(word, "0123456789/_") != NULL ||
                         (word[letters] == '.' && isalpha((uint8_t)word[letters + 1]));
    return letters >= (islower((uint8_t)word[letters > 1]) ? 2 : 5) && !is_code;
}

static bool has_english(const char *text)
{
    while (*text != '\0') {
        const size_t size = strcspn(text, " ");
        const Phrase word = phrase("%.*s", (int)size, text);
        if (is_english(&word.text[strspn(word.text, "(“+×")])) {
            return true;
        }
        text += size + strspn(&text[size], " ");
    }
    return false;
}

/* All the lines of the text that this item is one line of. */
static Phrase whole_text(const DrawList *list, int32_t index)
{
    while (list->items[index].line.joint != NULL) {
        index--;
    }
    Phrase whole = phrase("%s", list->items[index].line.text);
    for (index++; index < list->count && list->items[index].kind == DRAW_TEXT &&
                  list->items[index].line.joint != NULL;
         index++) {
        whole = phrase("%s%s%s", whole.text, list->items[index].line.joint,
                       list->items[index].line.text);
    }
    return whole;
}

static const char *fault_of_whole(const DrawList *list, int32_t index)
{
    if (list->items[index].line.joint != NULL) {
        return NULL;
    }
    const Phrase whole = whole_text(list, index);
    if (strlen(whole.text) + sizeof "\U0010FFFF" >= sizeof whole.text) {
        return "fills a Phrase, which has probably cut it";
    }
    return tongue_is_pseudo() && has_english(without_names(whole).text)
               ? "is not marked for translation"
               : NULL;
}

static Phrase name_of(const DrawList *list, int32_t index)
{
    const Phrase whole = whole_text(list, index);
    const char *english = tongue_english_of(whole.text);
    return english != NULL ? phrase("msgid \"%s\"", english) : phrase("\"%s\"", whole.text);
}

static bool is_news(const char *text, const char *fault)
{
    const uint64_t hash = hash_text(hash_text(HASH_START, text), fault);
    bool is_new = desk()->told_count < TOLD_CAPACITY;
    for (int32_t i = 0; i < desk()->told_count; i++) {
        is_new = is_new && desk()->told[i] != hash;
    }
    if (is_new) {
        desk()->told[desk()->told_count++] = hash;
    }
    return is_new;
}

/* A fault stays for many frames, and is printed only once. */
static void tell(const char *what, const DrawList *list, int32_t index, const char *fault)
{
    const Phrase name = name_of(list, index);
    if (is_news(name.text, fault)) {
        const Rect room = list->items[index].line.room;
        print_error("%s: %s %s\n    shown in %.0f by %.0f as: %s\n", what, name.text, fault,
                    (double)room.width, (double)room.height, whole_text(list, index).text);
    }
}

int32_t proofread_faults(const char *what)
{
    const DrawList *list = &desk()->frame;
    int32_t faults = list->left_out;
    if (list->left_out > 0) {
        print_error("%s: the draw list is full\n", what);
    }
    for (int32_t i = 0; i < list->count; i++) {
        if (list->items[i].kind != DRAW_TEXT) {
            continue;
        }
        const char *fault = fault_of_whole(list, i);
        fault = fault != NULL ? fault : fault_of(list, i);
        if (fault != NULL) {
            tell(what, list, i, fault);
            faults++;
        }
        for (int32_t under = 0; under < i; under++) {
            if (list->items[under].kind == DRAW_TEXT && overlap(list, under, i)) {
                tell(what, list, i, phrase("overlaps %s", name_of(list, under).text).text);
                faults++;
            }
        }
    }
    return faults;
}

void proofread_allow_template(const Host *host, const Campaign *campaign)
{
    Bytes text = {0};
    Error error;
    const Phrase path = phrase("%s/template.txt", campaign->folder);
    assert_int_equal(host->read(host->self, PLACE_ASSETS, path.text, &text, &error), READ_OK);
    for (const char *line = strstr(text.data, " = "); line != NULL;
         line = strstr(&line[1], " = ")) {
        const Phrase value = phrase("%.*s", (int)strcspn(&line[3], "\n"), &line[3]);
        proofread_allow_name(strchr(value.text, ' ') != NULL ? value.text : "");
    }
    free(text.data);
}
