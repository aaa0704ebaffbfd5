// With KERNELS defined, this holds only code that needs no cast.
struct Cell { int count; float weight; double history[4]; struct Cell *next; float *data; };
typedef struct { float x, y; } Point;
struct Body { Point at; short tag; float mass[3]; };

#define KERNEL __attribute__((noinline))

float table[16][8];
static float *cursor;

KERNEL void saxpy(int n, float a, const float *x, float *y) {
  for (int i = 0; i < n; i++) y[i] += a * x[i];
}

KERNEL void blur(int n, float in[][8], float out[][8]) {
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++) out[i][j] = in[i - 1][j + 1] + in[i][j - 1] + in[i + 1][j];
}

KERNEL double walk(struct Cell *cell) {
  double total = 0;
  for (; cell; cell = cell->next)
    total += cell->count * cell->weight + cell->history[cell->count] + cell->data[1];
  return total;
}

KERNEL void stretch(Point *points, int n) {
  for (int i = 0; i < n; i++) points[i].y += 2 * points[i].x;
}

KERNEL float moment(struct Body *body, int axis) { return body->at.y * body->mass[axis] + body->tag; }

KERNEL float look(int i, int j) { return table[i][j] + table[2][3] + table[0][0] + table[1][j]; }

KERNEL float sum(float *at, float *end) {
  float total = 0;
  while (at != end) total += *at++;
  cursor = at - 1;
  return total;
}

KERNEL float *row(float **rows, int i) { return rows[i] + 1; }

KERNEL float odds(float *y, float (*reduce)(float *, float *)) {
  float some[8];
  for (int i = 0; i < 8; i++) some[i] = y[2 * i + 1];
  saxpy(8, 2, some, y);
  return reduce(some, some + 8) + *cursor;
}

#ifndef KERNELS
int printf(const char *, ...);
void *malloc(unsigned long);
void qsort(void *, unsigned long, unsigned long, int (*)(const void *, const void *));

union Bits { float real; unsigned whole; unsigned char bytes[4]; };
struct __attribute__((packed)) Packed { char kind; int value; double rest[]; };

KERNEL unsigned pun(void *any, int at) {
  return ((union Bits *)any)->whole + ((unsigned char *)any)[at] + (unsigned)*(float *)any;
}

KERNEL struct Cell *owner(double *history) {
  return (struct Cell *)((char *)history - __builtin_offsetof(struct Cell, history));
}

KERNEL double unpack(struct Packed *packed, int at) { return packed->value + packed->rest[at]; }

static int descending(const void *a, const void *b) { return *(float *)b - *(float *)a; }

int main(int count, char **words) {
  float *heap = malloc(64 * sizeof *heap), *rows[] = {heap, table[3]};
  for (int i = 0; i < 64; i++) heap[i] = table[i / 8][i % 8] = i * count % 13;
  blur(7 + count, table, table + 8);
  struct Cell last = {2, 1.5, {1, 2, 3, 4}, 0, heap}, first = {count, 2.5, {5, 6}, &last, table[9]};
  Point points[] = {{1, 2}, {3, 4}, {count, 6}};
  struct Body body = {{1, count}, 7, {2, 3, 4}};
  struct Packed *packed = malloc(40);
  packed->value = 9, packed->rest[count] = 0.5;
  stretch(points, 2 + count);
  qsort(heap, 16, sizeof *heap, descending);
  printf("%g %g %g %g\n", walk(&first), points[2].y, moment(&body, count), look(9 + count, 4));
  printf("%g %g %g\n", *row(rows, count), odds(heap + 20, sum), unpack(packed, count));
  printf("%u %g %d\n", pun(heap, 2 + count), owner(last.history)->weight, !words[count]);
}
#endif
