/*
 * Dropped kerbs. Wherever a footpath's centre line crosses a kerb, a rectangular patch of ROLE_DROP
 * lies along the kerb. Its first edge is in the road. What is raised slopes down from its rim to a
 * landing in its middle.
 */
#pragma once

#include "patch.h"

#define KERB_HEIGHT 0.125 /* metres */

/* The seams must have been marked. */
void drops_add(GPtrArray *patches, const wpt_network *network, wpt_layout *layout);

/* The corners of the landing, in the order of the patch's. */
void drop_landing(const Patch *drop, wpt_point corners[4]);

/* How high the kerb stands at a point on the road's level. */
double drops_kerb_height(const GPtrArray *drops, wpt_point point);
