/* Finds the longest standstill from the poses alone, so that it checks the simulation's own word.
 */
#include "standstill.h"

#include <glib.h>

static Anchor anchor_at(const Standstill *standstill, const wpt_pose *pose, uint32_t now)
{
    return (Anchor){(float)(pose->position.x - standstill->origin.x),
                    (float)(pose->position.y - standstill->origin.y), now};
}

static uint32_t hundredths(double seconds)
{
    return (uint32_t)(uint64_t)(seconds * 100 + 0.5);
}

bool standstill_init(Standstill *standstill, size_t agents)
{
    *standstill = (Standstill){.anchors = g_try_new(Anchor, agents + 1), .agent = WPT_NO_AGENT};
    return standstill->anchors != NULL;
}

void standstill_start(Standstill *standstill, const PoseBatch *batch)
{
    if (batch->first == 0)
        standstill->origin = batch->poses[0].position;
    for (size_t i = 0; i < batch->count; i++)
        standstill->anchors[batch->first + i] = anchor_at(standstill, &batch->poses[i], 0);
}

static void note_end(Standstill *standstill, const Anchor *anchor, double time, wpt_agent_id agent)
{
    double seconds = (hundredths(time) - anchor->since) / 100.0;
    if (seconds > standstill->seconds) {
        standstill->seconds = seconds;
        standstill->agent = agent;
        standstill->place.x = standstill->origin.x + anchor->x;
        standstill->place.y = standstill->origin.y + anchor->y;
        standstill->place.since = anchor->since / 100.0;
    }
}

void standstill_update(Standstill *standstill, double before, double time, const PoseBatch *batch)
{
    const wpt_pose *poses = batch->poses;
    uint32_t now = hundredths(time);
    uint32_t notable = hundredths(standstill->seconds);
    for (size_t i = 0; i < batch->count; i++) {
        Anchor *anchor = &standstill->anchors[batch->first + i];
        Anchor here = anchor_at(standstill, &poses[i], now);
        float dx = here.x - anchor->x;
        float dy = here.y - anchor->y;
        bool unseen = (poses[i].state == WPT_STATE_INSIDE) | (poses[i].state == WPT_STATE_AWAY);
        bool moved = (dx * dx + dy * dy > 1) | unseen;
        if ((now - anchor->since > notable) & moved)
            note_end(standstill, anchor, before, poses[i].id);
        /* Who moves cannot be foreseen, so none of this is a branch. */
        anchor->x += (float)moved * dx;
        anchor->y += (float)moved * dy;
        anchor->since += moved * (now - anchor->since);
    }
}

void standstill_finish(Standstill *standstill, double time, const PoseBatch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        note_end(standstill, &standstill->anchors[batch->first + i], time, batch->poses[i].id);
}

void standstill_clear(Standstill *standstill)
{
    g_clear_pointer(&standstill->anchors, g_free);
}
