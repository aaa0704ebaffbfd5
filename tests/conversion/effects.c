/* A little of everything that an option of code generation can act on. */
#ifdef PRAGMAS
#pragma clang section text = ".t1" data = ".d1" bss = ".b1" rodata = ".r1"
#endif
#ifdef RELRO
#pragma clang section relro = ".rr"
#endif
#ifndef ATTRIBUTE
#define ATTRIBUTE
#endif
#ifndef TLS
#define TLS _Thread_local
#endif
#ifndef REAL
#define REAL double
#endif

extern void consume(void *, ...);
extern long outside;
TLS long per_thread = 3;
long blank, seeded = 7;
const short primes[] = {2, 3, 5, 7};
long *const pointers[] = {&blank, &outside};
long (*callback)(long);
_Atomic int tickets;
enum side { LEFT, RIGHT } side;
__WCHAR_TYPE__ letter = 'x';

ATTRIBUTE void handler(void) { seeded += blank; }

long buffered(long at) {
  char line[9000];
  consume(line, at);
  return line[at] + callback(at) + per_thread + outside + primes[at];
}

void sized(long count) { consume(__builtin_alloca(count)); }

void wipe(char *bytes, long count) {
  while (count--) *bytes++ = 0;
}

void sum(int *restrict totals, const int *terms) {
  for (int at = 0; at < 32; at++) totals[at] += terms[at] << 1;
}

REAL blend(REAL x, REAL y, REAL z) { return x * y + z / 7 + 0; }
long truncated(REAL x) { return x; }
int ticket(unsigned bits) { return tickets++ + __builtin_popcount(bits); }
long checked(long *at) {
  long seen = *at;
  if (blank) consume(0);
  return at ? seen : callback(0);
}
long forward(long n) { return callback(n + 1); }
void stop(void) { __builtin_trap(); }

long dispatch(int key) {
  switch (key) {
  case 1: return forward(9);
  case 2: consume(0);
  case 3: return outside;
  case 4: return per_thread;
  case 5: consume(&key);
  case 6: return blank / key;
  case 7: return seeded;
  }
  return -1;
}
