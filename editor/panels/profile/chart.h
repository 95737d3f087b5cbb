/* Draws a profile with cairo, and finds what lies under the pointer. Needs no display. */
#ifndef EDITOR_PROFILE_CHART_H
#define EDITOR_PROFILE_CHART_H

#include "paint/camera.h"
#include "paint/palette.h"
#include "panels/profile/profile.h"

/* A run of stations: one waypoint, or the two ends of a link. */
typedef struct ChartPart {
    bool exists;
    guint first, last;
} ChartPart;

typedef struct Chart {
    WpRect plot;       /* pixels */
    double start, end; /* the distances at its left and right */
    double low, high;  /* the heights at its foot and its top */
} Chart;

/* Shows the profile from `start` to `end`, with room to drag it up and down. */
Chart chart_fit(const Profile *profile, Document *document, vector size, double start, double end);

vector chart_place(const Chart *chart, double distance, double height);
double chart_height_per_pixel(const Chart *chart);
ChartPart chart_pick(const Chart *chart, const Profile *profile, vector at);

void chart_draw(const Chart *chart, const Profile *profile, Document *document, ChartPart current,
                cairo_t *cr, const WpPalette *palette);

#endif
