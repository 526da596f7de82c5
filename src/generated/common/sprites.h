/* Written by scripts/assets/make_art.py. Do not edit. */
#ifndef GENERATED_COMMON_SPRITES_H
#define GENERATED_COMMON_SPRITES_H

#include "ui/asset.h"

/* common/hud */
extern const Sprite SPRITE_HEART;
extern const Sprite SPRITE_HEART_EMPTY;
extern const Sprite SPRITE_HEART_HALF;
extern const Sprite SPRITE_CLOCK;
extern const Sprite SPRITE_POWER_WALL;
extern const Sprite SPRITE_POWER_FREEZE;
extern const Sprite SPRITE_POWER_SLOW;
extern const Sprite SPRITE_POWER_DESTROY;
extern const Sprite SPRITE_STAR;
extern const Sprite SPRITE_HAND;
extern const Sprite SPRITE_MOUSE;
extern const Sprite SPRITE_SHIELD;
extern const Sprite SPRITE_WALL_PIECE;
extern const Sprite SPRITE_WALL_GLOW;
extern const Sprite SPRITE_WAVE;

/* common/coin */
extern const Sprite SPRITE_COIN;

/* common/glyphs */
extern const Sprite SPRITE_ICON_PAUSE;
extern const Sprite SPRITE_ICON_PLAY;
extern const Sprite SPRITE_ICON_RETRY;
extern const Sprite SPRITE_ICON_HOME;
extern const Sprite SPRITE_ICON_SHOP;
extern const Sprite SPRITE_ICON_SETTINGS;
extern const Sprite SPRITE_ICON_HELP;
extern const Sprite SPRITE_ICON_BACK;
extern const Sprite SPRITE_ICON_NEXT;
extern const Sprite SPRITE_ICON_TROPHY;
extern const Sprite SPRITE_ICON_QUIT;
extern const Sprite SPRITE_ICON_CREDITS;
extern const Sprite SPRITE_ICON_SPEAKER;
extern const Sprite SPRITE_ICON_MUSIC;
extern const Sprite SPRITE_ICON_EFFECTS;
extern const Sprite SPRITE_ICON_FULLSCREEN;
extern const Sprite SPRITE_ICON_TEXT;
extern const Sprite SPRITE_ICON_TICK;
extern const Sprite SPRITE_ICON_CROSS;
extern const Sprite SPRITE_ICON_LEARN;
extern const Sprite SPRITE_ICON_LOCK;
extern const Sprite SPRITE_ICON_FOLDER;
extern const Sprite SPRITE_ICON_PLUS;
extern const Sprite SPRITE_ICON_BOOK;
extern const Sprite SPRITE_ICON_LEVELS;
extern const Sprite SPRITE_ICON_EYE;
extern const Sprite SPRITE_ICON_PLAIN;
extern const Sprite SPRITE_ICON_KEYS;
extern const Sprite SPRITE_ICON_GAMEPAD;
extern const Sprite SPRITE_ICON_CALENDAR;
extern const Sprite SPRITE_ICON_GLOBE;
extern const Sprite SPRITE_ICON_COPY;
extern const Sprite SPRITE_ICON_STAR;
extern const Sprite SPRITE_ICON_PEOPLE;
extern const Sprite SPRITE_ICON_PENCIL;
extern const Sprite SPRITE_ICON_BIN;
extern const Sprite SPRITE_ICON_WARNING;
extern const Sprite SPRITE_KEY_ARROW;

/* common/particles */
extern const Sprite SPRITE_DOT;
extern const Sprite SPRITE_SPARK;
extern const Sprite SPRITE_FLAKE;
extern const Sprite SPRITE_RIPPLE;
extern const Sprite SPRITE_TIP;

/* common/marrow */
extern const Sprite SPRITE_CELL_CORE;

/* common/pointers */
extern const Sprite SPRITE_POINTER;

/* common/icon */
extern const Sprite SPRITE_APP_ICON;

/* common/menu_backdrop */
extern const Sprite SPRITE_MENU_BACKDROP;

/* common/title */
extern const Sprite SPRITE_LOGO;

/* common/scenery */
extern const Sprite SPRITE_DRIFTER_FAR;
extern const Sprite SPRITE_DRIFTER_NEAR;

/* common/shop */
extern const Sprite SPRITE_WARE_WALL;
extern const Sprite SPRITE_WARE_FREEZE;
extern const Sprite SPRITE_WARE_SLOW;
extern const Sprite SPRITE_WARE_DESTROY;
extern const Sprite SPRITE_COIN_PILE;
extern const Sprite SPRITE_BIG_STAR;

/* common/achievements */
extern const Sprite SPRITE_FEAT_STEADY_HAND;
extern const Sprite SPRITE_FEAT_TRAINED_EYE;
extern const Sprite SPRITE_FEAT_OLD_HAND;
extern const Sprite SPRITE_FEAT_DEEP_DIVER;
extern const Sprite SPRITE_FEAT_GOLD_STANDARD;
extern const Sprite SPRITE_FEAT_BELL_RINGER;
extern const Sprite SPRITE_FEAT_TOP_DOCTOR;
extern const Sprite SPRITE_FEAT_STILL_STANDING;
extern const Sprite SPRITE_FEAT_SURE_SHOT;
extern const Sprite SPRITE_FEAT_IMMUNE_RESPONSE;
extern const Sprite SPRITE_FEAT_LAST_LINE;
extern const Sprite SPRITE_FEAT_DOUBLE_DOSE;
extern const Sprite SPRITE_FEAT_COLOUR_CHEMIST;
extern const Sprite SPRITE_FEAT_CLEAN_STITCHES;
extern const Sprite SPRITE_FEAT_MASTER_SURGEON;
extern const Sprite SPRITE_FEAT_STRING_OF_BEADS;
extern const Sprite SPRITE_FEAT_SPECIALIST;
extern const Sprite SPRITE_FEAT_ALL_CLEAR;
extern const Sprite SPRITE_FEAT_GRAND_SWEEP;
extern const Sprite SPRITE_FEAT_LUMP_HUNTER;
extern const Sprite SPRITE_FEAT_BODY_GUARD;
extern const Sprite SPRITE_FEAT_EXPLORER;
extern const Sprite SPRITE_FEAT_FULL_KIT;
extern const Sprite SPRITE_FEAT_HABIT;
extern const Sprite SPRITE_FEAT_REGULAR;
extern const Sprite SPRITE_FEAT_EARNER;

/* common/faces */
extern const Sprite SPRITE_FACE;

/* Ends with NULL. */
extern const Sheet *const COMMON_SHEETS[];

#endif
