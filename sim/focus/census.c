/*
 * Twice a second, counts the agents of a kind round each focus, retires those who are far or too
 * many, and adds those who are missing. It keeps nothing from one census to the next.
 *
 * The circle round a focus is divided into cells, and newcomers go to the emptiest of a few sites.
 * So the streets ahead of a player who drives fast fill up before they come into view.
 */
#include "base/body.h"
#include "focus/focus.h"
#include "focus/sight.h"

#define CENSUS_INTERVAL 0.5 /* seconds */

enum {
    CELLS_ACROSS = 8,
    CELLS = CELLS_ACROSS * CELLS_ACROSS,
    CANDIDATES = 6,     /* sites among which a newcomer takes the emptiest */
    MOST_FAILURES = 12, /* after which the rest must wait for the next census, */
    MOST_NEWCOMERS = 48 /* as must any beyond these, or beyond a tenth of the target */
};

/* Chance brings a few more than the target, and they are left alone up to this share of it. */
#define TOLERATED 1.2

/* In choosing among sites, these count as so much of what a cell should hold. */
#define LEAVING_PENALTY 0.5
#define AHEAD_BONUS 0.4

/* Vehicles appear this many metres clear of a body, and everybody this many seconds of its way. */
#define BODY_BERTH 25
#define BODY_SECONDS 2

/* The agents of one kind round one focus. */
typedef struct zone {
    sight view;
    const wpt_focus *focus;
    const wpt_population *wanted;
    habitat *home;
    double cells_per_metre;
    double usable; /* the weight of the sites at which one may appear */
    uint32_t target, count;
    float expected[CELLS];
    uint32_t present[CELLS];
    uint32_t refusals[CELLS]; /* or a cell that takes nobody would stay the most wanted */
} zone;

typedef struct census {
    sim_state *state;
    wpt_kind kind;
    population *group;
    bool is_unseen; /* the game shows nothing just now */
    double reach;   /* from the centre of the largest type to its corners */
    random_stream random;
    zone zones[WPT_MAX_FOCI];
    size_t zone_count;
} census;

static bool is_seen(const census *job, vector centre, double radius)
{
    for (size_t i = 0; !job->is_unseen && i < job->zone_count; i++)
        if (sight_touches(&job->zones[i].view, centre, radius))
            return true;
    return false;
}

/* The first zone that holds a point, or NULL. */
static zone *zone_at(census *job, vector at)
{
    for (zone *near = job->zones; near < job->zones + job->zone_count; near++)
        if (is_within(vector_subtract(at, near->view.eye), near->wanted->outer_radius))
            return near;
    return NULL;
}

static uint32_t cell_at(const zone *near, vector at)
{
    int column = (int)((at.x - near->view.eye.x) * near->cells_per_metre + CELLS_ACROSS / 2.0);
    int row = (int)((at.y - near->view.eye.y) * near->cells_per_metre + CELLS_ACROSS / 2.0);
    return (uint32_t)(CLAMP(row, 0, CELLS_ACROSS - 1) * CELLS_ACROSS +
                      CLAMP(column, 0, CELLS_ACROSS - 1));
}

/* The length of the ways sets how many there are, and their ranks only where. */
static void weigh_zone(census *job, zone *near)
{
    double metres = 0, weight = 0;
    spawn_site *sites = near->home->sites.items;
    for (spawn_site *place = sites; place < sites + near->home->sites.count; place++) {
        if (zone_at(job, place->at) == near) {
            metres += place->metres;
            weight += place->weight;
            near->expected[cell_at(near, place->at)] += place->weight;
            near->usable += is_seen(job, place->at, place->reach + job->reach) ? 0 : place->weight;
        }
        place->drawn_below = near->usable;
    }
    near->target =
        (uint32_t)MIN(metres / 1000 * near->wanted->density + 0.5, (double)near->wanted->limit);
    for (size_t i = 0; weight > 0 && i < CELLS; i++)
        near->expected[i] *= (float)(near->target / weight);
}

static bool must_stay(const census *job, const agent_entry *entry)
{
    if (entry->is_pinned)
        return true;
    wpt_agent agent = state_describe(job->state, entry);
    return agent.order != -1 || agent.state == WPT_STATE_HANDED_OVER;
}

static bool is_hidden(const wpt_pose *shown)
{
    return shown->state == WPT_STATE_INSIDE || shown->state == WPT_STATE_AWAY;
}

static bool retire(census *job, const wpt_pose *shown)
{
    /* The game still shows it up to a step behind. */
    double radius = job->reach + shown->speed * job->state->step;
    if (!is_hidden(shown) && is_seen(job, (vector){shown->position.x, shown->position.y}, radius))
        return false;
    agent_entry *entry = state_find_agent(job->state, shown->id);
    if (must_stay(job, entry))
        return false;
    job->group->class->remove(job->group, entry->slot);
    entry->is_retired = true;
    events_post(job->state->world.events, WPT_EVENT_RETIRED, shown->id, WPT_NO_ID);
    return true;
}

/* One who is away would come back at a start that may be in view, or at the far end of town. */
static zone *zone_of(census *job, const wpt_pose *shown)
{
    return shown->state == WPT_STATE_AWAY
               ? NULL
               : zone_at(job, (vector){shown->position.x, shown->position.y});
}

static bool retire_if_surplus(census *job, zone *near, const wpt_pose *shown)
{
    uint32_t cell = cell_at(near, (vector){shown->position.x, shown->position.y});
    if (near->count <= MIN(TOLERATED * near->target, (double)near->wanted->limit) ||
        (float)near->present[cell] <= near->expected[cell] || !retire(job, shown))
        return false;
    near->count--;
    near->present[cell]--;
    return true;
}

/* All at once, since a first focus may retire a whole town. */
static void unlist_retired(sim_state *current)
{
    size_t kept = 0;
    for (size_t i = 0; i < current->agents.count; i++)
        if (!current->agents.items[i].is_retired)
            current->agents.items[kept++] = current->agents.items[i];
    current->agents.count = kept;
}

static void count_and_retire(census *job)
{
    wpt_pose *poses = job->state->poses.items;
    uint32_t count = job->group->count;
    if (count == 0)
        return;
    state_read_poses(job->state, job->kind, 1, poses);
    for (const wpt_pose *shown = poses; shown < poses + count; shown++) {
        zone *near = zone_of(job, shown);
        if (near) {
            near->count++;
            near->present[cell_at(near, (vector){shown->position.x, shown->position.y})]++;
        }
    }
    for (const wpt_pose *shown = poses; shown < poses + count; shown++) {
        zone *near = zone_of(job, shown);
        if (near)
            retire_if_surplus(job, near, shown);
        else
            retire(job, shown);
    }
    if (job->group->count < count)
        unlist_retired(job->state);
}

static const spawn_site *draw_site(census *job, const zone *near)
{
    const spawn_site *sites = near->home->sites.items;
    double mark = near->usable * (random_next(&job->random) * 0x1p-32);
    size_t low = 0, high = near->home->sites.count - 1;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (sites[middle].drawn_below > mark)
            high = middle;
        else
            low = middle + 1;
    }
    return &sites[low];
}

/*
 * Low where a newcomer is wanted most. One who leaves by the rim would be retired unseen, and the
 * player goes where they look, so those ahead have the view to fill as well.
 */
static double crowding_at(const census *job, const zone *near, const spawn_site *place)
{
    uint32_t cell = cell_at(near, place->at);
    double crowding = (near->present[cell] + 0.5) / (near->expected[cell] + 0.5);
    crowding += near->refusals[cell] / ((near->present[cell] + 1.0) * (near->present[cell] + 1));
    if (job->is_unseen)
        return crowding;
    vector offset = vector_subtract(place->at, near->view.eye);
    bool is_leaving = vector_dot(offset, place->direction) > 0 &&
                      !is_within(offset, 0.85 * near->wanted->outer_radius);
    double ahead = near->view.distance > 0 ? vector_dot(vector_unit(offset), near->view.gaze) : 0;
    return crowding + (is_leaving ? LEAVING_PENALTY : 0) - AHEAD_BONUS * ahead;
}

static bool is_near_body(const census *job, const spawn_site *place)
{
    const world *surroundings = &job->state->world;
    double berth = place->reach + job->reach + (job->kind == WPT_KIND_FOOTPATH ? 0 : BODY_BERTH);
    for (size_t i = 0; i < surroundings->body_count; i++) {
        const wpt_body *body = &surroundings->bodies[i];
        vector travel = vector_scale(body_velocity(body), BODY_SECONDS);
        if (body_gap_in_passing(body, travel, place->at) < berth &&
            fabs(body->position.z - place->z) < body->height + LEVEL_CLEARANCE)
            return true;
    }
    return false;
}

/* Those that the scene counts, less those that it starts for orders. */
static uint32_t scene_share(const catalogue *known, uint32_t type)
{
    int64_t count = known->types[type].count;
    for (size_t i = 0; i < known->order_count; i++)
        count -= known->order_types[i] == type ? catalogue_order_agents(known, i) : 0;
    return (uint32_t)CLAMP(count, 0, WPT_MAX_AGENTS);
}

static uint32_t draw_type(census *job, const zone *near)
{
    static const uint32_t usual[KINDS] = {[WPT_KIND_ROAD] = WPT_TYPE_CAR,
                                          [WPT_KIND_FOOTPATH] = WPT_TYPE_PEDESTRIAN,
                                          [WPT_KIND_WATERWAY] = WPT_TYPE_BOAT};
    const catalogue *known = &job->state->map->catalogue;
    uint64_t of_kind = 0;
    for (uint32_t type = 0; type < known->type_count; type++)
        of_kind |= (uint64_t)(known->types[type].kind == job->kind) << type & known->baked;
    uint64_t named = near->focus->types & of_kind;
    uint32_t drawn = usual[job->kind], total = 0;
    for (uint32_t type = 0; type < known->type_count; type++) {
        uint32_t share = named                 ? named >> type & 1
                         : of_kind >> type & 1 ? scene_share(known, type)
                                               : 0;
        total += share;
        if (share > 0 && random_below(&job->random, total) < share)
            drawn = type;
    }
    return drawn;
}

static const spawn_site *choose_site(census *job, const zone *near)
{
    const spawn_site *best = draw_site(job, near);
    for (int i = 1; i < CANDIDATES; i++) {
        const spawn_site *other = draw_site(job, near);
        best = crowding_at(job, near, other) < crowding_at(job, near, best) ? other : best;
    }
    return best;
}

static bool spawn(census *job, zone *near, const spawn_site *chosen)
{
    /* Where most is in view, the rest must not take all who are missing. */
    uint32_t cell = cell_at(near, chosen->at);
    if ((float)near->present[cell] > 2 * near->expected[cell] + 0.5F || is_near_body(job, chosen))
        return false;
    way_place place = {.way = chosen->way};
    place.along = chosen->from + (chosen->to - chosen->from) * random_unit(&job->random);
    place.aside = random_unit(&job->random);
    uint32_t type = draw_type(job, near), slot;
    if (job->group->class->add_at(job->group, type, job->state->next_id, place, FLOWING, &slot) !=
        WPT_OK)
        return false;
    events_post(job->state->world.events, WPT_EVENT_SPAWNED,
                state_enrol(job->state, job->kind, slot), WPT_NO_ID);
    near->count++;
    near->present[cell]++;
    return true;
}

static bool has_room(const census *job)
{
    const sim_state *current = job->state;
    return job->group->count <
               foci_limit(current->controls.foci, current->controls.focus_count, job->kind) &&
           current->agents.count < WPT_MAX_AGENTS && current->next_id < WPT_NO_AGENT - 1;
}

static size_t replenish(census *job, zone *near)
{
    uint32_t most = job->is_unseen ? UINT32_MAX : MAX(MOST_NEWCOMERS, near->target / 10);
    uint32_t patience = MOST_FAILURES * (job->is_unseen ? near->target + 1 : 1);
    uint32_t added = 0;
    while (near->usable > 0 && near->count < near->target && added < most && patience > 0 &&
           has_room(job)) {
        const spawn_site *place = choose_site(job, near);
        bool is_added = spawn(job, near, place);
        near->refusals[cell_at(near, place->at)] += !is_added;
        added += is_added;
        patience -= !is_added;
    }
    return added;
}

static double largest_reach(const catalogue *known, wpt_kind kind)
{
    double reach = 0;
    for (size_t i = 0; i < known->type_count; i++)
        if (known->types[i].kind == kind && known->baked >> i & 1)
            reach = MAX(reach, (known->types[i].length + known->types[i].width) / 2);
    return reach;
}

static size_t take_census(sim_state *current, wpt_kind kind, bool is_unseen)
{
    census job;
    job.zone_count = 0;
    for (size_t i = 0; i < current->controls.focus_count; i++) {
        const wpt_focus *focus = &current->controls.foci[i];
        const wpt_population *wanted = focus_population(focus, kind);
        if (wanted->outer_radius > 0)
            job.zones[job.zone_count++] =
                (zone){.view = sight_of(focus, wanted),
                       .focus = focus,
                       .wanted = wanted,
                       .cells_per_metre = CELLS_ACROSS / (2 * wanted->outer_radius),
                       .home = &current->habitats[kind][i]};
    }
    if (job.zone_count == 0)
        return 0;
    job.state = current;
    job.kind = kind;
    job.group = current->populations[kind];
    job.is_unseen = is_unseen;
    job.reach = largest_reach(&current->map->catalogue, kind);
    job.random = random_start(hash_mix(current->world.seed, current->world.step_count),
                              (uint64_t)current->next_id * KINDS + kind);
    for (size_t i = 0; i < job.zone_count; i++)
        weigh_zone(&job, &job.zones[i]);
    count_and_retire(&job);
    size_t added = 0;
    for (size_t i = 0; i < job.zone_count; i++)
        added += replenish(&job, &job.zones[i]);
    return added;
}

void step_foci(sim_state *current)
{
    uint64_t period = (uint64_t)MAX(CENSUS_INTERVAL / current->step + 0.01, 1);
    /* The kinds take turns, so that no one step pays for all. */
    for (uint32_t kind = 0; current->controls.focus_count > 0 && kind < KINDS; kind++)
        if ((current->world.step_count + kind) % period == 0)
            take_census(current, (wpt_kind)kind, false);
}

size_t wpt_sim_fill_foci(wpt_sim *sim)
{
    size_t added = 0;
    for (int kind = 0; kind < KINDS; kind++)
        added += take_census(sim->state, (wpt_kind)kind, true);
    return added;
}
