/* Keeps a bake of a network that is being edited, working in the background and only on demand. */
#pragma once

#include "document/mirror.h"
#include "preview/run/bake.h"

#include <gio/gio.h>

/*
 * Signals:
 *   "finished" (wpt_sim **started, const char *failure)
 *       There is a new bake or a new simulation, or else `failure` says why not. A handler may
 *       take `*started`, which is NULL unless one was asked for.
 */
#define WP_TYPE_BAKER (wp_baker_get_type())
G_DECLARE_FINAL_TYPE(WpBaker, wp_baker, WP, BAKER, GObject)

/* Those who can want the bake kept up to date. */
typedef enum {
    WP_DEMAND_TRAFFIC = 1 << 0,
    WP_DEMAND_ENQUIRY = 1 << 1,
    WP_DEMAND_STRESS = 1 << 2,
} WpDemand;

WpBaker *wp_baker_new(void);
/* Borrows the mirror (or NULL) and its network, and forgets the bake and all demands. */
void wp_baker_follow(WpBaker *self, Mirror *mirror);

void wp_baker_demand(WpBaker *self, WpDemand demand, bool wanted);
/* Asks for a simulation at time 0 on the network as it is now, or takes that back. */
void wp_baker_want_start(WpBaker *self, bool wanted);

/* The latest bake, or NULL. It is current unless the network has been edited since. */
WpBake *wp_baker_get_bake(WpBaker *self);
bool wp_baker_is_current(WpBaker *self);
bool wp_baker_is_busy(WpBaker *self);
/* Why the network as it is now cannot be baked, or NULL if that is not known. */
const char *wp_baker_get_failure(WpBaker *self);
