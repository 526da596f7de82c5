/* Freeze's snowflakes and Slow's sparks. For any other power-up, or none, these do nothing. */
#ifndef VIEW_FLURRY_H
#define VIEW_FLURRY_H

#include "sim/power.h"
#include "ui/effects.h"

/* As it starts: that many, thrown all around for up to `reach` units. */
void flurry_burst(Effects *effects, PowerKind kind, Vec centre, int32_t count, float reach);

/* While it lasts: one more, anywhere in the area. */
void flurry_add_mote(Effects *effects, PowerKind kind, Rect area);

#endif
