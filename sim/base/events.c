/* The ring of events. */
#include "base/events.h"

static size_t wrap(const event_queue *queue, size_t index)
{
    return index < queue->capacity ? index : index - queue->capacity;
}

static void post(event_queue *queue, wpt_event event)
{
    if (queue->count == queue->capacity) {
        queue->first = wrap(queue, queue->first + 1);
        queue->count--;
        queue->dropped++;
    }
    event.time = queue->time;
    queue->items[wrap(queue, queue->first + queue->count++)] = event;
}

void events_post(event_queue *queue, wpt_event_type type, wpt_agent_id agent, wpt_id waypoint)
{
    post(queue, (wpt_event){.type = type, .agent = agent, .waypoint = waypoint});
}

void events_post_contact(event_queue *queue, wpt_agent_id agent, uint32_t body, double speed)
{
    post(queue, (wpt_event){.type = WPT_EVENT_CONTACT,
                            .agent = agent,
                            .waypoint = WPT_NO_ID,
                            .speed = speed,
                            .body = body});
}

bool events_take(event_queue *queue, wpt_event *event)
{
    if (!queue->count)
        return false;
    *event = queue->items[queue->first];
    /* Starting again from the front keeps a queue that is drained often in the cache. */
    queue->first = --queue->count ? wrap(queue, queue->first + 1) : 0;
    return true;
}

bool events_reserve(event_queue *queue, size_t capacity)
{
    if (capacity <= queue->capacity)
        return true;
    capacity += capacity / 4;
    wpt_event *items = memory_alloc(queue->allocator, capacity * sizeof *items);
    if (!items)
        return false;
    for (size_t i = 0; i < queue->count; i++)
        items[i] = queue->items[wrap(queue, queue->first + i)];
    memory_free(queue->allocator, queue->items);
    queue->items = items;
    queue->capacity = capacity;
    queue->first = 0;
    return true;
}
