/* The conveniences of variant.h, which need nothing more of the engine. */
#include "variant.h"

Variant variant_bool(bool value)
{
    return variant_wrap(TYPE_BOOL, &value);
}

Variant variant_int(int64_t value)
{
    return variant_wrap(TYPE_INT, &value);
}

Variant variant_float(double value)
{
    return variant_wrap(TYPE_FLOAT, &value);
}

void array_append(Variant *array, Variant item)
{
    variant_call(array, "append", &item, 1);
}

void dictionary_set(Variant *dictionary, const char *key, Variant value)
{
    dictionary_put(dictionary, variant_string(key), value);
}

size_t array_size(const Variant *array)
{
    int64_t count;
    Variant size = variant_call(array, "size", NULL, 0);
    variant_unwrap(&size, TYPE_INT, &count);
    return (size_t)count;
}

Variant array_get(const Variant *array, size_t index)
{
    Variant argument = variant_int((int64_t)index);
    return variant_call(array, "get", &argument, 1);
}
