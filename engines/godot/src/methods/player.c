/* What the game moves, and where traffic gathers. */
#include "methods.h"

#include <math.h>
#include <stdlib.h>

/* Metres a second. A body that seems faster has been put somewhere else. */
static const double FASTEST_BODY = 150;
/* Metres: the library's limit for a focus. */
static const double FARTHEST_REACH = 5000;
static const double MOST_AGENTS_OF_KIND = 1e6;

enum {
    KINDS = 3, /* that a focus keeps */
};

static Body *find_body(const Traffic *self, int64_t id)
{
    for (size_t i = 0; i < self->body_count; i++)
        if (self->bodies[i].id == id)
            return &self->bodies[i];
    return NULL;
}

static bool is_body_id(Traffic *self, int64_t id)
{
    return (id > 0 && id <= INT32_MAX) ||
           traffic_fail(self, WPT_ERROR_ARGUMENT, "A body's id must be from 1 to %d", INT32_MAX);
}

static Variant set_body(Traffic *self, const Argument *arguments)
{
    Stance stance = traffic_stance(self, &arguments[1]);
    Vector3 size = arguments[2].vector;
    if (!is_body_id(self, arguments[0].integer))
        return NIL;
    if (!(size.x > 0 && size.y > 0 && size.z > 0) ||
        !isfinite(size.x + size.y + size.z + stance.position.x + stance.position.y +
                  stance.position.z + stance.heading))
        return variant_bool(traffic_fail(self, WPT_ERROR_ARGUMENT,
                                         "A body needs a size above 0 and a finite transform"));
    if (!self->space.flat)
        stance.position.z -= size.y / 2;
    Body *body = find_body(self, arguments[0].integer);
    if (!body) {
        if (!traffic_reserve(self, &self->bodies, &self->body_capacity, self->body_count + 1,
                             sizeof *self->bodies))
            return NIL;
        body = &self->bodies[self->body_count++];
        *body = (Body){.id = (uint32_t)arguments[0].integer, .earlier = stance.position};
    }
    body->stance = stance;
    body->size = size;
    return variant_bool(true);
}

static Variant remove_body(Traffic *self, const Argument *arguments)
{
    Body *body = find_body(self, arguments[0].integer);
    if (body)
        *body = self->bodies[--self->body_count];
    return NIL;
}

static wpt_body moved_body(Body *body, double seconds)
{
    wpt_point velocity =
        point_along((wpt_point){0}, point_along(body->stance.position, body->earlier, -1),
                    seconds > 0 ? 1 / seconds : 0);
    if (hypot(velocity.x, velocity.y) > FASTEST_BODY)
        velocity = (wpt_point){0};
    body->earlier = body->stance.position;
    return (wpt_body){.position = body->stance.position,
                      .velocity_x = velocity.x,
                      .velocity_y = velocity.y,
                      .height = body->size.y,
                      .length = body->size.z,
                      .width = body->size.x,
                      .heading = body->stance.heading,
                      .id = body->id};
}

void report_bodies(Traffic *self, double seconds)
{
    wpt_body *bodies = calloc(self->body_count + 1, sizeof *bodies);
    if (!bodies)
        return;
    for (size_t i = 0; i < self->body_count; i++)
        bodies[i] = moved_body(&self->bodies[i], seconds);
    if (wpt_sim_set_bodies(self->sim, bodies, self->body_count, sizeof *bodies, &self->error) !=
        WPT_OK)
        engine_error(self->error.message);
    free(bodies);
}

static void adjust(wpt_population *kind, double reach, double density, double in_sight)
{
    double usual_area = kind->outer_radius * kind->outer_radius;
    kind->outer_radius = fmin(fmax(kind->outer_radius * reach, in_sight * 1.25), FARTHEST_REACH);
    kind->inner_radius = fmin(fmax(kind->inner_radius * reach, in_sight), kind->outer_radius);
    kind->view_distance =
        fmin(fmax(kind->view_distance * reach, kind->inner_radius), kind->outer_radius);
    kind->density *= density;
    double growth = density * kind->outer_radius * kind->outer_radius / usual_area;
    kind->limit = (size_t)fmin(fmax((double)kind->limit * growth, 0), MOST_AGENTS_OF_KIND);
}

static Variant set_focus(Traffic *self, const Argument *arguments)
{
    wpt_focus focus;
    wpt_focus_defaults(NULL, &focus, sizeof focus);
    wpt_point view = space_vector_to_map(&self->space, arguments[1].vector);
    focus.position = space_point_to_map(&self->space, arguments[0].vector);
    focus.heading = atan2(view.y, view.x);
    focus.view_angle = arguments[2].number;
    double reach = arguments[3].number / focus.cars.outer_radius;
    wpt_population *kinds[KINDS] = {&focus.cars, &focus.pedestrians, &focus.boats};
    for (size_t i = 0; i < KINDS; i++)
        adjust(kinds[i], reach, arguments[4].number, arguments[5].number);
    return RESULT_OF(self, wpt_sim_set_foci, NULL, &focus, 1, sizeof focus);
}

static Variant clear_focus(Traffic *self, const Argument *arguments)
{
    if (self->sim)
        wpt_sim_set_foci(self->sim, NULL, NULL, 0, sizeof(wpt_focus), NULL);
    return NIL;
}

static Variant fill_focus(Traffic *self, const Argument *arguments)
{
    if (!traffic_is_ready(self))
        return NIL;
    report_bodies(self, 0);
    self->poses_are_current = false;
    return variant_int((int64_t)wpt_sim_fill_foci(self->sim));
}

static Variant populate(Traffic *self, const Argument *arguments)
{
    if (!traffic_is_ready(self))
        return NIL;
    const wpt_network *network = traffic_network(self);
    wpt_rect box = wpt_network_bounds(network);
    if (box.min_x > box.max_x)
        return NIL;
    wpt_focus focus;
    wpt_focus_defaults(NULL, &focus, sizeof focus);
    focus.position = wpt_network_to_metres(
        network, (wpt_point){(box.min_x + box.max_x) / 2, (box.min_y + box.max_y) / 2, 0});
    double radius =
        hypot(box.max_x - box.min_x, box.max_y - box.min_y) / 2 * wpt_network_scale(network);
    wpt_population *kinds[KINDS] = {&focus.cars, &focus.pedestrians, &focus.boats};
    for (size_t i = 0; i < KINDS; i++)
        kinds[i]->outer_radius = fmin(fmax(kinds[i]->outer_radius, radius), FARTHEST_REACH);
    wpt_sim_set_foci(self->sim, NULL, &focus, 1, sizeof focus, NULL);
    Variant added = fill_focus(self, NULL);
    clear_focus(self, NULL);
    return added;
}

static Variant chase(Traffic *self, const Argument *arguments)
{
    if (!is_body_id(self, arguments[1].integer))
        return NIL;
    return RESULT_OF(self, wpt_sim_chase, to_agent(arguments[0]), (uint32_t)arguments[1].integer);
}

static Variant flee(Traffic *self, const Argument *arguments)
{
    if (!is_body_id(self, arguments[1].integer))
        return NIL;
    return RESULT_OF(self, wpt_sim_flee, to_agent(arguments[0]), (uint32_t)arguments[1].integer);
}

/* clang-format off */
const Method player_methods[] = {
    {"set_body", set_body, TYPE_BOOL,
     {{"body", TYPE_INT}, {"centre", TYPE_TRANSFORM}, {"size", TYPE_VECTOR3}},
     "Adds or moves a box that traffic reacts to. Its size is its width, height and length in "
     "metres. The player is body 1. Its velocity comes from how it moves."},
    {"remove_body", remove_body, TYPE_NIL, {{"body", TYPE_INT}}, "Takes a body away."},
    {"chase", chase, TYPE_BOOL, {AGENT, {"body", TYPE_INT, true, 1}},
     "It drives after a body, by default the player."},
    {"flee", flee, TYPE_BOOL, {AGENT, {"body", TYPE_INT, true, 1}},
     "It drives away from a body, by default the player."},
    {"set_focus", set_focus, TYPE_BOOL,
     {{"point", TYPE_VECTOR}, {"view_direction", TYPE_VECTOR}, {"view_angle", TYPE_FLOAT},
      {"radius", TYPE_FLOAT}, {"density", TYPE_FLOAT, true, 1}, {"in_sight", TYPE_FLOAT, true, 0}},
     "Keeps cars within the radius, and people and boats within their shares of it. Nobody appears "
     "in the view, whose angle is in radians, or nearer than in_sight. The traffic nodes call this "
     "for their player."},
    {"clear_focus", clear_focus, TYPE_NIL, {{0}}, "Nobody is added or retired from now on."},
    {"fill_focus", fill_focus, TYPE_INT, {{0}},
     "Fills the streets round the focus at once, in view too, as after a jump to another place. "
     "Gives how many it added."},
    {"populate", populate, TYPE_INT, {{0}},
     "Spreads a moderate number of agents over the whole map, and gives how many."},
    {0},
};
/* clang-format on */
