#include "desktop.h"

#ifdef _WIN32

#include "wide_path.h"

#include "platform/system.h"

#include <shellapi.h>
#include <wchar.h>

enum {
    SAVING_TIME_MS = 5000, /* about as long as Windows waits */
    LAST_SHELL_ERROR = 32
};

/* Windows passes no pointer to a console's handler. This is set once, before any can run. */
static void (*quit_request)(void);

int64_t desktop_now(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return count.QuadPart / rate.QuadPart * NANOSECONDS_PER_SECOND +
           count.QuadPart % rate.QuadPart * NANOSECONDS_PER_SECOND / rate.QuadPart;
}

bool desktop_show_folder(const char *full_path)
{
    WidePath folder = widen(full_path);
    for (wchar_t *slash = wcschr(folder.text, L'/'); slash != NULL; slash = wcschr(slash, L'/')) {
        *slash = L'\\';
    }
    return (INT_PTR)ShellExecuteW(NULL, NULL, folder.text, NULL, NULL, SW_SHOWNORMAL) >
           LAST_SHELL_ERROR;
}

/* Windows ends the process once its handler returns, so this holds the handler up. The main thread
 * saves and exits meanwhile, which cuts the wait short. */
static void quit_and_wait(void)
{
    quit_request();
    Sleep(SAVING_TIME_MS);
}

static BOOL WINAPI on_console_event(DWORD event)
{
    (void)event;
    quit_and_wait();
    return TRUE;
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM word, LPARAM detail)
{
    if (message == WM_ENDSESSION && word != FALSE) {
        quit_and_wait();
    }
    return DefWindowProcW(window, message, word, detail);
}

/* Only windows are told of logging off. The game's own cannot wait for the thread that it belongs
 * to, so an invisible one listens on another. */
static DWORD WINAPI listen_for_log_off(void *unused)
{
    (void)unused;
    const WNDCLASSW listener = {.lpfnWndProc = on_message,
                                .hInstance = GetModuleHandleW(NULL),
                                .lpszClassName = L"LogOffListener"};
    RegisterClassW(&listener);
    CreateWindowExW(0, listener.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, listener.hInstance,
                    NULL);
    MSG message;
    while (GetMessageW(&message, NULL, 0, 0) > 0) {
        DispatchMessageW(&message);
    }
    return 0;
}

void desktop_quit_on_hangup(void (*ask_to_quit)(void))
{
    if (quit_request != NULL) {
        return;
    }
    quit_request = ask_to_quit;
    SetConsoleCtrlHandler(on_console_event, TRUE);
    HANDLE thread = CreateThread(NULL, 0, listen_for_log_off, NULL, 0, NULL);
    if (thread != NULL) {
        CloseHandle(thread);
    }
}

#endif
