/* The lesser and the greater of two values of any type. Each may be evaluated more than once. */
#ifndef WAYPOINT_SUPPORT_MINMAX_H
#define WAYPOINT_SUPPORT_MINMAX_H

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#endif
