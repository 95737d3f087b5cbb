/* Numbers, lengths and speeds as the designer reads and types them. */
#ifndef EDITOR_UNITS_H
#define EDITOR_UNITS_H

#include "document/document.h"

/* With at most `decimals` places and no trailing zeros, in the user's locale. Free it. */
char *units_format(double number, int decimals);
/* Takes the locale's decimal sign or a point. False unless the whole text is a finite number. */
bool units_parse(const char *text, double *number);

/* Rounds away the digits that are finer than `precision`, so that files stay readable. */
double units_tidy(double number, double precision);

const char *units_length_name(Document *document);
const char *units_speed_name(Document *document);
/* From metres a second to the speeds that are shown. */
double units_speed_factor(Document *document);

#endif
