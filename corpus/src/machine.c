/* A bytecode interpreter: computed goto, bit-fields, unions, varargs and a variable-length array. */
#define DISPATCH() goto *handlers[(++code)->opcode]

enum opcode { PUSH, ADD, JUMP, HALT };

struct instruction {
  unsigned opcode : 2;
  unsigned traced : 1;
  signed operand : 13;
};

struct __attribute__((packed)) constant {
  char kind;
  union {
    long long whole;
    double real;
    const char *text;
  } as;
};

const struct constant pool[] = {{'i', {.whole = -1}}, {'s', {.text = "caf\xC3\xA9 \"\\\n"}}};
void trace(const char *format, ...);

int run(const struct instruction *code, int depth) {
  static void *const handlers[] = {&&push, &&add, &&jump, &&halt};
  int stack[depth], *top = stack;
  goto *handlers[code->opcode];
push:
  *top++ = code->operand;
  DISPATCH();
add:
  top--;
  if (__builtin_expect(__builtin_add_overflow(top[-1], *top, top - 1), 0))
    __builtin_trap();
  DISPATCH();
jump:
  if (code->traced)
    trace("jump %d at %f", code->operand, 0.5);
  code += code->operand;
  DISPATCH();
halt:
  return top[-1];
}

double sum(const char *kinds, ...) {
  __builtin_va_list arguments;
  __builtin_va_start(arguments, kinds);
  double total = 0;
  for (; *kinds; kinds++) {
    switch (*kinds) {
    case 'c':
    case 'i':
      total += __builtin_va_arg(arguments, int);
      break;
    case 'f':
      total += __builtin_va_arg(arguments, double);
      break;
    case 'k':
      total += __builtin_va_arg(arguments, struct constant).as.real;
    }
  }
  __builtin_va_end(arguments);
  return total;
}
