/* Sizes the bends and the vertical curves, and finds points on the centre line. */
#include "layout/bends.h"

#include "layout/mates.h"

#define LONGEST_REACH 60 /* metres of a link that a bend or a vertical curve may take */

/* Metres of a link that a bend leaves straight before a junction or an end, or else half of it. */
#define STRAIGHT_APPROACH 8

#define GENTLE_COSINE 0.82 /* 35 degrees */

#define CAR_WIDTH 1.8
#define CAR_TURNING_RADIUS 5.1 /* with a little lock to spare */

/* Metres by which a roundabout may lie inside its links, and a lane's middle beyond their edge. */
#define RING_STRAYING 2.0
#define KERB_STRAYING 1.15

#define CREST_ACCELERATION 0.5 /* m/s^2, at the limit */
#define SHORTEST_CREST 5.0

/* Metres by which a vertical curve may miss its waypoint. */
#define CREST_STRAYING 0.5
#define JUNCTION_CREST_STRAYING 0.1

double kerb_radius(const arm *way, double cosine)
{
    if (way->vertex->kind == WPT_KIND_FOOTPATH)
        return 0.4;
    double half_lane = MIN(way->section.lane_width, 3.5) / 2;
    double tightest = (half_lane + KERB_STRAYING) / MAX(1 - cosine, 0.01);
    return MIN(CAR_TURNING_RADIUS, tightest) - half_lane;
}

/* How far the middle of a bend may lie from the straight links. */
static double straying(wpt_layout *layout, arm *a, arm *b)
{
    /* People keep to the straight links, so a footpath is rounded only where it hardly turns. */
    if (a->vertex->kind == WPT_KIND_FOOTPATH)
        return arms_straightness(a, b) > GENTLE_COSINE ? 0.5 : 0.15;
    if (arm_is_on_ring(layout, a) && arm_is_on_ring(layout, b))
        return RING_STRAYING;
    double lane = MIN(a->section.lane_width, b->section.lane_width);
    return MAX((lane - CAR_WIDTH) / 2, 0.2) + 0.3;
}

static double wider_half(const arm *a, const arm *b)
{
    return MAX(a->section.half_width, b->section.half_width);
}

static double narrower_half(const arm *a, const arm *b)
{
    return MIN(a->section.half_width, b->section.half_width);
}

/* How far the middle of a bend may lie from its waypoint, which stays about on the way. */
static double farthest_miss(const arm *a, const arm *b)
{
    return MAX(narrower_half(a, b), 2.2) + 0.3;
}

static void find_wish(wpt_layout *layout, arm *way)
{
    arm *mate = arm_mate(layout, way);
    if (!mate || !begin_stage(&way->done, DONE_WISH))
        return;
    double turn =
        vector_cross(way->direction, mate->direction) / (1 + arms_straightness(way, mate));
    if (fabs(turn) < 1e-4)
        return;
    double cosine = 1 / sqrt(1 + turn * turn);
    double stray = straying(layout, way, mate);
    double radius = MIN(stray, 0.99 * cosine * farthest_miss(way, mate)) / (1 - cosine);
    if (way->vertex->kind != WPT_KIND_FOOTPATH && way->vertex->arm_count == 2) {
        double kerb = MIN(kerb_radius(way, cosine), kerb_radius(mate, cosine));
        radius = MAX(radius, MAX(narrower_half(way, mate) + kerb, wider_half(way, mate) + 0.5));
    }
    way->turn = turn;
    way->wish = MIN(radius * fabs(turn), LONGEST_REACH);
}

/* Shares a link between its two bends so that they get one radius, which makes a polygon round. */
static double room_for_bend(wpt_layout *layout, arm *way)
{
    arm *far = arm_twin(layout, way);
    find_wish(layout, way);
    find_wish(layout, far);
    if (far->turn == 0)
        return MAX(way->chord / 2, way->chord - STRAIGHT_APPROACH);
    double share = fabs(way->turn) / (fabs(way->turn) + fabs(far->turn));
    return MAX(way->chord * share, way->chord - far->wish);
}

void arm_find_bend(wpt_layout *layout, arm *way)
{
    if (!arm_mate(layout, way))
        return;
    find_wish(layout, way);
    way->is_smooth = way->turn == 0;
    if (way->is_smooth)
        return;
    double here = room_for_bend(layout, way);
    double there = room_for_bend(layout, way->mate);
    double reach = MIN(way->wish, MIN(here, there));
    double radius = reach / fabs(way->turn);
    /* The inner edge must not fold over, nor the outer edge leave the waypoint behind. */
    double miss = sqrt(radius * radius + reach * reach) - radius;
    way->is_smooth =
        radius > wider_half(way, way->mate) + 0.05 && miss < farthest_miss(way, way->mate);
    if (way->is_smooth) {
        way->reach = reach;
        way->arc = radius * vector_angle((vector){1, fabs(way->turn)});
    }
}

double arm_measure(wpt_layout *layout, arm *way)
{
    arm *far = arm_twin(layout, way);
    arm_onward(layout, way);
    arm_onward(layout, far);
    way->length = way->chord + ((way->arc - way->reach) + (far->arc - far->reach));
    return way->length;
}

static double gradient(wpt_layout *layout, arm *way)
{
    return (arm_twin(layout, way)->vertex->z - way->vertex->z) / arm_length(layout, way);
}

void arm_size_crest(wpt_layout *layout, arm *way)
{
    if (!arm_onward(layout, way))
        return;
    double z = way->vertex->z;
    if (arm_twin(layout, way)->vertex->z == z && arm_twin(layout, way->mate)->vertex->z == z)
        return;
    double change = gradient(layout, way) + gradient(layout, way->mate);
    if (fabs(change) < 1e-4)
        return;
    double speed = MAX(way->speed, way->mate->speed);
    double wish = MAX(speed * speed * fabs(change) / CREST_ACCELERATION / 2, SHORTEST_CREST);
    double stray = way->vertex->arm_count == 2 ? CREST_STRAYING : JUNCTION_CREST_STRAYING;
    double room = MIN(MIN(way->length, way->mate->length) / 2, LONGEST_REACH);
    way->crest = MIN(MIN(wish, room), 4 * stray / fabs(change));
    way->crest_top = change * way->crest / 4;
}

static double crest_height(const arm *way, double station)
{
    if (station >= way->crest || way->crest == 0)
        return 0;
    double share = 1 - MAX(station, 0) / way->crest;
    return way->crest_top * share * share;
}

double arm_height(wpt_layout *layout, arm *way, double station)
{
    arm *far = arm_twin(layout, way);
    arm_find_crest(layout, way);
    arm_find_crest(layout, far);
    double z = way->vertex->z;
    if (z == far->vertex->z && way->crest == 0 && far->crest == 0)
        return z;
    double length = arm_length(layout, way);
    return z + gradient(layout, way) * CLAMP(station, 0, length) + crest_height(way, station) +
           crest_height(far, length - station);
}

/* The arm's half of the bend, from where it meets the straight. It lies at negative distances. */
static piece bend_piece(const arm *way)
{
    return (piece){.start = arm_bend_start(way),
                   .curvature = way->arc > 0 ? way->turn / way->reach : 0};
}

static pose pose_near_vertex(const arm *way, double station)
{
    if (!(way->arc > 0 && station < way->arc))
        return arm_pose_on_straight(way, station);
    piece bend = bend_piece(way);
    pose at = piece_pose(&bend, MAX(station - way->arc, -way->arc));
    at.at = vector_along(at.at, at.direction, station - MAX(station, 0));
    return at;
}

pose arm_pose_in_bend(const arm *way, double station)
{
    double back = way->length - station;
    if (!(back < way->twin->arc))
        return pose_near_vertex(way, station);
    pose at = pose_near_vertex(way->twin, back);
    at.direction = vector_scale(at.direction, -1);
    return at;
}

double arm_curvature(wpt_layout *layout, arm *way, double station)
{
    double back = arm_length(layout, way) - station;
    arm *far = arm_twin(layout, way);
    if (station < 0 || back < 0)
        return 0;
    return station < way->arc ? bend_piece(way).curvature
           : back < far->arc  ? -bend_piece(far).curvature
                              : 0;
}

/* For a point that is nearer to the vertex than the end of the bend. */
static double station_near_vertex(const arm *way, vector point)
{
    piece bend = bend_piece(way);
    vector offset = vector_subtract(point, bend.start.at);
    double along = vector_dot(offset, way->direction);
    if (along >= 0 || bend.curvature == 0)
        return way->arc + along;
    double aside = vector_cross(way->direction, offset);
    return way->arc + vector_angle((vector){1 - aside * bend.curvature, along * bend.curvature}) /
                          bend.curvature;
}

double arm_station_of(wpt_layout *layout, arm *way, vector point)
{
    double length = arm_length(layout, way);
    arm *far = arm_twin(layout, way);
    if (vector_dot(vector_subtract(point, far->vertex->at), far->direction) < far->reach)
        return length - station_near_vertex(far, point);
    return station_near_vertex(way, point);
}
