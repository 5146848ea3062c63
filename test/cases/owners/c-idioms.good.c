// case: threads reach their structs through container_of and a first member, and are ended by a free function and by a cleanup attribute
#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdlib.h>

#define container_of(pointer, type, member)                                                        \
  ({                                                                                               \
    typeof(((type *)0)->member) *inner = (pointer);                                                \
    (type *)((char *)inner - offsetof(type, member));                                              \
  })

struct task {
  void (*run)(struct task *);
};

static void *enter(void *given) {
  struct task *task = given;
  task->run(task);
  return NULL;
}

struct sweeper {
  atomic_bool done;
  struct task task;
  pthread_t thread;
};

static void sweep(struct task *task) {
  struct sweeper *sweeper = container_of(task, struct sweeper, task);
  while (!atomic_load(&sweeper->done)) {
  }
}

struct sweeper *sweeper_new(void) {
  struct sweeper *sweeper = calloc(1, sizeof *sweeper);
  sweeper->task.run = sweep;
  if (pthread_create(&sweeper->thread, NULL, enter, &sweeper->task) != 0)
    goto fail;
  return sweeper;
fail:
  free(sweeper);
  return NULL;
}

void sweeper_free(struct sweeper *sweeper) {
  atomic_store(&sweeper->done, 1);
  pthread_join(sweeper->thread, NULL);
  free(sweeper);
}

struct pump {
  struct task task;
  atomic_bool done;
  pthread_t thread;
};

static void pump_run(struct task *task) {
  while (!((struct pump *)task)->done) {
  }
}

static void pump_end(struct pump *pump) {
  pump->done = 1;
  pthread_join(pump->thread, NULL);
}

void pump_once(void) {
  __attribute__((cleanup(pump_end))) struct pump pump = {.task = {pump_run}};
  pthread_create(&pump.thread, NULL, enter, &pump.task);
}
