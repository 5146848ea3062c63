// case: the fixes speak C, and name a member through the function's own parameter
// pkg: sqlite3
#include <pthread.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdlib.h>

static pthread_t flusher;
static volatile bool leaving;

static void *flush(void *unused) {
  while (!leaving) {
  }
  return unused;
}

void journal_init(void) { pthread_create(&flusher, NULL, flush, NULL); }

void journal_shutdown(void) {
  leaving = true; // expect: missing-wait 'flusher'
//+  if (flusher) {
//+    pthread_join(flusher, NULL);
//+    flusher = 0;
//+  }
}

struct store {
  sqlite3 *db;
};

struct store *store_new(const char *path) {
  struct store *store = calloc(1, sizeof *store);
  sqlite3_open(path, &store->db); // expect: missing-stop 'db'
  return store;
}

void store_free(struct store *store) {
  if (!store)
    return;
//+  if (store->db) {
//+    sqlite3_close(store->db);
//+    store->db = NULL;
//+  }
  free(store);
}
