// What -O2 makes into intrinsics and instructions that release 7 lacks.
#include <stdio.h>
#include <stdlib.h>
#define APART __attribute__((noinline))

struct Record {
  long key;
  char name[20];
};

APART int clamp(int x, int low, int high) { return x < low ? low : x > high ? high : abs(x); }
APART unsigned rotate(unsigned x, unsigned by) { return x << (by & 31) | x >> (-by & 31); }
APART unsigned add_unsigned(unsigned a, unsigned b) { return a + b < a ? -1u : a + b; }
APART unsigned subtract_unsigned(unsigned a, unsigned b) { return a > b ? a - b : 0; }
APART short add_signed(short a, short b) {
  return a + b > 32767 ? 32767 : a + b < -32768 ? -32768 : a + b;
}
APART int digits(const int *a, int b) { return (*a & 15u) % 10 + *a / b * 100 + *a % b; }
APART double negated(double x) { return -x; }

APART int summary(const int *numbers, int count) {
  int sum = 0, highest = -1000;
  unsigned lowest = -1u;
  for (int at = 0; at < count; ++at) sum += abs(numbers[at]);
  for (int at = 0; at < count; ++at) highest = numbers[at] > highest ? numbers[at] : highest;
  for (int at = 0; at < count; ++at) lowest = numbers[at] < lowest ? numbers[at] : lowest;
  return sum + highest + lowest;
}

static void step(int *restrict to, const int *restrict from) {
  *to += *from;
  putchar('a' + (*to & 7));
  *to ^= *from >> 1;
}
APART void mix(int *numbers, int count) {
  for (int at = 1; at < count; ++at) step(numbers + at, numbers + at - 1);
}

APART struct Record renamed(struct Record record, char letter) {
  record.name[0] = letter;
  return record;
}

_Atomic float total;
#if __clang_major__ >= 13
APART float accumulate(float x) { return __c11_atomic_fetch_add(&total, x, __ATOMIC_SEQ_CST); }
#else
APART float accumulate(float x) { return (total += x) - x; }
#endif

int main(int one, char **unused) {
  int numbers[100];
  for (int at = 0; at < 100 * one; ++at) numbers[at] = (at * 37 + 5) % 101 - 50;
  printf("%d\n", summary(numbers, 100 * one));
  mix(numbers, 9 * one);
  for (int at = 0; at < 9; ++at) {
    int a = numbers[at] * 900, b = numbers[at + 20] * 600 + 1;
    printf("%d %u %u ", clamp(a, -40000, b), rotate(a, at * 5), add_unsigned(a, b));
    printf("%u %d %d ", subtract_unsigned(a, b), add_signed(a, b), digits(&a, b));
    printf("%g %g\n", negated(at * one), accumulate(at * 0.5f));
  }
  puts(renamed((struct Record){one, "name"}, 'f' + one).name);
}
