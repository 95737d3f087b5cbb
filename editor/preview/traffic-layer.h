/* Paints what moves into one image: the heat map, traffic lights and agents. Needs no display. */
#pragma once

#include "paint/figures.h"
#include "paint/paint.h"
#include "preview/heat.h"
#include "preview/player.h"

typedef struct WpTrafficLayer WpTrafficLayer;

typedef struct {
    wpt_network *network;
    const WpCamera *camera;
    const WpPaintOptions *options;
    WpPlayer *player;   /* it must have traffic */
    const WpHeat *heat; /* or NULL */
} WpTrafficView;

WpTrafficLayer *wp_traffic_layer_new(void);
void wp_traffic_layer_free(WpTrafficLayer *layer);
void wp_traffic_layer_paint(WpTrafficLayer *layer, const WpImage *image, const WpTrafficView *view);
