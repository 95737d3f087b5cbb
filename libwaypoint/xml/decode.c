/* From a file's bytes to UTF-8: byte-order marks, UTF-16, UTF-32, Latin-1, and the declaration. */
#include "support/array.h"
#include "support/error.h"
#include "xml/source.h"

#include <stdlib.h>
#include <string.h>

/* Files that claim to be Latin-1 often use what Windows has at 0x80 to 0x9F. */
static const uint16_t windows_1252[32] = {
    0x20AC, 0x81,   0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x8D,   0x017D, 0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x9D,   0x017E, 0x0178};

static void add_character(text_buffer *buffer, uint32_t code)
{
    static const unsigned char first_bits[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    char bytes[4];
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(first_bits[size] | code);
    text_add_part(buffer, bytes, size);
}

wpt_status source_replace(source *input, text_buffer *changed, wpt_error *error)
{
    text_add(changed, "");
    free(input->own.text);
    input->own = *changed;
    input->text = changed->text;
    input->length = changed->failed ? 0 : changed->length;
    return changed->failed ? FAIL_MEMORY(error) : WPT_OK;
}

int32_t source_line(const source *input, size_t offset)
{
    int32_t line = input->lines_skipped + 1;
    for (size_t i = 0; i < offset; i++)
        line += input->text[i] == '\n';
    return line;
}

static wpt_status fail_encoding(const source *input, size_t offset, const char *encoding,
                                wpt_error *error)
{
    error_set(error, WPT_ERROR_FORMAT, _("The text is not valid %s"), encoding);
    error->line = source_line(input, offset);
    return WPT_ERROR_FORMAT;
}

static uint32_t unit_at(const char *bytes, size_t width, bool big_endian)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < width; i++)
        unit = unit << 8 | (unsigned char)bytes[big_endian ? i : width - 1 - i];
    return unit;
}

static wpt_status from_wide(source *input, size_t width, bool big_endian, wpt_error *error)
{
    text_buffer text = {0};
    size_t at = 0, length = input->length;
    for (; at + width <= length; at += width) {
        uint32_t code = unit_at(input->text + at, width, big_endian);
        if (width == 2 && code >> 10 == 0xD800 >> 10 && at + 4 <= length) {
            uint32_t low = unit_at(input->text + at + 2, 2, big_endian);
            if (low >> 10 != 0xDC00 >> 10)
                break;
            code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
            at += 2;
        }
        if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
            break;
        add_character(&text, code);
    }
    TRY(source_replace(input, &text, error));
    if (at < length)
        return fail_encoding(input, input->length, width == 2 ? "UTF-16" : "UTF-32", error);
    return WPT_OK;
}

/* The first character is a byte-order mark or ASCII, and so shows the width and the order. */
static wpt_status narrow(source *input, bool *was_wide, wpt_error *error)
{
    for (size_t width = 4; width >= 2; width /= 2)
        for (int big_endian = 0; big_endian < 2 && input->length >= width; big_endian++) {
            uint32_t first = unit_at(input->text, width, big_endian);
            *was_wide =
                first == 0xFEFF || first == '<' || (first < 0x80 && text_is_space((char)first));
            if (*was_wide)
                return from_wide(input, width, big_endian, error);
        }
    return WPT_OK;
}

static wpt_status from_latin(source *input, wpt_error *error)
{
    text_buffer text = {0};
    for (size_t i = 0; i < input->length; i++) {
        unsigned char byte = (unsigned char)input->text[i];
        add_character(&text, byte >= 0x80 && byte < 0xA0 ? windows_1252[byte - 0x80] : byte);
    }
    return source_replace(input, &text, error);
}

static void skip(source *input, size_t count)
{
    input->lines_skipped = source_line(input, count) - 1;
    input->text += count;
    input->length -= count;
}

static bool is_name_character(char c)
{
    return text_is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' ||
           c == '_' || c == '.';
}

/* Takes the first word after "encoding", whatever quotes are round it. */
static void read_encoding(source *input, size_t end)
{
    const size_t word = strlen("encoding");
    size_t at = 0, count = 0;
    while (at + word < end && !text_equal_ignoring_case(input->text + at, word, "encoding"))
        at++;
    for (at += word; at < end && !is_name_character(input->text[at]);)
        at++;
    while (at < end && is_name_character(input->text[at]) && count + 1 < sizeof input->encoding)
        input->encoding[count++] = input->text[at++];
}

static void skip_declaration(source *input)
{
    size_t blank = 0;
    while (blank < input->length && text_is_space(input->text[blank]))
        blank++;
    skip(input, blank);
    if (input->length < 6 || !text_equal_ignoring_case(input->text, 5, "<?xml") ||
        !text_is_space(input->text[5]))
        return;
    const char *end = memchr(input->text, '>', input->length);
    if (!end)
        return;
    read_encoding(input, (size_t)(end - input->text));
    skip(input, (size_t)(end + 1 - input->text));
}

static bool encoding_is(const source *input, const char *const *names)
{
    for (; *names; names++)
        if (text_equal_ignoring_case(input->encoding, strlen(input->encoding), *names))
            return true;
    return false;
}

/* Bytes that are not UTF-8 are taken for Latin-1, unless there is real UTF-8 beside them. */
static wpt_status check_utf8(source *input, bool may_be_latin, wpt_error *error)
{
    size_t first_bad = SIZE_MAX;
    for (size_t at = 0; at < input->length;) {
        uint64_t eight = UINT64_MAX;
        if (at + sizeof eight <= input->length)
            memcpy(&eight, input->text + at, sizeof eight);
        if (!(eight & UINT64_C(0x8080808080808080))) {
            at += sizeof eight;
            continue;
        }
        uint32_t code;
        size_t size = text_character(input->text + at, input->length - at, &code);
        if (size == 0 && first_bad == SIZE_MAX)
            first_bad = at;
        may_be_latin = may_be_latin && size <= 1;
        at += size ? size : 1;
    }
    if (first_bad == SIZE_MAX)
        return WPT_OK;
    input->guessed_latin = may_be_latin;
    return may_be_latin ? from_latin(input, error)
                        : fail_encoding(input, first_bad, "UTF-8", error);
}

wpt_status source_open(source *input, const char *bytes, size_t length, wpt_error *error)
{
    static const char *const unicode[] = {"",         "utf-8",    "utf8",    "utf-16", "utf-16le",
                                          "utf-16be", "us-ascii", "unicode", "ascii",  NULL};
    static const char *const latin[] = {"iso-8859-1",   "latin1", "latin-1",
                                        "windows-1252", "cp1252", NULL};
    *input = (source){.text = bytes, .length = length};
    bool certain = false;
    TRY(narrow(input, &certain, error));
    while (input->length >= 3 && memcmp(input->text, "\xEF\xBB\xBF", 3) == 0) {
        skip(input, 3);
        certain = true;
    }
    while (input->length > 0 && input->text[input->length - 1] == '\0')
        input->length--;
    skip_declaration(input);
    bool is_latin = !certain && encoding_is(input, latin);
    if (!certain && !is_latin && !encoding_is(input, unicode))
        return WPT_OK;
    input->encoding[0] = '\0';
    return is_latin ? from_latin(input, error) : check_utf8(input, !certain, error);
}

void source_close(source *input)
{
    free(input->own.text);
}
