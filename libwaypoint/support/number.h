/* Reading and writing numbers, the same in every locale. */
#ifndef WAYPOINT_SUPPORT_NUMBER_H
#define WAYPOINT_SUPPORT_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NUMBER_TEXT_SIZE = 32
};

/* The whole span must be one finite decimal number, such as "-12.5" or "1e3", without spaces. */
bool number_read(const char *text, size_t length, double *value);
bool integer_read(const char *text, size_t length, int64_t *value);
bool unsigned_read(const char *text, size_t length, uint64_t *value);

/* Writes a short text that reads back as the same finite value, and returns its length. */
size_t number_write(double value, char text[NUMBER_TEXT_SIZE]);
size_t integer_write(int64_t value, char text[NUMBER_TEXT_SIZE]);
size_t unsigned_write(uint64_t value, char text[NUMBER_TEXT_SIZE]);

/* Rounds to 0 to 15 decimals, which rids a computed value of digits that mean nothing. */
double number_round(double value, int decimals);

#endif
