/* What the game has sent a driver to do: halt, pull over somewhere, chase a body or flee from it.
 */
#include "traffic/encounters/encounters.h"

/* Seconds between two looks at a quarry, and of its motion that a driver foresees. */
#define QUARRY_INTERVAL 0.3F
#define QUARRY_FORESIGHT 1.0

typedef struct quarry_search {
    const traffic *all;
    const vehicle *driver;
    wpt_point position;
    vector direction; /* nothing, for one that stands */
} quarry_search;

static bool runs_its_way(void *context, uint32_t track_index)
{
    const quarry_search *search = context;
    const roads *baked = search->all->roads;
    const track *on = &baked->tracks.items[track_index];
    return search->all->specs[search->driver->type].territory->region[on->owner] ==
               search->driver->region &&
           vector_dot(
               track_pose(baked, on, track_nearest(baked, track_index, search->position).along)
                   .direction,
               search->direction) >= 0;
}

static const wpt_body *find_body(const traffic *all, uint32_t id)
{
    const world *surroundings = all->population.world;
    for (size_t i = 0; i < surroundings->body_count; i++)
        if (surroundings->bodies[i].id == id)
            return &surroundings->bodies[i];
    return NULL;
}

static void track_quarry(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    errand *task = &all->trips[slot].errand;
    const wpt_body *body = find_body(all, task->body);
    uint32_t known = task->road;
    task->road = NONE;
    task->is_close_behind = false;
    if (body) {
        vector velocity =
            vector_length(body_velocity(body)) > 1 ? body_velocity(body) : (vector){0, 0};
        quarry_search search = {all, driver, body->position, velocity};
        search.position.x += velocity.x * QUARRY_FORESIGHT;
        search.position.y += velocity.y * QUARRY_FORESIGHT;
        lane_spot spot = roads_nearest(all->roads, search.position, runs_its_way, &search);
        task->x = (float)body->position.x;
        task->y = (float)body->position.y;
        if (spot.track != NONE) {
            const track *there = &all->roads->tracks.items[spot.track];
            const track *own = leg_track(all, driver, driver->granted);
            task->road = there->owner;
            task->is_close_behind =
                task->kind == ERRAND_CHASE && own->owner == there->owner &&
                own->start + after(all->motion.position[slot],
                                   leg_at(all, driver, driver->granted)->start) <
                    there->start + spot.along &&
                there->start + spot.along <=
                    own->start + own->length + stand_off(all, driver->type);
        }
    }
    if (task->road != known && driver->activity == ACTIVITY_DRIVING) {
        driver->intent = NONE;
        reconsider_passage(all, slot);
    }
}

void pursue_errand(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    errand *task = &all->trips[slot].errand;
    if (!is_on_road(driver))
        return;
    if (task->kind == ERRAND_PULL_OVER && task->is_bay)
        review_bay_call(all, slot);
    if (driver->special.is_held)
        pull_over_soon(all, slot, 0, false);
    else if (task->kind == ERRAND_PULL_OVER)
        pull_over_at_spot(all, slot);
    else if (task->kind != ERRAND_NONE &&
             (all->now + slot) % (uint32_t)steps_in(all, QUARRY_INTERVAL) == 0)
        track_quarry(all, slot);
}
