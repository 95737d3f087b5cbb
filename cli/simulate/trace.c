/* Writes poses as CSV. It formats numbers itself, at a tenth of the cost of printf. */
#include "trace.h"

#include "command.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>

#define TIME_TOLERANCE 1e-6

enum {
    BUFFER_BYTES = 1 << 16,
    LONGEST_ROW = 512,
};

struct Trace {
    wpt_draft *draft;
    size_t used; /* of the buffer */
    double from, every;
    double due;
    bool is_in_frame;
    char time_text[G_ASCII_DTOSTR_BUF_SIZE]; /* of that frame */
    struct {
        double length, width;
    } sizes[WPT_MAX_AGENT_TYPES];
    char buffer[BUFFER_BYTES];
};

Trace *trace_new(const wpt_network *network, double from, double every)
{
    Trace *trace = g_new0(Trace, 1);
    trace->from = trace->due = from;
    trace->every = every;
    wpt_agent_type type;
    for (size_t i = 0; wpt_network_get_agent_type(network, i, &type, sizeof type); i++) {
        trace->sizes[i].length = type.length;
        trace->sizes[i].width = type.width;
    }
    return trace;
}

/* A signal that has asked the program to end, which it does once the draft is gone; or 0. */
static volatile sig_atomic_t ending_signal;
static const int ending_signals[] = {SIGINT, SIGTERM};

static void note_signal(int number)
{
    ending_signal = number;
    signal(number, SIG_DFL); /* a second one does not wait */
}

void trace_free(Trace *trace)
{
    wpt_draft_discard(trace->draft);
    g_free(trace);
    if (ending_signal)
        raise(ending_signal);
}

static bool check(wpt_status status, const wpt_error *error)
{
    if (status != WPT_OK)
        warn("%s", error->message);
    return status == WPT_OK;
}

static bool flush(Trace *trace)
{
    wpt_error error;
    size_t used = trace->used;
    trace->used = 0;
    return check(wpt_draft_write(trace->draft, trace->buffer, used, &error), &error);
}

bool trace_open(Trace *trace, const char *path)
{
    wpt_error error;
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        if (signal(ending_signals[i], note_signal) == SIG_IGN)
            signal(ending_signals[i], SIG_IGN);
    trace->used =
        g_strlcpy(trace->buffer, "t,id,kind,x,y,z,heading,speed,length,width,state,destination\n",
                  BUFFER_BYTES);
    return check(wpt_draft_open(path, &trace->draft, &error), &error);
}

bool trace_close(Trace *trace)
{
    wpt_error error;
    return flush(trace) && check(wpt_draft_commit(g_steal_pointer(&trace->draft), &error), &error);
}

/* Each of these writes a field and its comma, and returns the end. */

static char *put_scaled(char *out, int64_t value, int decimals)
{
    if (value < 0)
        *out++ = '-';
    uint64_t rest = (uint64_t)llabs(value);
    char digits[24];
    int count = 0;
    for (; rest > 0 || count <= decimals; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (count > 0) {
        if (count == decimals)
            *out++ = '.';
        *out++ = digits[--count];
    }
    *out++ = ',';
    return out;
}

static char *put_number(char *out, double value)
{
    /* Also NaN, which a trace must show and not hide. */
    if (!(fabs(value) < 1e14))
        return out + sprintf(out, "%.17g,", value);
    return put_scaled(out, (int64_t)(value * 1e4 + copysign(0.5, value)), 4);
}

static char *put_word(char *out, const char *word)
{
    out = g_stpcpy(out, word);
    *out++ = ',';
    return out;
}

static char *put_row(char *out, const Trace *trace, const wpt_pose *pose)
{
    static const char *const kinds[] = {"car", "pedestrian", "boat"};
    out = put_word(out, trace->time_text);
    out = put_scaled(out, pose->id, 0);
    out = put_word(out, kinds[pose->kind]);
    out = put_number(out, pose->position.x);
    out = put_number(out, pose->position.y);
    out = put_number(out, pose->position.z);
    out = put_number(out, pose->heading);
    out = put_number(out, pose->speed);
    out = put_number(out, trace->sizes[pose->type].length);
    out = put_number(out, trace->sizes[pose->type].width);
    out = put_word(out, wpt_state_name((wpt_state)pose->state));
    out = put_scaled(out, pose->destination, 0);
    out[-1] = '\n';
    return out;
}

bool trace_start_frame(Trace *trace, double time)
{
    if (ending_signal)
        return false;
    trace->is_in_frame = time + TIME_TOLERANCE >= trace->due;
    if (!trace->is_in_frame)
        return true;
    /* Counted from the start, so that an interval that is no whole number of steps cannot drift. */
    double frames = floor((time + TIME_TOLERANCE - trace->from) / trace->every) + 1;
    trace->due = trace->from + frames * trace->every;
    g_ascii_formatd(trace->time_text, sizeof trace->time_text, "%.6f", time);
    return true;
}

bool trace_poses(Trace *trace, const wpt_pose *poses, size_t count)
{
    for (size_t i = 0; trace->is_in_frame && i < count; i++) {
        trace->used =
            (size_t)(put_row(trace->buffer + trace->used, trace, &poses[i]) - trace->buffer);
        if (trace->used + LONGEST_ROW >= BUFFER_BYTES && !flush(trace))
            return false;
    }
    return true;
}
