/* The allocator that fails on demand. */
#include "shortage.h"

static size_t countdown = SIZE_MAX;
static bool struck;

static bool allocation_fails(void)
{
    if (countdown == SIZE_MAX || countdown-- > 0)
        return false;
    struck = true;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap sets these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    return allocation_fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return allocation_fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return allocation_fails() ? NULL : __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

void shortage_begin(size_t allowed)
{
    failure = (wpt_error){0};
    struck = false;
    countdown = allowed;
}

bool shortage_end(wpt_status status)
{
    countdown = SIZE_MAX;
    if (struck && status != WPT_OK &&
        (status != WPT_ERROR_MEMORY || failure.status != status || !failure.message[0]))
        ck_abort_msg("a failed allocation gave status %d: %s", status, failure.message);
    return struck;
}

void starve(wpt_status (*attempt)(const void *data), const void *data)
{
    for (size_t allowed = 0;; allowed++) {
        shortage_begin(allowed);
        wpt_status status = attempt(data);
        if (shortage_end(status))
            continue;
        OK(status);
        ck_assert_uint_gt(allowed, 0);
        return;
    }
}
