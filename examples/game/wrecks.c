/* The simplest physics that shows wpt_sim_hand_over() and wpt_sim_take_back(). */
#include "wrecks.h"

#include <math.h>

#define FRICTION 6.0 /* m/s² */
#define RECOVERY 3.0 /* seconds at rest */

void wrecks_add(Wrecks *wrecks, wpt_sim *sim, wpt_agent_id agent, wpt_point blow)
{
    wpt_motion motion;
    if (wrecks->count == MOST_WRECKS ||
        wpt_sim_get_motion(sim, agent, NULL, &motion, sizeof motion) ||
        wpt_sim_hand_over(sim, agent, NULL, &motion, sizeof motion, NULL) != WPT_OK)
        return;
    motion.velocity.x += 0.7 * (blow.x - motion.velocity.x);
    motion.velocity.y += 0.7 * (blow.y - motion.velocity.y);
    wpt_sim_set_motion(sim, agent, NULL, &motion, NULL);
    wrecks->items[wrecks->count++] = (Wreck){agent, 0};
}

void wrecks_find(const Wrecks *wrecks, const wpt_sim *sim, uint32_t body, wpt_motion *motion)
{
    for (size_t i = 0; i < wrecks->count; i++)
        if (WPT_BODY_OF_AGENT(wrecks->items[i].agent) == body)
            wpt_sim_get_motion(sim, wrecks->items[i].agent, NULL, motion, sizeof *motion);
}

/* False once the simulation has it back, or it is gone. */
static bool slide(Wreck *wreck, wpt_sim *sim, wpt_point player, double sight, double seconds)
{
    wpt_motion motion;
    wpt_sim_get_motion(sim, wreck->agent, NULL, &motion, sizeof motion);
    double speed = hypot(motion.velocity.x, motion.velocity.y);
    double kept = speed > FRICTION * seconds ? 1 - FRICTION * seconds / speed : 0;
    motion.velocity = (wpt_point){motion.velocity.x * kept, motion.velocity.y * kept, 0};
    motion.position.x += motion.velocity.x * seconds;
    motion.position.y += motion.velocity.y * seconds;
    wpt_sim_set_motion(sim, wreck->agent, NULL, &motion, NULL);
    wreck->rested += kept == 0 ? seconds : 0;

    /* It is refused until there is a safe gap, so it simply asks in every frame. */
    if (wreck->rested > RECOVERY && wpt_sim_take_back(sim, wreck->agent, NULL) == WPT_OK)
        return false;
    return hypot(motion.position.x - player.x, motion.position.y - player.y) < sight + 10 ||
           wpt_sim_remove_agent(sim, wreck->agent, NULL) != WPT_OK;
}

void wrecks_update(Wrecks *wrecks, wpt_sim *sim, wpt_point player, double sight, double seconds)
{
    for (size_t i = wrecks->count; i-- > 0;)
        if (!slide(&wrecks->items[i], sim, player, sight, seconds))
            wrecks->items[i] = wrecks->items[--wrecks->count];
}
