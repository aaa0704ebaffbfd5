/* Atomic operations at every ordering, fences, volatile access and thread-local storage. */
struct node {
  struct node *next;
  int value;
};

static struct node *top;
_Thread_local unsigned pushes;
extern _Thread_local int last_error __attribute__((tls_model("initial-exec")));
_Atomic float total;
volatile unsigned char status;

void push(struct node *node) {
  node->next = __atomic_load_n(&top, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(&top, &node->next, node, 1, __ATOMIC_RELEASE,
                                      __ATOMIC_RELAXED))
    last_error = status;
  pushes++;
  total += node->value;
}

struct node *take_all(void) { return __atomic_exchange_n(&top, 0, __ATOMIC_ACQ_REL); }

int update(int *word, unsigned *limit, int mask) {
  int seen = __atomic_fetch_or(word, mask, __ATOMIC_ACQUIRE);
  seen += __atomic_fetch_nand(word, mask, __ATOMIC_SEQ_CST);
  seen += __atomic_fetch_min(word, seen, __ATOMIC_RELAXED);
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
  __atomic_fetch_max(limit, 7u, __ATOMIC_RELAXED);
  __atomic_signal_fence(__ATOMIC_ACQUIRE);
  __atomic_store_n(word, seen, __ATOMIC_RELEASE);
  return seen;
}
