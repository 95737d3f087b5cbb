/* Asking for memory before it is needed. */
#ifndef SIM_BASE_PREFETCH_H
#define SIM_BASE_PREFETCH_H

#define CACHE_LINE 64

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
/* A compiler would drop a call to a function that only prefetches, as having no effect. */
#define PREFETCHER __attribute__((always_inline)) static inline
#else
#define PREFETCH(address) ((void)(address))
#define PREFETCHER static inline
#endif

/* For a record that may lie across two lines. */
#define PREFETCH_WHOLE(item) (PREFETCH(item), PREFETCH((const char *)((item) + 1) - 1))

#endif
