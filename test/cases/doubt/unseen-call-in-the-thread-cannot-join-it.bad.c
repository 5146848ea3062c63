// case: the thread hands its struct to an unseen function, which cannot be what joins it
// pkg: sqlite3
#include <pthread.h>
#include <sqlite3.h>
#include <stdatomic.h>

struct relay {
  pthread_t thread;
  atomic_bool running;
  sqlite3 *db;
};

void for_each_peer(void (*visit)(struct relay *), struct relay *relay);
void relay_report(struct relay *relay);

static void *relay_run(void *data) {
  struct relay *relay = data;
  while (relay->running)
    sqlite3_exec(relay->db, "", 0, 0, 0);
  for_each_peer(relay_report, relay);
  return 0;
}

void relay_start(struct relay *relay) {
  sqlite3_open("relay.db", &relay->db);
  relay->running = 1;
  pthread_create(&relay->thread, 0, relay_run, relay);
}

void relay_stop(struct relay *relay) {
  relay->running = 0;
  sqlite3_close(relay->db); // expect: shutdown-order 'db'
  pthread_join(relay->thread, 0);
}
