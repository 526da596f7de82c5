/* Checks the text of a frame, measured with the real font: none is cut off, leaves its room or the
 * field, overlaps other text, is smaller than 16 units, is too faint for the box behind it, or is
 * drawn as a box. In the made-up language (see tongue.h), none is still in English. */
#ifndef TESTS_SUPPORT_PROOFREAD_H
#define TESTS_SUPPORT_PROOFREAD_H

#include "base/host.h"
#include "sim/campaign.h"
#include "ui/canvas.h"

/* An empty frame to draw on, at one of the two text sizes. There is only one. */
Canvas proofread_begin(bool large_text);

/* A name, such as a player's, that is rightly the same in every language. */
void proofread_allow_name(const char *name);

/* A player's own level is in whatever words they give it, and starts with the template's. */
void proofread_allow_template(const Host *host, const Campaign *campaign);

/* Prints each new fault in that frame, with `what` to say where, and returns how many there are.
 * Text that a later box or veil covers cannot overlap what is drawn on that. */
int32_t proofread_faults(const char *what);

#endif
