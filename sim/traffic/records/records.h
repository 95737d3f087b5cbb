/* The vehicles' state: for the caller, in a snapshot, and across a new bake. */
#ifndef SIM_TRAFFIC_RECORDS_RECORDS_H
#define SIM_TRAFFIC_RECORDS_RECORDS_H

#include "traffic/state/state.h"

/* Stepping in whole units can carry a vehicle this far past where it meant to stop. */
#define ROUNDING (FIXED_METRE / 16)

/* reports.c and snapshots.c */
void describe_vehicle(const population *self, uint32_t slot, wpt_agent *agent);
size_t list_vehicle_route(const population *self, uint32_t slot, wpt_id *waypoints,
                          size_t capacity);
size_t read_traffic_lights(const population *self, wpt_light *lights, size_t capacity);
wpt_status archive_traffic(population *self, archive *state);

/* Whether every index and number is in range, so that it is safe to step. */
bool traffic_is_sound(const traffic *all);

/* recording.c and reinstate.c */
void record_vehicle(const population *self, uint32_t slot, agent_record *record);
bool record_next_signal(const population *self, uint32_t *next, signal_record *record);
bool reinstate_traffic(population *self, const population_records *records);

/* validator.c */
const char *validate_traffic(const population *self);

#endif
