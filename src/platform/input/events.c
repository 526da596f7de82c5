/* Turns SDL's events into the game's input. */
#include "platform/video/state.h"

#include "platform/system.h"

static Input pointer_at(const Display *display, int32_t x, int32_t y)
{
    const Fit fit = display_fit(display);
    SDL_Point points = fit.output;
    if (display->window != NULL) {
        SDL_GetWindowSize(display->window, &points.x, &points.y);
    }
    return (Input){.kind = INPUT_POINTER_MOVED, .at = fit_place(fit, points, (SDL_Point){x, y})};
}

static bool take_button(Display *display, const SDL_MouseButtonEvent *event, Input *input)
{
    if (event->button != SDL_BUTTON_LEFT && event->button != SDL_BUTTON_RIGHT) {
        return false;
    }
    /* No move comes before a click in a window that was just resized. */
    *input = pointer_at(display, event->x, event->y);
    display->has_queued_input = true;
    display->queued_input = (Input){
        .kind = event->state == SDL_PRESSED ? INPUT_BUTTON_DOWN : INPUT_BUTTON_UP,
        .secondary = event->button == SDL_BUTTON_RIGHT,
        .clicks = event->state == SDL_PRESSED ? event->clicks : 0,
    };
    return true;
}

static bool take_text(Display *display, const SDL_TextInputEvent *event, Input *input)
{
    text_copy(display->typed, sizeof display->typed, event->text);
    *input = (Input){.kind = INPUT_TEXT, .text = display->typed};
    return display->typing;
}

static bool take_window_event(Display *display, const SDL_WindowEvent *event, Input *input)
{
    display->stale = true;
    if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        display->resized_at = system_now();
    }
    placement_take_event(display, event);
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED ||
        event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        display->behind = event->event == SDL_WINDOWEVENT_FOCUS_LOST;
    }
    /* Windows detaches its input method only from a window that has the focus. */
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED && !display->typing) {
        SDL_StopTextInput();
    }
    *input = (Input){.kind = INPUT_FOCUS_LOST};
    return event->event == SDL_WINDOWEVENT_FOCUS_LOST || event->event == SDL_WINDOWEVENT_MINIMIZED;
}

static bool take_event(Display *display, const SDL_Event *event, Input *input)
{
    switch (event->type) {
    case SDL_QUIT:
        *input = (Input){.kind = INPUT_QUIT};
        return true;
    case SDL_MOUSEMOTION:
        *input = pointer_at(display, event->motion.x, event->motion.y);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return take_button(display, &event->button, input);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        *input = touch_take(&display->touch_screen, &event->tfinger, display_fit(display));
        /* A laptop's touchpad has fingers too, which are nowhere on the screen. */
        return SDL_GetTouchDeviceType(event->tfinger.touchId) <= SDL_TOUCH_DEVICE_DIRECT;
    case SDL_MOUSEWHEEL:
        *input =
            (Input){.kind = INPUT_WHEEL, .notches = wheel_take(&display->wheel, &event->wheel)};
        return input->notches != 0;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *input = keyboard_take(&display->keyboard, &event->key);
        return true;
    case SDL_TEXTINPUT:
        return take_text(display, &event->text, input);
    case SDL_WINDOWEVENT:
        return take_window_event(display, &event->window, input);
    case SDL_DROPFILE:
        SDL_free(display->dropped_path);
        display->dropped_path = event->drop.file;
        *input = (Input){.kind = INPUT_FILE_DROPPED,
                         .more_follow = SDL_HasEvent(SDL_DROPFILE) == SDL_TRUE,
                         .text = display->dropped_path};
        return true;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        return false;
    case SDL_RENDER_DEVICE_RESET:
        display->pictures_lost = true;
        display->stale = true;
        return false;
    default:
        return false;
    }
}

bool display_poll(Display *display, Input *input)
{
    if (display->has_queued_input) {
        display->has_queued_input = false;
        *input = display->queued_input;
        return true;
    }
    while (!gamepads_next(&display->gamepads, system_now(), input)) {
        SDL_Event event;
        if (SDL_PollEvent(&event) == 0) {
            gamepads_keep_screen_awake(&display->gamepads, system_now());
            return false;
        }
        gamepads_take(&display->gamepads, &event);
        if (take_event(display, &event, input)) {
            break;
        }
    }
    return true;
}

void display_set_typing(Display *display, bool typing)
{
    if (display->window != NULL && typing && !display->typing) {
        SDL_StartTextInput();
    } else if (display->window != NULL && !typing && display->typing) {
        SDL_StopTextInput();
    }
    display->typing = typing;
}

void display_start_gamepads(void)
{
    gamepads_start();
}
