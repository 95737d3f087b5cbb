/*
 * The image is kept as a mipmap. Cairo and graphics cards refuse a large texture, and GTK 4.8 blurs
 * a magnified one, so what is drawn is a cut-out round the view, with its pixels repeated to about
 * the screen's size. It serves until the view leaves it.
 */
#include "canvas/backdrop.h"

#include "canvas/guides.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    MOST_LEVELS = 32,
    LARGEST_CUT = 4096, /* pixels a side, which every renderer takes */
};

/* Of the view's size, on each side. */
static const double cut_margin = 0.15;

/* In cairo's ARGB32. */
typedef struct {
    int width, height;
    guint32 *pixels;
} Level;

typedef struct {
    int level;
    int repeat;    /* of each pixel, each way */
    WpRect pixels; /* of that level */
} Cut;

struct WpBackdrop {
    Level levels[MOST_LEVELS]; /* each half as wide as the one before */
    int level_count;
    Cut cut;
    GdkTexture *texture; /* of that cut, or NULL */
};

static Level *add_level(WpBackdrop *self, int width, int height)
{
    Level *level = &self->levels[self->level_count++];
    *level = (Level){width, height, g_try_new(guint32, (size_t)width * (size_t)height)};
    return level->pixels ? level : NULL;
}

static const guint32 *row_of(const Level *level, int y)
{
    return level->pixels + (size_t)MIN(y, level->height - 1) * (size_t)level->width;
}

/* Two channels at a time, with room between them for the sums. */
static guint32 mean_of_four(guint32 a, guint32 b, guint32 c, guint32 d)
{
    const guint32 mask = 0x00FF00FF, half = 0x00020002;
    guint32 low = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
    guint32 high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;
    return (low >> 2 & mask) | (high >> 2 & mask) << 8;
}

static const Level *add_half(WpBackdrop *self, const Level *full)
{
    Level *half = add_level(self, (full->width + 1) / 2, (full->height + 1) / 2);
    guint32 *out = half ? half->pixels : NULL;
    for (int y = 0; out && y < full->height; y += 2) {
        const guint32 *upper = row_of(full, y), *lower = row_of(full, y + 1);
        for (int x = 0; x < full->width; x += 2) {
            int right = MIN(x + 1, full->width - 1);
            *out++ = mean_of_four(upper[x], upper[right], lower[x], lower[right]);
        }
    }
    return half;
}

WpBackdrop *wp_backdrop_read(const char *path, GError **error)
{
    g_autoptr(GdkTexture) image = gdk_texture_new_from_filename(path, error);
    if (!image)
        return NULL;
    g_autoptr(WpBackdrop) self = g_atomic_rc_box_new0(WpBackdrop);
    const Level *level =
        add_level(self, gdk_texture_get_width(image), gdk_texture_get_height(image));
    if (level)
        gdk_texture_download(image, (guchar *)level->pixels,
                             (size_t)level->width * sizeof(guint32));
    g_clear_object(&image);
    while (level && MAX(level->width, level->height) > 1)
        level = add_half(self, level);
    if (level)
        return g_steal_pointer(&self);
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM, _("The image is too large."));
    return NULL;
}

WpBackdrop *wp_backdrop_ref(WpBackdrop *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear(void *data)
{
    WpBackdrop *self = data;
    for (int i = 0; i < self->level_count; i++)
        g_free(self->levels[i].pixels);
    g_clear_object(&self->texture);
}

void wp_backdrop_unref(void *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

vector wp_backdrop_size(const WpBackdrop *self)
{
    return (vector){self->levels[0].width, self->levels[0].height};
}

static GdkTexture *cut_out(const WpBackdrop *self, Cut cut)
{
    const int left = (int)cut.pixels.min_x, top = (int)cut.pixels.min_y;
    const int width = ((int)cut.pixels.max_x - left) * cut.repeat;
    const int height = ((int)cut.pixels.max_y - top) * cut.repeat;
    const size_t stride = (size_t)width * sizeof(guint32);
    guint32 *pixels = g_malloc_n((size_t)height, stride), *out = pixels;
    for (int y = 0; y < height; y++, out += width) {
        const guint32 *source = row_of(&self->levels[cut.level], top + y / cut.repeat) + left;
        if (cut.repeat == 1 || y % cut.repeat != 0)
            memcpy(out, cut.repeat == 1 ? source : out - width, stride);
        else
            for (int x = 0; x < width; x++)
                out[x] = source[x / cut.repeat];
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, (size_t)height * stride);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static double longer_side(WpRect rect)
{
    return MAX(rect.max_x - rect.min_x, rect.max_y - rect.min_y);
}

/* The whole pixels of a level that cover `area`, which is in those of the full image. */
static WpRect pixels_covering(const WpBackdrop *self, int level, WpRect area)
{
    const WpRect covering = {floor(ldexp(area.min_x, -level)), floor(ldexp(area.min_y, -level)),
                             ceil(ldexp(area.max_x, -level)), ceil(ldexp(area.max_y, -level))};
    return wp_rect_intersection(
        covering, (WpRect){0, 0, self->levels[level].width, self->levels[level].height});
}

/* `magnification` is the screen's pixels for each of the image's. */
static Cut plan_cut(const WpBackdrop *self, WpRect seen, double magnification)
{
    const WpRect wanted = wp_rect_grow(seen, cut_margin * longer_side(seen));
    Cut cut = {(int)CLAMP(floor(-log2(magnification)), 0, self->level_count - 1)};
    cut.pixels = pixels_covering(self, cut.level, wanted);
    while (longer_side(cut.pixels) > LARGEST_CUT)
        cut.pixels = pixels_covering(self, ++cut.level, wanted);
    const double room = floor(LARGEST_CUT / longer_side(cut.pixels));
    cut.repeat = (int)CLAMP(round(ldexp(magnification, cut.level)), 1, room);
    return cut;
}

static bool still_serves(const WpBackdrop *self, Cut planned, WpRect seen)
{
    const WpRect needed = pixels_covering(self, planned.level, seen), held = self->cut.pixels;
    return self->texture && self->cut.level == planned.level &&
           self->cut.repeat >= 0.9 * planned.repeat && self->cut.repeat <= 2 * planned.repeat &&
           wp_rect_holds(held, (vector){needed.min_x, needed.min_y}) &&
           wp_rect_holds(held, (vector){needed.max_x, needed.max_y});
}

void wp_backdrop_snapshot(WpBackdrop *self, GtkSnapshot *snapshot, const WpCamera *camera,
                          const WpBackdropPlacement *placement, int density)
{
    const vector corner = wp_camera_to_screen(camera, placement->top_left);
    const vector turn = {cos(placement->rotation), sin(placement->rotation)};
    const double pixel = placement->units_per_pixel * camera->zoom;
    WpRect seen = wp_rect_empty();
    for (int i = 0; i < 4; i++) {
        const vector at = {i & 1 ? camera->width : 0, i & 2 ? camera->height : 0};
        const vector unturned =
            vector_rotate(vector_subtract(at, corner), (vector){turn.x, -turn.y});
        seen = wp_rect_add_disc(seen, vector_scale(unturned, 1 / pixel), 0);
    }
    const WpRect shown = pixels_covering(self, 0, seen);
    if (!(shown.min_x < shown.max_x && shown.min_y < shown.max_y))
        return;
    const Cut planned = plan_cut(self, seen, pixel * density);
    if (!still_serves(self, planned, seen)) {
        g_clear_object(&self->texture);
        self->cut = planned;
        self->texture = cut_out(self, planned);
    }

    /* Measured from the cut's own corner, since GTK's floats would lose a distant one. */
    const WpRect cut = self->cut.pixels;
    const double side = ldexp(pixel, self->cut.level);
    const vector start =
        vector_add(corner, vector_rotate((vector){cut.min_x * side, cut.min_y * side}, turn));
    const graphene_rect_t bounds = wp_graphene_rect(
        (WpRect){0, 0, (cut.max_x - cut.min_x) * side, (cut.max_y - cut.min_y) * side});
    gtk_snapshot_push_opacity(snapshot, placement->opacity);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)start.x, (float)start.y));
    gtk_snapshot_rotate(snapshot, (float)(placement->rotation * 180 / G_PI));
    gtk_snapshot_append_texture(snapshot, self->texture, &bounds);
    gtk_snapshot_pop(snapshot);
}
