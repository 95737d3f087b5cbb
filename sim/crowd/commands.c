/* What the game tells one person about how to walk. */
#include "crowd/people.h"

void crowd_set_pace(population *self, uint32_t slot, float pace)
{
    crowd *people = (crowd *)self;
    walker *person = &people->walkers[slot];
    random_stream first = random_start(self->world->seed, person->id);
    person->pace = pace > 0 ? pace : draw_pace(&first);
    if (person->pace > 1)
        crowd_expect_running(people);
}

void crowd_set_held(population *self, uint32_t slot, bool is_held)
{
    ((crowd *)self)->walkers[slot].is_held = is_held;
}
