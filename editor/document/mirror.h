/*
 * A second network that follows the edits, so that other threads can have copies of it while the
 * window's thread pays only for what has changed.
 */
#ifndef EDITOR_MIRROR_H
#define EDITOR_MIRROR_H

#include <glib.h>
#include <waypoint/waypoint.h>

typedef struct Mirror Mirror;
/* The side of a mirror that other threads hold. It may outlive the mirror. */
typedef struct Reflection Reflection;

/* `network` must outlive the mirror. */
Mirror *mirror_new(wpt_network *network);
void mirror_free(Mirror *self);
wpt_network *mirror_get_network(Mirror *self);

/* On the window's thread: passes on the edits so far. Release the result. */
Reflection *mirror_reflect(Mirror *self);

/* Slow, on any thread: the network as it was at the latest mirror_reflect(). */
wpt_status reflection_copy(Reflection *self, wpt_network **copy, wpt_error *error);

/*
 * On any thread: lends that network itself, and keeps other threads out until the unlock. `version`
 * grows whenever the network has changed.
 */
const wpt_network *reflection_lock(Reflection *self, guint64 *version);
void reflection_unlock(Reflection *self);

void reflection_release(Reflection *self);

#endif
