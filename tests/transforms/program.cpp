// Exceptions that cross calls and loops, with handlers and cleanups on both sides.
extern "C" int printf(const char *, ...);

struct Noisy {
  int id;
  ~Noisy() { printf("~%d ", id); }
};
struct Odd { int value; };
struct Large { int value; };

__attribute__((noinline)) static int check(int n, int unused) {
  Noisy guard{n};
  if (n == 9) throw 2.5;
  if (n > 5) throw Large{n};
  if (n % 2) throw Odd{n};
  return n;
}

__attribute__((noinline)) static int tolerant(int n) {
  try {
    return check(n, 0);
  } catch (Odd odd) {
    return -odd.value;
  }
}

__attribute__((noinline)) static int scan(int from, int to) {
  Noisy guard{100};
  int sum = 0;
  try {
    for (int i = from; i < to; i++) {
      Noisy step{10 * i};
      try {
        sum += check(i, 1);
      } catch (Odd odd) {
        sum -= 1;
      }
      printf("%d ", sum);
    }
  } catch (Large large) {
    return sum * 100 + large.value;
  }
  return sum;
}

int main(int argc, char **) {
  printf("%d %d\n", scan(0, 4 * argc), scan(3, 8 * argc));
  for (int i = 3; i < 10 * argc; i++) try {
    printf("%d\n", tolerant(i) + scan(i, i + 1));
  } catch (double real) {
    printf("%.1f\n", real);
  } catch (Large large) {
    printf("large %d\n", large.value);
  }
}
