/* The selected path as seen from the side. Needs no display. Lengths are in the file's units. */
#ifndef EDITOR_PROFILE_H
#define EDITOR_PROFILE_H

#include "document/document.h"

typedef struct Station {
    wpt_id id;
    double distance; /* along the path, in the plane */
    double height;
    bool is_lifted; /* profile_lift() has it away from that height */
} Station;

/* Another way that the path crosses without a junction. */
typedef struct Overpass {
    double distance;
    double height;    /* of the other way */
    double clearance; /* of the path above it; below 0 if the path is under it */
    double width;
    wpt_kind kind;
    bool is_low; /* there is too little headroom for the traffic underneath */
} Overpass;

typedef struct Profile {
    GArray *stations, *overpasses;
} Profile;

/* The path through one selected waypoint or link, or the longest among more. A new array of ids. */
GArray *profile_choose_path(Document *document);

/* Measures as much of the path as is still linked. */
Profile *profile_measure(Document *document, const GArray *path);
void profile_free(Profile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Profile, profile_free)

static inline const Station *profile_station(const Profile *profile, guint index)
{
    return &g_array_index(profile->stations, Station, index);
}

/* Rise over run, from that station to the next. */
double profile_gradient(const Profile *profile, guint index);

/*
 * Puts the stations from `first` to `last` `rise` above where the profile has them. Those within
 * `spread` of them follow, less with distance, which makes a smooth crest. A curve eases
 * between its knots by itself. Needs an open undo step.
 */
wpt_status profile_lift(Profile *profile, Document *document, guint first, guint last, double rise,
                        double spread, wpt_error *error);

#endif
