/* Godot's values, as C makes and reads them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum Type {
    TYPE_NIL,
    TYPE_BOOL,
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_STRING,
    TYPE_VECTOR2,
    TYPE_VECTOR3,
    TYPE_TRANSFORM2D,
    TYPE_TRANSFORM3D,
    TYPE_DICTIONARY,
    TYPE_ARRAY,
    TYPE_BYTES, /* the packed arrays */
    TYPE_INT32S,
    TYPE_FLOAT32S,
    TYPE_VECTOR2S,
    TYPE_VECTOR3S,
    TYPE_STRINGS,
    ENGINE_TYPES,
    /* In a signature: the 2D type in a flat class, and the 3D one in any other. */
    TYPE_VECTOR = ENGINE_TYPES,
    TYPE_TRANSFORM,
    TYPE_VECTORS,
} Type;

/* Whoever gets one from a function frees it or passes it on. All zeroes is null. */
typedef struct Variant {
    uint64_t opaque[3];
} Variant;

#define NIL ((Variant){{0}})

/* These are laid out as in a single-precision build of the engine. */
typedef struct Vector3 {
    float x, y, z;
} Vector3;

typedef struct Transform2D {
    float x[2], y[2], origin[2];
} Transform2D;

typedef struct Transform3D {
    float rows[3][3];
    float origin[3];
} Transform3D;

/* From and to the engine's layout of a type: a bool, an int64_t, a double, or a struct above. */
Variant variant_wrap(Type type, const void *value);
void variant_unwrap(const Variant *variant, Type type, void *value);
void variant_free(Variant *variant);

Variant variant_bool(bool value);
Variant variant_int(int64_t value);
Variant variant_float(double value);
Variant variant_string(const char *utf8);

/* A string's UTF-8, which the caller frees. NULL without memory. */
char *variant_copy_text(const Variant *string);

/* An empty dictionary or array. */
Variant variant_new(Type type);

/* These take their variants. */
void array_append(Variant *array, Variant item);
void dictionary_put(Variant *dictionary, Variant key, Variant value);
void dictionary_set(Variant *dictionary, const char *key, Variant value);

/* A packed array of numbers or vectors, to fill in. `items` is NULL if it has none. */
Variant packed_new(Type type, size_t count, void **items);
size_t array_size(const Variant *array);
const uint8_t *packed_bytes(const Variant *bytes);
Variant array_get(const Variant *array, size_t index);

/* Calls a method of an object or a value. It takes the arguments. */
Variant variant_call(const Variant *target, const char *method, Variant *arguments, size_t count);
