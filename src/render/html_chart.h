/* Charts in inline SVG.
 *
 * A chart is never scaled: an `x` is a percentage of its width and all else is in pixels, so it
 * fits any screen with its text the same size. Labels hang in margins that the stylesheet leaves.
 */
#pragma once

#include "render/html.h"

typedef struct {
    Document *doc;
    double low, high; /* the values at its foot and its head; others are drawn at the edge */
    int height;
    GPtrArray *labels; /* the room that each has taken; chart_open makes it */
} Chart;

typedef enum {
    SHAPE_CIRCLE,
    SHAPE_SQUARE,
    SHAPE_DIAMOND,
    SHAPE_UP,
    SHAPE_DOWN,
    SHAPE_CROSS,
} Shape;

/* `summary` is read aloud in place of the picture, and `measure` names the upright axis. */
void chart_open(Chart *chart, const char *class, const char *summary, const char *measure);
/* `measure` names the level axis. */
void chart_close(const Chart *chart, const char *measure);

/* The pixel at which `value` is drawn. */
double chart_y(const Chart *chart, double value);
/* A rule across the chart at `at`, numbered `value`. */
void chart_level(const Chart *chart, double at, int value);
/* A few of those, at round values. */
void chart_levels(const Chart *chart);
/* A label under the level axis, left off where it would cover another. */
void chart_tick(const Chart *chart, double x, const char *label);

void chart_line(const Chart *chart, const char *class, double x1, double value1, double x2,
                double value2);
/* A `title` shows under the pointer; a box's may be NULL. */
void chart_box(const Chart *chart, const char *class, double x1, double x2, double low, double high,
               const char *title);
void chart_point(const Chart *chart, const char *class, Shape shape, double x, double value,
                 const char *title);
/* A piece of a line with its point, for a legend. */
void chart_sample(Document *doc, const char *class, Shape shape);
/* `shift` pixels to the right of `x`, and centred on the pixel `y`. */
void chart_text(const Chart *chart, const char *class, double x, int shift, double y,
                const char *text);

/* Centred text beside the point at `x` and `value`: `above` it or below, or on the other side where
 * it would cover another label on a phone. With no room on either side, it is left off. */
void chart_label(const Chart *chart, const char *class, double x, double value, gboolean above,
                 const char *text);

/* Where `date` lies between two others; midway if they are one day. */
double chart_date_x(const Chart *chart, Date from, Date to, Date date);
/* Ticks the level axis from one date to another, by years, by months or at its ends. */
void chart_dates(const Chart *chart, Date from, Date to);
