// case: the pool is awaited before the database is closed
// pkg: glib-2.0 sqlite3
#include <glib.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct errand {
  void (*perform)(struct errand *);
  int mailbox;
} errand_t;

static sqlite3 *store;
static GThreadPool *workers;

int store_attach(const char *path) { return sqlite3_open(path, &store) == SQLITE_OK ? 0 : -1; }

sqlite3 *store_borrow(void) { return store; }

void store_detach(void) {
  sqlite3_close(store);
  store = NULL;
}

static void count_letters(errand_t *errand) {
  sqlite3 *db = store_borrow();
  g_usleep(40000);
  if (sqlite3_exec(db, "select 1", NULL, NULL, NULL) != SQLITE_OK)
    fprintf(stderr, "mailbox %d: query failed\n", errand->mailbox);
}

static void run_errand(gpointer data, gpointer unused) {
  errand_t *errand = data;
  errand->perform(errand);
  g_free(errand);
}

void errand_push(void (*perform)(errand_t *), int mailbox) {
  errand_t *errand = g_new0(errand_t, 1);
  errand->perform = perform;
  errand->mailbox = mailbox;
  g_thread_pool_push(workers, errand, NULL);
}

static void drop_everything(void) {
  if (workers) {
    g_thread_pool_free(workers, TRUE, TRUE);
    workers = NULL;
  }
  store_detach();
}

static void daemon_leave(void) { drop_everything(); }

static int daemon_prepare(void) {
  if (store_attach(":memory:"))
    return -1;
  workers = g_thread_pool_new(run_errand, NULL, 4, TRUE, NULL);
  atexit(daemon_leave);
  return workers ? 0 : -1;
}

int main(void) {
  if (daemon_prepare())
    return 1;
  errand_push(count_letters, 7);
  g_usleep(10000);
  return 0;
}
