// case: other files can name both threads, but only main starts them; the second join is guarded by a flag that main sets
#include <pthread.h>
#include <stdlib.h>

void save_settings(void);

pthread_t drawer, reader;
_Bool reader_started;

static void *work(void *unused) { return unused; }

static void quit(void) {
  save_settings();
  if (reader_started)
    pthread_join(reader, NULL);
  pthread_join(drawer, NULL); // expect: invalid-transition 'drawer'
}

int main(int count, char **words) {
  atexit(quit);
  if (count > 1)
    exit(1);
  pthread_create(&drawer, NULL, work, NULL);
  pthread_create(&reader, NULL, work, NULL);
  reader_started = 1;
  return 0;
}
