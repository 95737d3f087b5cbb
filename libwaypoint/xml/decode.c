/* Works out a file's encoding, whatever it declares, and has libxml2 convert it to UTF-8. */
#include "support/array.h"
#include "support/error.h"
#include "xml/convert.h"
#include "xml/source.h"

#include <stdlib.h>
#include <string.h>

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

static wpt_status convert(source *input, const char *encoding, const char *fallback,
                          wpt_error *error)
{
    text_buffer text = {0};
    bool is_whole = convert_to_utf8(encoding, fallback, input->text, input->length, &text);
    TRY(source_replace(input, &text, error));
    return is_whole ? WPT_OK : fail_encoding(input, input->length, encoding, error);
}

/* Whether the first character, read this way, is a byte-order mark or how XML can start. */
static bool starts_well(const source *input, size_t width, bool big_endian)
{
    uint32_t first = 0;
    for (size_t i = 0; i < width && input->length >= width; i++)
        first = first << 8 | (unsigned char)input->text[big_endian ? i : width - 1 - i];
    return first == 0xFEFF || first == '<' || (first < 0x80 && text_is_space((char)first));
}

/* libxml2's own guess needs a declaration or a mark, and knows no mark for UTF-32. */
static wpt_status narrow(source *input, bool *was_wide, wpt_error *error)
{
    static const char *const names[] = {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        *was_wide = starts_well(input, i < 2 ? 4 : 2, i % 2);
        if (*was_wide)
            return convert(input, names[i], NULL, error);
    }
    return WPT_OK;
}

/* Files that claim to be Latin-1 often use what Windows has at 0x80 to 0x9F, which has five gaps.
 */
static wpt_status from_latin(source *input, wpt_error *error)
{
    return convert(input, "WINDOWS-1252", "ISO-8859-1", error);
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
