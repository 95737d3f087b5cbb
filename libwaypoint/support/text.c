/* Strings and the text buffer. */
#include "support/text.h"

#include "support/array.h"
#include "support/number.h"

#include <string.h>

char *text_copy(const char *text)
{
    return text_copy_part(text, strlen(text));
}

char *text_copy_part(const char *text, size_t length)
{
    return text_copy_with(NULL, text, length);
}

char *text_copy_with(const wpt_allocator *allocator, const char *text, size_t length)
{
    char *copy = memory_alloc(allocator, length + 1);
    if (!copy)
        return NULL;
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

size_t text_character(const char *text, size_t length, uint32_t *code)
{
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > length)
        return 0;
    *code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < lowest[size] || *code > 0x10FFFF || surrogate ? 0 : size;
}

bool text_is_storable(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        uint32_t code;
        size_t size = text_character(text, left, &code);
        if (size == 0 || (code < ' ' && !text_is_space(*text)) || code == 0xFFFE || code == 0xFFFF)
            return false;
        text += size;
        left -= size;
    }
    return true;
}

void text_mend(char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        uint32_t code;
        size_t size = text_character(text, left, &code);
        if (size == 0) {
            *text = '?';
            size = 1;
        }
        text += size;
        left -= size;
    }
}

bool text_equal_ignoring_case(const char *text, size_t length, const char *lower_case)
{
    for (size_t i = 0; i < length; i++) {
        int c = text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i];
        if (lower_case[i] == '\0' || c != lower_case[i])
            return false;
    }
    return lower_case[length] == '\0';
}

void text_trim(const char **text, size_t *length)
{
    while (*length > 0 && text_is_space(**text)) {
        ++*text;
        --*length;
    }
    while (*length > 0 && text_is_space((*text)[*length - 1]))
        --*length;
}

bool text_reserve(text_buffer *buffer, size_t capacity)
{
    return array_grow(buffer->allocator, &buffer->text, &buffer->capacity, capacity, 1);
}

void text_free(text_buffer *buffer)
{
    memory_free(buffer->allocator, buffer->text);
}

void text_add(text_buffer *buffer, const char *text)
{
    text_add_part(buffer, text, strlen(text));
}

void text_add_part(text_buffer *buffer, const char *text, size_t length)
{
    if (buffer->failed)
        return;
    size_t wanted = buffer->length + length + 1;
    if (wanted > buffer->capacity && !text_reserve(buffer, wanted)) {
        buffer->failed = true;
        return;
    }
    if (length > 0)
        memcpy(buffer->text + buffer->length, text, length);
    buffer->length += length;
    buffer->text[buffer->length] = '\0';
}

void text_add_integer(text_buffer *buffer, int64_t value)
{
    char digits[NUMBER_TEXT_SIZE];
    text_add_part(buffer, digits, integer_write(value, digits));
}

void text_add_number(text_buffer *buffer, double value)
{
    char digits[NUMBER_TEXT_SIZE];
    text_add_part(buffer, digits, number_write(value, digits));
}

void text_truncate(text_buffer *buffer, size_t length)
{
    if (length >= buffer->length)
        return;
    buffer->length = length;
    buffer->text[length] = '\0';
}
