/* The game's points of focus, the habitats round them, and the agents that it has pinned. */
#include "focus/focus.h"

#define LONGEST_RADIUS 5000
#define HIGHEST_DENSITY 10000
#define HIGHEST_LIMIT 1000000

/* A habitat lies on a grid of this share of its radius, so that it is seldom surveyed again. */
#define SURVEY_GRID 0.25

static void scale_population(wpt_population *kind, double factor)
{
    kind->inner_radius *= factor;
    kind->view_distance *= factor;
    kind->outer_radius *= factor;
}

static void scale_distances(wpt_focus *focus, double factor)
{
    scale_population(&focus->cars, factor);
    scale_population(&focus->pedestrians, factor);
    scale_population(&focus->boats, factor);
}

static wpt_focus focus_in_frame(const wpt_frame *frame, wpt_focus focus)
{
    if (frame) {
        focus.position = wpt_frame_from_metres(frame, focus.position);
        focus.heading = wpt_frame_yaw(frame, focus.heading);
        focus.view_angle *= 180 / PI;
        scale_distances(&focus, wpt_frame_units_per_metre(frame));
    }
    return focus;
}

static wpt_focus focus_in_metres(const wpt_frame *frame, wpt_focus focus)
{
    if (frame) {
        focus.position = wpt_frame_to_metres(frame, focus.position);
        focus.heading = wpt_frame_heading(frame, focus.heading);
        focus.view_angle = focus.view_angle / 180 * PI;
        scale_distances(&focus, 1 / wpt_frame_units_per_metre(frame));
    }
    return focus;
}

void wpt_focus_defaults(const wpt_frame *frame, wpt_focus *focus, size_t size)
{
    wpt_focus usual = {.view_angle = 2 * PI / 3,
                       .cars = {40, 170, 250, 12, 150},
                       .pedestrians = {20, 80, 120, 40, 300},
                       .boats = {60, 250, 400, 3, 20}};
    usual = focus_in_frame(frame, usual);
    give_item(focus, 0, size, &usual, sizeof usual);
}

static bool is_between(double value, double low, double high)
{
    return value >= low && value <= high;
}

/* What is wrong with it, in words, or NULL. */
static const char *focus_fault(const wpt_focus *focus)
{
    const double values[] = {focus->position.x, focus->position.y, focus->position.z,
                             focus->heading};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (!is_between(values[i], -WPT_MAX_COORDINATE, WPT_MAX_COORDINATE))
            return _("its position and its heading must be finite");
    /* A full turn in a float is a little more than in a double. */
    if (!is_between(focus->view_angle, 0, 2 * PI + 1e-6))
        return _("its view angle must be from 0 to a full turn");
    for (int kind = 0; kind < KINDS; kind++) {
        const wpt_population *wanted = focus_population(focus, (wpt_kind)kind);
        if (!is_between(wanted->outer_radius, 0, LONGEST_RADIUS))
            return _("an outer radius must be from 0 to 5 km");
        if (!is_between(wanted->inner_radius, 0, WPT_MAX_COORDINATE) ||
            !is_between(wanted->view_distance, 0, WPT_MAX_COORDINATE))
            return _("an inner radius and a view distance must be finite, and not negative");
        if (wanted->outer_radius > 0 && wanted->inner_radius >= wanted->outer_radius)
            return _("an inner radius must be less than the outer one");
        if (!is_between(wanted->density, 0, HIGHEST_DENSITY))
            return _("a density must be from 0 to 10,000");
        if (wanted->limit > HIGHEST_LIMIT)
            return _("a limit must be at most 1,000,000");
    }
    return NULL;
}

bool focus_is_sound(const wpt_focus *focus)
{
    return !focus_fault(focus);
}

size_t foci_limit(const wpt_focus *foci, size_t count, wpt_kind kind)
{
    size_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        const wpt_population *wanted = focus_population(&foci[i], kind);
        sum += wanted->outer_radius > 0 ? wanted->limit : 0;
    }
    return sum;
}

static box habitat_area(const wpt_focus *focus, wpt_kind kind)
{
    double radius = focus_population(focus, kind)->outer_radius;
    if (radius == 0)
        return (box){0};
    /* In whole steps, so that a radius that changes with every frame costs no more. */
    double grid = 8;
    while (grid * 2 < radius * SURVEY_GRID)
        grid *= 2;
    vector centre = {(floor(focus->position.x / grid) + 0.5) * grid,
                     (floor(focus->position.y / grid) + 0.5) * grid};
    return box_around(centre, (ceil(radius / grid) + 0.5) * grid);
}

static bool is_same_box(box a, box b)
{
    return a.low.x == b.low.x && a.low.y == b.low.y && a.high.x == b.high.x && a.high.y == b.high.y;
}

/* Surveys into the spare habitats those areas that differ from the present ones. */
static bool survey_changes(sim_state *current, const wpt_focus *foci, size_t count, wpt_kind kind)
{
    const population *group = current->populations[kind];
    for (size_t i = 0; i < count; i++) {
        habitat *spare = &current->spare_habitats[kind][i];
        spare->area = habitat_area(&foci[i], kind);
        spare->sites.count = 0;
        if (!is_same_box(spare->area, current->habitats[kind][i].area) &&
            spare->area.high.x > spare->area.low.x && !group->class->list_sites(group, spare))
            return false;
    }
    return true;
}

bool state_set_foci(sim_state *current, const wpt_focus *foci, size_t count)
{
    size_t room = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        population *group = current->populations[kind];
        size_t limit = foci_limit(foci, count, (wpt_kind)kind);
        room += limit;
        if (!group->class->reserve(group, (uint32_t)limit) ||
            !survey_changes(current, foci, count, (wpt_kind)kind))
            return false;
    }
    if (!state_reserve(current, room - MIN(room, current->focus_room)))
        return false;
    current->focus_room = room;
    for (int kind = 0; kind < KINDS; kind++) {
        for (size_t i = 0; i < count; i++) {
            habitat before = current->habitats[kind][i];
            if (is_same_box(before.area, current->spare_habitats[kind][i].area))
                continue;
            current->habitats[kind][i] = current->spare_habitats[kind][i];
            current->spare_habitats[kind][i] = before;
        }
    }
    for (size_t i = 0; i < count; i++)
        current->controls.foci[i] = foci[i];
    current->controls.focus_count = current->world.habitat_count = count;
    return true;
}

void state_free_habitats(sim_state *current)
{
    for (int kind = 0; kind < KINDS; kind++) {
        for (size_t i = 0; i < WPT_MAX_FOCI; i++) {
            ARRAY_FREE(current->habitats[kind][i].sites);
            ARRAY_FREE(current->spare_habitats[kind][i].sites);
        }
    }
}

wpt_status wpt_sim_set_foci(wpt_sim *sim, const wpt_frame *frame, const wpt_focus *foci,
                            size_t count, size_t item_size, wpt_error *error)
{
    if (count > WPT_MAX_FOCI)
        return FAIL(error, WPT_ERROR_LIMIT, _("There can be at most %d foci"), WPT_MAX_FOCI);
    wpt_focus taken[WPT_MAX_FOCI];
    for (size_t i = 0; i < count; i++) {
        wpt_focus given = {0};
        memcpy(&given, (const char *)foci + i * item_size, MIN(item_size, sizeof given));
        taken[i] = focus_in_metres(frame, given);
        const char *fault = focus_fault(&taken[i]);
        if (fault)
            return FAIL(error, WPT_ERROR_ARGUMENT, _("Focus %zu: %s"), i, fault);
        for (size_t type = 0; type < WPT_MAX_AGENT_TYPES; type++)
            if (given.types >> type & 1)
                TRY(check_type(sim->state, type, error));
    }
    return state_set_foci(sim->state, taken, count) ? WPT_OK : FAIL_MEMORY(error);
}

size_t wpt_sim_get_foci(const wpt_sim *sim, const wpt_frame *frame, wpt_focus *foci,
                        size_t capacity, size_t item_size)
{
    const game_controls *set = &sim->state->controls;
    for (size_t i = 0; i < MIN(set->focus_count, capacity); i++) {
        wpt_focus focus = focus_in_frame(frame, set->foci[i]);
        give_item(foci, i, item_size, &focus, sizeof focus);
    }
    return set->focus_count;
}

wpt_status wpt_sim_set_pinned(wpt_sim *sim, wpt_agent_id id, bool pinned, wpt_error *error)
{
    agent_entry *entry;
    TRY(state_need_agent(sim->state, id, &entry, error));
    entry->is_pinned = pinned;
    return WPT_OK;
}

bool wpt_sim_is_pinned(const wpt_sim *sim, wpt_agent_id id)
{
    const agent_entry *entry = state_find_agent(sim->state, id);
    return entry && entry->is_pinned;
}
