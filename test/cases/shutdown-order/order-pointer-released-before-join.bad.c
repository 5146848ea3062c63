// case: a library that no catalog knows is given the pointer, which is then cleared under the thread
#include <locale.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>
#include <string.h>

static locale_t wording;
static pthread_t reporter;
static atomic_int reporting;

static void *report(void *unused) {
  while (reporting)
    strerror_l(2, wording);
  return unused;
}

void reports_start(void) {
  wording = newlocale(LC_ALL_MASK, "C", NULL);
  reporting = 1;
  pthread_create(&reporter, NULL, report, NULL);
}

void reports_stop(void) {
  freelocale(wording);
  wording = NULL; // expect: shutdown-order 'wording' is released
  reporting = 0;
  pthread_join(reporter, NULL);
}
