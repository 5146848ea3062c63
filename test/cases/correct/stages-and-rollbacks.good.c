// case: each failed start undoes the stages that it has reached, and each end tests what is open
// pkg: sqlite3
#include <pthread.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct gateway {
  int fd;
  sqlite3 *db;
  pthread_t thread;
  atomic_bool done;
};

static void *serve(void *given) {
  struct gateway *gateway = given;
  while (!gateway->done)
    usleep(1000);
  return NULL;
}

struct gateway *gateway_new(const char *path) {
  struct gateway *gateway = calloc(1, sizeof *gateway);
  if (!gateway)
    return NULL;
  gateway->fd = socket(AF_INET, SOCK_DGRAM, 0);
  if (gateway->fd < 0)
    goto free_gateway;
  if (sqlite3_open(path, &gateway->db) != SQLITE_OK)
    goto close_db;
  if (pthread_create(&gateway->thread, NULL, serve, gateway) != 0)
    goto close_db;
  return gateway;

close_db:
  sqlite3_close(gateway->db);
  close(gateway->fd);
free_gateway:
  free(gateway);
  return NULL;
}

void gateway_free(struct gateway *gateway) {
  if (!gateway)
    return;
  gateway->done = 1;
  pthread_join(gateway->thread, NULL);
  sqlite3_close(gateway->db);
  close(gateway->fd);
  free(gateway);
}

struct link {
  int fd;
};

int link_open(struct link *link) {
  if ((link->fd = socket(AF_INET, SOCK_STREAM, 0)) == -1)
    return -1;
  if (setsockopt(link->fd, SOL_SOCKET, SO_REUSEADDR, "", 0) != 0) {
    close(link->fd);
    link->fd = -1;
    return -1;
  }
  return 0;
}

void link_close(struct link *link) {
  if (link->fd >= 0)
    close(link->fd);
  link->fd = -1;
}

static void die(const char *why) {
  fputs(why, stderr);
  exit(1);
}

void dies_on_failure(void) {
  struct gateway gateway = {0};
  if (pthread_create(&gateway.thread, NULL, serve, &gateway) != 0)
    die("no thread");
  gateway.done = 1;
  pthread_join(gateway.thread, NULL);
}

void report_and_abort(const char *why);

void unseen_code_answers_failure(void) {
  struct gateway gateway = {0};
  if (pthread_create(&gateway.thread, NULL, serve, &gateway))
    report_and_abort("no thread");
  gateway.done = 1;
  pthread_join(gateway.thread, NULL);
}

int wants_thread(void);

void asks_twice(void) {
  struct gateway gateway = {0};
  if (wants_thread())
    pthread_create(&gateway.thread, NULL, serve, &gateway);
  gateway.done = 1;
  if (wants_thread())
    pthread_join(gateway.thread, NULL);
}

void counts_its_stages(int threaded) {
  struct gateway gateway = {0};
  int stage = 0;
  do {
    if (!threaded || pthread_create(&gateway.thread, NULL, serve, &gateway) != 0)
      break;
    stage = 1;
  } while (0);
  gateway.done = 1;
  if (stage >= 1)
    pthread_join(gateway.thread, NULL);
}

void one_after_another(int rounds) {
  for (int round = 0; round < rounds; ++round) {
    struct gateway gateway = {0};
    pthread_create(&gateway.thread, NULL, serve, &gateway);
    gateway.done = 1;
    pthread_join(gateway.thread, NULL);
  }
}
