/* Keeping the vehicles' state: in memory, for the caller, in a snapshot, and across a new bake. */
#ifndef SIM_TRAFFIC_RECORDS_RECORDS_H
#define SIM_TRAFFIC_RECORDS_RECORDS_H

#include "traffic/state.h"

/* slots.c: the memory of vehicles */
bool slots_reserve(traffic *all, size_t extra);
uint32_t slot_open(traffic *all, uint32_t type, wpt_agent_id id);
void slot_tune(traffic *all, uint32_t slot);
void slot_close(traffic *all, uint32_t slot);
void slots_free(traffic *all);

#define PARKING_LEAP (2000 * FIXED_METRE)

/* Takes it off the road, if it is on no queue's list, and releases all who yield to it. */
void slot_park(traffic *all, uint32_t slot, activity doing);

/* reports.c, snapshots.c and adoption.c */
void describe_vehicle(const population *self, uint32_t slot, wpt_agent *agent);
size_t list_vehicle_route(const population *self, uint32_t slot, wpt_id *waypoints,
                          size_t capacity);
size_t read_traffic_lights(const population *self, wpt_light *lights, size_t capacity);
wpt_status archive_traffic(population *self, archive *state);
wpt_status adopt_traffic(population *self, const population *old, const uint32_t *types);

#endif
