// case: ownership goes to the detached worker on stop
// pkg: sqlite3
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <unistd.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sqlite3.h>

struct o {
  atomic_int q;
  sqlite3 *db;
  pthread_t t;
};

static void *w(void *a) {
  struct o *o = a;
  while (!o->q)
    sqlite3_exec(o->db, "", 0, 0, 0);
  sqlite3_close(o->db);
  free(o);
  return 0;
}

struct o *o_new(void) {
  struct o *o = calloc(1, sizeof *o);
  sqlite3_open("x", &o->db);
  if (pthread_create(&o->t, 0, w, o))
    abort();
  return o;
}

void o_stop(struct o *o) {
  pthread_detach(o->t);
  o->q = 1;
}
