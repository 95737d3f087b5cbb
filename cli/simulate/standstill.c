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

bool standstill_start(Standstill *standstill, const wpt_pose *poses, size_t count)
{
    *standstill = (Standstill){
        .anchors = g_try_new(Anchor, count + 1),
        .count = count,
        .origin = count ? poses[0].position : (wpt_point){0},
        .agent = WPT_NO_AGENT,
    };
    if (!standstill->anchors)
        return false;
    for (size_t i = 0; i < count; i++)
        standstill->anchors[i] = anchor_at(standstill, &poses[i], 0);
    return true;
}

static void note_end(Standstill *standstill, const Anchor *anchor, wpt_agent_id agent)
{
    double seconds = (hundredths(standstill->time) - anchor->since) / 100.0;
    if (seconds > standstill->seconds) {
        standstill->seconds = seconds;
        standstill->agent = agent;
        standstill->place.x = standstill->origin.x + anchor->x;
        standstill->place.y = standstill->origin.y + anchor->y;
        standstill->place.since = anchor->since / 100.0;
    }
}

void standstill_update(Standstill *standstill, double time, const wpt_pose *poses)
{
    uint32_t now = hundredths(time);
    uint32_t notable = hundredths(standstill->seconds);
    for (size_t i = 0; i < standstill->count; i++) {
        Anchor *anchor = &standstill->anchors[i];
        Anchor here = anchor_at(standstill, &poses[i], now);
        float dx = here.x - anchor->x;
        float dy = here.y - anchor->y;
        bool unseen = (poses[i].state == WPT_STATE_INSIDE) | (poses[i].state == WPT_STATE_AWAY);
        bool moved = (dx * dx + dy * dy > 1) | unseen;
        if ((now - anchor->since > notable) & moved)
            note_end(standstill, anchor, poses[i].id);
        /* Who moves cannot be foreseen, so none of this is a branch. */
        anchor->x += (float)moved * dx;
        anchor->y += (float)moved * dy;
        anchor->since += moved * (now - anchor->since);
    }
    standstill->time = time;
}

void standstill_finish(Standstill *standstill, const wpt_pose *poses)
{
    for (size_t i = 0; i < standstill->count; i++)
        note_end(standstill, &standstill->anchors[i], poses[i].id);
}

void standstill_clear(Standstill *standstill)
{
    g_clear_pointer(&standstill->anchors, g_free);
}
