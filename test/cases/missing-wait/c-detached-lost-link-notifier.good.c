// case: announcements are counted, and destroy waits until the count is zero
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

typedef void *(*task_fn)(void *);
typedef void *Courier;
typedef void Courier_lost(void *context);

void Task_spawn(task_fn fn, void *argument) {
  pthread_t task;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  if (pthread_create(&task, &attributes, fn, argument) != 0)
    abort();
  pthread_attr_destroy(&attributes);
}

typedef struct {
  int linked;
  Courier_lost *on_lost;
  void *context;
  int announcing;
} Client;

static pthread_mutex_t big_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t quiet = PTHREAD_COND_INITIALIZER;

int Courier_create(Courier *handle, Courier_lost *on_lost, void *context) {
  Client *client = calloc(1, sizeof *client);
  if (!client)
    return -1;
  client->on_lost = on_lost;
  client->context = context;
  client->linked = 1;
  *handle = client;
  return 0;
}

static void *announce_loss(void *argument) {
  Client *client = argument;
  usleep(5000);
  client->on_lost(client->context);
  pthread_mutex_lock(&big_lock);
  client->announcing--;
  pthread_cond_broadcast(&quiet);
  pthread_mutex_unlock(&big_lock);
  return NULL;
}

void Courier_drop(Courier handle, int tell) {
  Client *client = handle;
  pthread_mutex_lock(&big_lock);
  int was_linked = client->linked;
  client->linked = 0;
  if (tell && client->on_lost && was_linked) {
    client->announcing++;
    Task_spawn(announce_loss, client);
  }
  pthread_mutex_unlock(&big_lock);
}

void Courier_destroy(Courier *handle) {
  Client *client = *handle;
  pthread_mutex_lock(&big_lock);
  while (client->announcing)
    pthread_cond_wait(&quiet, &big_lock);
  free(client);
  *handle = NULL;
  pthread_mutex_unlock(&big_lock);
}
