/* The curve that a driver would take from one pose to another. */
#ifndef SIM_GEOMETRY_CURVE_H
#define SIM_GEOMETRY_CURVE_H

#include "geometry/paving.h"
#include "geometry/piece.h"

#include <stddef.h>

/* Three arcs of a whole circle each, in right angles, between two straights. */
enum {
    CURVE_PIECES = 14
};

/* Metres by which the middle of a vehicle may leave the corridors, where it has paving to keep to.
 */
#define CURVE_STRAYING 1.6

/* The road surface within `reach` of a segment. */
typedef struct corridor {
    vector from, to;
    double reach;
} corridor;

/* How many times wider than the tight arc of a turn the one that eases out of it is. */
#define EASING_RADII 3

typedef struct curve_request {
    pose from, to;
    double radius;     /* that the driver would like at least */
    double half_width; /* of the vehicle */
    const corridor *corridors;
    size_t corridor_count;
    size_t
        middle_count; /* of the first corridors, which are the junction itself and not its arms */
    const paving *ground; /* on which its wheels should stay; if NULL, the corridors stand for it */
    /* A long body's nose swings out on a tight arc. Easing out of it takes this many metres off
     * that.
     */
    double swing;
} curve_request;

/* Always finds one, and returns its number of pieces. It sets their geometry and height only. */
size_t curve_join(const curve_request *request, piece pieces[CURVE_PIECES]);

#endif
