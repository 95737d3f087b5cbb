/* Where things lie on a way. */
#include "paint/layout.h"

/* Metres. Sharp forks share their surface for longer, but markings return after this. */
static const double longest_corner = 16;

double wp_layout_corner(const WpSceneArm *arm, const WpSceneArm *other)
{
    const double cosine = vector_dot(arm->direction, other->direction);
    const double sine = fabs(vector_cross(arm->direction, other->direction));
    if (cosine < -0.94)
        return 0;
    return fmax((other->half_width + arm->half_width * cosine) / fmax(sine, 0.01), 0);
}

double wp_layout_kerb(const WpScene *scene, const WpSceneArm *arm, const WpSceneArm *other)
{
    const double room = fmin(arm->length / 2 - wp_layout_corner(arm, other),
                             other->length / 2 - wp_layout_corner(other, arm));
    const double wanted = fmin(0.8 * fmin(arm->half_width, other->half_width), 5 * scene->metre);
    return fmax(fmin(wanted, room), 0);
}

static WpSceneJoint find_joint(const WpScene *scene, const WpSceneWay *way, int end)
{
    const WpSceneNode *node = wp_scene_node(scene, way->ends[end].node);
    const WpSceneArm own = {.to = wp_scene_node(scene, way->ends[!end].node)->id,
                            .direction = vector_scale(way->direction, end ? -1 : 1),
                            .length = way->length,
                            .half_width = way->half_width};
    WpSceneJoint joint = {0};
    const WpSceneArm *next = NULL;
    int others = 0;
    double crossing = 0;
    for (guint i = 0; i < node->arm_count; i++) {
        const WpSceneArm *arm = wp_scene_arm(scene, node, i);
        if (arm->to == own.to)
            continue;
        if (arm->kind != way->kind) {
            crossing = fmax(crossing, arm->half_width + 0.8 * scene->metre);
            continue;
        }
        others++;
        next = arm;
        joint.gives_way |= arm->rank > way->rank;
        const double corner = wp_layout_corner(&own, arm);
        if (corner > 0)
            joint.clear = fmax(joint.clear, corner + 0.1 * scene->metre);
    }
    if (others >= 2) {
        joint.clear =
            fmax(fmin(joint.clear, longest_corner * scene->metre), fmax(crossing, node->radius));
        return joint;
    }
    joint = (WpSceneJoint){.clear = next || node->kind != way->kind ? crossing
                                                                    : fmax(crossing, node->radius)};
    if (next && vector_dot(next->direction, own.direction) < 0.6) {
        joint.onward = next->direction;
        joint.bend = fmin(fmin(way->half_width, next->half_width) * 1.3,
                          fmin(way->length, next->length) / 2);
    } else if (next) {
        joint.clear = fmin(wp_layout_corner(&own, next), longest_corner * scene->metre);
    }
    return joint;
}

void wp_layout_ways(WpScene *scene)
{
    for (guint i = 0; i < scene->ways->len; i++) {
        WpSceneWay *way = wp_scene_way(scene, i);
        for (int end = 0; end < 2; end++)
            way->ends[end].joint = find_joint(scene, way, end);
    }
}

static WpSpan clip_axis(WpSpan span, double start, double step, double low, double high)
{
    if (fabs(step) < 1e-12)
        return start < low || start > high ? (WpSpan){0, 0} : span;
    const double first = (low - start) / step;
    const double second = (high - start) / step;
    return (WpSpan){fmax(span.from, fmin(first, second)), fmin(span.to, fmax(first, second))};
}

WpSpan wp_layout_clip(vector start, vector direction, double length, WpRect area)
{
    const WpSpan span =
        clip_axis((WpSpan){0, length}, start.x, direction.x, area.min_x, area.max_x);
    return clip_axis(span, start.y, direction.y, area.min_y, area.max_y);
}

WpSpan wp_way_visible(const WpScene *scene, const WpSceneWay *way)
{
    const WpRect area = wp_rect_grow(scene->area, 2 * way->half_width + 3 * scene->metre + 12);
    return wp_layout_clip(way->ends[0].at, way->direction, way->length, area);
}

/* Each of two ways draws its half of one parabola, so their markings meet. */
static vector point_in_bend(const WpSceneEnd *end, vector inward, double distance, double offset)
{
    const WpSceneJoint *joint = &end->joint;
    const double share = 0.5 - 0.5 * distance / joint->bend;
    const vector entry =
        vector_between(vector_along(end->at, inward, -joint->bend), end->at, share);
    const vector exit = vector_along(end->at, joint->onward, joint->bend * share);
    const vector tangent = vector_unit(vector_subtract(exit, entry));
    return vector_along(vector_between(entry, exit, share), picture_right(tangent), offset);
}

vector wp_way_point(const WpSceneWay *way, double along, double offset)
{
    if (along >= 0 && along < way->ends[0].joint.bend)
        return point_in_bend(&way->ends[0], vector_scale(way->direction, -1), along, -offset);
    if (along <= way->length && way->length - along < way->ends[1].joint.bend)
        return point_in_bend(&way->ends[1], way->direction, way->length - along, offset);
    return vector_along(vector_along(way->ends[0].at, way->direction, along),
                        picture_right(way->direction), offset);
}

static void line_to_point(cairo_t *cr, const WpSceneWay *way, double along, double offset)
{
    const vector point = wp_way_point(way, along, offset);
    cairo_line_to(cr, point.x, point.y);
}

void wp_way_trace(cairo_t *cr, const WpSceneWay *way, WpSpan span, double offset)
{
    enum {
        BEND_STEPS = 6
    };
    if (span.from >= span.to)
        return;
    cairo_new_sub_path(cr);
    line_to_point(cr, way, span.from, offset);
    for (int end = 0; end < 2; end++) {
        const double bend = way->ends[end].joint.bend;
        for (int step = 0; step <= BEND_STEPS && bend > 0; step++) {
            const double along = (end ? way->length - bend : 0) + bend * step / BEND_STEPS;
            if (along > span.from && along < span.to)
                line_to_point(cr, way, along, offset);
        }
    }
    line_to_point(cr, way, span.to, offset);
}

void wp_way_trace_straight(cairo_t *cr, const WpSceneWay *way, WpSpan span)
{
    if (span.from >= span.to)
        return;
    const vector from = vector_along(way->ends[0].at, way->direction, span.from);
    const vector to = vector_along(way->ends[0].at, way->direction, span.to);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

double wp_way_lane_offset(const WpScene *scene, const WpSceneWay *way, int end, double lanes)
{
    const int32_t total = MAX(way->ends[0].lanes + way->ends[1].lanes, 1);
    const double from_centre = way->half_width * (1 - 2 * lanes / total);
    return scene->drives_left == (end == 1) ? from_centre : -from_centre;
}
