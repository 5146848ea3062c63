// case: the result of the start is only noted for an assertion, so no path is known to fail
#include <assert.h>
#include <pthread.h>
#include <stdbool.h>

static void *compute(void *unused) { return unused; }

int main(void) {
  pthread_t helper;
  const bool started = !pthread_create(&helper, NULL, compute, NULL);
  assert(started && "pthread_create");
  (void)started;
  pthread_join(helper, NULL);
  return 0;
}
