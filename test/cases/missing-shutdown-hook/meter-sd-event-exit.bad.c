// case: the loop is told of SIGINT only
// pkg: libsystemd sqlite3
#include <signal.h>
#include <stdint.h>
#include <systemd/sd-event.h>
#include <sqlite3.h>

#define _cleanup_(f) __attribute__((cleanup(f)))

static void db_closep(sqlite3 **p) {
  if (*p)
    sqlite3_close(*p);
}

static int on_time(sd_event_source *s, uint64_t now, void *db) {
  sqlite3_exec(db, "INSERT INTO readings DEFAULT VALUES", 0, 0, 0);
  sd_event_source_set_time(s, now + 1000000);
  return sd_event_source_set_enabled(s, SD_EVENT_ONESHOT);
}

static int quit_on(sd_event *e, int no) {
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, no);
  sigprocmask(SIG_BLOCK, &set, NULL);
  return sd_event_add_signal(e, NULL, no, NULL, NULL);
}

int main(void) { // expect: missing-shutdown-hook SIGTERM
  _cleanup_(db_closep) sqlite3 *db = NULL;
  _cleanup_(sd_event_unrefp) sd_event *e = NULL;
  _cleanup_(sd_event_source_unrefp) sd_event_source *timer = NULL;
  if (sqlite3_open("meter.db", &db))
    return 1;
  sqlite3_busy_timeout(db, 500);
  sqlite3_exec(db, "CREATE TABLE IF NOT EXISTS readings(v)", 0, 0, 0);
  if (sd_event_default(&e) < 0)
    return 1;
  if (quit_on(e, SIGINT) < 0)
    return 1;
  if (sd_event_add_time(e, &timer, CLOCK_MONOTONIC, 0, 0, on_time, db) < 0)
    return 1;
  return sd_event_loop(e) < 0;
}
