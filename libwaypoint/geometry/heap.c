/* A binary heap. */
#include "geometry/heap.h"

bool heap_push(heap *queue, double cost, uint32_t item)
{
    if (!ARRAY_RESERVE(*queue, queue->count + 1))
        return false;
    size_t hole = queue->count++;
    for (; hole > 0 && queue->items[(hole - 1) / 2].cost > cost; hole = (hole - 1) / 2)
        queue->items[hole] = queue->items[(hole - 1) / 2];
    queue->items[hole] = (heap_entry){cost, item};
    return true;
}

bool heap_pop(heap *queue, heap_entry *cheapest)
{
    if (queue->count == 0)
        return false;
    heap_entry *items = queue->items;
    *cheapest = items[0];
    heap_entry last = items[--queue->count];
    size_t hole = 0;
    for (size_t child = 1; child < queue->count; child = 2 * hole + 1) {
        if (child + 1 < queue->count && items[child + 1].cost < items[child].cost)
            child++;
        if (items[child].cost >= last.cost)
            break;
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    return true;
}
