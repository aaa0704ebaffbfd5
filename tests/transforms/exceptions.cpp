// Destructors, handlers and rethrows in many arrangements. It prints each step that it takes.
extern "C" int printf(const char *, ...);

struct Guard {
  int id;
  ~Guard() { printf("~%d ", id); }
};
struct Base { int code; };
struct Derived : Base { Derived() { code = 7; } };

__attribute__((noinline)) static int fail(int kind) {
  switch (kind) {
  case 1: throw 5;
  case 2: throw 2.5;
  case 3: throw Derived();
  case 4: throw "text";
  }
  return kind;
}

struct Careful {
  int kind;
  ~Careful() {
    try { Guard inner{90}; fail(kind); } catch (int) { printf("int in ~ "); } catch (...) { printf("any in ~ "); }
  }
};

static int cleans(int kind) {
  Guard first{1};
  int sum = fail(kind == 1);
  for (int round = 0; round < 2; round++) {
    Guard each{10 + round};
    Careful careful{(kind + round) % 5};
    sum += fail(round ? kind : 0);
  }
  return sum;
}

static int sorts(int kind) {
  Guard outer{2};
  try {
    Guard inner{3};
    return cleans(kind);
  } catch (double number) {
    Guard handler{4};
    return (int)(number * 10) + fail(0);
  } catch (Derived &error) {
    error.code++;
    throw;
  }
}

static int catches_all(int kind) {
  try { return fail(kind); } catch (double) { return -1; } catch (...) { return -2; }
}

static int sized(int count, int kind) {
  int total = 0;
  for (int round = 1; round < 3; round++) {
    volatile int cells[count + round];
    for (int at = 0; at < count; at++) cells[at] = at * round;
    total += cells[count - 1] + catches_all(kind);
  }
  return total;
}

int main(int count, char **) {
  for (int kind = count - 1; kind < 6; kind++) {
    try {
      Guard guard{5};
      printf("%d ", sized(count + 3, kind));
      printf("%d\n", sorts(kind));
    } catch (int number) {
      printf("int %d\n", number);
    } catch (Base &error) {
      printf("base %d\n", error.code);
    } catch (...) {
      printf("other\n");
    }
  }
}
