/* The crossings at the ends of a street: where they belong, and sliding them there. */
#include "edit/path.h"
#include "shape/live/ring.h"
#include "shape/pavement/plan.h"

static const double RING_SETBACK = 5; /* room for a car to wait between the ring and the zebra */
static const double STATION_GAP = 2;  /* so that no link is very short */
static const double STAND_IN_REACH =
    45; /* a designer's crossing this near makes another needless */

wpt_status set_paving(const shaping *work, wpt_id id, wpt_paving role)
{
    if (paving_of(work->network, id)->role == role)
        return WPT_OK;
    if (is_crossing(work->network, id) && !work->by_hand)
        TRY(shaping_allocated(work, recipes_note_laid(work->network, id)));
    return shaping_allocated(work, paving_put(work->network, id, &(paving_mark){role, WPT_NO_ID}));
}

static bool has_stand_in(const streets *area, const arm *road)
{
    const wpt_network *network = area->work->network;
    const station *stations = arm_stations(area, road);
    bool paved = road->paved[LEFT] || road->paved[RIGHT];
    adjacent paths, laid;
    for (size_t i = 1; stations[i].distance < fmin(STAND_IN_REACH, road->length / 2); i++) {
        if (paved && wpt_network_paving(network, stations[i].id) == WPT_PAVING_FIXED_CROSSING)
            return road->paved[LEFT] && road->paved[RIGHT];
        if (paved)
            continue;
        find_adjacent(network, stations[i].id, WPT_KIND_FOOTPATH, &paths);
        find_pavement_links(network, stations[i].id, &laid);
        if (paths.count >= laid.count + 2)
            return true;
    }
    return false;
}

static bool asks_for_crossings(const arm *road)
{
    return (road->paved[LEFT] || road->paved[RIGHT]) && !road->no_crossing;
}

/* How far along an arm its crossing belongs, or 0 if it needs none or has no room. */
static double choose_distance(const streets *area, const arm *road)
{
    const joint *start = &area->joints.items[road->joint];
    const arm *arms = area->arms.items;
    if (start->arm_count == 2 || road->corners[LEFT] == WPT_NO_INDEX ||
        road->corners[RIGHT] == WPT_NO_INDEX || road->no_crossing ||
        !(asks_for_crossings(road) || asks_for_crossings(&arms[road->before]) ||
          asks_for_crossings(&arms[road->after])) ||
        is_ring_link(area->work->network, start->id, road->first_step) || has_stand_in(area, road))
        return 0;
    /* At a dead end it keeps clear of the place where cars turn round. */
    double distance = fmax((start->arm_count == 1 ? 3 : 1) * pavement_offset(area, road, 0),
                           fmax(road->trims[LEFT], road->trims[RIGHT]));
    if (recipe_ring_at(area->work->network, start->id))
        distance += RING_SETBACK;
    const station *stations = arm_stations(area, road);
    for (size_t i = 1; i + 1 < road->station_count && stations[i].distance < distance + STATION_GAP;
         i++)
        distance = fmax(distance, stations[i].distance + STATION_GAP);
    bool is_shared = road->paved[LEFT] || road->paved[RIGHT] ||
                     area->joints.items[arms[road->twin].joint].arm_count > 2;
    double room = road->length / (is_shared ? 2 : 1);
    return distance + pavement_width(area, road, 0) <= room ? distance : 0;
}

/* One end of a street, with distances from the joint of the arm that the street is seen by. */
typedef struct seat {
    arm *end;
    double distance;
    size_t stretch;
    const found_crossing *found; /* the one that is to go there, or NULL */
} seat;

static void assign_found(const streets *area, const arm *road, seat seats[2])
{
    if (road->found_count == 0)
        return;
    const found_crossing *first = area->found.items + road->first_found;
    const found_crossing *last = first + road->found_count - 1;
    bool wanted[] = {seats[0].end->crossing_distance > 0, seats[1].end->crossing_distance > 0};
    /* An end that wants none still has the better claim to the one that lies by it. */
    bool is_near = first->distance <= (seats[0].distance + seats[1].distance) / 2;
    if (wanted[0] && (first != last || is_near))
        seats[0].found = first;
    if (wanted[1] && (first != last || !is_near))
        seats[1].found = last;
}

/* False if its neighbours are linked already, so that it has to stay. */
static bool can_come_out(const wpt_network *network, wpt_id id, wpt_id ends[2])
{
    wpt_link link;
    return is_mid_street(network, id, ends) && !get_either_link(network, ends[0], ends[1], &link);
}

static wpt_status take_out(const shaping *work, wpt_id id, const wpt_id ends[2])
{
    TRY(shaping_allocated(work, recipes_leave(work->network, id)));
    return unthread(work, ends[0], id, ends[1]);
}

static wpt_status fix_in_place(plan *job, const arm *road, wpt_id id)
{
    job->is_stale = job->area.work->is_unsettled = true;
    job->area.work->strays += job->absorbing;
    bool keeps_crossing = road->paved[LEFT] && road->paved[RIGHT];
    return set_paving(job->area.work, id,
                      keeps_crossing ? WPT_PAVING_FIXED_CROSSING : WPT_PAVING_NONE);
}

static bool has_own_paths(const wpt_network *network, wpt_id id)
{
    adjacent all, laid;
    find_adjacent(network, id, WPT_DEFAULT, &all);
    find_pavement_links(network, id, &laid);
    return all.count > laid.count + 2;
}

/* `other` is the street's other crossing, which may lie on the same stretch. */
static wpt_status put_in(plan *job, const arm *road, const seat *place, wpt_id other, bool is_far)
{
    const shaping *work = job->area.work;
    const station *from = arm_stations(&job->area, road) + place->stretch;
    wpt_id ends[] = {from->id, from[1].id};
    wpt_id *id = &place->end->crossing;
    wpt_link link;
    wpt_point at =
        wpt_network_from_metres(work->network, arm_point(&job->area, road, place->distance));
    if (place->found && place->found->stretch == place->stretch)
        return place_waypoint(work, *id, at);
    if (other != WPT_NO_ID)
        ends[!is_far] = other;
    TRY(need_either_link(work->network, ends[0], ends[1], &link, work->error));
    /* One that comes from another stretch must not bring that one's width or limit along. */
    wpt_waypoint values = path_values_for_link(work->network, &link);
    values.position = tidy_point(work->network, at);
    TRY(place->found ? wpt_network_set_waypoint(work->network, *id, &values,
                                                WPT_FIELD_POSITION | WPT_FIELD_WIDTH |
                                                    WPT_FIELD_SPEED | WPT_FIELD_RANK,
                                                work->error)
                     : wpt_network_add_waypoint(work->network, &values, id, work->error));
    TRY(set_paving(work, *id, WPT_PAVING_CROSSING));
    return path_put_between(work->network, ends[0], ends[1], *id, work->error);
}

static const seat *seat_of(const seat seats[2], const found_crossing *found)
{
    return seats[0].found == found ? &seats[0] : seats[1].found == found ? &seats[1] : NULL;
}

/* A path from a crossing to either end of a stretch would take the place of the road there. */
static bool has_path_to(const wpt_network *network, wpt_id id, const station *stretch)
{
    wpt_link link;
    for (size_t end = 0; end < 2; end++)
        if (get_either_link(network, id, stretch[end].id, &link) && link.kind != WPT_KIND_ROAD)
            return true;
    return false;
}

/* Whether a crossing has to become a station, as it was moved by hand or cannot be cleared away. */
static bool must_stay(const plan *job, const arm *road, const seat *place,
                      const found_crossing *found)
{
    const shaping *work = job->area.work;
    wpt_id ends[2];
    if (job->absorbing) {
        wpt_point off = {INFINITY};
        if (place)
            off = point_minus(metres_of(work->network, found->id),
                              arm_point(&job->area, road, place->distance));
        return is_chosen(job->edited, found->id) &&
               fmax(vector_length(point_in_plane(off)), fabs(off.z)) > STRAY_DISTANCE;
    }
    if (place && place->stretch == found->stretch)
        return false;
    if (place &&
        has_path_to(work->network, found->id, arm_stations(&job->area, road) + place->stretch))
        return true;
    return !can_come_out(work->network, found->id, ends) ||
           (!place && (work->detaching || has_features(work, found->id) ||
                       has_own_paths(work->network, found->id)));
}

/* Takes out the crossings that are not on their stretch. False in `cleared` if one has to stay. */
static wpt_status clear_street(plan *job, const arm *road, const seat seats[2], bool *cleared)
{
    const shaping *work = job->area.work;
    size_t end = road->first_found + road->found_count;
    *cleared = true;
    for (size_t i = road->first_found; i < end; i++) {
        const found_crossing *found = &job->area.found.items[i];
        if (must_stay(job, road, seat_of(seats, found), found)) {
            TRY(fix_in_place(job, road, found->id));
            *cleared = false;
        }
    }
    for (size_t i = road->first_found; *cleared && !job->absorbing && i < end; i++) {
        found_crossing *found = &job->area.found.items[i];
        const seat *place = seat_of(seats, found);
        wpt_id ends[2];
        if (place && place->stretch == found->stretch)
            continue;
        /* Only in a tiny loop does one coming out trap another. */
        if (!can_come_out(work->network, found->id, ends)) {
            *cleared = false;
            return fix_in_place(job, road, found->id);
        }
        TRY(take_out(work, found->id, ends));
        job->area.work->is_unsettled = true;
        if (!place)
            TRY(wpt_network_delete_waypoint(work->network, found->id, work->error));
    }
    return WPT_OK;
}

static wpt_status seat_street(plan *job, arm *road)
{
    const streets *area = &job->area;
    seat seats[2] = {{road}, {&area->arms.items[road->twin]}};
    for (int far = 0; far < 2; far++) {
        double distance = seats[far].end->crossing_distance = choose_distance(area, seats[far].end);
        seats[far].distance = far ? road->length - distance : distance;
        seats[far].stretch = arm_stretch(area, road, seats[far].distance);
    }
    assign_found(area, road, seats);
    for (int far = 0; far < 2; far++)
        seats[far].end->crossing = seats[far].found ? seats[far].found->id : WPT_NO_ID;
    bool cleared;
    TRY(clear_street(job, road, seats, &cleared));
    for (int far = 0; far < 2 && cleared && !job->absorbing; far++) {
        const seat *other = &seats[!far];
        bool shares = other->stretch == seats[far].stretch &&
                      (far || (other->found && other->found->stretch == other->stretch));
        if (seats[far].end->crossing_distance > 0)
            TRY(put_in(job, road, &seats[far], shares ? other->end->crossing : WPT_NO_ID, far));
    }
    return WPT_OK;
}

wpt_status seat_crossings(plan *job)
{
    for (size_t i = 0; i < job->area.arms.count; i++) {
        arm *road = &job->area.arms.items[i];
        if (road->is_active && i < road->twin)
            TRY(seat_street(job, road));
    }
    return WPT_OK;
}
