// A small llvm-as and llvm-dis, for a release of which only the library is packaged.
// Build it with -DDISASSEMBLE=0 or 1. It has the options that the tests use, and refuses others.
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

// From LLVM's C API. The library's package has no headers.
typedef struct Context Context;
typedef struct Buffer Buffer;
typedef struct Module Module;
enum VerifierAction { ABORT_PROCESS, PRINT_MESSAGE, RETURN_STATUS };
void LLVMGetVersion(unsigned *major, unsigned *minor, unsigned *patch);
void LLVMParseCommandLineOptions(int count, const char *const *words, const char *overview);
Context *LLVMContextCreate(void);
int LLVMCreateMemoryBufferWithContentsOfFile(const char *path, Buffer **out, char **error);
int LLVMCreateMemoryBufferWithSTDIN(Buffer **out, char **error);
int LLVMParseIRInContext(Context *context, Buffer *buffer, Module **out, char **error);
int LLVMVerifyModule(Module *module, enum VerifierAction action, char **error);
int LLVMPrintModuleToFile(Module *module, const char *path, char **error);
int LLVMWriteBitcodeToFile(Module *module, const char *path);

static const char *const NAME = DISASSEMBLE ? "llvm-dis" : "llvm-as";
static char *error = "cannot write the bitcode";

static void check(int has_failed) {
  if (!has_failed) return;
  fprintf(stderr, "%s: %s\n", NAME, error);
  exit(EXIT_FAILURE);
}

static Module *read_module(const char *path) {
  Buffer *buffer;
  Module *module;
  int is_stdin = !path || (path[0] == '-' && !path[1]);
  check(is_stdin ? LLVMCreateMemoryBufferWithSTDIN(&buffer, &error)
                 : LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &error));
  check(LLVMParseIRInContext(LLVMContextCreate(), buffer, &module, &error));
  return module;
}

int main(int argc, char **argv) {
  int verifies = !DISASSEMBLE, writes = 1, shows_version = 0;
  const char *output = "-";
  const struct option options[] = {
      {"disable-verify", no_argument, &verifies, 0},
      {"disable-output", no_argument, &writes, 0},
      {"version", no_argument, &shows_version, 1},
      {0},
  };
  for (int found; (found = getopt_long_only(argc, argv, "o:", options, NULL)) != -1;) {
    if (found == '?') return EXIT_FAILURE;
    if (found == 'o') output = optarg;
  }
  if (shows_version) {
    unsigned version[3];
    LLVMGetVersion(version, version + 1, version + 2);
    printf("LLVM version %u.%u.%u\n", version[0], version[1], version[2]);
    return EXIT_SUCCESS;
  }

  // llvm-as keeps the order of use lists. Without the verifier, it also keeps invalid debug info.
  const char *settings[] = {NAME, "-preserve-bc-uselistorder", "-disable-auto-upgrade-debug-info"};
  LLVMParseCommandLineOptions(verifies || DISASSEMBLE ? 2 : 3, settings, "");

  Module *module = read_module(argv[optind]);
  char *findings;
  if (verifies && LLVMVerifyModule(module, RETURN_STATUS, &findings)) {
    fprintf(stderr, "%s: assembly parsed, but does not verify as correct!\n%s", NAME, findings);
    return EXIT_FAILURE;
  }
  if (writes)
    check(DISASSEMBLE ? LLVMPrintModuleToFile(module, output, &error)
                      : LLVMWriteBitcodeToFile(module, output));
  return EXIT_SUCCESS;
}
