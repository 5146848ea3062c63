// case: a lost link is announced on a thread that the portability layer detaches; destroy frees the client under it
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
} Client;

static pthread_mutex_t big_lock = PTHREAD_MUTEX_INITIALIZER;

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
  return NULL;
}

void Courier_drop(Courier handle, int tell) {
  Client *client = handle;
  pthread_mutex_lock(&big_lock);
  int was_linked = client->linked;
  client->linked = 0;
  if (tell && client->on_lost && was_linked) {
    Task_spawn(announce_loss, client); // expect: missing-wait 'pthread_create'
  }
  pthread_mutex_unlock(&big_lock);
}

void Courier_destroy(Courier *handle) {
  Client *client = *handle;
  pthread_mutex_lock(&big_lock);
  free(client);
  *handle = NULL;
  pthread_mutex_unlock(&big_lock);
}
