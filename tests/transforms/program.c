/* Control flow that is hard to move: nested loops, early exits, structs by value, arrays of
   variable length, restrict pointers, recursion and variable arguments. */
#include <stdarg.h>
#include <stdio.h>

typedef struct { long cells[6]; } Row;

__attribute__((noinline)) static long spoil(Row row, int unused) {
  long sum = 0;
  for (int i = 0; i < 6; i++) sum += row.cells[i] *= 2;
  return sum;
}

__attribute__((noinline)) static int find(const int *items, int count, int wanted, long unused) {
  for (int i = 0; i < count; i++) {
    if (items[i] == wanted) return i;
    if (items[i] < 0) return -2;
  }
  return -1;
}

__attribute__((noinline)) static int scratch(int size) {
  int memory[size];
  for (int i = 0; i < size; i++) memory[i] = i * i;
  return find(memory, size, 49, 0);
}

static void add(int *restrict to, const int *restrict from, int count) {
#pragma clang loop vectorize(assume_safety)
  for (int i = 0; i < count; i++) to[i] += from[i];
}

__attribute__((noinline)) static int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

static int total(int count, ...) {
  va_list list;
  int sum = 0;
  va_start(list, count);
  while (count--) sum += va_arg(list, int);
  va_end(list);
  return sum;
}

int main(int argc, char **argv) {
  Row row = {{1, 2, 3, 4, 5, argc}};
  int a[8] = {0}, b[8] = {3, 1, 4, 1, 5, 9, 2, 6}, found = 0;
  printf("%ld %ld %ld\n", spoil(row, 1), spoil(row, 2), row.cells[0]);
  for (int round = 0; round < 3000; round++) found += scratch(1000 + argc + round % 3);
  add(a, b, 8 * argc);
  add(b, a, 8 * argc);
  for (int i = 0; i < 8; i++)
    for (int j = 0; j < 8; j++) {
      if (a[i] == 9 && b[j] == 10) goto done;
      switch ((i + j) % 4) {
      case 0: continue;
      case 1: found += i; break;
      default: found ^= j;
      }
    }
done:
  printf("%d %d %d %d\n", found, find(b, 8, 18, 0), fibonacci(14 + argc), total(3, 1, 2, argc));
}
