/*
 * Which ways are bridges. A network has no terrain, so a bridge is a link that passes over another
 * way; and where most waypoints share one height, all that stands above that ground.
 */
#pragma once

#include "patch.h"

typedef struct Bridges Bridges;

Bridges *bridges_find(wpt_network *network);
void bridges_free(Bridges *bridges);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bridges, bridges_free)

/* Whether the link, where it is at this height, is a bridge. */
bool bridges_carry_link(const Bridges *bridges, wpt_id from, wpt_id to, double height);

/* The same for a patch of the layout. */
bool bridges_carry(const Bridges *bridges, const Patch *patch, double height);
