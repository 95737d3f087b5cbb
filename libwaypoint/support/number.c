/* Numbers as text. The C library sees no decimal point here, as that depends on the locale. */
#include "support/number.h"

#include "support/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXACT_DIGITS = 15, /* a double holds any whole number this long */
    EXACT_POWER = 22,  /* and this power of ten */
    KEPT_DIGITS = 40,
    EXPONENT_LIMIT = 99999,
};

static const double powers_of_ten[EXACT_POWER + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* The value is digits x 10^exponent. */
typedef struct decimal {
    char digits[KEPT_DIGITS + NUMBER_TEXT_SIZE + 1];
    size_t count;
    int64_t exponent;
} decimal;

static bool take_sign(const char **text, size_t *length)
{
    bool negative = *length > 0 && **text == '-';
    if (negative || (*length > 0 && **text == '+')) {
        ++*text;
        --*length;
    }
    return negative;
}

bool unsigned_read(const char *text, size_t length, uint64_t *value)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < length; i++) {
        uint64_t digit = (uint64_t)(text[i] - '0');
        if (!text_is_digit(text[i]) || (i > 18 && sum > (UINT64_MAX - digit) / 10))
            return false;
        sum = sum * 10 + digit;
    }
    *value = sum;
    return length > 0;
}

bool integer_read(const char *text, size_t length, int64_t *value)
{
    bool negative = take_sign(&text, &length);
    uint64_t size;
    if (!unsigned_read(text, length, &size) || size > (uint64_t)INT64_MAX + negative)
        return false;
    *value = negative && size > 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
    return true;
}

static bool decimal_read(const char *text, size_t length, decimal *number)
{
    bool after_point = false, any_digit = false;
    size_t i = 0;
    number->count = 0;
    number->exponent = 0;
    for (; i < length && (text_is_digit(text[i]) || (text[i] == '.' && !after_point)); i++) {
        if (text[i] == '.') {
            after_point = true;
            continue;
        }
        any_digit = true;
        number->exponent -= after_point;
        if (number->count == KEPT_DIGITS)
            number->exponent++;
        else if (number->count > 0 || text[i] != '0')
            number->digits[number->count++] = text[i];
    }
    if (i == length)
        return any_digit;
    int64_t power;
    if ((text[i] != 'e' && text[i] != 'E') || !integer_read(text + i + 1, length - i - 1, &power) ||
        power > EXPONENT_LIMIT || power < -EXPONENT_LIMIT)
        return false;
    number->exponent += power;
    return any_digit;
}

static double decimal_value(decimal *number)
{
    uint64_t whole;
    if (number->count == 0)
        return 0;
    if (number->count <= EXACT_DIGITS && llabs(number->exponent) <= EXACT_POWER &&
        unsigned_read(number->digits, number->count, &whole)) {
        double power = powers_of_ten[llabs(number->exponent)];
        return number->exponent < 0 ? (double)whole / power : (double)whole * power;
    }
    number->digits[number->count] = 'e';
    integer_write(number->exponent, number->digits + number->count + 1);
    return strtod(number->digits, NULL);
}

bool number_read(const char *text, size_t length, double *value)
{
    bool negative = take_sign(&text, &length);
    decimal number;
    if (!decimal_read(text, length, &number))
        return false;
    double size = decimal_value(&number);
    if (!isfinite(size))
        return false;
    *value = negative && size > 0 ? -size : size;
    return true;
}

static size_t write_digits(uint64_t value, char *text)
{
    size_t count = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        count++;
    text[count] = '\0';
    for (size_t i = count; i-- > 0; value /= 10)
        text[i] = (char)('0' + value % 10);
    return count;
}

static size_t write_signed(int64_t value, char *text)
{
    if (value >= 0)
        return write_digits((uint64_t)value, text);
    text[0] = '-';
    return 1 + write_digits(0 - (uint64_t)value, text + 1);
}

size_t unsigned_write(uint64_t value, char text[NUMBER_TEXT_SIZE])
{
    return write_digits(value, text);
}

size_t integer_write(int64_t value, char text[NUMBER_TEXT_SIZE])
{
    return write_signed(value, text);
}

/* Most values have a few decimals, and need no help from the C library. */
static bool find_short_decimal(double size, decimal *number)
{
    for (int decimals = 0; decimals <= 9; decimals++) {
        double whole = rint(size * powers_of_ten[decimals]);
        if (whole >= powers_of_ten[EXACT_DIGITS])
            return false;
        if (whole / powers_of_ten[decimals] == size) {
            number->count = write_digits((uint64_t)whole, number->digits);
            number->exponent = -decimals;
            return true;
        }
    }
    return false;
}

static void find_long_decimal(double size, decimal *number)
{
    for (int digits = EXACT_DIGITS; digits <= 17; digits++) {
        char printed[2 * NUMBER_TEXT_SIZE];
        snprintf(printed, sizeof printed, "%.*e", digits - 1, size);
        const char *c = printed;
        for (number->count = 0; *c != 'e'; c++)
            if (text_is_digit(*c))
                number->digits[number->count++] = *c;
        number->exponent = strtol(c + 1, NULL, 10) - (digits - 1);
        for (; number->count > 1 && number->digits[number->count - 1] == '0'; number->count--)
            number->exponent++;
        if (decimal_value(number) == size)
            return;
    }
}

size_t number_write(double value, char text[NUMBER_TEXT_SIZE])
{
    decimal number;
    double size = isfinite(value) ? fabs(value) : 0;
    if (!find_short_decimal(size, &number))
        find_long_decimal(size, &number);
    size_t length = 0;
    if (value < 0)
        text[length++] = '-';
    int64_t point = (int64_t)number.count + number.exponent;
    if (number.exponent > 0 || point < -8) {
        memcpy(text + length, number.digits, number.count);
        length += number.count;
        text[length++] = 'e';
        return length + write_signed(number.exponent, text + length);
    }
    for (int64_t i = point > 0 ? 0 : point - 1; i < (int64_t)number.count; i++) {
        if (i == point)
            text[length++] = '.';
        text[length++] = i < 0 ? '0' : number.digits[i];
    }
    text[length] = '\0';
    return length;
}

double number_round(double value, int decimals)
{
    for (; decimals >= 0; decimals--) {
        double scaled = value * powers_of_ten[decimals];
        if (fabs(scaled) < powers_of_ten[EXACT_DIGITS])
            return rint(scaled) / powers_of_ten[decimals] + 0.0; /* the sum turns -0 into 0 */
    }
    return value;
}
