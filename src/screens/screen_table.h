/* Every screen, by its id. */
#ifndef SCREENS_SCREEN_TABLE_H
#define SCREENS_SCREEN_TABLE_H

#include "screens/screen.h"

extern const ScreenKind TITLE_SCREEN;
extern const ScreenKind PLAY_SCREEN;
extern const ScreenKind PAUSE_SCREEN;
extern const ScreenKind RESULTS_SCREEN;
extern const ScreenKind LESSON_DONE_SCREEN;
extern const ScreenKind LEVELS_SCREEN;
extern const ScreenKind BRIEFING_SCREEN;
extern const ScreenKind NOTEBOOK_SCREEN;
extern const ScreenKind EDITOR_SCREEN;
extern const ScreenKind LOBBY_SCREEN;
extern const ScreenKind COLLECTION_SCREEN;
extern const ScreenKind NEW_RUN_SCREEN;
extern const ScreenKind DAILY_RUN_SCREEN;
extern const ScreenKind SHOP_SCREEN;
extern const ScreenKind STYLES_SCREEN;
extern const ScreenKind DAILY_SCREEN;
extern const ScreenKind RECORDS_SCREEN;
extern const ScreenKind ACHIEVEMENTS_SCREEN;
extern const ScreenKind REPLAY_SCREEN;
extern const ScreenKind HELP_SCREEN;
extern const ScreenKind SETTINGS_SCREEN;
extern const ScreenKind KEYS_SCREEN;
extern const ScreenKind LANGUAGE_SCREEN;
extern const ScreenKind CREDITS_SCREEN;
extern const ScreenKind PLAYERS_SCREEN;
extern const ScreenKind PLAYER_SCREEN;
extern const ScreenKind TRANSFER_SCREEN;
extern const ScreenKind IMPORT_SCREEN;
extern const ScreenKind CLASSROOM_SCREEN;
extern const ScreenKind MAKE_CODE_SCREEN;
extern const ScreenKind ENTER_CODE_SCREEN;
extern const ScreenKind REPORT_SCREEN;
extern const ScreenKind TEACHING_SCREEN;
extern const ScreenKind PROJECTOR_SCREEN;
extern const ScreenKind FINALE_SCREEN;

const ScreenKind *screen_kind(ScreenId id);

#endif
