/* Collects the points of one shape at a time, and hands the shapes to the caller. */
#ifndef WAYPOINT_LAYOUT_PEN_H
#define WAYPOINT_LAYOUT_PEN_H

#include "layout/graph.h"

#define LINE_WIDTH 0.15 /* metres */

typedef struct pen {
    wpt_layout *layout;
    wpt_layout_query query;
    wpt_layout_visitor visit;
    void *data;
    wpt_layout_shape shape; /* whose it is; see pen_on_link() and pen_on_junction() */
    vertex *junction;       /* whose surface the points lie on, or NULL */
    arm *link;              /* otherwise */
    ARRAY(wpt_point) points;
    bool is_cancelled;
} pen;

/* A line along a way, at a fixed place in its cross-section. */
typedef struct strand {
    int side;
    int edge;     /* of the lanes whose kerb is on that side, or WAY_EDGE */
    double inset; /* from there, away from that side */
} strand;

enum {
    WAY_EDGE = -1
};

/* The direction of the traffic whose kerb is on one side of an arm. */
static inline int side_direction(const wpt_layout *layout, int side)
{
    return side == layout->kerb_side ? OUTBOUND : INBOUND;
}

/* These say whose the next shapes are. */
void pen_on_link(pen *drawing, arm *way, wpt_id junction);
void pen_on_junction(pen *drawing, vertex *at);

static inline bool pen_wants(const pen *drawing, uint32_t parts)
{
    return drawing->query.parts & parts;
}

/* Whether anything within `reach` of a point may be in the query's area. */
static inline bool pen_sees(const pen *drawing, vector point, double reach)
{
    const wpt_rect *area = &drawing->query.area;
    return point.x - reach <= area->max_x && point.x + reach >= area->min_x &&
           point.y - reach <= area->max_y && point.y + reach >= area->min_y;
}

/* Narrows a stretch of a link to what may be in the query's area. */
void pen_clip(const pen *drawing, arm *way, double *from, double *to);

/* How far a strand lies to the left of the centre line. The station may be on a later link. */
double strand_offset(wpt_layout *layout, arm *way, double station, strand line);
vector way_point(wpt_layout *layout, arm *way, double station, double left);

void pen_point(pen *drawing, vector point);

/* The stations may be in either order, and on later links. */
void pen_strand(pen *drawing, arm *way, double from, double to, strand line);

/* The points between `from` and `to`, round `centre` to the LEFT or to the RIGHT. */
void pen_arc(pen *drawing, vector centre, vector from, vector to, int sense);

/* The points after one pose on a smooth curve to another. */
void pen_curve(pen *drawing, pose from, pose to);

/* These end a shape. */
void pen_fill(pen *drawing, wpt_part part);
void pen_stroke(pen *drawing, wpt_part part, double width);

#endif
