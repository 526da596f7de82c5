/* A page has a clock, but no file manager and no signals. */
#include "platform/os/desktop.h"

#include "platform/page.h"

int64_t desktop_now(void)
{
    return (int64_t)(page_milliseconds() * 1e6);
}

bool desktop_show_folder(const char *full_path)
{
    (void)full_path;
    return false;
}

void desktop_quit_on_hangup(void (*ask_to_quit)(void))
{
    (void)ask_to_quit;
}
