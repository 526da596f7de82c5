/* Written by scripts/assets/make_art.py. Do not edit. */
#include "sprites.h"

#include <stddef.h>

static const Sprite *const HUD_SPRITES[] = {
    &SPRITE_HEART,      &SPRITE_HEART_EMPTY,  &SPRITE_HEART_HALF, &SPRITE_CLOCK,
    &SPRITE_POWER_WALL, &SPRITE_POWER_FREEZE, &SPRITE_POWER_SLOW, &SPRITE_POWER_DESTROY,
    &SPRITE_STAR,       &SPRITE_HAND,         &SPRITE_MOUSE,      &SPRITE_SHIELD,
    &SPRITE_WALL_PIECE, &SPRITE_WALL_GLOW,    &SPRITE_WAVE,       NULL,
};

static const Sheet HUD_SHEET = {
    .path = "common/hud",
    .width = 820,
    .height = 412,
    .largest_scale = 3,
    .opaque = false,
    .sprites = HUD_SPRITES,
};

const Sprite SPRITE_HEART = {
    .sheet = &HUD_SHEET,
    .x = 436,
    .y = 372,
    .width = 40,
    .height = 36,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_HEART_EMPTY = {
    .sheet = &HUD_SHEET,
    .x = 480,
    .y = 372,
    .width = 40,
    .height = 36,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_HEART_HALF = {
    .sheet = &HUD_SHEET,
    .x = 436,
    .y = 332,
    .width = 40,
    .height = 36,
    .frames = 2,
    .columns = 2,
};

const Sprite SPRITE_CLOCK = {
    .sheet = &HUD_SHEET,
    .x = 528,
    .y = 192,
    .width = 48,
    .height = 48,
    .frames = 12,
    .columns = 4,
};

const Sprite SPRITE_POWER_WALL = {
    .sheet = &HUD_SHEET,
    .x = 524,
    .y = 348,
    .width = 48,
    .height = 48,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_POWER_FREEZE = {
    .sheet = &HUD_SHEET,
    .x = 576,
    .y = 348,
    .width = 48,
    .height = 48,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_POWER_SLOW = {
    .sheet = &HUD_SHEET,
    .x = 628,
    .y = 348,
    .width = 48,
    .height = 48,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_POWER_DESTROY = {
    .sheet = &HUD_SHEET,
    .x = 680,
    .y = 348,
    .width = 48,
    .height = 48,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_STAR = {
    .sheet = &HUD_SHEET,
    .x = 348,
    .y = 332,
    .width = 40,
    .height = 40,
    .frames = 2,
    .columns = 2,
};

const Sprite SPRITE_HAND = {
    .sheet = &HUD_SHEET,
    .x = 736,
    .y = 192,
    .width = 64,
    .height = 64,
    .frames = 2,
    .columns = 1,
};

const Sprite SPRITE_MOUSE = {
    .sheet = &HUD_SHEET,
    .x = 348,
    .y = 264,
    .width = 48,
    .height = 64,
    .frames = 3,
    .columns = 3,
};

const Sprite SPRITE_SHIELD = {
    .sheet = &HUD_SHEET,
    .x = 0,
    .y = 0,
    .width = 128,
    .height = 128,
    .frames = 8,
    .columns = 4,
};

const Sprite SPRITE_WALL_PIECE = {
    .sheet = &HUD_SHEET,
    .x = 528,
    .y = 0,
    .width = 44,
    .height = 44,
    .frames = 24,
    .columns = 6,
};

const Sprite SPRITE_WALL_GLOW = {
    .sheet = &HUD_SHEET,
    .x = 736,
    .y = 328,
    .width = 84,
    .height = 84,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_WAVE = {
    .sheet = &HUD_SHEET,
    .x = 0,
    .y = 264,
    .width = 344,
    .height = 128,
    .frames = 1,
    .columns = 1,
};

static const Sprite *const COIN_SPRITES[] = {
    &SPRITE_COIN,
    NULL,
};

static const Sheet COIN_SHEET = {
    .path = "common/coin",
    .width = 36,
    .height = 316,
    .largest_scale = 3,
    .opaque = false,
    .sprites = COIN_SPRITES,
};

const Sprite SPRITE_COIN = {
    .sheet = &COIN_SHEET,
    .x = 0,
    .y = 0,
    .width = 36,
    .height = 36,
    .frames = 8,
    .columns = 1,
};

static const Sprite *const GLYPHS_SPRITES[] = {
    &SPRITE_ICON_PAUSE,      &SPRITE_ICON_PLAY,    &SPRITE_ICON_RETRY,
    &SPRITE_ICON_HOME,       &SPRITE_ICON_SHOP,    &SPRITE_ICON_SETTINGS,
    &SPRITE_ICON_HELP,       &SPRITE_ICON_BACK,    &SPRITE_ICON_NEXT,
    &SPRITE_ICON_TROPHY,     &SPRITE_ICON_QUIT,    &SPRITE_ICON_CREDITS,
    &SPRITE_ICON_SPEAKER,    &SPRITE_ICON_MUSIC,   &SPRITE_ICON_EFFECTS,
    &SPRITE_ICON_FULLSCREEN, &SPRITE_ICON_TEXT,    &SPRITE_ICON_TICK,
    &SPRITE_ICON_CROSS,      &SPRITE_ICON_LEARN,   &SPRITE_ICON_LOCK,
    &SPRITE_ICON_FOLDER,     &SPRITE_ICON_PLUS,    &SPRITE_ICON_BOOK,
    &SPRITE_ICON_LEVELS,     &SPRITE_ICON_EYE,     &SPRITE_ICON_PLAIN,
    &SPRITE_ICON_KEYS,       &SPRITE_ICON_GAMEPAD, &SPRITE_ICON_CALENDAR,
    &SPRITE_ICON_GLOBE,      &SPRITE_ICON_COPY,    &SPRITE_ICON_STAR,
    &SPRITE_ICON_PEOPLE,     &SPRITE_ICON_PENCIL,  &SPRITE_ICON_BIN,
    &SPRITE_ICON_WARNING,    &SPRITE_KEY_ARROW,    NULL,
};

static const Sheet GLYPHS_SHEET = {
    .path = "common/glyphs",
    .width = 28,
    .height = 1276,
    .largest_scale = 3,
    .opaque = false,
    .sprites = GLYPHS_SPRITES,
};

const Sprite SPRITE_ICON_PAUSE = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 96,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_PLAY = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 128,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_RETRY = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 160,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_HOME = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 192,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_SHOP = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 224,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_SETTINGS = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 256,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_HELP = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 288,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_BACK = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 320,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_NEXT = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 352,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_TROPHY = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 384,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_QUIT = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 416,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_CREDITS = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 448,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_SPEAKER = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 480,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_MUSIC = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 512,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_EFFECTS = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 544,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_FULLSCREEN = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 576,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_TEXT = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 608,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_TICK = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 640,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_CROSS = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 672,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_LEARN = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 704,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_LOCK = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 736,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_FOLDER = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 768,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_PLUS = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 800,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_BOOK = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 832,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_LEVELS = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 864,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_EYE = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 896,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_PLAIN = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 928,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_KEYS = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 960,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_GAMEPAD = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 992,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_CALENDAR = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 1024,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_GLOBE = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 1056,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_COPY = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 1088,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_STAR = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 1120,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_PEOPLE = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 1152,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_PENCIL = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 1184,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_BIN = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 1216,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_ICON_WARNING = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 1248,
    .width = 28,
    .height = 28,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_KEY_ARROW = {
    .sheet = &GLYPHS_SHEET,
    .x = 0,
    .y = 0,
    .width = 20,
    .height = 20,
    .frames = 4,
    .columns = 1,
};

static const Sprite *const PARTICLES_SPRITES[] = {
    &SPRITE_DOT, &SPRITE_SPARK, &SPRITE_FLAKE, &SPRITE_RIPPLE, &SPRITE_TIP, NULL,
};

static const Sheet PARTICLES_SHEET = {
    .path = "common/particles",
    .width = 128,
    .height = 1204,
    .largest_scale = 3,
    .opaque = false,
    .sprites = PARTICLES_SPRITES,
};

const Sprite SPRITE_DOT = {
    .sheet = &PARTICLES_SHEET,
    .x = 0,
    .y = 1168,
    .width = 16,
    .height = 16,
    .frames = 8,
    .columns = 4,
};

const Sprite SPRITE_SPARK = {
    .sheet = &PARTICLES_SHEET,
    .x = 0,
    .y = 1056,
    .width = 24,
    .height = 24,
    .frames = 8,
    .columns = 4,
};

const Sprite SPRITE_FLAKE = {
    .sheet = &PARTICLES_SHEET,
    .x = 0,
    .y = 1112,
    .width = 24,
    .height = 24,
    .frames = 8,
    .columns = 4,
};

const Sprite SPRITE_RIPPLE = {
    .sheet = &PARTICLES_SHEET,
    .x = 0,
    .y = 0,
    .width = 128,
    .height = 128,
    .frames = 8,
    .columns = 1,
};

const Sprite SPRITE_TIP = {
    .sheet = &PARTICLES_SHEET,
    .x = 112,
    .y = 1056,
    .width = 16,
    .height = 24,
    .frames = 2,
    .columns = 1,
};

static const Sprite *const MARROW_SPRITES[] = {
    &SPRITE_CELL_CORE,
    NULL,
};

static const Sheet MARROW_SHEET = {
    .path = "common/marrow",
    .width = 72,
    .height = 148,
    .largest_scale = 3,
    .opaque = false,
    .sprites = MARROW_SPRITES,
};

const Sprite SPRITE_CELL_CORE = {
    .sheet = &MARROW_SHEET,
    .x = 0,
    .y = 0,
    .width = 72,
    .height = 72,
    .frames = 2,
    .columns = 1,
};

static const Sprite *const POINTERS_SPRITES[] = {
    &SPRITE_POINTER,
    NULL,
};

static const Sheet POINTERS_SHEET = {
    .path = "common/pointers",
    .width = 32,
    .height = 140,
    .largest_scale = 3,
    .opaque = false,
    .sprites = POINTERS_SPRITES,
};

const Sprite SPRITE_POINTER = {
    .sheet = &POINTERS_SHEET,
    .x = 0,
    .y = 0,
    .width = 32,
    .height = 32,
    .frames = 4,
    .columns = 1,
};

static const Sprite *const ICON_SPRITES[] = {
    &SPRITE_APP_ICON,
    NULL,
};

static const Sheet ICON_SHEET = {
    .path = "common/icon",
    .width = 64,
    .height = 64,
    .largest_scale = 3,
    .opaque = false,
    .sprites = ICON_SPRITES,
};

const Sprite SPRITE_APP_ICON = {
    .sheet = &ICON_SHEET,
    .x = 0,
    .y = 0,
    .width = 64,
    .height = 64,
    .frames = 1,
    .columns = 1,
};

static const Sprite *const MENU_BACKDROP_SPRITES[] = {
    &SPRITE_MENU_BACKDROP,
    NULL,
};

static const Sheet MENU_BACKDROP_SHEET = {
    .path = "common/menu_backdrop",
    .width = 1280,
    .height = 720,
    .largest_scale = 2,
    .opaque = true,
    .sprites = MENU_BACKDROP_SPRITES,
};

const Sprite SPRITE_MENU_BACKDROP = {
    .sheet = &MENU_BACKDROP_SHEET,
    .x = 0,
    .y = 0,
    .width = 1280,
    .height = 720,
    .frames = 1,
    .columns = 1,
};

static const Sprite *const TITLE_SPRITES[] = {
    &SPRITE_LOGO,
    NULL,
};

static const Sheet TITLE_SHEET = {
    .path = "common/title",
    .width = 720,
    .height = 190,
    .largest_scale = 3,
    .opaque = false,
    .sprites = TITLE_SPRITES,
};

const Sprite SPRITE_LOGO = {
    .sheet = &TITLE_SHEET,
    .x = 0,
    .y = 0,
    .width = 720,
    .height = 190,
    .frames = 1,
    .columns = 1,
};

static const Sprite *const SCENERY_SPRITES[] = {
    &SPRITE_DRIFTER_FAR,
    &SPRITE_DRIFTER_NEAR,
    NULL,
};

static const Sheet SCENERY_SHEET = {
    .path = "common/scenery",
    .width = 204,
    .height = 1004,
    .largest_scale = 3,
    .opaque = false,
    .sprites = SCENERY_SPRITES,
};

const Sprite SPRITE_DRIFTER_FAR = {
    .sheet = &SCENERY_SHEET,
    .x = 0,
    .y = 800,
    .width = 48,
    .height = 48,
    .frames = 16,
    .columns = 4,
};

const Sprite SPRITE_DRIFTER_NEAR = {
    .sheet = &SCENERY_SHEET,
    .x = 0,
    .y = 0,
    .width = 96,
    .height = 96,
    .frames = 16,
    .columns = 2,
};

static const Sprite *const SHOP_SPRITES[] = {
    &SPRITE_WARE_WALL,
    &SPRITE_WARE_FREEZE,
    &SPRITE_WARE_SLOW,
    &SPRITE_WARE_DESTROY,
    &SPRITE_COIN_PILE,
    &SPRITE_BIG_STAR,
    NULL,
};

static const Sheet SHOP_SHEET = {
    .path = "common/shop",
    .width = 112,
    .height = 704,
    .largest_scale = 3,
    .opaque = false,
    .sprites = SHOP_SPRITES,
};

const Sprite SPRITE_WARE_WALL = {
    .sheet = &SHOP_SHEET,
    .x = 0,
    .y = 168,
    .width = 112,
    .height = 112,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_WARE_FREEZE = {
    .sheet = &SHOP_SHEET,
    .x = 0,
    .y = 284,
    .width = 112,
    .height = 112,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_WARE_SLOW = {
    .sheet = &SHOP_SHEET,
    .x = 0,
    .y = 400,
    .width = 112,
    .height = 112,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_WARE_DESTROY = {
    .sheet = &SHOP_SHEET,
    .x = 0,
    .y = 516,
    .width = 112,
    .height = 112,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_COIN_PILE = {
    .sheet = &SHOP_SHEET,
    .x = 0,
    .y = 632,
    .width = 96,
    .height = 72,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_BIG_STAR = {
    .sheet = &SHOP_SHEET,
    .x = 0,
    .y = 0,
    .width = 80,
    .height = 80,
    .frames = 2,
    .columns = 1,
};

static const Sprite *const ACHIEVEMENTS_SPRITES[] = {
    &SPRITE_FEAT_STEADY_HAND,     &SPRITE_FEAT_TRAINED_EYE,    &SPRITE_FEAT_OLD_HAND,
    &SPRITE_FEAT_DEEP_DIVER,      &SPRITE_FEAT_GOLD_STANDARD,  &SPRITE_FEAT_BELL_RINGER,
    &SPRITE_FEAT_TOP_DOCTOR,      &SPRITE_FEAT_STILL_STANDING, &SPRITE_FEAT_SURE_SHOT,
    &SPRITE_FEAT_IMMUNE_RESPONSE, &SPRITE_FEAT_LAST_LINE,      &SPRITE_FEAT_DOUBLE_DOSE,
    &SPRITE_FEAT_COLOUR_CHEMIST,  &SPRITE_FEAT_CLEAN_STITCHES, &SPRITE_FEAT_MASTER_SURGEON,
    &SPRITE_FEAT_STRING_OF_BEADS, &SPRITE_FEAT_SPECIALIST,     &SPRITE_FEAT_ALL_CLEAR,
    &SPRITE_FEAT_GRAND_SWEEP,     &SPRITE_FEAT_LUMP_HUNTER,    &SPRITE_FEAT_BODY_GUARD,
    &SPRITE_FEAT_EXPLORER,        &SPRITE_FEAT_FULL_KIT,       &SPRITE_FEAT_HABIT,
    &SPRITE_FEAT_REGULAR,         &SPRITE_FEAT_EARNER,         NULL,
};

static const Sheet ACHIEVEMENTS_SHEET = {
    .path = "common/achievements",
    .width = 116,
    .height = 776,
    .largest_scale = 3,
    .opaque = false,
    .sprites = ACHIEVEMENTS_SPRITES,
};

const Sprite SPRITE_FEAT_STEADY_HAND = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 0,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_TRAINED_EYE = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 0,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_OLD_HAND = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 60,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_DEEP_DIVER = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 60,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_GOLD_STANDARD = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 120,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_BELL_RINGER = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 120,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_TOP_DOCTOR = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 180,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_STILL_STANDING = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 180,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_SURE_SHOT = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 240,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_IMMUNE_RESPONSE = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 240,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_LAST_LINE = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 300,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_DOUBLE_DOSE = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 300,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_COLOUR_CHEMIST = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 360,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_CLEAN_STITCHES = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 360,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_MASTER_SURGEON = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 420,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_STRING_OF_BEADS = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 420,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_SPECIALIST = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 480,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_ALL_CLEAR = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 480,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_GRAND_SWEEP = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 540,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_LUMP_HUNTER = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 540,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_BODY_GUARD = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 600,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_EXPLORER = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 600,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_FULL_KIT = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 660,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_HABIT = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 660,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_REGULAR = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 0,
    .y = 720,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

const Sprite SPRITE_FEAT_EARNER = {
    .sheet = &ACHIEVEMENTS_SHEET,
    .x = 60,
    .y = 720,
    .width = 56,
    .height = 56,
    .frames = 1,
    .columns = 1,
};

static const Sprite *const FACES_SPRITES[] = {
    &SPRITE_FACE,
    NULL,
};

static const Sheet FACES_SHEET = {
    .path = "common/faces",
    .width = 80,
    .height = 1004,
    .largest_scale = 2,
    .opaque = false,
    .sprites = FACES_SPRITES,
    .on_demand = true,
};

const Sprite SPRITE_FACE = {
    .sheet = &FACES_SHEET,
    .x = 0,
    .y = 0,
    .width = 80,
    .height = 80,
    .frames = 12,
    .columns = 1,
};

const Sheet *const COMMON_SHEETS[] = {
    &HUD_SHEET,    &COIN_SHEET,
    &GLYPHS_SHEET, &PARTICLES_SHEET,
    &MARROW_SHEET, &POINTERS_SHEET,
    &ICON_SHEET,   &MENU_BACKDROP_SHEET,
    &TITLE_SHEET,  &SCENERY_SHEET,
    &SHOP_SHEET,   &ACHIEVEMENTS_SHEET,
    &FACES_SHEET,  NULL,
};
