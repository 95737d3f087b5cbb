/* Describes a class, with its methods and signals, as tables. */
#pragma once

#include "variant.h"

#define MOST_PARAMETERS 6

typedef struct Parameter {
    const char *name; /* NULL past the last */
    Type type;
    bool optional;   /* for the last ones, if they are numbers or flags */
    double fallback; /* what stands for one that is left out */
} Parameter;

/* What a method gets for a parameter. It lasts for the call. */
typedef union Argument {
    bool flag;
    int64_t integer;
    double number;
    char *text;
    Vector3 vector; /* a Vector2 has a z of 0 */
    Transform2D transform2d;
    Transform3D transform3d;
    const Variant *variant; /* for any other type */
} Argument;

typedef struct Traffic Traffic;

/* A method, or without `run` a signal. A table of them ends with one that has no name. */
typedef struct Method {
    const char *name;
    Variant (*run)(Traffic *self, const Argument *arguments);
    Type result;
    Parameter parameters[MOST_PARAMETERS];
    const char *help; /* for the editor's class reference, in its BBCode */
} Method;

typedef struct Class {
    const char *name, *parent;
    const char *help;
    bool flat;
    const Method *const *tables; /* ends with NULL */
    /* `object` is the engine's, and outlives the instance. NULL without memory. */
    Traffic *(*create)(Variant object, bool flat);
    void (*destroy)(Traffic *self);
} Class;

/* What the extension offers. The list ends with one that has no name. */
extern const Class classes[];

size_t method_parameter_count(const Method *method);
Type type_resolve(Type type, bool flat);

/* Runs a method on arguments of the right types, of which there may be too few if it allows. */
Variant method_run(const Method *method, bool flat, Traffic *self, const Variant *arguments,
                   size_t count);
Variant parameter_fallback(const Parameter *parameter);

/* The class reference's XML, which the caller frees. NULL without memory. */
char *class_describe(const Class *class);

/* To the engine's log and debugger. */
void engine_error(const char *message);
void engine_warning(const char *message);
