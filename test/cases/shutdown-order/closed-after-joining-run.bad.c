// case: main waits for the thread that SIGTERM ends, then closes a database under another
// pkg: sqlite3
#include <pthread.h>
#include <signal.h>
#include <sqlite3.h>
#include <unistd.h>

static volatile sig_atomic_t done;
static sqlite3 *db;

static void on_signal(int number) { done = 1; }

static void *serve(void *unused) {
  while (!done)
    sleep(1);
  return NULL;
}

static void *flush(void *unused) {
  while (!done)
    sqlite3_exec(db, "COMMIT", NULL, NULL, NULL);
  return NULL;
}

int main(void) {
  pthread_t server, flusher;
  signal(SIGTERM, on_signal);
  sqlite3_open("jobs.db", &db);
  pthread_create(&server, NULL, serve, NULL);
  pthread_create(&flusher, NULL, flush, NULL);
  pthread_join(server, NULL);
  sqlite3_close(db); // expect: shutdown-order 'db'
  pthread_join(flusher, NULL);
  return 0;
}
