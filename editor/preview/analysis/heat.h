/* The congestion heat map: which lanes hold a queue, and how badly. */
#pragma once

#include "preview/run/bake.h"

typedef struct {
    double level; /* 0 to 1 */
    double width; /* metres */
    size_t point_count;
    wpt_point points[];
} WpHotLane;

typedef struct WpHeat WpHeat;

WpHeat *wp_heat_new(void);
void wp_heat_free(WpHeat *heat);

/*
 * Reads on through the lanes; a large map takes several calls. Returns true once all have been
 * read at the simulation's present time.
 */
bool wp_heat_update(WpHeat *heat, const wpt_sim *sim, WpBake *bake);
/* A table whose values are the WpHotLane of each lane with a queue. */
GHashTable *wp_heat_get_lanes(const WpHeat *heat);
void wp_heat_paint(const WpHeat *heat, const WpImage *image, const WpCamera *camera);
