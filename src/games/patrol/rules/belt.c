#include "belt.h"

#include "base/require.h"

enum {
    TRIGGER_CHARGE = 100 /* so that a tool can be hurried by a percentage */
};

static int32_t slot_of(const Patrol *game, Tool tool)
{
    int32_t slot = 0;
    while (slot < game->slot_count && game->slots[slot].tool != tool) {
        slot++;
    }
    return slot;
}

int32_t belt_level(const Patrol *game, Tool tool)
{
    const int32_t slot = slot_of(game, tool);
    return slot < game->slot_count ? game->slots[slot].level : 0;
}

static bool counts(const Slot *slot)
{
    return TOOLS[slot->tool].hook.every > 1;
}

int32_t belt_full_charge(const Slot *slot)
{
    const Hook *hook = &TOOLS[slot->tool].hook;
    return tool_value(slot->tool, slot->level, hook->every) * TRIGGER_CHARGE *
           (hook->trigger == TRIGGER_SECOND ? TICKS_PER_SECOND : 1);
}

int32_t belt_charge_percent(const Slot *slot)
{
    return counts(slot) ? int_min(100 * slot->charge / belt_full_charge(slot), 100) : -1;
}

void belt_take(Patrol *game, Tool tool, int32_t slot)
{
    if (belt_level(game, tool) > 0) {
        game->slots[slot_of(game, tool)].level++;
    } else {
        REQUIRE(slot <= game->slot_count && slot < PATROL_SLOT_COUNT);
        game->slots[slot] = (Slot){.tool = tool, .level = 1};
        game->slot_count = int_max(game->slot_count, slot + 1);
    }
    game->story.tools_met |= tool_bit(tool);
    belt_retune(game);
    game->lives = int_min(game->lives, patrol_knob(game, KNOB_MOST_LIVES));
}

static void apply(PatrolTuning *tuning, const Edit edits[EDIT_CAPACITY])
{
    for (int32_t i = 0; i < EDIT_CAPACITY; i++) {
        tuning->knobs[edits[i].knob] += edits[i].add;
    }
}

void belt_retune(Patrol *game)
{
    PatrolTuning *tuning = &game->tuning;
    *tuning = PATROL;
    apply(tuning, KITS[game->run.kit].edits);
    for (int32_t tier = 0; tier <= game->run.tier; tier++) {
        apply(tuning, TIERS[tier].edits);
    }
    apply(tuning, ORGANS[patrol_organ(game)].edits);
    for (int32_t i = 0; i < game->slot_count; i++) {
        const Slot *slot = &game->slots[i];
        for (int32_t n = 0; n < EDIT_CAPACITY; n++) {
            const Edit edit = TOOLS[slot->tool].edits[n];
            tuning->knobs[edit.knob] += tool_value(slot->tool, slot->level, edit.add);
        }
    }
}

static int32_t charge_gain(const Patrol *game, const Slot *slot)
{
    const bool timed = TOOLS[slot->tool].hook.trigger == TRIGGER_SECOND;
    const int32_t gain = timed ? patrol_knob(game, KNOB_TIMER_PERCENT) : TRIGGER_CHARGE;
    return counts(slot) ? gain * patrol_knob(game, KNOB_CHARGE_PERCENT) / 100 : gain;
}

void belt_trigger(Patrol *game, Trigger trigger, Point at, Mark mark)
{
    for (int32_t i = 0; i < game->slot_count; i++) {
        Slot *slot = &game->slots[i];
        const Trigger hooked = TOOLS[slot->tool].hook.trigger;
        if (hooked == trigger) {
            slot->charge = int_add(slot->charge, charge_gain(game, slot));
            slot->at = at;
            slot->mark = mark;
        } else if (hooked == TRIGGER_STREAK && trigger == TRIGGER_WOUND) {
            slot->charge = 0;
        }
    }
}

static const Slot *slot_that_turns(const Patrol *game, Knob knob)
{
    for (int32_t i = 0; i < game->slot_count; i++) {
        if (TOOLS[game->slots[i].tool].edits[0].knob == knob) {
            return &game->slots[i];
        }
    }
    return NULL;
}

int32_t belt_share(const Patrol *game, Knob knob)
{
    const Slot *slot = slot_that_turns(game, knob);
    return slot == NULL ? 0 : tool_value(slot->tool, slot->level, TOOLS[slot->tool].edits[0].add);
}

void belt_credit(Patrol *game, Tool tool, int32_t deeds, Point at, EventList *events)
{
    if (deeds > 0) {
        game->story.deeds[tool] = int_add(game->story.deeds[tool], deeds);
        event_add(events, (Event){PATROL_TOOL_ACTED, (int32_t)tool, deeds, at});
    }
}

Tool belt_credit_knob(Patrol *game, Knob knob, int32_t deeds, Point at, EventList *events)
{
    const Slot *slot = slot_that_turns(game, knob);
    if (slot == NULL) {
        return TOOL_NONE;
    }
    belt_credit(game, slot->tool, deeds, at, events);
    return slot->tool;
}
