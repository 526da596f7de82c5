#include "view.h"

#include "generated/overdose/sounds.h"
#include "generated/overdose/sprites.h"
#include "state.h"

#include "view/hud.h"

#include "generated/common/sprites.h"

static const CampaignView CAMPAIGN = {.numbered = MSG_COUNT("Level %d", "Level %d"),
                                      .next = MSG("Next level"),
                                      .draw_preview = overdose_draw_preview,
                                      .editor = &OVERDOSE_EDITOR};

/* TRANSLATORS: The name of a mode, in which vitamins are mixed and shot at viruses. It should not
 * suggest drugs. */
static const ModeView MODES[] = {{.title = MSG("Overdose"),
                                  .blurb = MSG("Mix vitamins to cancel viruses"),
                                  .picture = &SPRITE_CARD_OVERDOSE,
                                  .accent = INK_SLOW,
                                  .won_headline = MSG("Wound healed!"),
                                  .lost_headline = MSG("Not healed yet"),
                                  .campaign = &CAMPAIGN}};

static const KeyBinding BINDINGS[ROW_COUNT] = {
    [ROW_LETTERS] = {KEY_W, AIM_UP, "overdose/aim-up", MSG("Aim up"), KEY_STICK_UP},
    {KEY_A, AIM_LEFT, "overdose/aim-left", MSG("Aim left"), KEY_STICK_LEFT},
    {KEY_S, AIM_DOWN, "overdose/aim-down", MSG("Aim down"), KEY_STICK_DOWN},
    {KEY_D, AIM_RIGHT, "overdose/aim-right", MSG("Aim right"), KEY_STICK_RIGHT},
    [ROW_ARROWS] = {KEY_UP, AIM_UP, "overdose/aim-up-2", MSG("Aim up (2)"), KEY_NONE},
    {KEY_LEFT, AIM_LEFT, "overdose/aim-left-2", MSG("Aim left (2)"), KEY_NONE},
    {KEY_DOWN, AIM_DOWN, "overdose/aim-down-2", MSG("Aim down (2)"), KEY_NONE},
    {KEY_RIGHT, AIM_RIGHT, "overdose/aim-right-2", MSG("Aim right (2)"), KEY_NONE},
    [ROW_INJECT] = {KEY_SPACE, INJECT, "overdose/fire", MSG_IN("shoot", "Fire"),
                    KEY_PAD_RIGHT_SHOULDER},
    [ROW_STEPS] = {KEY_1, STEP_RED, "overdose/red", MSG("Change red"), KEY_PAD_B},
    {KEY_2, STEP_GREEN, "overdose/green", MSG("Change green"), KEY_PAD_A},
    {KEY_3, STEP_BLUE, "overdose/blue", MSG("Change blue"), KEY_PAD_X},
};

/* Each vitamin has a note for off, for some and for full. */
static int32_t take_by_amount(const Round *round, Event event)
{
    (void)round;
    const int32_t note = (event.value > 0) + (event.value == DOSE_FULL);
    return 3 * event.subject + note;
}

static int32_t take_by_kills(const Round *round, Event event)
{
    (void)round;
    return event.subject - 1;
}

static const SoundCue CUES[] = {
    {EVENT_CHARGE_SET, &SOUND_SELECTOR, take_by_amount},
    {EVENT_CHARGE_CLEARED, &SOUND_DRAIN, NULL},
    {EVENT_SUPPLY_EMPTIED, &SOUND_RUN_DRY, NULL},
    {EVENT_BLAST_FIRED, &SOUND_INJECT, NULL},
    {EVENT_BLAST_DRY, &SOUND_DRY_FIRE, NULL},
    {EVENT_BLAST_LANDED, &SOUND_SPLASH, NULL},
    {EVENT_BLAST_CURED, &SOUND_CURE, take_by_kills},
    {EVENT_VIRUS_EMERGED, &SOUND_EMERGE, NULL},
    {EVENT_VIRUS_LUNGED, &SOUND_LUNGE, NULL},
    {EVENT_VIRUS_WEAKENED, &SOUND_WEAKEN, NULL},
    {EVENT_VIRUS_RESISTED, &SOUND_RESIST, NULL},
    {EVENT_VIRUS_STRUCK, &SOUND_CELL_HURT, NULL},
};

static const Music *music(const Round *round)
{
    (void)round;
    return &MUSIC_OVERDOSE;
}

static void draw_field(const void *state, const Scene *scene, Canvas canvas)
{
    overdose_draw_wound(state, scene, canvas);
    overdose_draw_gauges(state, scene, canvas);
    overdose_draw_mixer(state, scene, canvas);
    overdose_draw_banner(state, scene, canvas);
    hud_clock_draw(canvas, scene->round->tick, false);
    overdose_draw_viruses(state, scene, canvas);
}

static void draw_front(const void *state, const Scene *scene, Canvas canvas)
{
    overdose_draw_gesture(state, scene, canvas);
}

static const NamedPicture ACHIEVEMENT_PICTURES[] = {
    {"overdose-double", &SPRITE_FEAT_DOUBLE_DOSE},
    {"overdose-total", &SPRITE_FEAT_COLOUR_CHEMIST},
    {"overdose-perfect", &SPRITE_FEAT_CLEAN_STITCHES},
    {"overdose-stars", &SPRITE_FEAT_MASTER_SURGEON},
    {0},
};

const GameView OVERDOSE_VIEW = {
    .title = MSG("Overdose"),
    .assets = {OVERDOSE_SHEETS, OVERDOSE_SOUNDS, OVERDOSE_MUSIC},
    .music = music,
    .modes = MODES,
    .cues = CUES,
    .cue_count = COUNT_OF(CUES),
    .help = OVERDOSE_HELP,
    .help_count = OVERDOSE_HELP_COUNT,
    .bindings = BINDINGS,
    .binding_count = COUNT_OF(BINDINGS),
    .touch = {.sweep_area = {WOUND_RIGHT + 1, WOUND_TOP, FIELD_WIDTH - WOUND_RIGHT,
                             SELECTOR_BOTTOM},
              .meant = overdose_place_meant,
              .secondary = MSG_IN("empty the tubes", "Clear"),
              .secondary_area = {1098, 614, 160, 82}},
    .pause_key = KEY_P,
    .state_size = sizeof(OverdoseView),
    .advance = overdose_advance,
    .take = overdose_take,
    .draw_field = draw_field,
    .draw_front = draw_front,
    .draw_review = overdose_draw_review,
    .achievement_pictures = ACHIEVEMENT_PICTURES,
};
