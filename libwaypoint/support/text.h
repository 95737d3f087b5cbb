/* Strings, the same in every locale, and a buffer to write them into. */
#ifndef WAYPOINT_SUPPORT_TEXT_H
#define WAYPOINT_SUPPORT_TEXT_H

#include <waypoint/base.h>

/* A NUL-ended copy to free(), or NULL without memory. */
char *text_copy(const char *text);
char *text_copy_part(const char *text, size_t length);

/* The same, to memory_free(). */
char *text_copy_with(const wpt_allocator *allocator, const char *text, size_t length);

/* The bytes in the UTF-8 character at `text`, or 0 if it is malformed or runs past `length`. */
size_t text_character(const char *text, size_t length, uint32_t *code);

/* Whether it is UTF-8 that an XML file can hold. */
bool text_is_storable(const char *text);

/* Turns what is not UTF-8 into question marks. */
void text_mend(char *text);

bool text_equal_ignoring_case(const char *text, size_t length, const char *lower_case);

static inline bool text_is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static inline bool text_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Narrows the span to leave out white space at both ends. */
void text_trim(const char **text, size_t *length);

/* Starts as {0}. Once memory runs out it ignores writes, so `failed` is checked once at the end. */
typedef struct text_buffer {
    char *text; /* NUL-ended, or NULL before the first write; the owner frees it */
    size_t length, capacity;
    bool failed;
    const wpt_allocator *allocator;
} text_buffer;

/* Room for `capacity` bytes in all. False without memory. */
bool text_reserve(text_buffer *buffer, size_t capacity);
void text_free(text_buffer *buffer);

void text_add(text_buffer *buffer, const char *text);
void text_add_part(text_buffer *buffer, const char *text, size_t length);
void text_add_integer(text_buffer *buffer, int64_t value);
void text_add_number(text_buffer *buffer, double value);

/* Shortens the text, and keeps the memory. */
void text_truncate(text_buffer *buffer, size_t length);

#endif
