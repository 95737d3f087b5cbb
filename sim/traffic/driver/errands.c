/* What the game tells one driver, beyond where to go. The encounters of the next step act on it. */
#include "traffic/driver/driver.h"
#include "traffic/motion/motion.h"
#include "traffic/traffic.h"

static void take_note(traffic *all, uint32_t slot)
{
    watch(all, slot);
    if (is_on_road(vehicle_at(all, slot)))
        set_limits(all, slot);
}

void traffic_set_pace(population *self, uint32_t slot, float pace)
{
    traffic *all = (traffic *)self;
    vehicle_at(all, slot)->pace = pace > 0 ? pace : natural_pace(all, slot);
    forget_stretch(all, slot);
    take_note(all, slot);
}

void traffic_set_held(population *self, uint32_t slot, bool is_held)
{
    vehicle_at((traffic *)self, slot)->special.is_held = is_held;
    take_note((traffic *)self, slot);
}

void traffic_set_siren(population *self, uint32_t slot, bool is_on)
{
    traffic *all = (traffic *)self;
    vehicle_at(all, slot)->special.has_siren = is_on;
    set_cues(all, slot, WPT_CUE_SIREN, is_on ? WPT_CUE_SIREN : 0);
    take_note(all, slot);
}

void give_errand(traffic *all, uint32_t slot, errand task)
{
    vehicle *driver = vehicle_at(all, slot);
    trip *journey = &all->trips[slot];
    journey->errand = task;
    journey->waits_for_ever = false;
    if (driver->activity == ACTIVITY_PARKED)
        journey->resume = all->now;
    driver->intent = NONE;
    if (driver->activity == ACTIVITY_DRIVING)
        reconsider_passage(all, slot);
    take_note(all, slot);
}

void traffic_carry_on(population *self, uint32_t slot)
{
    give_errand((traffic *)self, slot, (errand){.kind = ERRAND_NONE});
}

void traffic_set_quarry(population *self, uint32_t slot, uint32_t body, bool flees)
{
    give_errand((traffic *)self, slot,
                (errand){.kind = flees ? ERRAND_FLEE : ERRAND_CHASE, .road = NONE, .body = body});
}

typedef struct kerb_search {
    const traffic *all;
    const vehicle *driver;
} kerb_search;

static bool has_kerb(void *context, uint32_t track_index)
{
    const kerb_search *search = context;
    const traffic *all = search->all;
    const track *on = &all->roads->tracks.items[track_index];
    uint32_t type = search->driver->type;
    fixed first;
    fixed last;
    return on->flags & TRACK_QUEUE && on->lane == 0 && queue_suits(all, on->place, type) &&
           all->specs[type].territory->region[on->owner] == search->driver->region &&
           parking_range(all, type, on->place, kerbside_offset(all, type, on), &first, &last);
}

bool traffic_pull_over(population *self, uint32_t slot, wpt_point position, float seconds)
{
    traffic *all = (traffic *)self;
    const vehicle *driver = vehicle_at(all, slot);
    lane_spot spot = roads_nearest(all->roads, position, has_kerb, &(kerb_search){all, driver});
    if (spot.track == NONE || spot.distance > FARTHEST_KERB)
        return false;
    const track *on = &all->roads->tracks.items[spot.track];
    float aside = kerbside_offset(all, driver->type, on);
    fixed first = 0;
    fixed last = 0;
    parking_range(all, driver->type, on->place, aside, &first, &last);
    give_errand(all, slot,
                (errand){.kind = ERRAND_PULL_OVER,
                         .road = on->owner,
                         .queue = on->place,
                         .along = CLAMP(spot.along, first, last),
                         .aside = aside,
                         .seconds = seconds,
                         .waypoint = WPT_NO_ID,
                         .missed = all->motion.position[slot] - FAR_AHEAD});
    return true;
}
