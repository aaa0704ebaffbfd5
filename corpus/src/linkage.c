/* What linkers and assemblers see on x86-64 ELF: aliases, ifuncs, sections and inline assembly. */
__asm__(".section .note.corpus, \"a\"\n\t.long 1\n\t.previous");

int shared __attribute__((common));
int tuning __attribute__((weak, section(".data.tuning"), aligned(64))) = 3;
extern int optional __attribute__((weak));
static const char version[] __attribute__((used)) = "1.0";
int renamed __asm__("odd name$1") __attribute__((visibility("protected"), annotate("kept")));
extern int setting __attribute__((alias("tuning")));

static int count_slowly(unsigned word) { return word ? (word & 1) + count_slowly(word >> 1) : 0; }
__attribute__((target("popcnt"))) static int count_quickly(unsigned word) {
  return __builtin_popcount(word);
}
int (*choose_count(void))(unsigned) { return &optional ? count_quickly : count_slowly; }
int count(unsigned word) __attribute__((ifunc("choose_count")));

__attribute__((constructor(200), cold)) static void start(void) { shared = count(tuning); }
__attribute__((destructor, visibility("hidden"))) void stop(void) { shared = 0; }
void finish(void) __attribute__((weak, alias("stop")));

__attribute__((ms_abi, noinline)) unsigned long long ticks(void) {
  unsigned low, high;
  __asm__ volatile("rdtsc" : "=a"(low), "=d"(high) : : "memory");
  return (unsigned __int128)high << 32 | low;
}

int release(int *references) {
  __asm__ goto("lock decl %0\n\tjz %l[last]" : : "m"(*references) : "cc", "memory" : last);
  return 0;
last:
  return 1;
}
